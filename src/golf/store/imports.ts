import { IS_UNDONE, type Recorded, SOURCE_WITH_FILE } from './commands.js';
import type { GolfDatabase } from './database.js';
import { insertRow } from './rows.js';

export interface ImportedFile extends Recorded {
  tournament: string | null;
  round: number;
  scores: number;
  listed: number;
}

/** The files that went into these rounds, or into any. */
export function filesImported(db: GolfDatabase, roundIds?: number[]): ImportedFile[] {
  const files = db.kysely
    .selectFrom('imports as i')
    .innerJoin('commands as m', 'm.id', 'i.command_id')
    .innerJoin('rounds as r', 'r.id', 'i.round_id')
    .leftJoin('tournaments as t', 't.id', 'r.tournament_id')
    .select(['m.id', 'm.at', SOURCE_WITH_FILE.as('source'), 't.name as tournament', 'r.number as round'])
    .select(['i.scores', 'i.listed'])
    .orderBy('i.id');
  return db.all(roundIds ? files.where('i.round_id', 'in', roundIds) : files);
}

export function saveImport(
  db: GolfDatabase,
  file: { command: number; roundId: number; name: string; sha256: string; scores: number; listed: boolean },
): number {
  const { command, roundId, name, sha256, scores, listed } = file;
  return insertRow(db, 'imports', {
    command_id: command,
    round_id: roundId,
    file: name,
    sha256,
    scores,
    listed: Number(listed),
  });
}

/** The rounds that hold a file's bytes. An import that was undone holds none. */
export function roundsHolding(db: GolfDatabase, sha256: string): { tournament: string; round: number }[] {
  return db.all(
    db.kysely
      .selectFrom('imports as i')
      .innerJoin('commands as m', 'm.id', 'i.command_id')
      .innerJoin('rounds as r', 'r.id', 'i.round_id')
      .innerJoin('tournaments as t', 't.id', 'r.tournament_id')
      .select(['t.name as tournament', 'r.number as round'])
      .distinct()
      .where('i.sha256', '=', sha256)
      .where(IS_UNDONE, '=', 0)
      .orderBy('t.id')
      .orderBy('r.number'),
  );
}
