import { describe, expect, test } from 'vitest';
import { card, csvFile, sheet } from '../support.js';
import { deskWith, problemsOn } from './desk-support.js';
import { MARKUP, rowsOf, textOf } from './support.js';

const POST = '/desk/competitions/1/post';
const FORM = '/desk/series/form';
const CUP = `${FORM}?name=Cup`;

/** Gross 71, 73 and 75. Each pays 5, and the winner takes the 15. */
const CARDS = sheet([
  ['Ann', ...card({ 1: -1 })],
  ['Bo', ...card({ 1: 1 })],
  ['Cy', ...card({ 1: 3 })],
]);

async function saturday() {
  const desk = await deskWith(CARDS);
  await desk.committee.contest('Main', { fee: 5 });
  return {
    ...desk,
    balances: async () => (await desk.repository.accounts()).accounts.map(({ balance }) => balance),
    /** Posts what the page at this address lists. */
    postAt: async (path: string) => (await desk.form(path))({}, { run: 'post' }),
  };
}

const linkTo = (html: string, label: string) =>
  textOf(new RegExp(`href="([^"]*)"[^>]*>${label}<`).exec(html)?.[1]);

describe('posting', () => {
  test('shows the entries first, and posts none that were not shown', async () => {
    const { get, form, committee, balances, postAt } = await saturday();
    expect(rowsOf(await get(POST)).at(-1)).toMatch(/^Ann .*: prize 15\.00$/);
    const send = await form(POST);
    await committee.score('Bo', 1, '2');
    const refused = await send({}, { run: 'post' });
    expect(await problemsOn(refused.clone())).toEqual([expect.stringMatching(/list of entries has changed/)]);
    expect(rowsOf(await refused.text()).at(-1)).toMatch(/^Bo .*: prize 15\.00$/);
    expect(await balances()).toEqual([]);
    await postAt(POST);
    expect(await balances()).toEqual([-5, 10, -5]);
  });

  test('a score that arrives between the check and the posting stops it', async () => {
    const { committee, balances } = await saturday();
    const { entries: expected } = await committee.post({ dryRun: true });
    await committee.score('Bo', 1, '2');
    await expect(committee.post({ expected })).rejects.toThrow('nothing was posted');
    expect(await balances()).toEqual([]);
  });

  test('the advice to post the differences, and to cancel, leads to those entries', async () => {
    const { get, form, committee, balances, postAt } = await saturday();
    await postAt(POST);
    await committee.score('Bo', 1, '2');
    for (const report of ['Notice', 'Leaderboard'])
      expect(
        (await get(`/desk/competitions/1/results?report=${report}`)).match(/differs from/g),
      ).toHaveLength(1);
    await postAt(linkTo(await get('/desk/accounts'), 'Post the differences'));
    expect(await balances()).toEqual([-5, 10, -5]);
    const refused = await (await form('/desk/competitions/1/delete'))({}, { run: 'delete' });
    await postAt(linkTo(await refused.text(), 'Cancel it first'));
    expect(await balances()).toEqual([0, 0, 0]);
  });

  test('one round can be posted while the rest is still to play', async () => {
    const { get, committee, balances, postAt } = await saturday();
    await committee.contest('Daily', { add: true, eachRound: true, fee: 2 });
    await committee.round(2, {});
    expect(await get(POST)).toContain('cannot be posted yet');
    await postAt(linkTo(await get(POST), 'Round 1 alone'));
    expect(await balances()).toEqual([4, -2, -2]);
  });
});

describe('a series', () => {
  test('is made, pays its prizes, and is removed only once they are cancelled', async () => {
    const { get, form, balances, postAt, repository } = await saturday();
    const made = await (await form(FORM))({ 'series/name': MARKUP, 'series/pay': '7,3' }, { run: 'series' });
    const table = await get(made.headers.get('Location') ?? '');
    expect(table).not.toContain('<img');
    expect(rowsOf(table).slice(1, 3)).toEqual(['1 Ann 10 1 10 7.00', '2 Bo 9 1 9 3.00']);
    await postAt(linkTo(table, 'Post prizes…'));
    expect(await balances()).toEqual([7, 3]);

    const remove = async () => (await form(linkTo(table, 'Change it')))({}, { run: 'remove' });
    await postAt(linkTo(await (await remove()).text(), 'Cancel it first'));
    await remove();
    expect([await balances(), await repository.series()]).toEqual([[0, 0], { series: [] }]);
  });

  test('keeps the exceptions that its form shows, and nothing that its kind does not use', async () => {
    const { form, committee, repository } = await saturday();
    for (const tournament of ['May', 'June']) await committee.import([csvFile(CARDS)], { tournament });
    await committee.series('Cup', { add: true, without: ['May', 'June'], points: [3, 1] });
    await (await form(CUP))({ 'series/without 0': '' }, { run: 'series' });
    expect(await repository.series('Cup')).toMatchObject({ with: [], without: ['June'], points: [3, 1] });
    await (await form(CUP))({ 'series/tournament': 'May', 'series/sum': 'score' }, { run: 'series' });
    expect(await repository.series('Cup')).toMatchObject({ tournament: 'May', without: [], points: null });
  });

  test('of scores that no longer add up is mended by the advice on its page', async () => {
    const { get, form, committee, repository } = await saturday();
    await committee.series('Cup', { add: true, sum: 'score' });
    await committee.import([csvFile(CARDS)], { tournament: 'May', format: 'stableford' });
    const path = '/desk/series/table?name=Cup';
    const press = /value="([^"]*)">Give points by place/.exec(await get(path))?.[1];
    await (await form(path))({}, JSON.parse(textOf(press)));
    expect(await repository.series('Cup')).toMatchObject({ sum: 'points', events: 2 });
  });
});

describe('the accounts', () => {
  const entry = (kind: string, amount: string, name = 'Bo') => ({
    'entry/name': name,
    'entry/kind': kind,
    'entry/amount': amount,
  });

  test('take a purchase and a payment, and give a statement and who pays whom', async () => {
    const { get, form, postAt } = await saturday();
    await postAt(POST);
    const send = await form('/desk/accounts');
    await send({ ...entry('Purchase', '12.50'), 'entry/note': 'A glove' }, { run: 'entry' });
    await send(entry('Paid in', '17.50'), { run: 'entry' });
    const statement = await get(linkTo(await get('/desk/accounts'), '<bdi>Bo'));
    expect(
      rowsOf(statement)
        .slice(2)
        .map((row) => row.slice(11)),
    ).toEqual(['A glove −12.50 −17.50', 'Paid in 17.50 0.00']);
    const csv = await get('/desk/accounts/download?report=Who+pays+whom&as=csv');
    expect(csv.trim().split('\n').slice(1).sort()).toEqual([',Ann,5', 'Cy,Ann,5']);
  });

  test('refuse a bad amount, an unknown player and an entry that goes neither way', async () => {
    const { form, balances } = await saturday();
    const send = await form('/desk/accounts');
    const amounts = ['0', '-5', '1.234', 'ten', ''].map((amount) => entry('Purchase', amount));
    for (const typed of [...amounts, entry('Purchase', '5', 'Bob'), entry('', '5'), entry('Gift', '5')])
      expect(await problemsOn(await send(typed, { run: 'entry' })), JSON.stringify(typed)).toHaveLength(1);
    expect(await balances()).toEqual([]);
  });
});
