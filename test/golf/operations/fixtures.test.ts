import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Committee, CourseRepository, type ImportOptions } from '../../../src/golf/index.js';
import { weekReport } from '../../../src/golf/reports/week.js';
import { type Cells, card, club, csvFile, databaseWith, PARS, STROKE_INDEXES, sheet } from '../support.js';

// Par 36. The hardest holes are 4, 7 and 5.
const NINE = PARS.slice(0, 9);
const BLANK = NINE.map(() => '');
const nine = (holes = {}) => card(holes, NINE);
const RULES = { format: 'net', handicapHoles: 9, matchPoints: 'hole=2,total=2,team=4' } as const;
const PLAYERS = { Al: [1, 'Owls'], Cy: [1, 'Larks'], Bo: [2, 'Owls'], Di: [2, 'Larks'] };

type Cards = Partial<Record<keyof typeof PLAYERS, Cells>>;

/** Weeks in which all play to par off scratch, but for these cards. */
function weeks(...each: Cards[]) {
  const rows = each.flatMap((cards, at) =>
    Object.entries(PLAYERS).map(([name, place]) => [name, at + 1, ...place, 0, ...(cards[name] ?? nine())]),
  );
  const columns = ['Round', 'Match', 'Team', 'Handicap'];
  return csvFile(sheet(rows, { columns, pars: NINE, strokeIndexes: STROKE_INDEXES.slice(0, 9) }));
}

async function night(cards: Cards, options: ImportOptions = {}) {
  const db = await databaseWith([weeks(cards)], { ...RULES, ...options });
  const [committee, repository] = [new Committee(db), new CourseRepository(db)];
  const fixture = async (rules = {}) => {
    const [{ teams, settled }] = (await repository.matches(rules)).fixtures;
    const score = teams.map(({ name, net, points, teamPoints }) => `${name} ${net} ${teamPoints}/${points}`);
    return score.join(', ') + (settled ? '' : ', open');
  };
  const absent = async (...names: string[]) => {
    for (const name of names) await committee.entry(name, { status: 'absent', round: 1 });
  };
  return { committee, repository, fixture, absent };
}

describe('team points', () => {
  test('go to the lower sum of net totals, off full handicaps, and a tie splits them', async () => {
    const { fixture, committee, repository } = await night({ Al: nine({ 1: -1 }) });
    // Al takes a hole and the total, 12 to 8, and the other match is halved.
    expect(await fixture()).toBe('Owls 71 4/26, Larks 72 0/18');
    expect((await repository.matches()).standings.map(({ points }) => points)).toEqual([26, 18]);
    await committee.entry('Di', { handicap: 1 });
    expect(await fixture()).toBe('Owls 71 2/22, Larks 71 2/22');
  });

  test('wait for every card, and a card that never comes is a no return', async () => {
    const { fixture, committee } = await night({ Di: nine({ 1: -2, 9: '' }) });
    expect(await fixture()).toBe('Owls 72 0/17, Larks null 0/19, open');
    await committee.entry('Di', { status: 'incomplete' });
    expect(await fixture()).toBe('Owls 72 4/21, Larks null 0/19, open');
    await committee.entry('Di', { status: null });
    await committee.round(1, { close: true });
    expect(await fixture()).toBe('Owls 72 4/21, Larks null 0/19, open');
  });

  test('are lost with a pick-up, split if both have one, and a maximum score mends it', async () => {
    const one = await night({ Al: nine({ 1: 'X' }), Cy: nine({ 2: 9 }) });
    expect(await one.fixture()).toBe('Owls null 0/19, Larks 81 4/25');
    expect(await one.fixture({ maxScore: 10 })).toBe('Owls 78 0/19, Larks 77 4/25');
    expect(await one.fixture({ maxScore: 'double-par' })).toBe('Owls 76 4/23, Larks 77 0/21');
    const both = await night({ Al: nine({ 1: 'X' }), Cy: nine({ 2: 'X' }) });
    expect(await both.fixture()).toBe('Owls null 2/22, Larks null 2/22');
  });

  test('a finished fixture gives out all of its points, whatever the cards', async () => {
    const cards = fc.array(fc.constantFrom(3, 4, 5, 7, 'X'), { minLength: 9, maxLength: 9 });
    const property = fc.asyncProperty(
      fc.record({ Al: cards, Bo: cards, Cy: cards, Di: cards }),
      async (all) => {
        const { standings, complete } = await (await night(all)).repository.matches();
        expect([complete, standings[0].points + standings[1].points]).toEqual([true, 44]);
      },
    );
    await fc.assert(property, { numRuns: 12 });
  });
});

