import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { type Cells, card, csvFile, databaseWith, STROKE_INDEXES, sheet } from '../support.js';

async function day(players: Cells[], columns: string[] = [], options: object = {}) {
  const rows = sheet(players, { columns, strokeIndexes: STROKE_INDEXES });
  const db = await databaseWith([csvFile(rows)], options);
  const [act, ask] = [new Committee(db), new CourseRepository(db)];
  const lines = async (name: string, round?: number) => (await ask.contest(name, { round })).lines;
  return {
    act,
    ask,
    add: (name: string, options: object = {}) => act.contest(name, { add: true, ...options }),
    places: async (name: string, round?: number) =>
      (await lines(name, round)).map(
        ({ tied, position, name }) => `${tied ? 'T' : ''}${position ?? '-'} ${name}`,
      ),
    prizes: async (name: string, round?: number) =>
      Object.fromEntries(
        (await lines(name, round)).flatMap(({ name, prize }) => (prize ? [[name, prize]] : [])),
      ),
  };
}

/** A whole card that is this far over par, all of it on the second hole. */
const over = (strokes: number) => card({ 2: strokes });
const BLANK = Array(18).fill('');
const FOUR = [
  ['Ada Apron', ...over(0)],
  ['Ben Brassie', ...over(1)],
  ['Cam Cleek', ...over(1)],
  ['Dot Divot', ...over(4)],
];

