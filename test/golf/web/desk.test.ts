import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { instead } from '../../../src/advice.js';
import type { CourseRepository } from '../../../src/golf/index.js';
import { card, club, csvFile, sheet } from '../support.js';
import { deskWith, problemsOn } from './desk-support.js';
import { served } from './served.js';
import { MEDAL, TOKEN } from './support.js';

const ENTRIES = '/desk/competitions/1/entries';
const CARDS = '/desk/competitions/1/cards';

describe('the door', () => {
  test('the key is changed for a cookie that no script can read, and that is not the key', async () => {
    const { unlocked } = await deskWith();
    expect([unlocked.status, unlocked.headers.get('Location')]).toEqual([303, '/desk']);
    expect(unlocked.headers.get('Set-Cookie')).toMatch(
      /^desk-=[\w-]{43}; Path=\/desk; HttpOnly; SameSite=Lax$/,
    );
  });

  test.each([
    '/desk',
    '/desk/',
    '/desk/backup',
    '/desk/files',
    ENTRIES,
    '/desk/competitions/1/download',
    '/desk?key=',
    `/desk?key=${TOKEN}`,
  ])('%s shows nothing without the key', async (path) => {
    const { app } = await deskWith();
    const response = await app.request(path, {
      headers: { Authorization: `Bearer ${TOKEN}`, Cookie: `desk-=${TOKEN}` },
    });
    expect([response.status, response.headers.get('Set-Cookie')]).toEqual([401, null]);
    expect(await response.text()).toContain('The desk is locked');
  });

  test("a write needs both the key and the desk's own page", async () => {
    const { form, Cookie, handicaps } = await deskWith();
    const send = await form(ENTRIES);
    const statusWith = async (headers: Record<string, string>) =>
      (await send({ 'entry Ann/handicap': '9' }, { run: 'entries' }, headers)).status;
    expect(await statusWith({ Origin: 'http://localhost' })).toBe(401);
    for (const from of [
      {},
      { Origin: 'null' },
      { Origin: 'http://localhost:81' },
      { 'Sec-Fetch-Site': 'same-site' },
    ])
      expect(await statusWith({ Cookie, ...from })).toBe(403);
    expect(await handicaps()).toEqual([null, null, null]);
    expect(await statusWith({ Cookie, 'Sec-Fetch-Site': 'same-origin' })).toBe(303);
    expect(await handicaps()).toEqual([9, null, null]);
  });

  test('a form or a file past its limit is refused unread', async () => {
    const { post, Cookie } = await deskWith();
    const sized = (megabytes: number) => ({
      Cookie,
      Origin: 'http://localhost',
      'Content-Length': `${megabytes * 2 ** 20}`,
    });
    expect((await post(ENTRIES, 'x', sized(5))).status).toBe(413);
    expect(await (await post('/desk/files', 'x', sized(101))).text()).toContain('over the limit of 100 MB');
  });

  test('golf serve has no desk', async () => {
    const { golf, path } = club();
    await golf('import', csvFile(MEDAL));
    expect((await fetch(`${(await served(path)).url}desk`)).status).toBe(404);
  });

  test('with no key set, each database has its own', async () => {
    const urls = [await served(club().path, { deskKey: '' }), await served(club().path, { deskKey: '' })];
    const [one, other] = urls.map(({ url }) => new URL(url).searchParams.get('key'));
    expect(one).toMatch(/^\w{32}$/);
    expect(one).not.toBe(other);
  });

  test("the scorers' token cannot be the key", async () => {
    const { stderr, status } = await club().run(['desk', '--port', 0], {
      env: { GOLF_TOKEN: 'same', GOLF_DESK_TOKEN: 'same' },
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining("is the scorers' token")]);
  });
});