describe('an absence', () => {
  test('forfeits the match and the team points', async () => {
    const { fixture, absent, repository } = await night({ Cy: BLANK });
    await absent('Cy');
    expect(await fixture()).toBe('Owls 72 4/34, Larks null 0/10');
    expect((await repository.matches()).matches[0]).toMatchObject({
      result: 'forfeit',
      winner: 'Al',
      sides: [{ points: 20 }, { absent: true, points: 0 }],
    });
  });

  test('on each team leaves the team points to nobody', async () => {
    const { fixture, absent } = await night({ Cy: BLANK, Bo: BLANK });
    await absent('Cy', 'Bo');
    expect(await fixture()).toBe('Owls null 0/20, Larks null 0/20');
  });

  test('may be played by a stand-in, who drops a stroke on the hardest holes', async () => {
    const { fixture, absent, repository, committee } = await night({ Cy: BLANK }, { absent: 'par+3' });
    await absent('Cy');
    expect(await fixture()).toBe('Owls 72 4/28, Larks 75 0/16');
    expect((await repository.match('1')).balls[1][0].scores).toEqual([4, 5, 3, 5, 5, 3, 5, 5, 4]);
    // The stand-in is off scratch, whatever the absentee's handicap.
    await committee.entry('Cy', { handicap: 9 });
    expect(await fixture()).toBe('Owls 72 4/28, Larks 75 0/16');
  });

  test('of both players leaves their match to nobody, though their stand-ins count for the teams', async () => {
    const cards = { Al: BLANK, Cy: BLANK, Di: nine({ 1: -1 }) };
    const { fixture, absent } = await night(cards, { absent: 'par+3' });
    await absent('Al', 'Cy');
    expect(await fixture()).toBe('Owls 75 0/8, Larks 74 4/16');
  });

  test('has a rule that is checked', async () => {
    await expect(night({}, { absent: 'bogey' })).rejects.toThrow('Write forfeit, or from par+0 to par+18.');
  });
});

test('the table stands alone, after any week, and a league prints only its latest week', async () => {
  const { golf, json } = club();
  const rules = ['--format', 'net', '--handicap-holes', 9, '--match-points', RULES.matchPoints, '--league'];
  await golf('import', weeks({ Al: nine({ 1: -1 }) }, {}), ...rules);
  expect((await golf('matches', '--table', '--through', 1, '--csv')).stdout.trim().split(/\r?\n/)).toEqual([
    'position,tied,name,points,played,won,halved,lost',
    '1,false,Owls,26,2,1,1,0',
    '2,false,Larks,18,2,0,1,1',
  ]);
  expect(await json('matches', '--table')).not.toHaveProperty('matches');
  const { stdout } = await golf('matches');
  expect(stdout).toMatch(/Round 2 ·.*1 +Owls +48/s);
  expect(stdout).not.toContain('Round 1 ·');
});

test("a week's notice calls the totals of a gross league gross", async () => {
  const { repository } = await night({}, { format: 'gross' });
  const { round } = await repository.cards({});
  const { sections } = weekReport({ round, board: await repository.matches(), next: undefined });
  expect(JSON.stringify(sections).match(/"(Gross|Net)"/g)).toEqual(['"Gross"', '"Gross"']);
});