describe('prizes', () => {
  test('a tie pools its places, and the odd cent goes to the first name', async () => {
    const { add, prizes } = await day(FOUR);
    await add('Sweep', { added: 10.03, pay: '50%,30%,20%' });
    // 5.01, 3.00 and 2.00 leave 2 cents, which go to first place.
    expect(await prizes('Sweep')).toEqual({ 'Ada Apron': 5.03, 'Ben Brassie': 2.5, 'Cam Cleek': 2.5 });
    await add('Vouchers', { pay: '9,3,0.01' });
    expect(await prizes('Vouchers')).toEqual({ 'Ada Apron': 9, 'Ben Brassie': 1.51, 'Cam Cleek': 1.5 });
  });

  test('one who returns no card still pays, and what nobody wins stays with the club', async () => {
    const { act, ask } = await day([...FOUR.slice(0, 1), ['Eve Eagle', ...card({ 1: 'X' })]]);
    await act.contest('Main', { fee: 5, pay: '70%,30%' });
    expect(await ask.contest('Main')).toMatchObject({ entrants: 2, pot: 10, unpaid: 3 });
    expect((await ask.results()).noReturns).toEqual(['Eve Eagle']);
  });

  test('a prize passes down from a player who has one, and waits for the contest that gives it', async () => {
    const { act, ask, add, prizes, places } = await day([...FOUR, ['Eve Eagle', ...BLANK]]);
    await act.contest('Main', { pay: '10' });
    await add('Second chance', { pay: '6,2' });
    await act.entry('Eve Eagle', { out: 'Second chance' });
    await act.rules({ onePrize: 'Main,Second chance' });
    expect(await ask.contest('Second')).toMatchObject({ complete: true, unpaid: null });
    await act.round(1, { close: true });
    expect(await prizes('Second chance')).toEqual({ 'Ben Brassie': 4, 'Cam Cleek': 4 });
    expect((await places('Second chance'))[0]).toBe('1 Ada Apron');
    expect((await ask.contest('Second')).lines[0]).toMatchObject({ passedOver: true, prize: 0 });
  });

  test('a hole in one is a two, and twos share the pot by count', async () => {
    const { add, prizes } = await day([
      ['Ada Apron', ...card({ 3: -2, 6: -1 })],
      ['Ben Brassie', ...card({ 11: -1 })],
      ['Cam Cleek', ...card()],
    ]);
    await add('Twos', { kind: 'twos', fee: 2 });
    expect(await prizes('Twos')).toEqual({ 'Ada Apron': 4, 'Ben Brassie': 2 });
  });

  test("a named contest's winners share it, and must be in it", async () => {
    const { act, ask, add, prizes } = await day(FOUR);
    await add('Pin', { kind: 'named', added: 5 });
    expect(await ask.contest('Pin')).toMatchObject({
      complete: false,
      reason: 'No winner has been named yet.',
    });
    await act.entry('Dot Divot', { out: 'Pin' });
    await expect(act.contest('Pin', { winner: 'Dot Divot' })).rejects.toThrow('is not in "Pin"');
    await act.contest('Pin', { winner: ['Cam Cleek', 'Ada Apron'] });
    expect(await prizes('Pin')).toEqual({ 'Ada Apron': 2.5, 'Cam Cleek': 2.5 });
    await act.contest('Pin', { winner: 'Ben Brassie' });
    expect(await prizes('Pin')).toEqual({ 'Ben Brassie': 5 });
  });

  test('the prizes and what is unpaid add up to the pot, in whole cents', async () => {
    const anyPay = fc.constantFrom(null, '60%,30%,10%', '33.33%,33.33%,33.34%', '45%,20%', '7.01,3,0.5');
    const anyPlayer = fc.tuple(
      fc.constantFrom('A', 'B'),
      fc.integer({ min: -1, max: 1 }),
      fc.constantFrom(0, 1, 2, 'X'),
    );
    const anyContest = fc.record({
      kind: fc.constantFrom('strokes', 'skins', 'twos'),
      cents: fc.nat(1999),
      added: fc.nat(999),
      byDivision: fc.boolean(),
      pay: anyPay,
    });
    await fc.assert(
      fc.asyncProperty(
        fc.array(anyPlayer, { minLength: 1, maxLength: 9 }),
        anyContest,
        async (field, contest) => {
          const rows = field.map(([division, third, second], at) => [
            `Golfer ${at}`,
            division,
            ...card({ 2: second, 3: third }),
          ]);
          const { ask, add } = await day(rows, ['Division']);
          const { kind, cents, added, byDivision, pay } = contest;
          await add('Sweep', {
            kind,
            byDivision,
            fee: cents / 100,
            added: added / 100,
            pay: kind === 'strokes' ? pay : null,
          });
          const { pot, unpaid, lines } = await ask.contest('Sweep');
          const inCents = (amount: number | null) => Number(((amount ?? Number.NaN) * 100).toFixed(6));
          const pots = byDivision ? new Set(field.map(([division]) => division)).size : 1;
          const prizes = lines.map(({ prize }) => inCents(prize));
          expect(inCents(pot)).toBe(cents * field.length + added * pots);
          expect(prizes.every((prize) => Number.isInteger(prize) && prize >= 0)).toBe(true);
          expect(prizes.reduce((sum, prize) => sum + prize, inCents(unpaid))).toBe(inCents(pot));
          // Only amounts can be more than the pot.
          if (kind !== 'strokes' || !pay || pay.includes('%')) expect(unpaid).toBeGreaterThanOrEqual(0);
        },
      ),
      { numRuns: 40 },
    );
  });
});

