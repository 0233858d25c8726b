import { nameKey } from '../../scoring/names.js';
import { withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { findTournament } from '../../store/tournaments.js';
import { UndoChains } from '../write/undo-chains.js';
import type { ImportOptions, Source } from './sources.js';

/** Where a file's bytes were imported before. */
export interface EarlierImport {
  file: string;
  tournament: string;
  rounds: number[];
}

/** The places that hold the file's bytes, oldest first. An import that was undone holds none. */
export function earlierImports(db: GolfDatabase, source: Source): EarlierImport[] {
  const rows = db.all(
    db.kysely
      .selectFrom('imports as i')
      .innerJoin('rounds as r', 'r.id', 'i.round_id')
      .innerJoin('tournaments as t', 't.id', 'r.tournament_id')
      .select(['t.name', 'r.number', 'i.command_id', 'i.replaced'])
      .where('i.sha256', '=', source.sha256)
      .orderBy('t.id')
      .orderBy('r.number'),
  );
  const chains = new UndoChains(db);
  const rounds = new Map<string, Set<number>>();
  for (const { name, number, command_id, replaced } of rows) {
    if (replaced !== null && chains.isUndone(command_id)) continue;
    rounds.set(name, (rounds.get(name) ?? new Set<number>()).add(number));
  }
  return [...rounds].map(([tournament, numbers]) => ({
    file: source.path,
    tournament,
    rounds: [...numbers],
  }));
}

/** Whether the flags ask for rules, a course or a date that the earlier import does not have. */
export function flagsDiffer(db: GolfDatabase, earlier: EarlierImport, options: ImportOptions): boolean {
  const { course, date } = options;
  const tournament = findTournament(db, earlier.tournament);
  if (!tournament) return true;
  const rounds = tournament.rounds.filter((round) => earlier.rounds.includes(round.number));
  return (
    JSON.stringify(withChanges(tournament.rules, options)) !== JSON.stringify(tournament.rules) ||
    rounds.some((round) => course !== undefined && nameKey(course) !== nameKey(round.course)) ||
    rounds.some((round) => date !== undefined && !(round.dated && date === round.date))
  );
}