describe('forms', () => {
  test('a refused row keeps what was typed, and the other rows are saved', async () => {
    const { form, handicaps } = await deskWith();
    const typed = { 'entry Ann/handicap': '9', 'entry Bo/handicap': '99', 'add/name': 'Di Divot' };
    const response = await (await form(ENTRIES))(typed, { run: 'entries' });
    expect(await handicaps()).toEqual([9, null, null]);
    expect(await response.clone().text()).toMatch(/value="Di Divot".*aria-invalid="true"[^>]*value="99"/);
    expect(await problemsOn(response)).toEqual([expect.stringContaining('"99" is not a handicap')]);
  });

  test('with no script, Enter saves whatever was changed', async () => {
    const { form, handicaps } = await deskWith();
    await (await form(ENTRIES))({ 'add/name': 'Di', 'add/handicap': '+2' });
    expect(await handicaps()).toEqual([null, null, null, -2]);
  });

  test('two people who make the same change are not asked', async () => {
    const { form, committee } = await deskWith();
    const send = await form(ENTRIES);
    await committee.entry('Ann', { handicap: 9 });
    expect((await send({ 'entry Ann/handicap': '9' }, { run: 'entries' })).status).toBe(303);
  });

  test('a change to a player who has gone says what was typed', async () => {
    const { form, committee } = await deskWith();
    const send = await form(ENTRIES);
    await committee.delete({ tournament: 'medal', player: 'Cy' });
    expect(await problemsOn(await send({ 'entry Cy/team': 'Herons' }, { run: 'entries' }))).toEqual([
      expect.stringContaining('You had typed: Herons'),
    ]);
  });

  test('correcting one hole keeps the shots of the others', async () => {
    const { form, repository } = await deskWith(sheet([['Ann', ...card({ 1: 'frgh' })]]));
    await (await form(`${CARDS}?player=Ann`))(
      { 'card Ann/holes': card({ 2: 1 }).join('\t') },
      { run: 'card Ann' },
    );
    expect((await repository.cards()).cards[0].results.slice(0, 2)).toEqual(['frgh', '6']);
  });

  test('a member leaves, rejoins and is taken back', async () => {
    const { form, get, committee, repository } = await deskWith();
    await committee.member('Ann', { add: true });
    await (await form('/desk/member?name=Ann'))({ 'left/left': '2020-12-31' }, { run: 'left' });
    expect(await get('/desk/members')).not.toContain('name=Ann');
    await (await form('/desk/members?list=past'))({}, { run: 'rejoin Ann' });
    expect((await repository.members()).members).toMatchObject([{ name: 'Ann', left: null }]);
    await (await form('/desk/member?name=Ann'))({}, { run: 'remove' });
    expect((await repository.members({ all: true })).members).toEqual([]);
  });

  test("a profile's period is kept in the address", async () => {
    const { form, get } = await deskWith();
    const sent = await (await form('/desk/member?name=Ann'))(
      { 'period/to': '2001-01-01' },
      { run: 'period' },
    );
    expect(await get(sent.headers.get('Location') ?? '')).toContain('0 rounds · to 2001-01-01');
  });

  test('a gap among the pars does not close up', async () => {
    const { form } = await deskWith();
    const typed = { 'new-tee/name': 'Heron', 'new-tee/pars': '4\t\t4\t4\t4\t4\t4\t4\t4\t4' };
    expect(await problemsOn(await (await form('/desk/courses'))(typed, { run: 'new-tee' }))).toEqual([
      'Fill in hole 2 too.',
    ]);
  });

  test.each(['backup', 'import', 'delete', 'constructor'])('no button runs %s', async (operation) => {
    const { form } = await deskWith();
    const response = await (await form(ENTRIES))({}, { advice: instead('try', [operation, 'x']) });
    expect(await problemsOn(response)).toEqual(['The desk has no button for that.']);
  });

  test("a file's name is never a path", async () => {
    const { post, folder } = await deskWith();
    const body = new FormData();
    body.append('files', new File(['Name,Total\nAnn,80'], '../../june.csv'));
    await post('/desk/files', body);
    expect(readdirSync(folder, { recursive: true })).toContainEqual(
      expect.stringMatching(/^[\w-]+.june\.csv$/),
    );
  });
});

test('the history comes a page at a time, and says what has been undone', async () => {
  const { committee, repository } = await deskWith();
  for (let handicap = 1; handicap <= 50; handicap++) await committee.entry('Ann', { handicap });
  await committee.undo(51);
  await committee.new('Other');
  const { commands, hasEarlier } = await repository.latest({ tournament: 'medal' });
  expect([commands.length, hasEarlier]).toEqual([50, true]);
  expect(commands.slice(0, 2)).toMatchObject([
    { id: 52, canBeUndone: true },
    { id: 51, isUndone: true, canBeUndone: false },
  ]);
  expect(await repository.latest({ before: 3 })).toMatchObject({
    commands: [{ id: 2 }, { id: 1 }],
    hasEarlier: false,
  });
});

test("the scorers' link is at the desk, as a code too", async () => {
  const { get, committee } = await deskWith();
  const page = await get('/desk/live');
  expect(page).toContain(`href="http://192.0.2.1:8080/score#token=${(await committee.keys()).scoring}"`);
  expect(page.match(/<svg/g)).toHaveLength(3);
});

