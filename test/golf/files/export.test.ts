import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { writeTournament } from '../../../src/golf/files/export.js';
import type { ExportedTournament } from '../../../src/golf/files/export-rows.js';
import { Committee, CourseRepository, type GolfDatabase } from '../../../src/golf/index.js';
import { NO_HANDICAPS } from '../../../src/golf/scoring/cards/card.js';
import { NO_DETAILS } from '../../../src/golf/scoring/cards/entry.js';
import { nameKey, parseName } from '../../../src/golf/scoring/names.js';
import { ENTRY_STATUSES } from '../../../src/golf/scoring/values.js';
import { scratchFolder } from '../../support/run.js';
import { tournamentOf } from '../scoring/field.js';
import { blankDatabase, club, databaseWith, fixture, PARS, STROKE_INDEXES } from '../support.js';

const AWKWARD = [
  ...['=1+1', '+Plus', '-', '–', '@home', "'=x", "'", "''", "'t Hooft", '＝A1', 'a;=b', '"Di"', 'Lee, Ann'],
  ...['Par', 'SI', 'Total', 'Yards', "'Par", 'Name', 'Player', 'Hole', 'Group 1', '#REF!', '#N/A', '***'],
  ...['0', '007', '1e5', '4', 'TRUE', 'none', '2025-04-19', '_x0041_', 'R&B <i>', '&amp;', 'Zoë', '李', '⛳'],
];
const name = fc.oneof(
  { weight: 3, arbitrary: fc.noBias(fc.constantFrom(...AWKWARD)) },
  { weight: 1, arbitrary: fc.string({ minLength: 1 }).filter(nameKey).map(parseName) },
);
const tenths = (min: number, max: number) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const result = fc.constantFrom('-', '1', '4', '4', '30', 'X', 'h', 'frgh', 'bbbbbbbbbb');
const some = <Values extends object>(values: { [Name in keyof Values]: fc.Arbitrary<Values[Name]> }) =>
  fc.record(values, { requiredKeys: [] });

const card = fc.record({
  details: some({
    handicap: tenths(-20, 80),
    index: tenths(-20, 54),
    playingHandicap: fc.integer({ min: -5, max: 40 }),
    team: name,
    status: fc.constantFrom(...ENTRY_STATUSES),
  }),
  isOnRed: fc.boolean(),
  scores: fc.oneof(
    fc.array(result, { minLength: 18, maxLength: 18 }),
    fc.constantFrom({ total: 84 }, { total: 84, in: 40 }, { out: 44, in: 44, points: 31 }, { points: 0 }),
    fc.constant(undefined),
  ),
});
const player = fc.record({
  name,
  entry: some({ handicap: tenths(-20, 80), division: name, team: name, amateur: fc.boolean() }),
  cards: fc.array(card, { minLength: 3, maxLength: 3 }),
});
const round = fc.record({
  course: name,
  date: fc.constantFrom('2025-03-04', '2024-02-29', '1999-12-31'),
  nine: fc.constantFrom(null, null, 'front' as const, 'back' as const),
  known: fc.constantFrom('nothing', 'the total par', 'pars', 'everything', 'everything'),
  tee: fc.constantFrom(null, 'White', '=Gold'),
  hasRed: fc.boolean(),
  close: fc.boolean(),
});

/** Each round has its own course, since an import carries a course's ratings over to its next round. */
const tournaments = fc.record({
  rounds: fc.uniqueArray(round, { minLength: 1, maxLength: 3, selector: (each) => nameKey(each.course) }),
  players: fc.uniqueArray(player, { maxLength: 6, selector: (each) => nameKey(each.name) }),
});

type Drawn = typeof tournaments extends fc.Arbitrary<infer Value> ? Value : never;

async function played(db: GolfDatabase, { rounds, players }: Drawn) {
  const committee = new Committee(db);
  for (const [at, { course, date, nine, known, tee, hasRed, close }] of rounds.entries()) {
    const holes = nine ? 9 : 18;
    const rated = { rating: (holes * 40 - 7) / 10, slope: 128 };
    const pars = known === 'pars' || known === 'everything' ? PARS : undefined;
    const figures = {
      pars,
      ...(known === 'everything' ? { strokeIndex: STROKE_INDEXES } : { strokeIndex: null }),
    };
    await committee.course(course, { tee, ...figures });
    const setup = { course, date, tee, nine, ...(known === 'everything' && rated) };
    if (at === 0) await committee.new('Cup', setup);
    await committee.round(at + 1, {
      ...setup,
      close,
      par: known === 'the total par' ? holes * 4 : undefined,
    });
    if (hasRed && pars)
      await committee.round(at + 1, { tee: 'Red', pars: PARS.with(9, 5).with(0, 5).slice(-holes), ...rated });
  }
  for (const { name, entry, cards } of players) {
    await committee.entry(name, { add: true, ...entry });
    for (const [at, { details, isOnRed, scores }] of cards.slice(0, rounds.length).entries()) {
      const { nine, hasRed, known } = rounds[at];
      const tee = isOnRed && hasRed && known === 'everything' ? 'Red' : undefined;
      if (tee || Object.keys(details).length > 0)
        await committee.entry(name, { ...details, tee, round: at + 1 });
      if (details.status === 'absent') continue;
      if (Array.isArray(scores)) await committee.card(name, scores.slice(nine ? 9 : 0), { round: at + 1 });
      else if (scores) await committee.card(name, [], { ...scores, round: at + 1 });
    }
  }
}

