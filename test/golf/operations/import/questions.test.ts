import { describe, expect, test } from 'vitest';
import type { ImportOptions } from '../../../../src/golf/index.js';
import { worded } from '../../../support/run.js';
import { card, PARS, STROKE_INDEXES } from '../../support.js';
import { desk } from './sheets.js';

const HOLES = PARS.map((_, at) => at + 1).join();
const COURSE = { pars: PARS, strokeIndex: STROKE_INDEXES };

async function ruleAfter(rule: string, lines: string[], options: ImportOptions = {}) {
  const { load, rows } = await desk();
  const { notices } = await load(lines, options);
  return { value: rows(`select ${rule} from tournaments`).join(), said: notices.map(worded).join('\n') };
}

describe('the format of a new tournament', () => {
  // Ann has 18 pars off 4, for 40 points. Bo, off 18, has 17 pars and a pick-up, for 51.
  const cards = (ann: number, bo: number) => [
    `Name,Handicap,${HOLES},Points`,
    `Ann,4,${PARS},${ann}`,
    `Bo,18,${card({ 3: 'X' })},${bo}`,
  ];
  const long = (heading: string, value: (par: number) => number) => [
    `Name,Handicap,Hole,Score,${heading}`,
    ...PARS.map((par, at) => `Ann,18,${at + 1},${par + 1},${value(par)}`),
  ];

  test.each<[string, string, string[], ImportOptions?]>([
    ['stableford', 'its only scores', ['Name,Points', 'Ann,39', 'Bo,0 points']],
    ['stableford', 'Stableford points', cards(40, 51), COURSE],
    ['stableford', 'Stableford points', ['Name,Hcp,Gross,Net,Pts', 'Ann,4,76,72,36', 'Bo,18,96,78,32']],
    ['stableford', 'Stableford points', long('Points', () => 2), COURSE],
    ['net', 'gross less', ['Name,Hcp,Gross,Nett', 'Ann,4.4,76,71.6', 'Bo,18,88,70', 'Cy,9,90,18']],
    ['net', 'gross less', ['Name,Hcp,Gross,Net,Points', 'Ann,4,76,72,8', 'Bo,18,88,70,10'], { par: 72 }],
    ['net', 'gross less', ['Name,Hcp,R1,R2,Total,Net', 'Ann,4,76,78,154,146', 'Bo,18,88,,88,70']],
    ['net', 'gross less', ['Name,Index,Gross,Net', 'Ann,4.2,76,72', 'Bo,18.1,88,70']],
    ['net', 'gross less', ['Name,Hcp,Gross,Net', 'Ann,10,80,71', 'Bo,20,90,72'], { allowance: 90 }],
    ['net', 'gross less', long('Net', (par) => par), COURSE],
    ['net', 'gross less', ['Name,Team,Hcp,Gross,Net', 'Al,A,10,80,65', 'Bo,A,20,,'], { play: 'foursomes' }],
    ['gross', 'not known to be Stableford', cards(10, 8), COURSE],
    ['gross', 'not gross less', ['Name,Gross,Net', 'Ann,76,72', 'Bo,88,70']],
    ['gross', 'no Net or Points', ['Name,Hcp,Gross', 'Ann,4,76']],
  ])('is %s, since %s (%#)', async (format, why, lines, options) => {
    expect(await ruleAfter('format', lines, options)).toEqual({
      value: format,
      said: expect.stringMatching(new RegExp(`The format of "club" is .*${why}`)),
    });
  });

  test('is Stableford at an allowance that was not given, with a warning', async () => {
    expect(await ruleAfter('format', cards(40, 50), COURSE)).toMatchObject({ value: 'stableford' });
    expect((await ruleAfter('format', cards(40, 50), COURSE)).said).toMatch(
      /Bo \(50, not 51\).*--allowance/s,
    );
  });

  const medal = ['Name,Hcp,Gross,Net', 'Ann,4,76,72'];

  test('is the one that was asked for', async () => {
    expect(await ruleAfter('format', medal, { format: 'gross', par: 72 })).toEqual({
      value: 'gross',
      said: expect.not.stringContaining('format'),
    });
  });

  test('is not that of one made by hand, which gets a note', async () => {
    const { committee, load, rows } = await desk();
    await committee.new('Cup', { course: 'Heron', pars: PARS });
    const { notes } = await load(medal, { tournament: 'Cup' });
    expect([rows('select format from tournaments'), notes.join()]).toEqual([
      ['gross'],
      expect.stringContaining('stays gross'),
    ]);
  });

  test('is read again after an undo', async () => {
    const { committee, load, rows } = await desk();
    await load(['Name,Points', 'Ann,39']);
    await committee.undo(1);
    await load(medal);
    expect(rows('select format from tournaments')).toEqual(['net']);
  });
});

