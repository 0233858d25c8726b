import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/golf/index.js';
import { scratchFolder } from '../../support/run.js';
import { club, csvFile, PARS, STROKE_INDEXES } from '../support.js';
import { MARKUP, rowsOf, siteOn, textOf } from './support.js';

const NINE = PARS.slice(0, 9);

/**
 * Everyone is off scratch and makes pars, but for Sam's birdie in week 1, where he plays for Al.
 * Cy misses week 2, and week 3 is void.
 */
async function league() {
  const { golf, path } = club();
  const teams = [
    ['Al', 'Owls'],
    ['Bo', 'Owls'],
    ['Cy', MARKUP],
    ['Di', MARKUP],
  ];
  await golf('course', 'Heron', '--pars', PARS.join(), '--stroke-index', STROKE_INDEXES.join());
  await golf(
    'new',
    'L',
    '--course',
    'Heron',
    '--nine',
    'front',
    '--format',
    'net',
    '--match-points',
    'hole=2,total=2,team=4',
  );
  await golf(
    'import',
    csvFile([['Name', 'Team', 'Handicap'], ...teams.map((row) => [...row, 0])]),
    '--tournament',
    'L',
  );
  for (const [at, date] of ['2026-05-07', '2026-05-14', '2026-05-21'].entries())
    await golf('draw', '--round-robin', '--round', `${at + 1}`, '--weekly', date);
  const cards = async (round: number, ...names: string[]) => {
    for (const name of names) await golf('card', name, ...NINE.map(String), '--round', `${round}`);
  };
  await golf('substitute', 'Sam', '--for', 'Al', '--round', '1', '--handicap', '0');
  await cards(1, 'Sam', 'Bo', 'Cy', 'Di');
  await golf('score', 'Sam', '1', '3', '--round', '1');
  await golf('entry', 'Cy', '--status', 'absent', '--round', '2');
  await cards(2, 'Al', 'Bo', 'Di');
  await cards(3, 'Al');
  await golf('round', '3', '--void');
  const db = await openDatabase(path);
  onTestFinished(() => db.close());
  return { ...siteOn(db), golf };
}

test("a league's front page has the table and the week in hand, and its big screen the fixtures", async () => {
  const site = await league();
  const front = await site.page();
  // Week 1 is 26 to 18. In week 2 the Owls take a forfeit's 20, half of the other match and the team's 4.
  expect(rowsOf(front)).toEqual([
    'Pos Team Points P W H L',
    '1 Owls 60 4 2 2 0',
    `2 ${MARKUP} 28 4 0 2 2`,
    `Owls net 72 · 4 points 34 – 10 ${MARKUP}`,
    'Al won Match 1 by forfeit 20 – 0 Cy absent',
    'Bo Match 2 halved 10 – 10 Di',
  ]);
  expect(textOf(front)).toMatch(/Week 3 is void.*Week 2/);
  expect(front).not.toContain('<img');
  expect(textOf(await site.follow('1'))).toContain('Sam for Al');
  expect(textOf(await site.follow('3'))).toContain('count for nothing');
  expect(rowsOf(await site.page('/screen'))).toEqual([rowsOf(front)[3]]);
});

test("a team's page has its players' points and its fixtures, and a player's their matches", async () => {
  const site = await league();
  expect(rowsOf(await site.follow('Owls'))).toEqual([
    'Pos Player Points P W H L',
    'T1 Al 20 1 1 0 0',
    'T1 Bo 20 2 0 2 0',
    '3 Sam Substitute 12 1 1 0 0',
    'Week Against Result Points',
    `1 7 May ${MARKUP} Won net 71 to 72 26 – 18`,
    `2 14 May ${MARKUP} Won 34 – 10`,
  ]);
  expect(rowsOf(await site.follow('Owls', 'Al')).slice(1, 3)).toEqual([
    `1 7 May Cy ${MARKUP} Absent Sam played`,
    `2 14 May Cy ${MARKUP} · absent Won by forfeit 20`,
  ]);
  expect(rowsOf(await site.follow(MARKUP, 'Cy'))[1]).toBe('1 7 May Sam Owls Lost 1 down 8');
  expect((await site.get('/tournaments/1/team/7.html')).status).toBe(404);
});

test("what a stand-in wins is the team's, and not the absentee's", async () => {
  const site = await league();
  await site.golf('rules', '--absent', 'par+3');
  expect(textOf(await site.page())).toContain('Cy absent: stand-in at par+3');
  expect(textOf(await site.follow(MARKUP))).toMatch(/Points 34 .* Cy 8 1 0 0 1/);
});

test('the week in hand is the last that was played, though an absence is known for a later one', async () => {
  const site = await league();
  await site.golf('draw', '--round-robin', '--round', '4', '--weekly', '2026-06-04');
  await site.golf('entry', 'Di', '--status', 'absent', '--round', '4');
  await site.golf('round', '1', '--date', '2026-05-28');
  expect(textOf(await site.page())).toContain('Week 1 complete');
});

test("publishing again follows a score to its team's page, and a tee sheet has each player's terms", async () => {
  const site = await league();
  const folder = scratchFolder();
  const teams = join(folder, 'tournaments/l-1/team');
  const owls = async () => {
    await site.golf('publish', folder, '--only');
    return textOf(readFileSync(join(teams, readdirSync(teams).sort()[1]), 'utf8'));
  };
  expect(await owls()).toContain('26 – 18');
  await site.golf('score', 'Sam', '1', '4', '--round', '1');
  expect(await owls()).toContain('22 – 22');
  await site.golf('entry', 'Bo', '--group', 'A', '--round', '2');
  expect(rowsOf(await site.follow('Tee times'))[1]).toBe('A Bo Owls · Hcp 0');
});
