import { type Advice, blank, instead, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { hasHandicap } from '../../scoring/cards/card.js';
import type { Member } from '../../scoring/handicaps/member.js';
import { saveCard } from '../../store/cards.js';
import { courseTees } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveEntry } from '../../store/entries.js';
import { loadEntry } from '../../store/field.js';
import { loadMembers } from '../../store/members.js';
import { loadTournament } from '../../store/tournaments.js';
import type { Job } from '../write/command.js';
import { withTee } from '../write/terms.js';

/** Gives a member who has just been entered a copy of their own index and tee, where they were given none. */
export function takeOwnDetails(
  job: Job,
  tournamentId: number,
  playerId: number,
  { tee }: { tee?: unknown },
): void {
  const { db } = job;
  const [member] = loadMembers(db, [playerId]);
  if (!member) return;
  const tournament = loadTournament(db, tournamentId);
  const { starting, given } = loadEntry(db, tournament, playerId);
  if (![starting, ...given].some((details) => details && hasHandicap(details))) {
    saveEntry(db, tournamentId, playerId, { index: member.index, isIndexCopied: member.index !== null });
  }
  if (member.tee === null || tee !== undefined || tournament.rules.tees === 'same') return;
  for (const round of tournament.rounds) {
    const found = withTee(job, round, member.tee);
    if (found) saveCard(db, found.round, playerId, { tee: found.tee });
    else {
      refuseOtherTee(db, round.course, member, [
        retry('give the tee', { tee: blank('TEE') }),
        instead('have all play the same tee', ['rules'], { tournament: tournament.name, tees: 'same' }),
      ]);
    }
  }
}

/** For a member whose usual tee the course lacks. With only one, there is nothing to choose. */
export function refuseOtherTee(
  db: GolfDatabase,
  course: string,
  { name, tee }: Pick<Member, 'name' | 'tee'>,
  advice: Advice[],
): void {
  const tees = courseTees(db, course).map((each) => quote(each.name ?? 'unnamed'));
  if (tees.length < 2) return;
  throw new Refusal(
    `${name}'s usual tee is ${quote(tee ?? '')}, but those of ${quote(course)} are ${list(tees, 10)}.`,
    {
      advice: [...advice, instead('change their usual tee', ['member', name], { tee: blank('TEE') })],
    },
  );
}
