import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import {
  type ExportedCard,
  type ExportedTournament,
  writeTournament,
} from '../../../src/golf/files/export.js';
import { exportedTournament } from '../../../src/golf/operations/read/export.js';
import { nameKey, parseName } from '../../../src/golf/scoring/names.js';
import { ENTRY_STATUSES, type Round } from '../../../src/golf/scoring/tournament.js';
import { selectTournament } from '../../../src/golf/store/tournaments.js';
import { scratchFolder } from '../../support/run.js';
import { club, databaseWith, fixture, PARS, STROKE_INDEXES } from '../support.js';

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
const orNone = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { freq: 3 });
const result = orNone(fc.constantFrom('1', '4', '30', 'X', 'h', 'frgh', 'bbbbbbbbbb'));

const player = fc.record({
  name,
  status: orNone(fc.constantFrom(...ENTRY_STATUSES)),
  statusAt: fc.nat(),
  handicap: orNone(tenths(-20, 54)),
  index: orNone(tenths(-20, 54)),
  division: orNone(name),
  team: orNone(name),
  amateur: fc.boolean(),
  results: fc.array(result, { minLength: 54, maxLength: 54 }),
});
const round = fc.record({
  number: fc.integer({ min: 1, max: 100 }),
  course: name,
  date: fc.constantFrom('2025-03-04', '2024-02-29', '1999-12-31'),
  holes: fc.constantFrom(9, 18),
  isRated: fc.boolean(),
  closed: fc.boolean(),
});

/** Each round has its own course, since an import carries a course's ratings over to its next round. */
const tournaments = fc
  .tuple(
    fc.uniqueArray(round, {
      minLength: 1,
      maxLength: 3,
      comparator: (a, b) => a.number === b.number || nameKey(a.course) === nameKey(b.course),
    }),
    fc.uniqueArray(player, { maxLength: 8, selector: (each) => nameKey(each.name) }),
  )
  .map(([drawn, players]): ExportedTournament => {
    const rounds = drawn
      .toSorted((a, b) => a.number - b.number)
      .map(({ holes, isRated, ...facts }) => ({
        ...facts,
        pars: PARS.slice(0, holes),
        strokeIndexes: isRated ? STROKE_INDEXES.slice(0, holes) : null,
        rating: isRated ? (holes * 40 - 7) / 10 : null,
        slope: isRated ? 128 : null,
        hasScores: true,
      }));
    return {
      rounds,
      cardsIn: ({ number, pars }) =>
        players.map(({ statusAt, results, ...entry }) => ({
          ...entry,
          statusRound: entry.status && (rounds[statusAt % rounds.length]?.number ?? null),
          results: results
            .slice(18 * rounds.findIndex((each) => each.number === number))
            .slice(0, pars.length),
        })),
    };
  });

/** Everything that an export must keep. A later round's empty card needs no row. */
function contents(tournament: ExportedTournament) {
  const facts = ({ number, course, date, pars, strokeIndexes, rating, slope, closed }: Round) => [
    number,
    course,
    date,
    pars,
    strokeIndexes,
    rating,
    slope,
    closed,
  ];
  const details = (card: ExportedCard) => [
    card.status,
    card.statusRound,
    card.handicap,
    card.index,
    card.division,
    card.team,
    card.amateur,
    card.results.join(),
  ];
  return tournament.rounds.map((round, at) => {
    const cards = [...tournament.cardsIn(round)].filter((card) => at === 0 || card.results.some(Boolean));
    return [facts(round), new Map(cards.map((card) => [card.name, details(card)]))];
  });
}

async function exported(tournament: ExportedTournament, file: string) {
  const path = join(scratchFolder(), file);
  expect(await writeTournament(path, tournament)).toEqual([]);
  return path;
}

async function reimported(path: string) {
  const db = await databaseWith([path], { tournament: 'Cup' });
  return exportedTournament(db, selectTournament(db, { tournament: 'Cup' }));
}

function entering(names: string[]): ExportedTournament {
  const entry = { status: null, statusRound: null, handicap: -2, index: null, amateur: false };
  const setup = { strokeIndexes: null, rating: null, slope: null, closed: false, hasScores: false };
  return {
    rounds: [{ ...setup, number: 1, course: '=Links', date: '2025-04-19', pars: PARS }],
    cardsIn: () =>
      names.map((name) => ({ ...entry, name, division: name, team: name, results: PARS.map(() => null) })),
  };
}

test.each(['cup.csv', 'cup.xlsx'])('any tournament comes back whole from %s', async (file) => {
  await fc.assert(
    fc.asyncProperty(tournaments, async (tournament) => {
      expect(contents(await reimported(await exported(tournament, file)))).toEqual(contents(tournament));
    }),
    { numRuns: 25, examples: [[entering(AWKWARD)]] },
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
