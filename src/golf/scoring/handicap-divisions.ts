import { divisionFor, divisionLimits } from './divisions.js';
import type { Entry } from './entry.js';
import type { Partners } from './partners.js';
import { playOf } from './play.js';
import { sideHandicap } from './seeding.js';
import type { Tournament } from './tournament.js';

/** The division that the rules give a side for its handicap in the first round, if they give any. */
export function divisionByHandicap(tournament: Tournament, players: Partners): string | null {
  const { divisions } = tournament.rules;
  const [first] = tournament.rounds;
  if (divisions === null || !first) return null;
  return divisionFor(divisionLimits(divisions), sideHandicap(tournament, first, players));
}

/** Places those who have no division. Partners are placed later, as a side. */
export function divideByHandicap(tournament: Tournament, field: readonly Entry[]): void {
  const isIndividual = tournament.rounds.some((round) => playOf(tournament, round) === 'individual');
  if (tournament.rules.divisions === null || !isIndividual) return;
  for (const player of field) player.division ??= divisionByHandicap(tournament, [player]);
}
