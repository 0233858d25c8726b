import { bulkInsert } from '../../../sqlite/bulk-insert.js';
import { describeResult, type Result } from '../../scoring/result.js';
import type { GolfDatabase } from '../../store/database.js';
import type { CommandKind } from '../../store/schema.js';

/** Records that a command is changing something, and returns its ID in the history. */
export function recordCommand(db: GolfDatabase, kind: CommandKind, undoes: number | null = null): number {
  const command = { at: new Date().toISOString(), kind, undoes };
  return db.one(db.kysely.insertInto('commands').values(command).returning('id')).id;
}

export function recordNotes(
  db: GolfDatabase,
  command: number,
  tournamentId: number,
  notes: readonly string[],
): void {
  const fixed = { command_id: command, tournament_id: tournamentId };
  bulkInsert(db, 'notes', { fixed, columns: ['text'] }, (add) => {
    for (const text of notes) add(text);
  });
}

/** What a command changed, in words. */
export interface Edit {
  tournament: string;
  changes: string[];
}

/** Puts a command's changes in the tournament's history, if it made any. */
export function recordEdit(
  db: GolfDatabase,
  kind: CommandKind,
  tournament: { id: number; name: string },
  changes: string[],
): Edit {
  if (changes.length > 0) recordNotes(db, recordCommand(db, kind), tournament.id, changes);
  return { tournament: tournament.name, changes };
}

/** One hole's change. */
export interface ScoreChange {
  player: string;
  round: number;
  hole: number;
  before: Result | null;
  after: Result | null;
}

export function describeScore({ player, round, hole, before, after }: ScoreChange): string {
  return `${player}, round ${round}, hole ${hole}: ${describeResult(after)}, was ${describeResult(before)}`;
}

type Shown = string | number | boolean | null | readonly number[];

/** `handicap 12 (was 14)` for each labelled value that differs. */
export function describeChanges<Name extends string>(
  labels: Record<Name, string>,
  before: Record<NoInfer<Name>, Shown>,
  after: Record<NoInfer<Name>, Shown>,
): string[] {
  const shown = (value: Shown): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? 'none');
  return (Object.keys(labels) as Name[])
    .filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]))
    .map((name) => `${labels[name]} ${shown(after[name])} (was ${shown(before[name])})`);
}
