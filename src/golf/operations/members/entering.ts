import { hasHandicap } from '../../scoring/card.js';
import { saveCard } from '../../store/cards.js';
import { saveEntry } from '../../store/entries.js';
import { loadEntry } from '../../store/field.js';
import { loadMembers } from '../../store/members.js';
import { loadTournament } from '../../store/tournaments.js';
import type { Job } from '../write/command.js';
import { withTee } from '../write/details.js';

/** Gives a member who has just been entered a copy of their own index and tee, where they were given none. */
export function takeOwnDetails(job: Job, tournamentId: number, playerId: number): void {
  const { db } = job;
  const [member] = loadMembers(db, [playerId]);
  if (!member) return;
  const tournament = loadTournament(db, tournamentId);
  const { starting, given } = loadEntry(db, tournament, playerId);
  if (![starting, ...given].some((details) => details && hasHandicap(details))) {
    saveEntry(db, tournamentId, playerId, { index: member.index });
  }
  if (member.tee === null || given.some((details) => details?.tee)) return;
  for (const round of tournament.rounds) {
    const found = withTee(job, round, member.tee);
    if (found) saveCard(db, found.round, playerId, { tee: found.tee });
  }
}
