import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCourse } from '../../../src/golf/index.js';
import { scratchFile } from '../../support/run.js';
import { fixture } from '../support.js';
import { NINE, read, refusal } from './support.js';

const TOP = `Heron Links\n${NINE.replaceAll(',', ' ')}\n`;
const courseFile = (text: string) => scratchFile('links.txt', text);

test('a course file gives its course, its pars and every shot', async () => {
  const { rounds, cards } = await read(fixture('torrey-pines.txt'));
  expect(rounds).toMatchObject([{ course: 'Torrey Pines, CA', pars: '4,4,3,4,5,4,4,3,5,5,4,3,4,4,3,4,5,4' }]);
  const strokes = Object.entries(cards ?? {}).map(([name, card]) => [name, card.replaceAll(',', '').length]);
  expect(Object.fromEntries(strokes)).toEqual({ Peach: 68, Yoshi: 86, Mario: 70 });
});

test('it may have blank lines first, a par 6, repeats, numbers, pick-ups and long holes', async () => {
  const text =
    '\n \nHeron Links\n6 5 3 4\n4 3 4 5 4 Ann:9:FGH ann:9:fgh Ann:1:4 Ann:2:nr Ann:3:rrrrrrrrrr Ann:4:rrrrrrrrrrgh';
  const { pars, cards } = await read(courseFile(text));
  expect([pars, cards]).toEqual(['6,5,3,4,4,3,4,5,4', { Ann: '4,X,rrrrrrrrrr,rrrrrrrrrrgh,,,,,fgh' }]);
});

test('any order of the entries, with any white space between them, gives the same cards', async () => {
  const cards = { Ann: 'fgh,ffggh,h,4,X,bgh,,,rgh', Zoë_Niblick: 'rrggh,,ggh,,,,fggh,12,', 李: ',,,,,,,,fh' };
  const entries = Object.entries(cards).flatMap(([name, card]) =>
    card.split(',').flatMap((result, at) => (result ? `${name}:${at + 1}:${result}` : [])),
  );
  const all = { minLength: entries.length, maxLength: entries.length };
  // The longest gap carries the entries after it into another chunk of the file.
  const gaps = fc.array(
    fc.constantFrom(' ', '\t', '\n', '\r\n', '\r', ' \n\n', '\u00a0', ' '.repeat(21_820)),
    all,
  );
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(entries, all), gaps, async (shuffled, between) => {
      const text = TOP + shuffled.map((entry, at) => between[at] + entry).join('');
      expect((await read(courseFile(text))).cards).toEqual(cards);
    }),
    { numRuns: 50 },
  );
});

test.each([
  ['', 1, 'empty'],
  ['Heron Links\n4 4 4\nAnn:1:fgh', 2, '3 pars'],
  ['Heron Links\n4 4 7', 2, '"7" is not a par'],
  ['4 5 3 4 4 3 4 5 4\nAnn:1:fgh', 1, "course's name"],
  [`${TOP}Ann:1:fgh\nAnn:2:fxh`, 4, 'the shot "x"'],
  [`${TOP}Ann:10:fgh`, 3, '"10" is not a hole'],
  [`${TOP}Ann:1:fgg`, 3, 'never holed'],
  [`${TOP}Ann:1:fhh`, 3, 'after the ball is holed'],
  [`${TOP}Ann Lee:1:fgh`, 3, '_ for a space'],
  [`${TOP}Ann:1:fgh\r\rANN:1:fggh`, 5, '"Ann" and "ANN" are one player'],
])('%j is refused at line %i', async (text, line, problem) => {
  expect(await refusal(courseFile(text))).toMatch(new RegExp(`^FILE:${line}: .*${problem}`));
});

test('readCourse gives null for a missing file, and the line of a fault', () => {
  expect(readCourse(fixture('nowhere.txt'))).toBeNull();
  expect(() => readCourse(courseFile(`${TOP}\nAnn:1`))).toThrow(expect.objectContaining({ line: 4 }));
});