/** Everything that an export must keep. */
async function contents(db: GolfDatabase) {
  const repository = new CourseRepository(db);
  const { players } = await repository.leaders({ all: true });
  return {
    players,
    cards: await Promise.all(players.map(({ name }) => repository.scorecard(name))),
    rounds: await repository.sql('select * from round_results order by round, player'),
    holes: await repository.sql('select * from hole_results order by round, player, hole'),
  };
}

async function exported(tournament: ExportedTournament, file: string) {
  const path = join(scratchFolder(), file);
  expect(await writeTournament(path, tournament)).toEqual([]);
  return path;
}

function entering(names: string[]): ExportedTournament {
  const entry = { ...NO_DETAILS, amateur: false, results: PARS.map(() => null) };
  return {
    ...tournamentOf([], { rounds: [{ course: '=Links', strokeIndexes: null }] }),
    contests: [],
    rulesGiven: {},
    cardsIn: () =>
      names.map((name) => ({
        ...entry,
        name,
        division: name,
        terms: { handicaps: { ...NO_HANDICAPS, handicap: -2 }, team: name, none: {} },
      })),
  };
}

test.each(['cup.csv', 'cup.xlsx'])('any tournament comes back whole from %s', async (file) => {
  const property = fc.asyncProperty(tournaments, async (drawn) => {
    const [first, second] = [blankDatabase(), blankDatabase()];
    const path = join(scratchFolder(), file);
    await played(first, drawn);
    await new CourseRepository(first).export(path);
    await new Committee(second).import([path], { tournament: 'Cup' });
    expect(await contents(second)).toEqual(await contents(first));
    await new Committee(second).check();
    await Promise.all([first.close(), second.close()]);
  });
  await fc.assert(property, { numRuns: 25 });
});

test.each(['cup.csv', 'cup.xlsx'])('every awkward name comes back from %s', async (file) => {
  const db = await databaseWith([await exported(entering(AWKWARD), file)]);
  const { players } = await new CourseRepository(db).leaders({ all: true });
  expect(new Set(players.map(({ name, division, team }) => `${name} ${division} ${team}`))).toEqual(
    new Set(AWKWARD.map((name) => `${name} ${name} ${name}`)),
  );
});

test('no cell of a CSV file is a formula, and a plus handicap stays a number', async () => {
  const rows: string[][] = parse(readFileSync(await exported(entering(AWKWARD), 'cup.csv')), { bom: true });
  expect(new Set(rows.flat().filter((cell) => /^[=+\-@＝]/.test(cell)))).toEqual(new Set(['-2']));
});

test('a workbook has numbers as numbers, and a name as it is written', async () => {
  const [sheet] = await readExcelFile(await exported(entering(['=1+1']), 'cup.xlsx'));
  expect(sheet?.data[2]?.filter((cell) => cell !== null)).toEqual(['=1+1', 1, -2, '=1+1', '=1+1']);
});

test('an export that is edited and imported with --replace changes only the edited hole', async () => {
  const { golf, json } = club();
  const path = join(scratchFolder(), 'cup.csv');
  await golf('import', fixture('torrey-pines.txt'), '--tournament', 'Cup');
  await golf('export', path);
  writeFileSync(path, readFileSync(path, 'utf8').replace('Peach,1,fgh,', 'Peach,1,7,'));
  const { imported } = await json('import', path, '--tournament', 'Cup', '--replace');
  expect(imported).toMatchObject([{ added: 0, changed: 1, removed: 0 }]);
});

test('a field too large for a workbook is refused, and the earlier file is left as it was', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'cup.xlsx');
  writeFileSync(path, 'earlier');
  const huge = entering(Array(120_000).fill('Ann'));
  await expect(writeTournament(path, huge)).rejects.toThrow('120,000 rows. Export to .csv instead.');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['cup.xlsx'], 'earlier']);
});

test.each([
  ['cup.pdf', 'End its name with .csv or .xlsx.'],
  ['nowhere/cup.csv', 'Check that its folder exists'],
])('an export to %s is refused', async (file, fix) => {
  await expect(writeTournament(join(scratchFolder(), file), entering([]))).rejects.toThrow(fix);
});
