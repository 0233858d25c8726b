import { describe, expect, test } from 'vitest';
import { scratchFile } from '../../support/run.js';
import { ANN, BO, csv, HOLES, NINE, read, refusal } from './support.js';

const CLEAN = `Name,Team,${HOLES}\nPar,,${NINE}\nAnn,,${ANN}\nBo,,${BO}\n`;
const quoted = (text: string) => text.replace(/[^,\n]+/g, '"$&"');

describe('separated text', () => {
  test.each([
    ['semicolons', 'a.csv', CLEAN.replaceAll(',', ';')],
    ['tabs and empty cells', 'a.tsv', CLEAN.replaceAll(',', '\t')],
    ['tabs, quotes and empty cells', 'a.tsv', quoted(CLEAN).replaceAll(',', '\t')],
    ['another extension', 'a.txt', CLEAN],
    ['a sep line', 'a.csv', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
    ['commas in the title of a semicolon file', 'a.csv', `Medal, April, 2025\n${CLEAN.replaceAll(',', ';')}`],
    ['spaces round quoted cells', 'a.csv', quoted(CLEAN).replaceAll(',', ' , ')],
    ['empty columns and rows at the end', 'a.csv', `${CLEAN.replaceAll('\n', ',,,\n')},,,,\n\n`],
    [
      'every row padded to 16,384 columns',
      'a.csv',
      `${'\n'.repeat(5)}${CLEAN}`.replaceAll('\n', `${','.repeat(16_380)}\n`),
    ],
    ['a blank line after each row', 'a.csv', CLEAN.replaceAll('\n', '\r\r\n')],
  ])('is read with %s', async (_, name, text) => {
    const { cards, pars, notes } = await read(scratchFile(name, text));
    expect({ cards, pars, notes }).toEqual({ cards: { Ann: ANN, Bo: BO }, pars: NINE, notes: [] });
  });

  test('decimals may have commas', async () => {
    const file = await read(csv(`Name;Index;Rating;${HOLES.replaceAll(',', ';')}`, 'Ann;12,4;35,6;4,0;5,00'));
    expect(file).toMatchObject({ details: { ann: { index: 12.4 } }, cards: { Ann: '4,5,,,,,,,' } });
    expect(file.rounds[0]?.rating).toBe(35.6);
  });

  test('a name keeps its commas and its nickname', async () => {
    const { cards } = await read(csv(`Name,${HOLES}`, `"Albatross, Ann",${ANN}`, `Bo "Sandy" Bunker,${BO}`));
    expect(cards).toEqual({ 'Albatross, Ann': ANN, 'Bo "Sandy" Bunker': BO });
  });

  test('notes of several lines are one row each, wherever a large file is cut into chunks', async () => {
    const rows = Array.from({ length: 1500 }, (_, n) => `P${n},"${'wet\n'.repeat(30)}",${ANN}`);
    const path = csv(`Name,Notes,${HOLES}`, ...rows, 'Bo,,four');
    expect(await refusal(path)).toMatch(/^FILE, row 1502, column C \(hole 1\): "four"[^\n]*$/);
  });

  test('a quotation mark that is never closed is refused at its row', async () => {
    expect(await refusal(csv(`Name,${HOLES}`, `Ann,${ANN}`, `"Bo,${BO}`, `Cy,${BO}`))).toMatch(
      'FILE, row 3: A quotation mark is never closed.',
    );
  });

  test('two ditto marks do not swallow the card between them', async () => {
    const path = csv(`Name,${HOLES},Tee`, `Ann,${ANN},"`, `Bo,${BO},"`);
    expect(await refusal(path)).toMatch('FILE, row 2: A quotation mark is never closed.');
  });

  test('a decimal comma that shifts a row is refused', async () => {
    const path = csv(`Name,Index,${HOLES}`, `Ann,12,4,${ANN}`);
    expect(await refusal(path)).toMatch('FILE, row 2: The row has more cells than the header.');
  });

  test('a file with no header is told what one is', async () => {
    expect(await refusal(csv(`Ann,${ANN}`))).toMatch('FILE has no header row. Add one with Name');
  });
});
