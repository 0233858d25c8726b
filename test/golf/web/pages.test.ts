import { describe, expect, test } from 'vitest';
import { importFiles } from '../../../src/golf/index.js';
import { runningScore } from '../../../src/golf/operations/read/running-score.js';
import { selectTournament } from '../../../src/golf/operations/select.js';
import { card, csvFile, databaseWith, PARS, STROKE_INDEXES, sheet } from '../support.js';
import { BLANK, MARKUP, MEDAL, rowsOf, siteWith, textOf } from './support.js';

describe('the leaderboard', () => {
  test('lists everyone, and names a winner only when nobody is out', async () => {
    const site = await siteWith(MEDAL.slice(0, -1));
    const during = await site.page();
    expect(rowsOf(during)).toEqual(['Pos Player To par Thru Total', '1 Ann −2 F 70', '2 Bo E 17 68']);
    expect(textOf(during)).toContain('Round 1 in play');
    expect(during).not.toContain('Winner');

    await site.post();
    expect(textOf(await site.page())).toContain('Final result Winner: Ann');
  });

  const twoRounds = (last: string | number) =>
    sheet(
      [
        ['Ann', 1, ...card({ 1: -1 })],
        ['Bo', 1, ...card({ 1: 2 })],
        ['Ann', 2, ...card()],
        ['Bo', 2, ...card({ 18: last })],
      ],
      { columns: ['Round'] },
    );

  test('draws the cut above those who missed it', async () => {
    const site = await siteWith(twoRounds(0), { cut: 1 });
    expect(rowsOf(await site.page()).slice(1)).toEqual([
      '1 Ann −1 71 72 143',
      'Cut at −1: the top 1 and ties after round 2',
      'CUT Bo +2 74 72 146',
    ]);
  });

  test('projects the cut during its round, and shows no total for a round in play', async () => {
    const site = await siteWith(twoRounds(''), { cut: 1 });
    expect(rowsOf(await site.page()).slice(1)).toEqual([
      '1 Ann −1 F E 71 72',
      'Projected cut: the top 1 and ties',
      '2 Bo +2 17 E 74 –',
    ]);
  });

  test('stars the strokes that leave out a pick-up, wherever they are shown', async () => {
    const rows = sheet(
      [
        ['Ann', 1, ...card({ 1: 'X' })],
        ['Bo', 1, ...card()],
        ['Ann', 2, ...card()],
        ['Bo', 2, ...card()],
      ],
      { columns: ['Round'] },
    );
    const site = await siteWith(rows, { format: 'stableford' });
    for (const page of [await site.page(), await site.page('/screen')]) {
      expect(rowsOf(page).slice(1)).toEqual(['1 Bo 0 72 36 36 144', '2 Ann 0 70 34 36 140*']);
      expect(page).toContain('* Not a whole score');
    }
    const ann = textOf(await site.follow('Ann'));
    expect(ann).toContain('Gross 140* Net 140* * Not a whole score');
    expect(ann).toContain('68 E over 17 holes 34 points');
    expect(textOf(await site.follow('Bo'))).not.toMatch(/\*|over \d+ holes/);
  });

  test('ranks a division by itself, whatever script its name is in', async () => {
    const players = [
      ['Ann', '女子', ...card({ 1: -1 })],
      ['Bo', '男子', ...card()],
    ];
    const site = await siteWith(sheet(players, { columns: ['Division'] }));
    expect(rowsOf(await site.follow('男子')).slice(1)).toEqual(['1 Bo E 72']);
    expect(rowsOf(await site.follow('女子', 'Big screen')).slice(1)).toEqual(['1 Ann −1 71']);
  });

  test('a search ignores case and accents, and keeps positions', async () => {
    const site = await siteWith(
      sheet([
        ['Ann', ...card({ 1: -1 })],
        ['Zoë Åberg', ...card()],
      ]),
    );
    expect(rowsOf(await site.page('/?q=ZOE+ab')).slice(1)).toEqual(['2 Zoë Åberg E 72']);
    expect(textOf(await site.page('/?q=%25'))).toContain('Nobody here has "%" in their name.');
  });

  test('says what a format lacks', async () => {
    const site = await siteWith(sheet([['Ann', 9, ...card()]], { columns: ['Handicap'] }), {
      format: 'stableford',
    });
    const response = await site.get('/');
    expect(response.status).toBe(400);
    expect(await response.text()).toContain('needs the stroke indexes');
  });

  test('the big screen turns its pages and comes round again, with no script', async () => {
    const site = await siteWith(sheet([...'ABCDEFGHIJKL'].map((name, at) => [name, ...card({ 1: at })])));
    const [first, last] = [await site.page('/screen'), await site.page('/screen-2.html')];
    expect(rowsOf(first)).toHaveLength(11);
    expect(first).toContain('url=screen-2.html');
    expect(rowsOf(last).slice(1)).toEqual(['11 K +10 82', '12 L +11 83']);
    expect(last).toContain('url=screen.html');
  });
});

