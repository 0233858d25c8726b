import { describe, expect, test } from 'vitest';
import { worded } from '../../../support/run.js';
import { ANN, BO, HOLES, NINE } from '../../files/support.js';
import { desk } from './sheets.js';

describe('net holes', () => {
  const sheet = [`,${HOLES},Total,Net`, 'Ann (2),3,5,3,3,4,3,3,5,6,37,35', 'Bo (10),4,5,3,2,4,0,6,4,3,41,31'];

  test('get back the strokes received, a net 0 too', async () => {
    const { load, rows } = await desk();
    await load(sheet, { strokeIndex: [4, 6, 9, 1, 3, 8, 2, 5, 7] });
    expect(rows('select group_concat(strokes order by hole) from hole_results group by player')).toEqual([
      ANN,
      '5,6,4,4,5,1,7,5,4',
    ]);
  });

  test('leave only their totals where there are no stroke indexes', async () => {
    const { load, rows, cards } = await desk();
    expect((await load(sheet)).notes.join()).toMatch('Total alone is stored');
    expect([await cards('strokes'), rows('select count(*) from hole_results')]).toEqual([
      ['37', '41'],
      ['0'],
    ]);
  });
});

test('a Net that is not ours is a warning, for those players alone', async () => {
  const { load } = await desk();
  const { notes } = await load(['Name,HCP,Gross,Net', 'Ann,10.4,80,69.6', 'Bo,20,90,72'], { par: 72 });
  expect(notes.filter((note) => note.includes('Net differs'))).toEqual([
    expect.stringMatching(/1 player: Bo \(72, not 70\)/),
  ]);
});

describe('a total under 55', () => {
  const sheet = ['Name,Score', 'Ann,38', 'Bo,56'];

  test('is refused for eighteen holes', async () => {
    expect(await (await desk()).refusal(sheet)).toMatch(/row 2, column B .*--nine.*--column "Score=points"/s);
  });

  test.each([{ nine: 'back' as const }, { par: 35 }])('is for nine holes with %j', async (options) => {
    const { load, cards } = await desk();
    await load(sheet, options);
    expect(await cards('holes, strokes')).toEqual(['9 38', '9 56']);
  });

  test('is allowed by the par of a short course', async () => {
    const { load, cards } = await desk();
    await load(['Name,Par,Score', 'Ann,54,52']);
    expect(await cards('holes, to_par')).toEqual(['18 -2']);
  });
});

test('totals that can only be of several rounds get a warning', async () => {
  const { notes } = await (await desk()).load(['Name,Total', 'Ann,148', 'Bo,161']);
  expect(notes.join()).toMatch('as if for several rounds');
});

test('totals under an unknown heading are refused, even with pars', async () => {
  const { refusal } = await desk();
  const sheet = ['Name,Brutto', 'Ann,80'];
  expect(await refusal(sheet)).toMatch('--column "Brutto=total"');
  expect(await refusal(sheet, { par: 72 })).toMatch('"Brutto" could be totals');
});

test('a table of courses stores their tees, and can be undone', async () => {
  const { load, repository, committee } = await desk();
  const holes = NINE.split(',').map((par, at) => `Otter,Red,${at + 1},${par},${9 - at},${100 + at},34.9,118`);
  await load(['Course,Tee,Hole,Par,SI,Yards,Rating,Slope', ...holes]);
  expect((await repository.course('Otter')).tees).toMatchObject([
    { name: 'Red', par: 36, yards: { 8: 108 }, slope: 118 },
  ]);
  await committee.undo(1);
  expect((await repository.courses()).courses).toEqual([]);
});

describe('spellings', () => {
  const played = 'select player, count(*) from round_results group by 1';

  test.each([
    ["Tom O'Hill", '"O’Hill, Tom"'],
    ['"Hill, Tom"', 'Tom Hill *'],
    ['Tom O’Hill*', "tom o'hill"],
  ])('%s is later %s', async (first, later) => {
    const { load, rows } = await desk();
    await load([`Name,${HOLES}`, `${first},${ANN}`], { tournament: 'May' });
    const { notes } = await load([`Name,${HOLES}`, `${later},${BO}`], { tournament: 'June' });
    expect([rows(played), notes.join()]).toEqual([
      [`${first.replaceAll('"', '')} 2`],
      expect.stringContaining('is taken to be'),
    ]);
  });

  test('with different scores in one round are two players, and with none one', async () => {
    const { load, rows } = await desk();
    await load([
      `Name,Team,${HOLES}`,
      `Lee Ann,,${ANN}`,
      `"Ann, Lee",,${BO}`,
      `Bo Ray,,${BO}`,
      'Bo Ray*,Owls',
    ]);
    expect(rows('select player, team from round_results order by 1')).toEqual([
      'Ann, Lee ',
      'Bo Ray Owls',
      'Lee Ann ',
    ]);
  });

  test('that are very alike get the command that merges them, unless they differ in a number', async () => {
    const { load } = await desk();
    await load(['Name,Total', 'Bo Ray,80', 'Guest 1,90'], { tournament: 'May' });
    const { notices } = await load(['Name,Total', 'Bo Rey,80', 'Guest 2,90'], { tournament: 'June' });
    expect(notices.map(worded).filter((text) => text.includes('very like'))).toEqual([
      expect.stringContaining('golf rename player "Bo Rey" "Bo Ray" --merge'),
    ]);
  });
});

test('an unfinished round needs no pars for the holes that nobody played', async () => {
  const { load, refusal } = await desk();
  const sheet = ['Name,Hole,Par,Strokes', 'Ann,1,4,5', 'Ann,2,3,4'];
  expect(await refusal([...sheet, 'Ann,3,,4'])).toMatch('There is no par for hole 3');
  expect((await load(sheet)).notes.join()).toMatch('1 player with an unfinished card');
});
