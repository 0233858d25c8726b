import { blank, instead, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { bareName, withId } from '../../scoring/handicaps/member.js';
import { parseName } from '../../scoring/names.js';
import type { StoredMember } from '../../store/members.js';
import { holderOf, saveName } from '../../store/tournaments.js';
import type { Job } from '../write/command.js';
import { mergePlayers } from '../write/merge-players.js';
import { Roll } from './roll.js';

// Two members of one name have their IDs in their stored names, which keeps them apart in every
// report, page and view.

/** Puts the IDs in the names of members who share one, and takes it out of a name that is no longer shared. */
export function settleNames(job: Job): void {
  for (const namesakes of new Roll(job.db).namesakes.values()) {
    for (const member of namesakes) {
      const bare = bareName(member);
      if (namesakes.length === 1) {
        if (bare !== member.name && !holderOf(job.db, 'players', bare)) showAs(job, member, bare);
      } else if (member.id === null) {
        throw new Refusal(`Two members would be named ${quote(bare)}, so each needs an ID.`, {
          advice: [instead('give one', ['member', member.name], { id: blank('ID') })],
        });
      } else if (bare === member.name) showAs(job, member, withId(bare, member.id));
    }
  }
}

/** A player who already has that name, ID and all, is the same person. */
export function showAs(job: Job, member: StoredMember, name: string): void {
  const holder = holderOf(job.db, 'players', name);
  if (holder && holder.id !== member.playerId) mergePlayers(job, { ...member, id: member.playerId }, holder);
  saveName(job.db, 'players', holder?.id ?? member.playerId, parseName(name));
  job.notices.push(notice(`${quote(member.name)} is now shown as ${quote(name)}.`));
}