test('teams show the score that is dropped', async () => {
  const players = [
    ['Ann', 'Herons', ...card({ 1: -1 })],
    ['Bo', 'Herons', ...card({ 1: 3 })],
  ];
  const site = await siteWith(sheet(players, { columns: ['Team'] }), { teamBest: 1 });
  expect(rowsOf(await site.follow('Teams')).slice(1)).toEqual(['1 Herons −1', 'Ann −1', 'Bo (+3)']);
});

describe('a scorecard', () => {
  test('has circles, squares, shots and the chart against the leader', async () => {
    const site = await siteWith(
      sheet([
        ['Ann', ...card({ 1: -1 })],
        ['Bo', ...card({ 1: 'fgh', 2: -2, 3: 1, 4: 3 })],
      ]),
    );
    const page = await site.follow('Bo');
    const marks = [...page.matchAll(/class="mark (\w+)">\d/g)].map(([, mark]) => mark);
    expect(marks.slice(0, 5)).toEqual(['birdie', 'eagle', 'bogey', 'double', 'par']);
    expect(rowsOf(page)).toEqual(expect.arrayContaining(['Score 3 3 4 7 4 3 4 5 4 37', 'Shots f g h']));
    expect(page).toContain('ending at: Bo +1, Ann −1');
  });

  test('is blank for a player who has not begun', async () => {
    expect(rowsOf(await (await siteWith()).follow('Cy'))).toContain(`Score${' –'.repeat(10)}`);
  });

  test('the running score carries over rounds, with strokes where they fall', async () => {
    const rows = sheet(
      [
        ['Ann', 1, 1, ...card({ 2: 1, 3: 1 })],
        ['Ann', 2, 1, 3, ...BLANK.slice(1)],
      ],
      { columns: ['Round', 'Handicap'], strokeIndexes: STROKE_INDEXES },
    );
    const db = await databaseWith([csvFile(rows)], { format: 'net' });
    const rounds = runningScore(db, selectTournament(db, {}), 'Ann');
    // Her one stroke comes at the fourth.
    expect(rounds.map((round) => round.slice(0, 5))).toEqual([
      [0, 1, 2, 1, 1],
      [0, null, null, null, null],
    ]);
  });
});

test('the course page takes one round at a time where their pars differ', async () => {
  const site = await siteWith();
  expect(textOf(await site.follow('Course'))).toContain('Hardest Hole 3 +0.50 Easiest Hole 2 −1.00');

  const pars = PARS.with(0, 5);
  await importFiles(site.db, [csvFile(sheet([['Ann', ...pars]], { pars }))], {
    tournament: 'medal',
    round: 2,
  });
  const page = textOf(await site.follow('Course'));
  expect(page).toContain('Par 73');
  expect(page).not.toContain('All rounds');
  expect(textOf(await site.follow('Course', 'R1'))).toContain('Par 72');
});

test('a profile and the list of tournaments lead to an earlier one', async () => {
  const site = await siteWith();
  await importFiles(site.db, [csvFile(sheet([['Ann', ...card({ 1: 4 })]]), 'cup.csv')], {
    date: '2020-05-01',
  });
  expect(textOf(await site.follow('Ann', 'Profile and all rounds'))).toContain('Average 73.00');
  expect(textOf(await site.follow('Ann', 'Profile and all rounds', 'cup'))).toContain('76 +4');
  expect(rowsOf(await site.follow('Tournaments', 'cup'))[1]).toBe('1 Ann +4 76');
});

test('markup in any name stays text on every page', async () => {
  const rows = sheet([[MARKUP, MARKUP, MARKUP, ...card()]], { columns: ['Division', 'Team'] });
  const site = await siteWith(rows, { tournament: `${MARKUP} Cup`, course: MARKUP, teamBest: 1 });
  const player = '/tournaments/1/cards/1.html';
  const paths = ['/', '/screen', '/teams', '/course', '/tournaments', '/players/1.html', player];
  for (const path of [...paths, `/?q=${encodeURIComponent(MARKUP)}`]) {
    const page = await site.page(path);
    expect(textOf(page), path).toContain(MARKUP);
    expect(page, path).not.toContain('<img');
  }
});

test.each([
  '/nowhere',
  '/index-2.html',
  '/tournaments/9/',
  '/tournaments/1/divisions/a-0/',
  '/tournaments/1/cards/99.html',
  '/tournaments/1/course-7.html',
  '/players/99999999999999999999999.html',
  '/clubhouse/commands.cjs',
  '/%E0%A4%A',
])('%s is not found', async (path) => {
  expect((await (await siteWith()).get(path)).status).toBe(404);
});
