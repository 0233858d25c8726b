import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../src/golf/index.js';
import { scratchFolder } from '../../support/run.js';
import { type Cells, card, club, csvFile, STROKE_INDEXES, sheet } from '../support.js';
import { MARKUP, rowsOf, siteOn, textOf } from './support.js';

const MERIT = 'series/merit-1/index.html';

/** Ann wins in April and June, and Bo in May. Cy plays in June alone, and is last. */
async function aYear(...flags: Cells) {
  const { golf, path } = club();
  const play = (name: string, date: string, players: string[], ...more: Cells) => {
    const rows = players.map((player, at) => [player, ...card({ 1: at })]);
    const file = csvFile(sheet(rows, { strokeIndexes: STROKE_INDEXES }));
    return golf('import', file, '--tournament', name, '--date', date, ...more);
  };
  await play('April', '2025-04-05', ['Ann', 'Bo']);
  await play('May', '2025-05-03', ['Bo', 'Ann']);
  await play('June', '2025-06-07', ['Ann', 'Bo', 'Cy']);
  await golf('series', 'Merit', '--add', '--points', '10,6,3', ...flags);
  const db = await openDatabase(path);
  onTestFinished(() => db.close());
  const folder = scratchFolder();
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const pages = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
  return {
    ...siteOn(db),
    golf,
    play,
    read,
    pages,
    has: (file: string) => existsSync(join(folder, file)),
    publish: (...more: Cells) => golf('publish', folder, ...more),
  };
}

test('a series has a page with each result, the dropped ones in brackets, and its prizes', async () => {
  const { follow, get, publish, read } = await aYear('--best', 2, '--pay', '30,12.50');
  await publish();
  for (const page of [await follow('Season', 'Merit'), read(MERIT)]) {
    expect(rowsOf(page).slice(0, 4)).toEqual([
      'Pos Player Total Played 1 2 3 Prize',
      '1 Ann 20 3 10 (6) 10 30.00',
      '2 Bo 16 3 6 10 (6) 12.50',
      '3 Cy 3 1 3',
    ]);
  }
  expect(textOf(await follow('Season'))).toMatch(
    /Series Merit Order of merit 2025, all tournaments .* Ann 29 3/,
  );
  expect(textOf(await follow('Season', 'Merit', 'May'))).toContain('Winner: Bo');
  expect(textOf(await follow('Season', 'Merit', 'Cy'))).toContain('1 tournament');
  for (const path of ['/series/merit-2/', '/series/merit-1/index-2', '/series/merit-1/screen', '/series'])
    expect((await get(path)).status, path).toBe(404);
});

test('with many events, the results stand under the name', async () => {
  const { play, follow } = await aYear('--best', 10);
  for (let day = 11; day <= 18; day++) await play(`July ${day}`, `2025-07-${day}`, ['Ann']);
  const [heading, ann, , cy] = rowsOf(await follow('Season', 'Merit'));
  expect(heading).toBe('Pos Player Total Played');
  expect(ann).toMatch(/^1 Ann 1: 10 2: \(6\) 3: 10 .* 11: 10 100 11$/);
  expect(cy).toBe('3 Cy 3: 3 3 1');
});

test('each reason for leaving events out has a line', async () => {
  const { golf, follow } = await aYear('--without', 'April');
  for (const name of ['May', 'June']) await golf('entry', 'Di', '--add', '--tournament', name);
  const notes = [...(await follow('Season', 'Merit')).matchAll(/<p class="note">.*?<\/p>/g)];
  expect(notes.map(([note]) => textOf(note))).toEqual([
    'Left out, since it was taken out: "April"',
    'Left out, since it is not complete: "May" and "June"',
  ]);
});