describe('a handicap on nine holes', () => {
  const sheet = (ann: number | string, bo: number | string) => [
    'Name,Hdcp,Gross,Net',
    `Ann,8,44,${ann}`,
    `Bo,15,50,${bo}`,
    'Cy,1,40,39',
  ];

  test.each([
    ['9', sheet(36, 35)],
    ['18', sheet(40, 42)],
    ['18', sheet(40, 42.5)],
    ['', sheet(36, 42)],
    ['', sheet('', '')],
  ])('is for "%s" holes where Net shows it (%#)', async (holes, lines) => {
    const { value, said } = await ruleAfter('handicap_holes', lines, { par: 36, format: 'net' });
    expect([value, said.includes('--handicap-holes 9')]).toEqual([holes, holes === '']);
  });

  test('shows with the format', async () => {
    const { value } = await ruleAfter('format, handicap_holes', sheet(36, 35), { par: 36 });
    expect(value).toBe('net 9');
  });
});

describe('a Week in a named tournament', () => {
  const winter = { tournament: 'Winter', date: '2025-01-01' };

  test('is its round, even alone and with the scores of round 1', async () => {
    const { load, rows } = await desk();
    await load(['Name,Total', 'Ann,80'], winter);
    const { notes } = await load(['Name,Week,Total', 'Ann,Week 3,80'], winter);
    await load(['Name,Week,Total', 'Bo,4,75', 'Cy,5,76'], winter);
    expect(rows('select player, round from round_results order by 2')).toEqual([
      'Ann 1',
      'Ann 3',
      'Bo 4',
      'Cy 5',
    ]);
    expect(notes.join()).toMatch('Week 3 has the same scores');
  });

  test('is refused where it is no number among numbers', async () => {
    const lines = ['Name,Week,Total', 'Ann,2,80', 'Ann,make-up,81', 'Ann,4,82'];
    expect(await (await desk()).refusal(lines, winter)).toMatch('row 3, column B');
  });
});

describe('two rows of one name', () => {
  const day = 'Name,Date,Tee,Handicap,Gross';

  test.each<[string[], ImportOptions?]>([
    [['Name,Gross', 'Jo,85', 'Jo,NR']],
    [['Name,Gross,Status', 'Jo,,WD', 'Jo,85,']],
    [['Name,Gross', 'Jo,85', 'Jo,90']],
    [['Name,R1,R2', 'Jo,85,86', 'Jo,WD,']],
    [['Name,Round,Index,Gross', 'Jo,1,10.2,85', 'Jo,1,24.0,85']],
    [['Name,Handicap', 'Jo,10', 'Jo,24']],
    [[`Name,${HOLES},Total`, `Jo,${PARS},72`, `Jo,${PARS.map(() => '')},DQ`]],
    [['Name,Handicap,Gross', 'Jo Bunker,10,85', '"Bunker, Jo",24,85']],
    [[day, 'Jo,2025-05-03,Red,10,85', 'Jo,2025-05-03,red,24,99']],
    [[day, 'Jo,2025-05-03,,10,85', 'Jo,2025-05-03,,24,99', 'Jo,2025-05-10,,10,84']],
    [[day, 'Jo,2025-05-03,,10,85', 'Jo,2025-05-03,,24,99'], { casual: true }],
  ])('are refused, naming Member ID: %j', async (lines, options) => {
    expect(await (await desk()).refusal(lines, { par: 72, ...options })).toMatch(/Jo.*Member ID/s);
  });

  test.each([
    [[day, 'Jo,2025-05-03,Red,10,85', 'Jo,2025-05-03,Red,10,99']],
    [[day, 'Jo,2025-05-03,Red,10,85', 'Jo,2025-05-03,White,12,99']],
  ])('may be two rounds of a day: %j', async (lines) => {
    const { load, cards } = await desk();
    await load(lines);
    expect(await cards('round, strokes')).toEqual(['1 85', '2 99']);
  });

  test('are two people with IDs, from then on, though neither is a member', async () => {
    const { load, cards } = await desk();
    await load(['Name,Member ID,Gross', 'Jo,7,85', 'Jo,8,90'], { tournament: 'May' });
    await load(['Name,Member ID,Gross', 'Jo,8,91'], { tournament: 'June' });
    expect((await cards('player, strokes')).sort()).toEqual(['Jo #7 85', 'Jo #8 90', 'Jo #8 91']);
  });
});

