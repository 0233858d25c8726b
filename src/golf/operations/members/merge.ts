import { notice } from '../../../advice.js';
import { loadMembers, removeMember, saveMember } from '../../store/members.js';
import type { StoredPlayer } from '../../store/players.js';
import type { Job } from '../write/command.js';

/** The kept player takes the other's membership. If they have one, its details stand and the other's fill the gaps. */
export function mergeMemberships({ db, notices }: Job, old: StoredPlayer, kept: StoredPlayer): void {
  const [ours] = loadMembers(db, [old.id]);
  const [theirs] = loadMembers(db, [kept.id]);
  if (!ours) return;
  removeMember(db, old.id);
  saveMember(db, kept.id, {
    id: theirs?.id ?? ours.id,
    index: theirs?.index ?? ours.index,
    tee: theirs?.tee ?? ours.tee,
  });
  if (theirs?.id && ours.id)
    notices.push(notice(`${kept.name} keeps member ID ${theirs.id}, and ${ours.id} is nobody's now.`));
}
