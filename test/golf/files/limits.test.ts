import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPurse } from '../../../src/golf/files/purse.js';
import { scratchFile } from '../../support/run.js';
import { csv, HOLES, read, refusal, workbookParts, xlsx, zipped } from './support.js';

const MB = 2 ** 20;
const HEADER = `Name,Round,${HOLES}`;
const course = (entries: string) => scratchFile('links.txt', `Links\n${'4 '.repeat(9)}\n${entries}`);

function padded(path: string, bytes: number) {
  truncateSync(path, bytes);
  return path;
}

/** The size is taken from the zip's directory, so the test need not hold that much. */
function claimingUnzipped(bytes: number) {
  const zip = zipped(workbookParts([{ rows: [HEADER] }]));
  zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
  return scratchFile('medal.xlsx', zip);
}

test('30 strokes, a name of 200 characters and round 100 are within the limits', async () => {
  const name = '𠮷'.repeat(200);
  const { rounds } = await read(csv(HEADER, `${name},100,30,${'r'.repeat(29)}h`));
  expect(rounds).toMatchObject([{ number: 100, cards: { [name]: `30,${'r'.repeat(29)}h,,,,,,,` } }]);
});

test.each([
  ['31 shots', () => course(`Ann:1:${'r'.repeat(30)}h`), /^FILE:3: .*limit of 30 strokes/],
  ['31 strokes', () => csv(HEADER, 'Ann,1,31'), /^FILE, row 2, .*limit of 30 strokes/],
  ['a long name in a course file', () => course(`${'A'.repeat(201)}:1:fgh`), /^FILE:3: .*limit of 200/],
  ['a long name in a sheet', () => csv(HEADER, `${'A'.repeat(50_000)},1,4`), /^FILE, row 2, .*limit of 200/],
  ['a word with no end', () => course('A'.repeat(2 * MB)), /^FILE:3: .*200/],
  ['a control character', () => csv(HEADER, 'Ann\x1b[2J,1,4'), /^FILE, row 2, .*control character/],
  ['round 101', () => csv(HEADER, 'Ann,101,4'), /^FILE, row 2, .*1 to 100/],
  ['a row with no end', () => csv(HEADER, ','.repeat(2 * MB)), /^FILE, row 2: .*limit of 1,000,000/],
  ['16,385 columns', () => csv(`${HEADER}${',x'.repeat(16_374)}`), /^FILE, row 1: .*limit of 16,384 columns/],
  [
    '101 different headers',
    () => csv(...Array.from({ length: 101 }, (_, n) => `Name,${','.repeat(n)}Total`)),
    /^FILE, row 101: .*limit of 100/,
  ],
  [
    '5,001 days',
    () =>
      csv(
        'Name,Date,Total',
        ...Array.from({ length: 5001 }, (_, n) => `Ann,${new Date(n * 864e5).toJSON()},80`),
      ),
    /^FILE, row 5002: .*limit of 5,000 rounds/,
  ],
  ['a CSV file over 100 MB', () => padded(csv(HEADER), 100 * MB + 1), /^FILE .*limit of 100 MB/],
  ['a workbook over 100 MB', () => padded(xlsx([]), 100 * MB + 1), /^FILE .*limit of 100 MB/],
  ['a workbook that unzips to 100 MB', () => claimingUnzipped(100 * MB), /^FILE .*100 MB.* once unzipped/],
  [
    'a cell in the far corner',
    () => xlsx([{ rows: [HEADER], lastRows: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' }]),
    /^FILE .*20,000,000 cells, as far as row 900000 and column XFD/,
  ],
])('%s is refused in a short message with the limit', async (_, file, pattern) => {
  const message = await refusal(file());
  expect(message).toMatch(pattern);
  expect(message).toMatch(/^\P{Cc}{1,300}$/u);
});

test('a purse over 1 MB is refused', () => {
  expect(() => readPurse(padded(csv('100'), MB + 1))).toThrow('over the limit of 1 MB');
});
