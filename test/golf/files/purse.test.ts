import { expect, test } from 'vitest';
import { readPurse } from '../../../src/golf/files/purse.js';
import { parseAmount } from '../../../src/golf/scoring/amount.js';
import { scratchFile } from '../../support/run.js';

const purse = (text: string) => readPurse(scratchFile('purse.csv', text));

test.each([
  '1250.5',
  '1,250.50',
  '1.250,50 €',
  '$1,250.50',
  'US$ 1250.50',
  "CHF 1'250.50",
  '1\u202f250,50 kr',
  '1.2505E+03',
])('%s is 125,050 cents', (text) => {
  expect(parseAmount(text)).toBe(125_050);
});

test.each(['-5', '12.345,678', '1,25,0', '1.250.50', '50%', '1.250', '1e30'])(
  '%s is refused as an amount',
  (text) => {
    expect(() => parseAmount(text)).toThrow(`"${text}"`);
  },
);

test.each([
  ['one amount a line', '1,200\n\n62.50\n'],
  ["a spreadsheet's one column", 'Amount,,\n"1,200",,\n62.5,,\n,,\n'],
  ['a table in any order', 'place,amount\n2,62.50\n1,1200\n'],
  [
    'a title, other columns and a total',
    'Place and prize list\nPos;Sponsor;Prize money (€)\n1st;A, B;1200,-\n2.;;62,50\nTotal;;1262,50',
  ],
])('a purse may be %s', (_, text) => {
  expect(purse(text)).toEqual([120_000, 6250]);
});

test.each([
  ['200\nplenty', ':2: "plenty" is not an amount'],
  ['1,500\n2,300\n3,200', ':1: The lines seem to begin with their places'],
  ['place,amount\n1,1,200', ':2: The row has more cells than the header'],
  ['place,amount\n1,200\n1,100', ':3: "1" is not a new place'],
  ['place,amount\n1,200\n3,100\n', ':3: There is no amount for place 2'],
  ['place,amount\n1,"200', ':2: A quotation mark is never closed'],
  ['', ':1: There is no amount for place 1'],
])('the purse %j is refused at its line', (text, message) => {
  expect(() => purse(text)).toThrow(`purse.csv${message}`);
});
