import { describe, expect, test } from 'vitest';
import { importFiles } from '../../../src/golf/index.js';
import { courseLines, tournamentLines } from '../../../src/golf/operations/read/catalogue.js';
import { profile } from '../../../src/golf/operations/read/profile.js';
import { type SeasonOptions, season } from '../../../src/golf/operations/read/series.js';
import { skinsGame, teamBoard } from '../../../src/golf/operations/read/side-games.js';
import { coursesReport, tournamentsReport } from '../../../src/golf/reports/lists.js';
import { profileReport } from '../../../src/golf/reports/profile.js';
import { seasonReport } from '../../../src/golf/reports/season.js';
import { skinsReport } from '../../../src/golf/reports/side-games.js';
import { teamsReport } from '../../../src/golf/reports/teams.js';
import { refusalOf, scratchFile } from '../../support/run.js';
import { type Cells, card, club, csvFile, databaseWith, fixture, PARS, sheet } from '../support.js';
import { blanks, bodyOf, linesOf } from './printed.js';

const fileOf = (players: Cells[], columns: string[] = [], pars = PARS) =>
  csvFile(sheet(players, { columns, pars }));

describe('teams', () => {
  const twoDays = () => {
    const players = [
      ['Ann', 1, 'Owls', ...card({ 1: -1 })],
      ['Ann', 2, 'Owls', ...card({ 1: 12 })],
      ['Bo', 1, 'Owls', ...card({ 1: 9 })],
      ['Cy', 1, 'Wrens', ...card({ 1: 'X' })],
      ['Di', 1, 'Wrens', ...card()],
      ['Di', 2, 'Wrens', ...card({ 1: 2 })],
    ];
    return databaseWith([fileOf(players, ['Round', 'Team'])], { teamBest: 1 });
  };

  test('show the scores dropped, those that cannot count, and those still to come', async () => {
    expect(bodyOf(teamsReport, teamBoard(await twoDays(), {}))).toEqual([
      'Pos  Team   To par    R1     R2',
      '  1  Owls       -1    -1      E',
      '       Ann            -1   (+12)',
      '       Bo            (+9)     -',
      '  2  Wrens       E     E      E',
      '       Cy             NR      -',
      '       Di              E    (+2)',
      'Scores in brackets are dropped.',
      'NR: the card has a pick-up, was left unfinished or is void, so it cannot count.',
      'A card not yet begun counts as level par.',
      '',
      'Still out: Bo and Cy.',
      'To close the round without them, run: golf round 2 --tournament medal --close',
    ]);
  });

  test('in one round alone know of the cut in an earlier one', async () => {
    const board = teamBoard(await twoDays(), { cut: 2, cutAfter: 1, round: 2 });
    expect([...(teamsReport(board).records ?? [])].map(String)).toEqual([
      'position,tied,name,score,round2,players,decidedBy',
      '1,false,Wrens,2,2,Cy; Di,',
      '2,false,Owls,12,12,Ann; Bo,',
    ]);
  });

  test('are refused when nobody has one', async () => {
    const db = await databaseWith([fileOf([['Ann', ...card()]])]);
    expect(refusalOf(() => teamBoard(db, { teamBest: 1 }))).toContain(
      'golf entry NAME --tournament medal --team TEAM',
    );
  });
});

describe('skins', () => {
  const players = [
    ['Ann', ...card({ 2: -1 })],
    ['Bo', ...card().slice(0, 3), ...blanks(15)],
  ];

  test('list every hole, and say whom the rest are waiting for', async () => {
    const lines = bodyOf(skinsReport, skinsGame(await databaseWith([fileOf(players)]), {}));
    expect(lines.slice(0, 5)).toEqual([
      'Hole  Par  Low  Winner   Skins',
      '   1    4    4  tied',
      '   2    5    4  Ann          2',
      '   3    3    3  tied',
      '   4    4    4  waiting',
    ]);
    expect(lines.slice(19, 24)).toEqual([
      '',
      'Skins: Ann 2',
      '1 skin carried and not yet won.',
      '',
      'Still out: Bo.',
    ]);
  });

  test('drop tied holes with --no-carry, and say so', async () => {
    const { golf } = club();
    await golf('import', fileOf(players));
    expect((await golf('skins', '--no-carry')).stdout).toMatch(/gross · no carry.*Skins: Ann 1\n/s);
  });
});

test('prizes are refused until the board is complete, and then add up', async () => {
  const { golf, refusal } = club();
  const players = [
    ['Ann', ...card()],
    ['Bo', ...card()],
    ['Cy', ...card({ 18: '' })],
  ];
  const purse = scratchFile('purse.txt', '2000\n1000.01\n500\n');
  await golf('import', fileOf(players));
  expect(await refusal('prizes', purse)).toMatch(/Still out: Cy\..*golf round 1 --tournament medal --close/s);
  await golf('round', 1, '--close');
  expect((await golf('prizes', purse)).stdout.split('\n').slice(3, -1)).toEqual([
    'Pos  Player     Prize',
    ' T1  Ann     1,500.01',
    ' T1  Bo      1,500.00',
    '',
    'Paid 3,000.01 of 3,500.01',
  ]);
});

