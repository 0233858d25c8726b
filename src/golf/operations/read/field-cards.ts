import { contestOf } from '../../scoring/contests/contest.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import { loadResults } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { competitionOf } from './competition.js';
import { type Scorecard, scorecardOf } from './scorecard.js';

export interface FieldCards {
  byName: ReadonlyMap<string, StoredEntry>;
  scorecard(entry: StoredEntry): Scorecard;
}

/** Loads a field once, for a reader of all its scorecards. */
export function fieldCards(db: GolfDatabase, tournament: StoredTournament): FieldCards {
  const competition = competitionOf(contestOf(tournament), {});
  const results = new Map(competition.shown.map((round) => [round, loadResults(db, round)]));
  return {
    byName: new Map(loadField(db, tournament, tournament.rounds).map((entry) => [entry.name, entry])),
    scorecard: (entry) => scorecardOf(db, competition, entry, results),
  };
}
