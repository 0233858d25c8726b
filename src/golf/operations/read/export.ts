import type { ExportedCard, ExportedTournament } from '../../files/export.js';
import type { GolfDatabase } from '../../store/database.js';
import { eachEntry } from '../../store/field.js';
import { roundNumbered } from '../../store/rounds.js';
import { loadResults } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';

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
