import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Committee } from '../../../src/golf/index.js';
import { scratchFolder } from '../../support/run.js';
import { club, csvFile, databaseWith, STROKE_INDEXES, sheet } from '../support.js';
import { BLANK, MARKUP, rowsOf, siteOn, textOf } from './support.js';

const START_SHEET = sheet(
  ['Ann', 'Bo', MARKUP].map((name, at) => [name, 10 * at, ...BLANK]),
  { columns: ['Handicap'], strokeIndexes: STROKE_INDEXES },
);

test('viewers get the tee times once they are drawn', async () => {
  const db = await databaseWith([csvFile(START_SHEET)]);
  await new Committee(db).draw({ start: '08:00', size: 2, order: 'handicap' });
  const page = await siteOn(db).follow('Tee times');
  expect(rowsOf(page)).toEqual([
    'Group Time Players',
    '1 08:00 Ann Hcp 0',
    `2 08:10 ${MARKUP} Hcp 20 Bo Hcp 10`,
  ]);
  expect(page).not.toContain('<img');
});

test("a knockout's bracket carries winners into the stages to come", async () => {
  const db = await databaseWith([csvFile(START_SHEET)]);
  await new Committee(db).draw({ knockout: true });
  expect(textOf(await siteOn(db).follow('Bracket'))).toContain('Final Final Ann To be decided');
});

test('divisions by handicap have their own leaderboards', async () => {
  const db = await databaseWith([csvFile(START_SHEET)], { divisions: '5,6,7' });
  expect(rowsOf(await siteOn(db).follow('4')).join()).toMatch(/^(?!.*Ann).*Bo/);
});

test('the cards are one file, with a dot for each stroke and names as text', async () => {
  const { golf } = club();
  const file = join(scratchFolder(), 'cards.html');
  await golf('import', csvFile(START_SHEET), '--format', 'net');
  await golf('draw', '--start', '08:00', '--cards', file);
  const page = readFileSync(file, 'utf8');
  expect(
    page
      .match(/<td>•+<\/td>/g)
      ?.join('')
      .match(/•/g),
  ).toHaveLength(30);
  expect(page).not.toMatch(/<img|<link|<script/);
});

test("the draw's own CSV can be edited and imported", async () => {
  const { golf, json } = club();
  await golf('import', csvFile(START_SHEET));
  const { stdout } = await golf('draw', '--start', '08:00', '--csv');
  const rows = stdout
    .trim()
    .split('\n')
    .filter((line) => !line.includes('img'));
  await golf(
    'import',
    csvFile(
      rows.map((line) => line.replace('08:00,1', '08:15,10').split(',')),
      'draw.csv',
    ),
    '--tournament',
    'medal',
  );
  expect((await json('draw')).groups.at(-1)).toMatchObject({
    time: '08:15',
    hole: 10,
    players: ['Ann', 'Bo'],
  });
});
