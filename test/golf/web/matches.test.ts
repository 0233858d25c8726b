import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/run.js';
import { card, club, csvFile, STROKE_INDEXES, sheet } from '../support.js';
import { BLANK, MARKUP, rowsOf, siteWith, TOKEN, textOf } from './support.js';

/** Ann has won hole 1 and Bo, with a stroke, hole 4. Cy beat Di without a card. */
const CUP = sheet(
  [
    ['Ann', 1, 'Owls', 0, '', ...card({ 1: -1, 18: '' })],
    ['Bo', 1, 'Larks', 1, '', ...card({ 18: '' })],
    ['Cy', MARKUP, 'Larks', 0, '3&2', ...BLANK],
    ['Di', MARKUP, 'Owls', 0, '', ...BLANK],
  ],
  { columns: ['Match', 'Team', 'Handicap', 'Result'], strokeIndexes: STROKE_INDEXES },
);
const PAIRS = sheet([
  ['Ann & Bo', ...card({ 1: -1, 18: '' })],
  ['Cy & Di', ...card()],
]);
const words = (html: string) => textOf(html.replace(/></g, '> <')).replace(/\s+/g, ' ');

test('the front page and the big screen show the matches, with each team on its own side', async () => {
  const site = await siteWith(CUP, { format: 'net' });
  for (const path of ['/', '/screen']) {
    const page = await site.page(path);
    expect(words(page)).toMatch(/Owls 0 Larks 1.* Ann Match 1 all square thru 17 Bo Di .* 3&2 Cy won/);
    expect(page).not.toContain('<img');
  }
  await site.post({ player: 'Ann', result: 'X' });
  expect(words(await site.page())).toMatch(/Owls 0 Larks 2.* 1 up Bo won/);
  expect(rowsOf(await site.follow('Table'))).toEqual([
    'Pos Team Points P W H L',
    '1 Larks 2 2 2 0 0',
    '2 Owls 0 2 0 0 2',
  ]);
  expect(textOf(await site.follow('Scores'))).not.toContain('Winner');
});

test('a match is shown hole by hole, with its strokes', async () => {
  const site = await siteWith(CUP, { format: 'net' });
  const [, path] = /href="([^"]*match\/round-1-1-[^"]*)"/.exec(await site.page()) ?? [];
  const page = words(await site.page(`/${path}`));
  expect(page).toMatch(/Bo Score 4 5 3 • ?4 4/);
  expect(page).toContain('Match 1↑ 1↑ 1↑ AS AS');
  expect((await site.get('/tournaments/1/match/7.html')).status).toBe(404);
});

test('publishing writes a page for each match', async () => {
  const { golf } = club();
  const folder = scratchFolder();
  await golf('import', csvFile(CUP));
  await golf('publish', folder);
  expect(readdirSync(join(folder, 'tournaments/medal-1/match'))).toHaveLength(2);
  expect(existsSync(join(folder, 'tournaments/medal-1/table.html'))).toBe(true);
});

test("a side's players each lead to its card, which follows a partner's score", async () => {
  const site = await siteWith(PAIRS, { play: 'foursomes' });
  expect(words(await site.follow('Bo'))).toMatch(/One ball: Ann & Bo.* 67 /);
  await site.post({ player: 'Ann' });
  expect(words(await site.follow('Bo'))).toMatch(/One ball: Ann & Bo.* 70 /);
  expect(words(await site.page('/?q=di'))).not.toContain('Bo 70');
});

test('a scorer gets the ball of a side, the strokes of a match, and how it stands', async () => {
  const cardsOf = async (site: Awaited<ReturnType<typeof siteWith>>) =>
    (
      await site.get('/api/scoring/cards?tournament=medal&round=1&player=Bo', {
        Authorization: `Bearer ${TOKEN}`,
      })
    ).json();
  const [ball] = (await cardsOf(await siteWith(PAIRS, { play: 'foursomes' }))).cards;
  expect([ball.side, ball.results[0]]).toEqual(['Ann & Bo', '3']);
  const { cards, matches } = await cardsOf(await siteWith(CUP, { format: 'net' }));
  expect(cards[0].received.indexOf(1)).toBe(3);
  expect(matches).toMatchObject([{ match: '1', thru: 17, result: null }]);
});
