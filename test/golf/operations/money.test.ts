import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { settle } from '../../../src/golf/scoring/settle.js';
import { type Cells, card, csvFile, databaseWith, sheet } from '../support.js';

async function club() {
  const db = await databaseWith();
  const [act, ask] = [new Committee(db), new CourseRepository(db)];
  return {
    act,
    ask,
    /** Each row is a name, a cell for each of `columns`, and the strokes over par. */
    play: (tournament: string, date: string, rows: Cells[], columns: string[] = [], options: object = {}) => {
      const cards = rows.map((row) => [...row.slice(0, -1), ...card({ 2: row.at(-1) as number })]);
      return act.import(csvFile(sheet(cards, { columns })), { tournament, date, ...options });
    },
    table: async (name: string) =>
      (await ask.series(name)).players.map(
        ({ position, name, total }) => `${position ?? '-'} ${name} ${total}`,
      ),
    balances: async () =>
      Object.fromEntries(
        (await ask.accounts()).accounts.flatMap(({ name, balance }) => (balance ? [[name, balance]] : [])),
      ),
  };
}

async function summer() {
  const made = await club();
  await made.play('May', '2025-05-03', [
    ['Ada', 0],
    ['Ben', 2],
    ['Cam', 5],
  ]);
  await made.play('June', '2025-06-07', [
    ['Ada', 6],
    ['Ben', 1],
    ['Cam', 1],
  ]);
  await made.play('July', '2025-07-05', [
    ['Ada', 3],
    ['Ben', 4],
  ]);
  return made;
}

describe('a series', () => {
  test("counts a player's best results, and marks the others as dropped", async () => {
    const { act, ask, table } = await summer();
    await act.series('Merit', { add: true, points: [10, 6, 2], best: 2 });
    expect(await table('Merit')).toEqual(['1 Ada 20', '2 Ben 14', '3 Cam 10']);
    const [ada] = (await ask.series('Merit')).players;
    expect([ada.counted, ada.results.map(({ dropped }) => dropped)]).toEqual([
      [10, 10],
      [false, true, false],
    ]);
  });

  test('of strokes does not rank a player for playing less', async () => {
    const { act, table } = await summer();
    await act.series('Strokes', { add: true, sum: 'score' });
    expect(await table('Strokes')).toEqual(['1 Ben 7', '2 Ada 9', '- Cam 6']);
    await act.series('Strokes', { best: 2 });
    expect(await table('Strokes')).toEqual(['1 Ada 3', '1 Ben 3', '3 Cam 6']);
  });

  test('of scores is refused over different formats, and is not stored', async () => {
    const { act, ask } = await summer();
    await act.rules({ tournament: 'June', format: 'stableford' });
    await expect(act.series('Strokes', { add: true, sum: 'score' })).rejects.toThrow('gross and Stableford');
    expect((await ask.series()).series).toEqual([]);
  });

  test('says which events it left out and why, and pays nothing until it is complete', async () => {
    const { act, ask } = await summer();
    for (const tournament of ['May', 'June']) await act.contest('Scratch', { tournament, add: true });
    await act.score('Ada', 18, '-', { tournament: 'June' });
    await act.series('Cup', { add: true, contest: 'Scratch', pay: '30' });
    expect(await ask.series('Cup')).toMatchObject({
      complete: false,
      events: 1,
      leftOut: [
        { name: 'June', reason: 'it is not complete' },
        { name: 'July', reason: 'it has no contest "Scratch"' },
      ],
      players: [{ name: 'Ada', prize: null }, {}, {}],
    });
    await expect(act.post({ series: 'Cup' })).rejects.toThrow('It waits for "June"');
  });

  test('for members gives out the places without the guests', async () => {
    const { act, table } = await summer();
    for (const name of ['Ben', 'Cam']) await act.member(name, { add: true });
    await act.series('May alone', { add: true, membersOnly: true, match: 'may', points: [5, 3] });
    expect(await table('May alone')).toEqual(['1 Ben 5', '2 Cam 3']);
  });

  test('of prizes adds up what every contest paid', async () => {
    const { act, table } = await summer();
    await act.contest('Main', { tournament: 'May', pay: '8,2' });
    await act.contest('Sweep', { tournament: 'June', add: true, fee: 1.01 });
    await act.series('Money list', { add: true, sum: 'prizes', without: 'July' });
    expect(await table('Money list')).toEqual(['1 Ada 8', '2 Ben 3.52', '3 Cam 1.51']);
  });

  test("of match points is the teams', whose players share its prizes", async () => {
    const { act, play, table, balances } = await club();
    const rows = [
      ['Ada', 'Owls', 1, 0],
      ['Ben', 'Wrens', 1, 1],
      ['Cam', 'Owls', 2, 0],
      ['Dot', 'Wrens', 2, 0],
    ];
    await play('League', '2025-05-01', rows, ['Team', 'Match']);
    await act.series('First half', { add: true, tournament: 'League', sum: 'match-points', pay: '25.01' });
    expect(await table('First half')).toEqual(['1 Owls 1.5', '2 Wrens 0.5']);
    await act.post({ series: 'First half' });
    expect(await balances()).toEqual({ Ada: 12.51, Cam: 12.5 });
    await expect(act.series('First half', { remove: true })).rejects.toThrow('Money has been posted');
  });
});