describe('contests', () => {
  const CONTESTS = '/desk/competitions/1/contests';
  const RESULTS = '/desk/competitions/1/results';
  const LEVEL = sheet([
    ['Ann', ...card()],
    ['Bo', ...card()],
    ['Cy', ...card({ 1: 9 })],
  ]);
  const owed = async (repository: CourseRepository) =>
    (await repository.fees()).players.map(({ owes }) => owes);

  test('shares over the whole pot, and a contest chosen twice for one prize, are refused', async () => {
    const { form, committee, repository } = await deskWith(LEVEL);
    await committee.contest('Twos', { add: true, kind: 'twos' });
    const send = await form(CONTESTS);
    const typed = { 'contest Main/fee': '5', 'contest Main/pay': '70%,40%' };
    expect(await problemsOn(await send(typed, { run: 'contests' }))).toEqual([
      expect.stringContaining('adds up to 110%'),
    ]);
    const twice = { 'one-prize/place 0': 'Twos', 'one-prize/place 1': 'Twos' };
    expect(await problemsOn(await send(twice, { run: 'one-prize' }))).toEqual([
      '"Twos" is chosen twice. Choose each contest once.',
    ]);
    expect((await repository.contests()).contests[0]).toMatchObject({ fee: 0, rules: { onePrize: null } });
  });

  test('a form has only the fields that its kind uses', async () => {
    const { get } = await deskWith(LEVEL);
    const fieldsOf = async (kind: string) =>
      Array.from(
        (await get(`/desk/competitions/1/contest?kind=${kind}`)).matchAll(/name="contest \/(\w+)"/g),
        ([, name]) => name,
      ).join(' ');
    expect(await fieldsOf('twos')).toBe('name fee added division note optional byDivision');
    expect(await fieldsOf('skins')).toContain('name format allowance play carry fee added division');
  });

  test('in one of several rounds, ticks and a division are saved, and skins are owed for each round played', async () => {
    const { form, committee, repository } = await deskWith(LEVEL);
    await committee.contest('Main', { fee: 5 });
    await committee.contest('Skins', { add: true, kind: 'skins', optional: true, fee: '0.10' });
    await committee.round(2);
    await committee.card('Ann', card(), { round: 2 });
    const ticks = { 'entry Ann/in Skins': 'yes', 'entry Bo/in Skins': 'yes', 'entry Cy/division': 'B' };
    expect((await (await form(ENTRIES))(ticks, { run: 'entries' })).status).toBe(303);
    expect(await owed(repository)).toEqual([5.2, 5.1, 5]);
    await (await form('/desk/competitions/1/player?name=Cy'))({ 'entry/in Main': '' }, { run: 'entry' });
    expect(await owed(repository)).toEqual([5.2, 5.1, 0]);
    expect((await repository.fees()).total).toBe(10.3);
  });

  test("a playoff settles its own trophy, and a named contest's winners share it or are taken away", async () => {
    const { form, committee, repository } = await deskWith(LEVEL);
    await committee.contest('Cup', { add: true });
    await committee.contest('Pin', { add: true, kind: 'named', added: 9, winner: 'Cy' });
    const send = async (typed: Record<string, string>) => (await form(RESULTS))(typed);
    const pin = async () => (await repository.contest('Pin')).lines.map(({ name, prize }) => [name, prize]);
    await send({ 'playoff Cup,,/winner': 'Bo', 'winners Pin,/winner 1': 'Ann' });
    expect((await repository.decisions()).ties).toMatchObject([
      { contest: 'Main', names: ['Ann', 'Bo'], winner: null },
      { contest: 'Cup', names: ['Ann', 'Bo'], winner: 'Bo' },
    ]);
    expect(await pin()).toEqual([
      ['Ann', 4.5],
      ['Cy', 4.5],
    ]);
    await send({ 'winners Pin,/winner 0': '', 'winners Pin,/winner 1': '' });
    expect(await pin()).toEqual([]);
  });

  test("a round's own allowance is set, and blanked again", async () => {
    const { form, committee, repository } = await deskWith(LEVEL);
    await committee.round(2);
    const after = async (allowance: string) => {
      await (await form('/desk/competitions/1/setup?round=2'))({ 'round/allowance': allowance });
      return (await repository.cards({ round: 2 })).round.allowance;
    };
    expect([await after('85'), await after('')]).toEqual([85, null]);
  });
});
