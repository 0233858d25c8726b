import { instead } from '../../../advice.js';
import { NotFound } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { Member } from '../../scoring/handicaps/member.js';
import { matching } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadMembers, presentMembers, type StoredMember } from '../../store/members.js';
import { shownName } from '../../store/namesakes.js';
import { entrants } from '../../store/players.js';
import { pick, refuseUnknown } from '../lookup.js';
import { calculatedIndexes } from './handicap.js';

export interface MemberLine extends Member {
  /** What their handicap record comes to, once it has 54 holes. */
  calculated: number | null;
}

export interface Members {
  /** In alphabetical order. */
  members: MemberLine[];
}

export function memberLines(db: GolfDatabase, members: readonly StoredMember[]): MemberLine[] {
  const indexes = calculatedIndexes(
    db,
    members.map(({ playerId }) => playerId),
  );
  return members.map(({ playerId, name, id, index, tee, left }) => ({
    name,
    id,
    index,
    tee,
    calculated: indexes.get(playerId) ?? null,
    left,
  }));
}

export function listMembers(db: GolfDatabase, { all }: { all?: boolean | undefined }): Members {
  return { members: memberLines(db, all ? loadMembers(db) : presentMembers(db)) };
}

/** The member that the text names, in whole or in part. */
export function memberLine(db: GolfDatabase, written: string): MemberLine {
  const text = shownName(db, written);
  const members = loadMembers(db);
  if (matching(text, members).length === 0) refuseNonMember(db, text, members);
  return memberLines(db, [pick(text, members, 'member')])[0] as MemberLine;
}

export function refuseNonMember(db: GolfDatabase, name: string, members: readonly StoredMember[]): never {
  const advice = [instead('add them', ['member', name], { add: true })];
  const [player] = entrants(db, undefined, name);
  if (player) throw new NotFound(`${quote(player.name)} has played, but is not a member.`, { advice });
  return refuseUnknown(name, members, 'member', advice);
}
