import { describe, expect, test } from 'vitest';
import { CourseRepository, type ImportOptions, importFiles } from '../../../src/golf/index.js';
import { type LeadersOptions, leaderboard } from '../../../src/golf/operations/read/leaderboard.js';
import { scorecard } from '../../../src/golf/operations/read/scorecard.js';
import { statistics } from '../../../src/golf/operations/read/statistics.js';
import { leadersReport } from '../../../src/golf/reports/leaders.js';
import { scorecardReport } from '../../../src/golf/reports/scorecard.js';
import { statisticsReport } from '../../../src/golf/reports/statistics.js';
import { width } from '../../../src/terminal/text.js';
import { worded } from '../../support/run.js';
import {
  type Cells,
  card,
  club,
  csvFile,
  databaseWith,
  fixture,
  PARS,
  STROKE_INDEXES,
  sheet,
} from '../support.js';
import { blanks, bodyOf, linesOf } from './printed.js';

const TORREY_PINES = fixture('torrey-pines.txt');

function medal(players: Cells[], columns: string[] = [], options: ImportOptions = {}) {
  const file = csvFile(sheet(players, { columns, strokeIndexes: STROKE_INDEXES }));
  return databaseWith([file], { course: 'Heron Links', date: '2025-05-03', ...options });
}