describe('entrants', () => {
  const PAIRS = FOUR.map(([name, ...holes], at) => [name, at < 2 ? 'Owls' : 'Wrens', ...holes] as Cells);

  test('a side is in only if all its players are', async () => {
    const { act, ask, add, places } = await day(PAIRS, ['Team']);
    await add('Better ball', { play: 'four-ball', optional: true, fee: 3 });
    for (const name of ['Ada Apron', 'Cam Cleek', 'Dot Divot']) await act.entry(name, { in: 'Better ball' });
    expect(await places('Better ball')).toEqual(['1 Wrens']);
    expect(await ask.contest('Better ball')).toMatchObject({ entrants: 2, pot: 6 });
  });

  test('a guest who is out of Main is off the leaderboard, but still in the other contests', async () => {
    const { act, ask, add, places } = await day(FOUR);
    await add('Open');
    await act.entry('Ada Apron', { out: 'Main' });
    expect((await ask.leaders(1)).players.map(({ name }) => name)).toEqual(['Ben Brassie', 'Cam Cleek']);
    expect((await places('Open'))[0]).toBe('1 Ada Apron');
  });

  test('a playoff between teams settles that contest alone', async () => {
    const level = PAIRS.map(([name, team]) => [name, team, ...card()] as Cells);
    const { act, add, places } = await day(level, ['Team']);
    await add('Shield', { kind: 'teams', teamBest: 2 });
    await act.playoff('Wrens', { contest: 'Shield' });
    expect(await places('Shield')).toEqual(['1 Wrens', '2 Owls']);
    expect((await places('Main')).every((place) => place.startsWith('T1'))).toBe(true);
  });

  test('follow a merged player, and come back with a contest that was removed', async () => {
    const { act, add, places } = await day(FOUR);
    await add('Sweep', { optional: true });
    await act.entry('Ada Aporn', { add: true, in: 'Sweep' });
    await act.rename('player', 'Ada Aporn', 'Ada Apron', { merge: true });
    const { id } = await act.contest('Sweep', { remove: true });
    await add('Other');
    await act.undo(id as number);
    expect(await places('Sweep')).toEqual(['1 Ada Apron']);
    await act.check();
  });

  test('and winners are not copied to a tournament like it', async () => {
    const { act, ask, add } = await day(FOUR);
    await act.contest('Main', { fee: 4 });
    await add('Pin', { kind: 'named', optional: true, fee: 1 });
    await act.entry('Ada Apron', { in: 'Pin' });
    await act.contest('Pin', { winner: 'Ada Apron', note: '3 ft' });
    await act.new('Next week', { like: 'medal' });
    await act.entry('Ada Apron', { tournament: 'Next week', add: true });
    expect((await ask.contests({ tournament: 'Next week' })).contests).toMatchObject([
      { name: 'Main', entrants: 1, pot: 4 },
      { name: 'Pin', entrants: 0, fee: 1, note: null, complete: false },
    ]);
  });
});

describe('over several rounds', () => {
  const ROUNDS = [
    ['Ada Apron', 1, 0, ...over(0)],
    ['Ben Brassie', 1, 0, ...over(1)],
    ['Cam Cleek', 1, 18, ...over(5)],
    ['Ada Apron', 2, 0, ...over(3)],
    ['Ben Brassie', 2, 0, ...over(0)],
  ];
  const COLUMNS = ['Round', 'Handicap'];

  test("a round's pot is of those who played it, once nobody else may", async () => {
    const { act, ask, add, prizes } = await day(ROUNDS, COLUMNS);
    await add('Daily', { eachRound: true, fee: 2 });
    expect(await prizes('Daily', 1)).toEqual({ 'Ada Apron': 6 });
    expect(await ask.contest('Daily')).toMatchObject({ round: 2, complete: false, stillOut: ['Cam Cleek'] });
    await act.round(2, { close: true });
    expect(await prizes('Daily')).toEqual({ 'Ben Brassie': 4 });
  });

  test("the cut is the tournament's, and leaves alone a contest that ends before it", async () => {
    const { add, places } = await day(ROUNDS, COLUMNS, { cut: 2, cutAfter: 1 });
    await add('Net', { format: 'net' });
    await add('First day', { format: 'net', rounds: '1' });
    expect(await places('Net')).toEqual(['1 Ben Brassie', '2 Ada Apron', '- Cam Cleek']);
    expect((await places('First day'))[0]).toBe('1 Cam Cleek');
  });

  test('one that cannot be ranked says why, and the others still show', async () => {
    const { ask, add } = await day(ROUNDS, COLUMNS, { cut: 2, cutAfter: 1 });
    await add('Finals day', { rounds: '3' });
    expect((await ask.contests()).contests).toMatchObject([
      { name: 'Main', complete: true },
      { complete: false, reason: '"Finals day" is played in round 3, which is not open yet.' },
    ]);
  });
});

