import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { importFiles } from '../../../src/golf/index.js';
import { Refusal } from '../../../src/refusal.js';
import { scratchFolder } from '../../support/run.js';
import { databaseWith, fixture } from '../support.js';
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
  ['torrey-pines.txt', mutated, /^FILE:\d+: /],
  ['season/may-stableford.csv', mutated, /^FILE(:\d+: |, row \d+| has no header|: .*(par|stroke index))/i],
  ['saved/long.csv', mutated, /^FILE(:\d+: |, row \d+| has no header|: .*par)/],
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
    { numRuns: RUNS },
  );
  expect(outcomes).toEqual(new Set(['read', 'refused']));
});
