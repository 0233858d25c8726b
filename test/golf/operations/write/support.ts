import { expect, onTestFinished } from 'vitest';
import {
  Committee,
  CourseRepository,
  type GolfDatabase,
  type ImportOptions,
  Refusal,
} from '../../../../src/golf/index.js';
import { history } from '../../../../src/golf/operations/read/history.js';
import { tournamentNamed } from '../../../../src/golf/operations/select.js';
import { handicapsOf, termsOf } from '../../../../src/golf/scoring/cards/terms.js';
import { alphabetically } from '../../../../src/golf/scoring/names.js';
import { loadField } from '../../../../src/golf/store/field.js';
import { listTournaments } from '../../../../src/golf/store/tournaments.js';
import { worded } from '../../../support/run.js';
import { blankDatabase, type Cells, csvFile, sheet } from '../../support.js';

export const CUP = { tournament: 'Cup' };

type Layout = Parameters<typeof sheet>[1];

/** An in-memory database, with short ways to change it and to look at it. They mean "Cup" unless told. */
export async function openOffice() {
  const notes: string[] = [];
  const db = blankDatabase();
  // Whatever the committee is told along the way goes into `notes`, as the terminal would word it.
  const committee = new Proxy(new Committee(db), {
    get:
      (target, name) =>
      async (...args: unknown[]) => {
        const outcome = await Reflect.get(target, name).apply(target, args);
        if (name !== 'import') notes.push(...(outcome?.notices ?? []).map(worded));
        return outcome;
      },
  });
  const rows = (query: string, ...values: unknown[]) =>
    db.sqlite.prepare(query).raw().all(values) as unknown[][];
  return {
    db,
    notes,
    committee,
    repository: new CourseRepository(db),
    rows,
    /** Imports these players as a wide sheet. */
    load: (players: Cells[], options: ImportOptions = {}, layout: Layout = {}) =>
      committee.import([csvFile(sheet(players, layout))], { ...CUP, ...options }),
    score: (player: string, hole: number, result: string | number, round?: number) =>
      committee.score(player, hole, result, { ...CUP, round }),
    undo: (id?: number) => committee.undo(id, CUP),
    /** The ID of the latest command. */
    lastId: () => Number(rows('select max(id) from commands')[0]?.[0]),
    /** Its rounds also have the figures of their first tees. */
    tournament(name = 'Cup') {
      const { rounds, ...tournament } = tournamentNamed(db, name);
      return { ...tournament, rounds: rounds.map((round) => ({ ...round.tees[0], ...round })) };
    },
    tournaments: () => listTournaments(db).map(({ name }) => name),
    /** Each entry, with what its card has in a round. */
    entries(name = 'Cup', number = 1) {
      const tournament = tournamentNamed(db, name);
      const round = tournament.rounds.find((each) => each.number === number) ?? {
        number,
        course: '',
        hasScores: false,
      };
      return loadField(db, tournament, [])
        .sort(alphabetically)
        .map(({ cards, given, starting, enteredBy, ...entry }) => {
          const terms = termsOf(tournament, round, { given, starting });
          return { ...entry, ...handicapsOf(terms), team: terms.team };
        });
    },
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
      return worded(error as Refusal);
    },
  };
}

export type Office = Awaited<ReturnType<typeof openOffice>>;

/** Like `openOffice`. When the test ends, its database must be sound. */
export async function office() {
  const made = await openOffice();
  onTestFinished(async () => {
    await made.committee.check().finally(() => made.db.close());
  });
  return made;
}

export function everythingIn({ sqlite }: GolfDatabase) {
  const tables = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  return JSON.stringify(tables.map((table) => sqlite.prepare(`select * from ${table}`).raw().all()));
}
