import type { ExportedCard, ExportedTournament } from '../../formats/export.js';
import type { GolfDatabase } from '../database.js';
import { eachEntry } from '../field.js';
import { roundNumbered } from '../rounds.js';
import { loadResults } from '../scores.js';
import type { StoredTournament } from '../tournaments.js';

/** Everyone has a row in the first round. Later, those who played it or whose status arose in it. */
export function exportedTournament(db: GolfDatabase, tournament: StoredTournament): ExportedTournament {
  return {
    rounds: tournament.rounds,
    *cardsIn({ number }): Generator<ExportedCard> {
      const round = roundNumbered(tournament, number);
      const { cardOf } = loadResults(db, round);
      for (const entry of eachEntry(db, tournament, { alphabetical: true })) {
        const results = cardOf(entry.id);
        const hasRow =
          round === tournament.rounds[0] || entry.statusRound === number || results.some(Boolean);
        if (hasRow) yield Object.assign(entry, { results });
      }
    },
  };
}