test('publishing again follows a series, its scores, its members and its last day', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2025, 5, 30, 12) });
  onTestFinished(() => void vi.useRealTimers());
  const { golf, publish, read, has } = await aYear('--to', '2025-06-30', '--pay', 30);
  const leaderAfter = async (...command: Cells) => {
    if (command.length > 0) await golf(...command);
    await publish();
    return rowsOf(read(MERIT))[1];
  };
  expect(await leaderAfter()).toBe('1 Ann 26 3 10 6 10');
  vi.setSystemTime(new Date(2025, 6, 1, 12));
  expect(await leaderAfter()).toBe('1 Ann 26 3 10 6 10 30.00');
  expect(await leaderAfter('series', 'Merit', '--pay', 'none')).toBe('1 Ann 26 3 10 6 10');
  expect(await leaderAfter('score', 'Ann', 2, 9, '--tournament', 'April')).toBe('1 Bo 26 3 10 10 6');
  await golf('member', 'Cy', '--add');
  expect(await leaderAfter('series', 'Merit', '--members-only')).toBe('1 Cy 10 1 10');
  expect(await leaderAfter('member', 'Ann', '--add')).toBe('1 Ann 30 3 10 10 10');

  await golf('series', 'Merit', '--remove');
  await publish();
  expect(has(MERIT)).toBe(false);
  expect(read('2025/season.html')).not.toContain('Merit');
});

test('a tournament that is published alone has only the series of its own rounds', async () => {
  const { golf, publish, read, pages, has } = await aYear();
  await golf('series', 'Spring', '--add', '--tournament', 'May');
  await publish();
  await publish('--only');
  expect(read('tournaments/june-3/index.html')).not.toContain('Season');

  await golf('series', 'Rounds', '--add', '--tournament', 'June');
  await publish('--only');
  expect(read('tournaments/june-3/index.html')).toContain('Season');
  expect(rowsOf(read('series/rounds-3/index.html'))).toContain('1 Ann 10 1 10');
  expect(has(MERIT)).toBe(false);
  expect(pages().map(read).join()).not.toMatch(/April|May|merit|Spring/i);
});

test('a series that cannot be added up says why, and holds back no other page', async () => {
  const { golf, play, follow, publish, read } = await aYear();
  await golf('series', MARKUP, '--add', '--sum', 'score');
  await play('July', '2025-07-05', ['Ann'], '--format', 'stableford');
  for (const { stderr } of [await publish(), await publish()])
    expect(stderr).toContain('has no table. Scores cannot be added up');
  const published = read('series/img-src-x-onerror-alert-1-co-2/index.html');
  for (const page of [await follow('Season', MARKUP), published]) {
    expect(textOf(page)).toContain(MARKUP);
    expect(textOf(page)).toContain('Scores cannot be added up over events of different formats');
    expect(page + read('season.html')).not.toMatch(/<img|golf \w+ |--sum/);
  }
  expect(rowsOf(read(MERIT))[1]).toBe('1 Ann 36 4 10 6 10 10');
});

test("a year's page lists the series with an event in it, and the latest year those with none", async () => {
  const { golf, play, page, publish, read } = await aYear('--to', '2025-12-31');
  await golf('series', 'Eclipse', '--add', '--from', '2026-01-01');
  await publish();
  expect(read('2025/season.html')).toContain('Eclipse');
  await play('March', '2026-03-07', ['Ann']);
  await publish();
  const listed = (html: string) => html.match(/Merit|Eclipse/g);
  for (const html of [await page('/2025/season'), read('2025/season.html')])
    expect(listed(html)).toEqual(['Merit']);
  expect(listed(read('2026/season.html'))).toEqual(['Eclipse']);
});

test('no page tells of an account, or of what has been posted', async () => {
  const { golf, page, publish, read, pages } = await aYear('--pay', 30);
  await golf('contest', 'Main', '--fee', 5, '--pay', '100%');
  await publish();
  const served = () => Promise.all([...pages(), 'api/leaders'].map((file) => page(`/${file}`)));
  const before = [await served(), pages().map(read)];
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  await golf('post');
  await golf('post', '--series', 'Merit');
  await golf('account', 'Ann', '--debit', '77.31', '--note', 'A glove');
  await publish();
  expect([await served(), pages().map(read)]).toEqual(before);

  await golf('score', 'Ann', 2, 9);
  const { stdout, stderr } = await golf('results');
  expect(stdout + stderr).toMatch(/posted/);
  await publish();
  expect([...(await served()), ...pages().map(read)].join()).not.toMatch(
    /posted|account|balance|77\.31|glove/i,
  );
});