describe("a sheet in partners' play", () => {
  const lines = ['Name,Group No,Total', 'Al,1,66', 'Bo,1,'];

  test('with no partners is refused, and its advice mends it', async () => {
    const { load, refusal, repository } = await desk();
    expect(await refusal(lines, { play: 'scramble' })).toMatch(/Team.*--column "Group No=team"/s);
    await load(lines, { play: 'scramble', column: 'Group No=team' });
    expect((await repository.leaders()).players).toMatchObject([{ players: ['Al', 'Bo'] }]);
  });

  test('needs none until it has a score', async () => {
    const { imported } = await (await desk()).load(['Name,Group', 'Al,1', 'Bo,1'], { play: 'four-ball' });
    expect(imported).toHaveLength(1);
  });
});

test('events that share no player are one round, with advice that splits them', async () => {
  const lines = ['Name,Event,Total', 'Al,Medal,80', 'Bea,Salver,90'];
  const [first, second] = [await desk(), await desk()];
  expect((await first.load(lines)).notices.map(worded).join()).toMatch('--column "Event=tournament"');
  await second.load(lines, { column: 'Event=tournament' });
  expect(await second.cards('tournament')).toEqual(['Medal', 'Salver']);
});

describe("a file's rules and playoff", () => {
  const sheet = (rules: string, winner = 'Ann') => [
    'Name,Total,Playoff,Rules',
    `Par,72,,${rules}`,
    ...['Ann', 'Bo'].map((name) => `${name},80,${name === winner ? 'won' : ''},`),
  ];
  const stored = 'select format, allowance, name from tournaments';
  const winners = 'select name from entries join players on id = player_id where won_playoff';

  test("give way to the command's", async () => {
    const lines = sheet('format: net; allowance: 90');
    expect(await ruleAfter('format, allowance', lines, { allowance: 80 })).toMatchObject({ value: 'net 80' });
  });

  test('change those that are stored only when replacing, and say so either way', async () => {
    const { load, rows } = await desk();
    await load(sheet('format: net; allowance: 90'));
    const kept = await load(sheet('Format: gross', 'Bo'));
    expect([rows(stored), rows(winners)]).toEqual([['net 90 club'], ['Ann']]);
    expect(kept.notices.map(worded).join()).toMatch(
      /keeps its rules.*--replace.*keeps the playoff won by Ann/s,
    );
    const { notes } = await load(sheet('Format: gross', 'Bo'), { replace: true });
    expect([rows(stored), rows(winners)]).toEqual([['gross 100 club'], ['Bo']]);
    expect(notes.join()).toMatch('gross');
  });

  test.each(['format: nett', 'format: net; alowance: 90'])('are refused if mistyped: %s', async (rules) => {
    expect(await (await desk()).refusal(sheet(rules))).toMatch('row 2, column D');
  });

  test('are not read from words about something else', async () => {
    expect(await ruleAfter('format', sheet('Winter rules: lift and place'))).toMatchObject({
      value: 'gross',
    });
  });
});