describe('the leaderboard', () => {
  const twoDays = () =>
    medal(
      [
        ['Ann', 1, '', ...card({ 1: -1 })],
        ['Ann', 2, '', ...card({ 1: 1 })],
        ['Bo', 1, 'yes', ...card()],
        ['Bo', 2, 'yes', ...card({ 1: -1 }).slice(0, 3), ...blanks(15)],
        ['Cy', 1, '', ...card({ 1: 3 })],
      ],
      ['Round', 'Amateur'],
      { cut: 2, cutAfter: 1 },
    );

  test('in play shows the rounds, the cut line and who is still out', async () => {
    expect(linesOf(leadersReport, leaderboard(await twoDays(), { all: true }))).toEqual([
      'medal',
      'Heron Links · 2025-05-03 · rounds 1 and 2 · gross',
      '',
      'Pos  Player  To par  Thru  Today  R1  R2  Total',
      '  1  Bo (a)      -1     3     -1  72  11     83',
      '  2  Ann          E     F     +1  71  73    144',
      '──── Cut at E: the top 2 and ties after round 1 ────',
      'CUT  Cy          +3     -      -  75   -     75',
      '',
      'Still out: Bo.',
      'To close the round without them, run: golf round 2 --tournament medal --close',
    ]);
  });

  test('after the first of two rounds says which round it is, and names no winner', async () => {
    const text = linesOf(leadersReport, leaderboard(await twoDays(), { through: 1 })).join('\n');
    expect(text).toContain('2025-05-03 · round 1 · gross');
    expect(text).not.toMatch(/Winner|Still out/);
  });

  test('names the winner and how the tie was decided, or else all who are tied first', async () => {
    const db = await medal([
      ['Ann', ...card({ 1: -1 })],
      ['Bo', ...card({ 10: -1 })],
    ]);
    expect(bodyOf(leadersReport, leaderboard(db, {})).at(-1)).toBe('Tied first: Ann and Bo');
    expect(bodyOf(leadersReport, leaderboard(db, { ties: 'countback' }))).toEqual([
      'Pos  Player  To par  Thru  Total  Tie',
      '  1  Bo          -1     F     71  back 9',
      '  2  Ann         -1     F     71  back 9',
      '',
      'Winner: Bo',
    ]);
  });

  test('names no winner while a round has yet to arrive', async () => {
    const db = await databaseWith([TORREY_PINES], { tournament: 'Cup', round: 3 });
    expect(bodyOf(leadersReport, leaderboard(db, {})).slice(-2)).toEqual([
      'Rounds 1 and 2 have no scores yet.',
      'To close a round that will have none, run: golf round 1 --tournament "Cup" --close',
    ]);
  });

  test('marks a gross total that leaves out a hole picked up', async () => {
    const players = [
      ['Ann', 18, ...card({ 1: 'X' })],
      ['Bo', '+2', ...card()],
    ];
    const board = leaderboard(await medal(players, ['Handicap']), { format: 'stableford' });
    expect(board.players[0]).toMatchObject({ strokes: 68, toPar: 0, points: 51 });
    expect(bodyOf(leadersReport, board).slice(0, 4)).toEqual([
      'Pos  Player  Hcp  Points  Thru  Gross',
      '  1  Ann      18      51     F     68*',
      '  2  Bo       +2      34     F     72',
      '* Not a whole score: it leaves out holes picked up or not played.',
    ]);
  });

  test('marks a pick-up by a player who is still out, but not the holes still to play', async () => {
    const players = [
      ['Ann', 4, 'X', 3, ...blanks(15)],
      ['Bo', 4, 5, 3, ...blanks(15)],
    ];
    const board = leaderboard(await medal(players), { format: 'stableford' });
    expect(bodyOf(leadersReport, board).slice(1, 3)).toEqual([
      '  1  Bo        0       6     3     12',
      '  2  Ann       0       4     3      7*',
    ]);
  });

  test('says how many players it leaves out, of the field, a division or a round', async () => {
    const field = Array.from({ length: 20 }, (_, at) => [
      `Golfer ${at}`,
      1,
      'AB'.charAt(at % 2),
      ...card({ 1: at }),
    ]);
    const db = await medal([...field, ['Absent', 1, 'A', ...blanks(18)]], ['Round', 'Division']);
    const lastLines = (options: LeadersOptions) => bodyOf(leadersReport, leaderboard(db, options)).join('\n');
    expect(lastLines({ top: 3 })).toContain('18 more players: add --all');
    expect(lastLines({ top: 3, division: 'b' })).toContain('7 more players');
    expect(lastLines({ top: 3, round: 1 })).toContain('17 more players');
    expect(lastLines({ all: true })).not.toContain('more player');
  });

  test('fits four net rounds in 80 columns, with long and wide names whole and in line', async () => {
    const names = ['Maximiliana Featherstone', '芝 太郎', 'Zoë Niblick'];
    const players = names.flatMap((name, at) =>
      [1, 2, 3, 4].map((round) => [name, round, 10, ...card({ [at + 8]: 1 }).slice(0, 18 - (round >> 2))]),
    );
    const db = await medal(players, ['Round', 'Handicap'], { format: 'net' });
    const rows = bodyOf(leadersReport, leaderboard(db, {})).slice(0, 4);
    expect(new Set(rows.map(width)).size).toBe(1);
    expect(width(rows[0] ?? '')).toBeLessThanOrEqual(80);
    for (const name of names) expect(rows.join()).toContain(name);
  });

  test('never breaks a line inside the name of a player who is still out', async () => {
    const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name) => `${name} de la Bunker`);
    const db = await medal(names.map((name) => [name, ...blanks(18)]));
    expect(bodyOf(leadersReport, leaderboard(db, {})).slice(3, 5)).toEqual([
      'Still out: Ann de la Bunker, Bo de la Bunker, Cy de la Bunker, Di de la Bunker,',
      'Ed de la Bunker and others.',
    ]);
  });

  test('warns of those without a handicap, but only if others have one and it matters', async () => {
    const players = [
      ['Zed', '', ...card()],
      ['de Putt', '', ...card()],
      ['Cy', 9, ...card()],
    ];
    const db = await medal(players, ['Handicap']);
    expect(leaderboard(db, { tournament: 'medal', format: 'net' }).notices.map(worded)).toEqual([
      'No handicap in "medal", so no result for: de Putt and Zed.\nTo give one, with 0 for scratch, run: golf entry NAME --tournament medal --handicap HANDICAP',
    ]);
    expect(leaderboard(db, {}).warnings).toEqual([]);
    await importFiles(db, [TORREY_PINES]);
    expect(leaderboard(db, { tournament: 'torrey', format: 'net' }).warnings).toEqual([]);
  });

  test.each<[LeadersOptions, string]>([
    [{ round: 1, through: 1 }, 'but not both'],
    [{ round: 2 }, 'has no round 2'],
    [{ division: 'A' }, 'Nobody has a division'],
    [{ top: 1.5 }, 'Write a whole number'],
  ])('refuses %j', async (options, message) => {
    const db = await databaseWith([TORREY_PINES]);
    await expect(new CourseRepository(db).leaders(options)).rejects.toThrow(message);
  });

  test('as CSV has a column for each round', async () => {
    const [header, first] = leadersReport(leaderboard(await twoDays(), {})).records ?? [];
    expect(header?.slice(0, 10).join()).toBe(
      'position,tied,name,status,score,strokes,toPar,thru,round1,round2',
    );
    expect(first?.slice(0, 10).join()).toBe('1,false,Bo,playing,-1,83,-1,3,72,11');
  });

  test('is red under par on a terminal, and plain anywhere else', async () => {
    const { golf, run } = club();
    await golf('import', TORREY_PINES);
    expect((await run(['leaders'], { isTTY: true })).stdout).toContain('\x1b[31m-4\x1b[39m');
    expect((await golf('leaders')).stdout).not.toContain('\x1b');
  });
});

