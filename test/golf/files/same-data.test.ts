import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFile } from '../../support/run.js';
import { csvFile, PARS } from '../support.js';
import { read, xlsx } from './support.js';

const result = fc.constantFrom('', '1', '4', '12', 'X', 'h', 'fgh', 'rbggh', 'rrrrrrrrrr');
const field = fc.record({
  holes: fc.constantFrom(9, 18),
  names: fc.shuffledSubarray(['Ann', 'Zoë_Niblick', "O'Bunker,Bo", 'Cy;Chip', '"Di"', 'R&B'], {
    minLength: 1,
  }),
  results: fc.array(result, { minLength: 108, maxLength: 108 }),
});

test('a course file, wide and long sheets and a workbook give the same round', async () => {
  await fc.assert(
    fc.asyncProperty(field, async ({ holes, names, results }) => {
      const pars = PARS.slice(0, holes).map(String);
      // A course file knows a player only by their entries, so each has a first hole.
      const cards = names.map((name, at) => ({
        name,
        card: ['3', ...results.slice(at * 18, at * 18 + holes - 1)],
      }));
      const wide = [
        ['Name', 'Course', ...pars.map((_, at) => String(at + 1))],
        ['Par', 'Heron Links', ...pars],
        ...cards.map(({ name, card }) => [name, '', ...card]),
      ];
      const long = cards.flatMap(({ name, card }) =>
        card.map((cell, at) => [name, String(at + 1), pars[at] ?? '', cell, 'Heron Links']),
      );
      const entries = long.flatMap(([name, hole, , cell]) => (cell ? `${name}:${hole}:${cell}` : []));
      const longRows = [['Player', 'Hole', 'Par', 'Score', 'Course'], ...long];
      const paths = [
        scratchFile('medal.txt', `Heron Links\n${pars.join(' ')}\n${entries.join(' ')}`),
        scratchFile(
          'medal.tsv',
          Buffer.from(
            `\ufeff${wide.map((row) => row.join('\t').replace('"Di"', '"""Di"""')).join('\r\n')}`,
            'utf16le',
          ),
        ),
        csvFile(wide),
        csvFile(longRows),
        xlsx([{ rows: wide }]),
        xlsx([{ rows: longRows }]),
      ];
      for (const path of paths) {
        const file = await read(path);
        expect(file.rounds).toMatchObject([{ course: 'Heron Links', pars: pars.join() }]);
        expect(file.cards).toEqual(Object.fromEntries(cards.map(({ name, card }) => [name, card.join()])));
      }
    }),
    { numRuns: 12 },
  );
});
