import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { importFiles } from '../../../src/golf/index.js';
import { Refusal } from '../../../src/refusal.js';
import { scratchFolder } from '../../support/run.js';
import { databaseWith, fixture } from '../support.js';
import { played, WITH_HOLES, WITH_TOTALS } from './every-layout.js';
import { zipped } from './support.js';

/** Set FUZZ_RUNS, with SEED, for a longer search. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 80);
const PIECES = [
  ...',;\t\n\r": -0179xh<>/\0\xff\xc3',
  '',
  'Par',
  'Name',
  'Round',
  '\nSI,',
  '1e9',
  '#REF!',
  '99999999',
  'DNF',
  'Date',
  'Total',
  '\nName,Total\n',
  '\n1,2,3,4,5,6,7,8,9\n',
];

/** Each edit puts a piece, or a stretch from elsewhere in the file, in place of a few bytes. */
const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    removed: fc.constantFrom(0, 1, 1, 2, 5, 40),
    added: fc.oneof(fc.noBias(fc.constantFrom(...PIECES)), fc.noBias(fc.nat())),
  }),
  { minLength: 1, maxLength: 3 },
);
type Edits = typeof edits extends fc.Arbitrary<infer Value> ? Value : never;

function mutated(bytes: Uint8Array, changes: Edits) {
  let text = Buffer.from(bytes).toString('latin1');
  for (const { at, removed, added } of changes) {
    const start = at % text.length;
    const piece = typeof added === 'string' ? added : text.slice(added % text.length).slice(0, added % 30);
    text = text.slice(0, start) + piece + text.slice(start + removed);
  }
  return Buffer.from(text, 'latin1');
}

function insideZip(zip: Uint8Array, changes: Edits) {
  const parts = unzipSync(zip);
  const names = ['xl/worksheets/sheet2.xml', 'xl/sharedStrings.xml', 'xl/workbook.xml'];
  const name = names[(changes[0]?.at ?? 0) % names.length] as string;
  return zipped({ ...parts, [name]: mutated(parts[name] as Uint8Array, changes) });
}

test.each([
  ['torrey-pines.txt', mutated, /^FILE(:\d+: |, row \d+|: .*pars)/],
  ['season/may-stableford.csv', mutated, /^FILE(:\d+: |, row \d+| has no header|: .*(par|stroke index))/i],
  ['saved/long.csv', mutated, /^FILE(:\d+: |, ro(w|und) \d+| has no header|: .*par)/],
  ['saved/libreoffice.xlsx', mutated, /^FILE(:\d+: | is damaged| is over the limit)/],
  ['saved/libreoffice.xlsx', insideZip, /^FILE(, sheet "| is damaged| has no header| spans more)/],
])('every mutation of %s is imported, or refused with its place (%#)', async (name, mutate, place) => {
  const db = await databaseWith();
  const [original, path] = [readFileSync(fixture(name)), join(scratchFolder(), basename(name))];
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      writeFileSync(path, mutate(original, changes));
      try {
        await importFiles(db, [path], { dryRun: true });
        outcomes.add('read');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message.replace(path, 'FILE')).toMatch(place);
        outcomes.add('refused');
      }
    }),
    { numRuns: RUNS, examples: [[[]]] },
  );
  expect(outcomes).toEqual(new Set(['read', 'refused']));
});

const OPTIONS = [
  {},
  {},
  { casual: true },
  { player: 'Ann' },
  { tournament: 'Cup' },
  { as: 'courses' },
  { nine: 'back' },
] as const;

test.each(Object.entries({ ...WITH_HOLES, ...WITH_TOTALS }))(
  'every mutation of a file of %s is imported, or refused with its name',
  async (_, rowsOf) => {
    const db = await databaseWith();
    const path = join(scratchFolder(), 'medal.csv');
    await fc.assert(
      fc.asyncProperty(played, edits, fc.constantFrom(...OPTIONS), async (cards, changes, options) => {
        writeFileSync(path, mutated(Buffer.from(stringify(rowsOf(cards))), changes));
        const outcome = await importFiles(db, [path], { ...options, dryRun: true }).catch((error) => error);
        if (outcome instanceof Error && !(outcome instanceof Refusal)) throw outcome;
        expect(outcome instanceof Refusal ? outcome.message : JSON.stringify(outcome)).toContain(path);
      }),
      { numRuns: RUNS / 2 },
    );
  },
);