describe('the scorecard', () => {
  test('has Out, In and Total, and what the shots tell', async () => {
    const db = await databaseWith([TORREY_PINES], { date: '2025-05-03' });
    expect(bodyOf(scorecardReport, scorecard(db, 'mar', {}))).toEqual([
      'Round 1: 70 (-2) · Torrey Pines, CA · 2025-05-03',
      'Hole     1  2  3  4  5  6  7  8  9 Out 10 11 12 13 14 15 16 17 18  In Total',
      'Par      4  4  3  4  5  4  4  3  5  36  5  4  3  4  4  3  4  5  4  36    72',
      'Strokes  4  5  3  4  3  4  3  2  5  33  6  3  1  6  5  3  4  6  3  37    70',
      'To par     +1       -2    -1 -1     -3 +1 -1 -2 +2 +1       +1 -1  +1    -2',
      'Fairway  ○  ●     ●  ●  ●  ●     ○   5  ○  ○     ●  ○     ○  ●  ●   3     8',
      'Green    ●  ○  ●  ●  ●  ○  ●  ●  ○   6  ○  ●  ●  ○  ○  ○  ●  ○  ●   4    10',
      'Putts    2  1  2  2  0  1  1  1  1  11  1  1  0  1  2  1  2  2  1  11    22',
      '',
      'Eagles 2 · Birdies 4 · Pars 7 · Bogeys 4 · Double bogeys 1',
      'Greens in regulation 10/18 (55.56%) · Fairways hit 8/14 (57.14%)',
      'Putts 22 · Scrambles 3',
    ]);
  });

  test('of nine Stableford holes shows strokes received, points and the handicap', async () => {
    const nine = { columns: ['Handicap'], pars: PARS.slice(0, 9), strokeIndexes: STROKE_INDEXES.slice(0, 9) };
    const file = csvFile(sheet([['Ann', 5, 4, 5, 'X', 5, 4, 6, 4, 5, 4]], nine));
    const db = await databaseWith([file], { format: 'stableford', handicapHoles: 18, date: '2025-05-03' });
    expect(bodyOf(scorecardReport, scorecard(db, 'Ann', {}))).toEqual([
      'Round 1: 37 (+4) over 8 holes, net 34, 16 points · medal · 2025-05-03',
      'Hole      1  2  3  4  5  6  7  8  9 Total',
      'Par       4  5  3  4  4  3  4  5  4    36',
      'SI        7 11 17  1  5 15  3  9 13',
      'Strokes   4  5  X  5  4  6  4  5  4    37',
      'To par            +1    +3             +4',
      'Received           1  1     1           3',
      'Net       4  5     4  3  6  3  5  4    34',
      'Points    2  2  0  2  3  0  3  2  2    16',
      '',
      'Eagles 0 · Birdies 0 · Pars 6 · Bogeys 1 · Double bogeys 0 · Worse 1',
      'Playing handicap 3: handicap 5 ÷ 2 for nine holes × 100% = 2.5,',
      'which rounds to 3',
    ]);
  });

  test('adds up several rounds, and explains the blanks of a closed one', async () => {
    const players = [
      ['Ann', 1, '', ...card({ 1: 2 })],
      ['Ann', 2, 'yes', ...card({ 17: '', 18: '' })],
    ];
    const db = await medal(players, ['Round', 'Closed'], { format: 'modified-stableford' });
    expect(bodyOf(scorecardReport, scorecard(db, 'Ann', {})).slice(-3)).toEqual([
      'The round is closed, so each blank counts as a pick-up.',
      '',
      'Total: 137 (+2) over 34 holes, net 137, -9 points',
    ]);
  });

  test('of a player who has not begun lists every hole, blank', async () => {
    const { rounds } = scorecard(await medal([['Ann', ...blanks(18)]]), 'Ann', {});
    expect(rounds).toMatchObject([{ strokes: null, toPar: null, putts: null, birdies: 0 }]);
    expect(rounds[0]?.holes).toMatchObject(PARS.map((par) => ({ par, strokes: null, shots: null })));
  });

  test('shows the strokes and what is missing when a handicap cannot be worked out', async () => {
    const shown = scorecard(await medal([['Ann', 11.4, ...card()]], ['Index']), 'Ann', { format: 'net' });
    expect(shown.rounds).toMatchObject([{ strokes: 72, net: null }]);
    expect(shown.notices.map(worded).join()).toContain('--slope');
  });
});

describe('the statistics', () => {
  test('average whole cards that are not void, and every score on a hole', async () => {
    const players = [
      ['Ann', '', ...card({ 1: 1 })],
      ['Bo', 'WD', ...card({ 1: 3 })],
      ['Cy', 'DQ', ...card({ 1: -1 })],
      ['Di', '', ...card({ 1: 5, 2: 'X' })],
      ['Ed', '', ...blanks(18)],
    ];
    const stats = statistics(await medal(players, ['Status']), {});
    expect(stats).toMatchObject({ players: 5, cards: 2, avgStrokes: 74, avgToPar: 2 });
    expect(stats.holes.slice(0, 2).map((hole) => hole.avgStrokes)).toEqual([6, 5]);
  });

  test('give equal figures equal bars, easy holes to the left', async () => {
    const rows = bodyOf(statisticsReport, statistics(await databaseWith([TORREY_PINES]), {})).slice(3);
    const barsFor = (figure: string) =>
      new Set(rows.filter((row) => row.includes(figure)).map((row) => /█*│█*/.exec(row)?.[0]));
    expect(barsFor('+1.33')).toEqual(new Set(['│██████████']));
    expect(barsFor('+0.33')).toEqual(new Set(['│██']));
    expect(barsFor('-0.33')).toEqual(new Set(['██│']));
  });

  test('of no scores are n/a', async () => {
    const lines = bodyOf(statisticsReport, statistics(await medal([['Ann', ...blanks(18)]]), {}));
    expect(lines[0]).toBe('Average n/a over 0 whole cards');
    expect(lines[3]).toMatch(/^ +1 +4 +n\/a +n\/a( +0){4} +│$/);
  });
});
