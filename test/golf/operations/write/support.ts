import { expect, onTestFinished } from 'vitest';
import { check } from '../../../../src/golf/operations/check.js';
import { importFiles } from '../../../../src/golf/operations/import/importer.js';
import type { ImportOptions } from '../../../../src/golf/operations/import/sources.js';
import { history } from '../../../../src/golf/operations/read/history.js';
import { enterScore } from '../../../../src/golf/operations/write/score.js';
import { undo } from '../../../../src/golf/operations/write/undo.js';
import { type GolfDatabase, openGolf } from '../../../../src/golf/store/database.js';
import { eachEntry } from '../../../../src/golf/store/field.js';
import { listTournaments, tournamentNamed } from '../../../../src/golf/store/tournaments.js';
import { Refusal } from '../../../../src/refusal.js';
import { type Cells, csvFile, sheet } from '../../support.js';

export const CUP = { tournament: 'Cup' };

type Layout = Parameters<typeof sheet>[1];

/** An in-memory database, with short ways to change it and to look at it. They mean "Cup" unless told. */
export async function openOffice() {
  const notes: string[] = [];
  const db = await openGolf(':memory:', { onNote: (note) => notes.push(note) });
  const rows = (query: string, ...values: unknown[]) =>
    db.sqlite.prepare(query).raw().all(values) as unknown[][];
  return {
    db,
    notes,
    rows,
    /** Imports these players as a wide sheet. */
    load: (players: Cells[], options: ImportOptions = {}, layout: Layout = {}) =>
      importFiles(db, [csvFile(sheet(players, layout))], { ...CUP, ...options }),
    score: (player: string, hole: number, result: string | number, round?: number) =>
      enterScore(db, { ...CUP, player, hole, result: String(result), round }),
    undo: (id?: number) => undo(db, CUP, id),
    /** The ID of the latest command. */
    lastId: () => Number(rows('select max(id) from commands')[0]?.[0]),
    tournament: (name = 'Cup') => tournamentNamed(db, name),
    tournaments: () => listTournaments(db).map(({ name }) => name),
    entries: (name = 'Cup') => [...eachEntry(db, tournamentNamed(db, name), { alphabetical: true })],
    /** Each player's strokes in a round. */
    totals: (round = 1, name = 'Cup') =>
      Object.fromEntries(
        rows('select player, strokes from round_results where round = ? and tournament = ?', round, name),
      ),
    changes: (name = 'Cup') => [...history(db, { tournament: name }).changes],
    /** The message of a step that must be refused, and must change nothing. */
    async refusal(step: () => Promise<unknown>) {
      const before = everythingIn(db);
      const error = await step().then(
        () => undefined,
        (thrown) => thrown,
      );
      expect(error).toBeInstanceOf(Refusal);
      expect(everythingIn(db)).toBe(before);
      return (error as Refusal).message;
    },
  };
}

export type Office = Awaited<ReturnType<typeof openOffice>>;

/** Like `openOffice`. When the test ends, its database must be sound. */
export async function office() {
  const made = await openOffice();
  onTestFinished(async () => {
    await check(made.db, false).finally(() => made.db.close());
  });
  return made;
}

export function everythingIn({ sqlite }: GolfDatabase) {
  const tables = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  return JSON.stringify(tables.map((table) => sqlite.prepare(`select * from ${table}`).raw().all()));
}