test.each([
  ['Sweep', { add: true, pay: '70%,31%' }, 'adds up to 101%'],
  ['Sweep', { add: true, pay: '70%,30' }, 'mixes shares with amounts'],
  ['Sweep', { add: true, pay: '1,000,500' }, 'comma within an amount'],
  ['Sweep', { add: true, fee: -1 }, 'not an amount'],
  ['Sweep', { add: true, fee: 1.125 }, 'thousands or decimals'],
  ['Sweep', { add: true, rounds: '3-1' }, 'not a list of rounds'],
  ['Sweep', { add: true, kind: 'teams' }, "how many of a team's scores"],
  ['Sweep', { add: true, kind: 'twos', pay: '100%' }, 'share its whole pot'],
  ['Sweep', { add: true, format: 'quota', play: 'four-ball' }, 'cannot score sides'],
  ['Sweep', { fee: 1 }, 'no contest in "medal" named "Sweep"'],
  ['Front, back', { add: true }, 'no comma'],
  ['main', { add: true }, 'already has a contest named "Main"'],
  ['Main', { kind: 'skins' }, "the tournament's own result"],
  ['Main', { remove: true }, 'cannot be removed'],
  ['Main', { winner: 'Ada Apron' }, 'The cards decide'],
])('contest %s %j is refused, and changes nothing', async (name, options, words) => {
  const { act, ask } = await day(FOUR);
  const before = await ask.contests();
  await expect(act.contest(name, options as object)).rejects.toThrow(words);
  expect(await ask.contests()).toEqual(before);
});

test("a contest of players' own cards is refused where partners have one ball", async () => {
  const { add } = await day(
    [
      ['Ada Apron', 'Owls', ...card()],
      ['Ben Brassie', 'Owls', ...BLANK],
    ],
    ['Team'],
    { play: 'foursomes' },
  );
  await expect(add('Singles', { play: 'individual' })).rejects.toThrow('one ball in round 1');
});

describe('ways to score', () => {
  const standing = async (row: Cells, options: object) =>
    (await (await day([row], ['Handicap'])).ask.leaders({ ...options, all: true })).players[0];

  test('bogey wins, halves or loses each hole by its net score', async () => {
    // Off 2, the strokes come on holes 4 and 13. Hole 4 is halved, 13 and 1 are won, 5 and 6 are lost.
    const row = ['Ada Apron', 2, ...card({ 1: -2, 4: 1, 5: 6, 6: 'X' })];
    expect(await standing(row, { format: 'par' })).toMatchObject({ score: 0, status: 'finished' });
  });

  test('a quota is 36 less the handicap, against points for gross scores', async () => {
    // 16, 8, 4, 1 and 0, and thirteen pars at 2.
    const row = ['Ada Apron', 11, ...card({ 2: -3, 8: -2, 1: -1, 4: 1, 5: 2 })];
    expect(await standing(row, { format: 'quota' })).toMatchObject({ points: 55, score: 30 });
  });

  test("countback takes the stretch's share of a quota off its points", async () => {
    // Both make their quota. Ada's back nine is 18 less 18, and Ben's 17 less 16.
    const rows = [
      ['Ada Apron', 0, ...card()],
      ['Ben Brassie', 4, ...card({ 1: 1, 2: 1, 3: 1, 10: 1 })],
    ];
    const { players } = await (await day(rows, ['Handicap'])).ask.leaders({
      format: 'quota',
      ties: 'countback',
    });
    expect(players[0]).toMatchObject({ name: 'Ben Brassie', score: 0, decidedBy: 'back 9' });
  });

  test('a maximum score holds the result down, and leaves the strokes as played', async () => {
    const row = ['Ada Apron', 1, ...card({ 4: 7, 5: 7 })];
    expect(await standing(row, { maxScore: 'double-par' })).toMatchObject({ score: 8, strokes: 86 });
    // Only hole 4 has a stroke, so they count 7 and 6.
    expect(await standing(row, { maxScore: 'net-double-bogey', format: 'net' })).toMatchObject({
      score: 4,
      net: 76,
    });
  });
});
