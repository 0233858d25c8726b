import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Committee, importFiles } from '../../../../src/golf/index.js';
import { scratchFile } from '../../../support/run.js';
import { blankDatabase, PARS } from '../../support.js';

const SHOTS = ['h', 'gh', 'fgh', 'rbggh', 'rrrrrrrrrr'];

const score = fc.tuple(
  fc.constantFrom('Ann', 'Bo', 'Cy'),
  fc.integer({ min: 1, max: 18 }),
  fc.constantFrom(...SHOTS),
);
const scores = fc.uniqueArray(score, {
  minLength: 1,
  maxLength: 54,
  size: 'max',
  selector: ([name, hole]) => name + hole,
});
const pauses = fc.array(fc.integer({ min: 1, max: 54 }), { minLength: 1, maxLength: 4 });

const courseFile = (entries: (string | number)[][]) =>
  scratchFile('day.txt', ['Heath', PARS.join(' '), ...entries.map((entry) => entry.join(':'))].join('\n'));

async function storedBy(files: string[], tournament?: string) {
  const db = blankDatabase();
  for (const file of files) await importFiles(db, [file], { tournament });
  await new Committee(db).check();
  const holes = db.sqlite.prepare('select player, hole, shots from hole_results').raw().all();
  const cards = db.sqlite.prepare('select * from round_results order by player').all();
  await db.close();
  return { holes: holes.sort(), cards };
}

test('a file imported as it grows, or piece by piece, gives what it gives whole', async () => {
  const property = fc.asyncProperty(scores, pauses, async (all, drawn) => {
    const ends = [...new Set([...drawn.filter((end) => end < all.length), all.length])].sort((a, b) => a - b);
    const whole = await storedBy([courseFile(all)]);
    expect(whole.holes).toEqual(all.toSorted());
    expect(await storedBy(ends.map((end) => courseFile(all.slice(0, end))))).toEqual(whole);
    const pieces = ends.map((end, at) => courseFile(all.slice(ends[at - 1] ?? 0, end)));
    expect(await storedBy(pieces, 'day')).toEqual(whole);
  });
  await fc.assert(property, { numRuns: 15 });
});