/** Ann is off 0 and Bo off 6. Ann wins in April, Bo in May, and June's is still being played. */
async function aSeason() {
  const db = await databaseWith();
  const events = [
    { tournament: 'May Médal', date: '2025-05-03', format: 'net', ann: card({ 3: -1 }), bo: card({ 1: 3 }) },
    { tournament: 'April Cup', date: '2025-04-05', format: 'gross', ann: card({ 2: 4 }), bo: card({ 1: 6 }) },
    {
      tournament: 'June Medal',
      date: '2025-06-07',
      format: 'net',
      ann: card({ 1: '' }),
      bo: card({ 1: -1 }),
    },
  ] as const;
  for (const { ann, bo, ...options } of events) {
    const players = [
      ['Ann', 0, 'A', ...ann],
      ['Bo', 6, 'B', ...bo],
    ];
    await importFiles(db, [fileOf(players, ['Handicap', 'Division'])], { ...options, course: 'Heron Links' });
  }
  return db;
}

describe('the season', () => {
  test('ranks each tournament under its own rules, and lists those left out', async () => {
    expect(linesOf(seasonReport, season(await aSeason(), { points: [10, 7.5], best: 2 }))).toEqual([
      'Order of merit',
      '2 tournaments · best 2 results',
      '',
      'Pos  Player  Points  Played',
      ' T1  Ann      17.50       2',
      ' T1  Bo       17.50       2',
      'Points by place: 10, 7.5',
      '',
      'Date        Tournament  Format',
      '2025-04-05  April Cup   gross',
      '2025-05-03  May Médal   net',
      '',
      'Left out, since it is not complete: "June Medal"',
    ]);
  });

  test.each<[SeasonOptions, string]>([
    [{ from: '2025-05-03' }, 'Bo 10,Ann 9'],
    [{ to: '2025-04-05' }, 'Ann 10,Bo 9'],
    [{ match: 'MEDAL' }, 'Bo 10,Ann 9'],
    [{ division: 'b' }, 'Bo 30'],
    [{ match: 'foursomes' }, ''],
  ])('narrowed by %j', async (options, expected) => {
    const { players } = season(await aSeason(), options);
    expect(players.map(({ name, points }) => `${name} ${points}`).join()).toBe(expected);
  });
});

describe('a profile', () => {
  test('averages whole rounds, and measures each against the field', async () => {
    expect(linesOf(profileReport, profile(await aSeason(), 'ann'))).toEqual([
      'Ann',
      '3 rounds',
      '',
      'Average 73.50 · Strokes gained on the field +1.50 a round',
      'Par 3s 2.92 · Par 4s 4.00 · Par 5s 5.33',
      'Form █▁  best -1, worst +4',
      '',
      'Date        Tournament  Round  Holes  Strokes   To par  Gained',
      '2025-04-05  April Cup       1     18       76       +4   +1.00',
      '2025-05-03  May Médal       1     18       71       -1   +2.00',
      '2025-06-07  June Medal      1     18       68*       E     n/a',
      '* Not holed out, or void: left out of the average.',
    ]);
  });

  test('counts greens, fairways and putts where there are shots', async () => {
    expect(
      bodyOf(profileReport, profile(await databaseWith([fixture('torrey-pines.txt')]), 'Mario')),
    ).toEqual(
      expect.arrayContaining([
        'Greens in regulation 10/18 (55.56%) · Fairways hit 8/14 (57.14%)',
        'Putts 1.22 a hole',
      ]),
    );
  });

  test('of a player who has only entered has no averages', async () => {
    const db = await databaseWith([fileOf([['Ann', ...blanks(18)]])]);
    expect(bodyOf(profileReport, profile(db, 'Ann'))).toEqual([
      'Average n/a',
      'Par 3s n/a · Par 4s n/a · Par 5s n/a',
    ]);
  });
});

test('nine-hole cards make the averages and the record only until there are eighteen-hole ones', async () => {
  const nine = PARS.slice(0, 9);
  const db = await databaseWith([fileOf([['Ann', ...nine]], [], nine)], { course: 'Heron Links' });
  expect(courseLines(db)).toMatchObject([{ avgStrokes: 36, record: { strokes: 36 } }]);
  expect(profile(db, 'Ann').avgStrokes).toBe(36);

  const players = [
    ['Ann', '', ...card({ 1: 3 })],
    ['Bo', 'DQ', ...card()],
  ];
  await importFiles(db, [fileOf(players, ['Status'])], { tournament: 'Cup', course: 'Heron Links' });
  expect(courseLines(db)).toMatchObject([{ avgStrokes: 75, record: { strokes: 75, players: ['Ann'] } }]);
  expect(profile(db, 'Ann').avgStrokes).toBe(75);
  expect(profile(db, 'Bo').avgStrokes).toBeNull();
  expect(linesOf(profileReport, profile(db, 'Ann')).at(-1)).toBe(
    'Nine-hole rounds are left out of the average.',
  );
});

test("a course's record names each holder on a line of their own", async () => {
  expect(linesOf(coursesReport, { courses: courseLines(await aSeason()) })).toEqual([
    'Course       Tournaments  Average  Record  Held by',
    'Heron Links            3    74.20      71  Ann',
    '                                           Bo',
  ]);
});

test('the list of tournaments gives up its formats before it outgrows 80 columns', async () => {
  const db = await aSeason();
  const lines = () => linesOf(tournamentsReport, { tournaments: tournamentLines(db) });
  expect(lines().slice(0, 2)).toEqual([
    'Tournament  Course       Date        Rounds  Players  Format',
    'June Medal  Heron Links  2025-06-07       1        2  net',
  ]);
  const long = {
    tournament: 'Autumn Foursomes Trophy',
    course: 'Royal Heron Links and Heath',
    date: '2025-09-06',
  };
  await importFiles(db, [fixture('torrey-pines.txt')], long);
  expect(lines()[1]).toBe('Autumn Foursomes Trophy Royal Heron Links and Heath 2025-09-06      1       3');
});
