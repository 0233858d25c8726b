import type { Card } from '../../scoring/card.js';
import type { Result } from '../../scoring/result.js';
import { cardOf } from '../../scoring/side.js';
import { holeNumbers, type Tee } from '../../scoring/tee.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { entrants } from '../../store/players.js';
import { loadResults } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { roundNumbered } from '../select.js';

export interface GroupCard extends Pick<Card, 'totals'>, Pick<Tee, 'pars' | 'strokeIndexes'> {
  name: string;
  tee: string | null;
  results: (Result | null)[];
  /** The number on the flag, where the draw gives one. */
  startHole: number | null;
}

/** The cards of those who go round together. */
export interface GroupCards {
  tournament: string;
  round: number;
  date: string;
  closed: boolean;
  /** The numbers on the flags. */
  holes: number[];
  cards: GroupCard[];
}

/** The cards are in the order of the names. A name that is not entered gets none. */
export function groupCards(
  db: GolfDatabase,
  tournament: StoredTournament,
  number: number,
  names: readonly string[],
): GroupCards {
  const round = roundNumbered(tournament, number);
  const ids = names.flatMap((name) => entrants(db, tournament, name)).map(({ id }) => id);
  const results = loadResults(db, round, ids);
  const cards = loadField(db, tournament, [round], ids)
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((entry) => {
      const { tee, totals } = cardOf(round, entry);
      const { pars, strokeIndexes } = tee;
      return {
        name: entry.name,
        startHole: entry.given[number - 1]?.startHole ?? null,
        tee: tee.name,
        pars,
        strokeIndexes,
        results: results.cardOf(entry.id),
        totals,
      };
    });
  const { date, closed } = round;
  return { tournament: tournament.name, round: number, date, closed, holes: holeNumbers(round), cards };
}