describe('accounts', () => {
  const MAY = { tournament: 'May' };

  test('a correction is a further entry, and until it is posted the reports say so', async () => {
    const { act, ask } = await summer();
    await act.contest('Main', { ...MAY, fee: 2 });
    await act.post(MAY);
    expect((await ask.accounts()).warnings).toEqual([]);
    await act.score('Ada', 1, 9, MAY);
    for (const { warnings } of [await ask.accounts(), await ask.results(MAY)])
      expect(warnings.join()).toContain('differs');
    await act.post(MAY);
    expect((await ask.account('Ada')).entries.map(({ text, amount }) => [text, amount])).toEqual([
      ['May: fee', -2],
      ['May: prize', 6],
      ['May: prize corrected', -6],
    ]);
    expect((await ask.accounts()).warnings).toEqual([]);
  });

  test('each round of a league is posted by itself, and a dry run posts nothing', async () => {
    const { act, play, balances } = await club();
    await play('League', '2025-05-01', [
      ['Ada', 0],
      ['Ben', 1],
    ]);
    await act.round(2);
    await act.contest('Skins', { add: true, kind: 'skins', fee: 3 });
    await expect(act.post()).rejects.toMatchObject({ advice: [{ options: { round: { blank: 'N' } } }] });
    expect((await act.post({ round: 1, dryRun: true })).entries).toHaveLength(3);
    expect(await balances()).toEqual({});
    await act.post({ round: 1 });
    expect(await balances()).toEqual({ Ada: 3, Ben: -3 });
  });

  test('entries follow a merged player, and outlast a tournament only once they are cancelled', async () => {
    const { act, ask, balances } = await summer();
    await act.contest('Main', { ...MAY, fee: 2 });
    await act.post(MAY);
    await act.member('Benjamin', { add: true });
    await act.account('Benjamin', { credit: '10', note: 'Cash' });
    await act.rename('player', 'Ben', 'Benjamin', { merge: true });
    expect(await balances()).toEqual({ Ada: 4, Benjamin: 8, Cam: -2 });
    for (const player of [undefined, 'Cam'])
      await expect(act.delete({ ...MAY, player })).rejects.toThrow('Money has been posted');
    await act.post({ ...MAY, reverse: true });
    await act.delete({ ...MAY, forever: true });
    expect(await balances()).toEqual({ Benjamin: 10 });
    expect(await ask.sql("select count(*) as n from account_entries where player = 'Cam'")).toEqual([
      { n: 2 },
    ]);
    await act.check();
  });

  test.each([
    { credit: 0 },
    { debit: -1 },
    { credit: '1.234' },
    { debit: 'ten' },
    { credit: 1, debit: 1 },
    { note: 'Lunch' },
  ])('%j is refused, and nothing is posted', async (options) => {
    const { act, ask, play } = await club();
    await play('May', '2025-05-03', [['Ada', 0]]);
    await expect(act.account('Ada', options)).rejects.toMatchObject({ name: 'Refusal' });
    expect((await ask.accounts()).accounts).toEqual([]);
  });

  test('after any corrections and posts, each balance is that of posting once at the end', async () => {
    const name = fc.constantFrom('Ada', 'Ben', 'Cam');
    const anyStep = fc.oneof(
      fc.constantFrom(['post'], ['post', { round: 1 }], ['post', { reverse: true }]),
      fc
        .tuple(name, fc.integer({ min: 1, max: 3 }), fc.constantFrom(2, 4, 6, 'X'))
        .map((each) => ['score', ...each]),
      fc
        .tuple(name, fc.constantFrom('in', 'out'))
        .map(([player, way]) => ['entry', player, { [way]: 'Sweep' }]),
      fc
        .constantFrom(
          { fee: 0.35 },
          { eachRound: true },
          { eachRound: false },
          { kind: 'twos' },
          { remove: true },
          { add: true, added: 1 },
        )
        .map((options) => ['contest', 'Sweep', options]),
    );
    const balancesAfter = async (steps: unknown[][]) => {
      const { act, play, balances } = await club();
      await play('May', '2025-05-03', [
        ['Ada', 0],
        ['Ben', 0],
        ['Cam', 1],
      ]);
      await act.contest('Main', { fee: 3.33, pay: '70%,30%' });
      await act.contest('Sweep', { add: true, fee: 1 });
      for (const [method, ...args] of steps)
        await act[method as string](...args).catch((error) => expect(error).toHaveProperty('advice'));
      await act.post();
      return balances();
    };
    const property = fc.asyncProperty(fc.array(anyStep, { maxLength: 10, size: 'max' }), async (steps) => {
      expect(await balancesAfter(steps)).toEqual(
        await balancesAfter(steps.filter(([method]) => method !== 'post')),
      );
    });
    await fc.assert(property, { numRuns: 20 });
  });

  test('settling clears every balance, in fewer payments than there are parties', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -500, max: 500 })), (amounts) => {
        const left = new Map(amounts.map((cents, at) => [`Golfer ${at}`, cents]));
        const payments = settle(Array.from(left, ([name, cents]) => ({ name, cents })));
        for (const { from, to, cents } of payments) {
          if (from) left.set(from, (left.get(from) as number) + cents);
          if (to) left.set(to, (left.get(to) as number) - cents);
        }
        const hasClub = amounts.reduce((sum, cents) => sum + cents, 0) !== 0;
        expect([...left.values()].filter(Boolean)).toEqual([]);
        expect(payments.some(({ from, to }) => !from || !to)).toBe(hasClub);
        expect(payments.length).toBeLessThan(Math.max(1, amounts.filter(Boolean).length + Number(hasClub)));
      }),
    );
  });
});
