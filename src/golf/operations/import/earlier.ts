import { nameKey } from '../../scoring/names.js';
import { type Tee, teeNamed } from '../../scoring/tee.js';
import { withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { roundsHolding } from '../../store/imports.js';
import { findTournament } from '../../store/tournaments.js';
import { figuresIn } from '../tees.js';
import type { ImportOptions, Source } from './sources.js';

/** Where a file's bytes were imported before. */
export interface EarlierImport {
  file: string;
  tournament: string;
  rounds: number[];
}

/** The places that hold the file's bytes, oldest first. */
export function earlierImports(db: GolfDatabase, source: Source): EarlierImport[] {
  const rounds = new Map<string, number[]>();
  for (const { tournament, round } of roundsHolding(db, source.sha256))
    rounds.set(tournament, [...(rounds.get(tournament) ?? []), round]);
  return Array.from(rounds, ([tournament, numbers]) => ({ file: source.path, tournament, rounds: numbers }));
}

/** Whether the options ask for rules, a course, a date or a tee that the earlier import may not have. */
export function optionsDiffer(db: GolfDatabase, earlier: EarlierImport, options: ImportOptions): boolean {
  const { course, date, nine, tee } = options;
  const tournament = findTournament(db, earlier.tournament);
  if (!tournament) return true;
  const rounds = tournament.rounds.filter((round) => earlier.rounds.includes(round.number));
  const differs = <Values extends object>(values: Values, changes: Partial<Values>): boolean =>
    JSON.stringify(withChanges(values, changes)) !== JSON.stringify(values);
  return (
    differs(tournament.rules, options) ||
    rounds.some((round) => {
      const meant = tee === undefined ? round.tees[0] : teeNamed(round.tees, tee);
      return (
        (course !== undefined && nameKey(course) !== nameKey(round.course)) ||
        (date !== undefined && !(round.dated && date === round.date)) ||
        (nine !== undefined && nine !== round.nine) ||
        !meant ||
        differs<Tee>(meant, figuresIn(options, round.nine))
      );
    })
  );
}
