import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { type Cells, club, fixture } from '../support.js';

// The dump is a database as the second release wrote it, and the boards are those that it gave.
// They must hold after every migration.
function restored(alteration = '') {
  const stored = club();
  new Sqlite(stored.path)
    .exec(readFileSync(fixture('release-2.sql'), 'utf8'))
    .exec(alteration)
    .close();
  return {
    ...stored,
    rows: async (query: string) => (await stored.json('sql', query)).map(Object.values),
    /** Each line as `position first-name handicap net`. */
    async board(tournament: string, ...more: Cells) {
      const { players } = await stored.json('leaders', '--all', '--tournament', tournament, ...more);
      const line = ({ position, name, handicap, net }: Record<string, string>) =>
        `${position} ${name?.split(' ')[0]} ${handicap} ${net}`;
      return players.map(line).join(', ');
    },
  };
}

const CUP = '1 Pip 14 151, 1 Quin 5 151, 3 Nan 20 153, 4 Mo 9 154, 5 Sy 19 160, 6 Rae 0 165';
const CUP_ROUND_1 = '1 Mo 9 73, 2 Nan 20 76, 3 Sy 19 77, 4 Quin 6 78, 5 Pip 14 80, 6 Rae 0 85';
const WEEK_2 = '1 Uli 7 37, 1 Val 5 37, 3 Wes 9 41, 4 Tia 4 45';
const WEEK_3 = '1 Tia 7 34, 1 Val 5 34, 1 Wes 14 34, 4 Uli 7 40';

test('a database of the second release is sound, and has all its cards and members', async () => {
  const { golf, json, rows } = restored();
  expect(await rows('select tournament, count(*), sum(strokes) from round_results group by 1')).toEqual([
    [null, 2, 189],
    ['Dusk League', 13, 544],
    ['Puffin Cup', 12, 1069],
    ['Short Nine', 3, 135],
    ['Two Ball', 4, 345],
  ]);
  await golf('check');
  expect((await json('members')).members).toMatchObject([
    { name: 'Mo Mashie', id: '501', index: 9.4, tee: 'Blue' },
    { name: 'Nan Nineiron', id: '502', index: 17.8, tee: 'Gold' },
    { name: 'Oz Overswing', id: '503', index: 22.1, tee: 'Blue' },
  ]);
});

test("its scorers' token is replaced, and leaves no trace in the file", async () => {
  const token = '0123456789abcdef0123';
  const { json, path } = restored(`insert or replace into settings values ('scoring_token', '${token}')`);
  expect(readFileSync(path).includes(token)).toBe(true);
  expect((await json('keys')).scoring).not.toBe(token);
  expect(readFileSync(path).includes(token)).toBe(false);
});

test('its cards keep what they took from an entry, an earlier round or a later one', async () => {
  const { board, rows } = restored();
  expect(await board('Cup')).toBe(CUP);
  expect(await board('Cup', '--round', 1)).toBe(CUP_ROUND_1);
  const terms = `select player, handicap, handicap_index, team, tee from round_results
    where tournament = 'Puffin Cup' and round = 2 order by 1`;
  expect(await rows(terms)).toEqual([
    ['Mo Mashie', null, 9.4, 'Terns', 'Blue'],
    ['Nan Nineiron', null, 17.8, 'Skuas', 'Gold'],
    ['Pip Pitchmark', 14, null, 'Terns', 'Blue'],
    ['Quin Quail', 5, null, 'Skuas', 'Blue'],
    ['Rae Rake', 0, null, null, 'Blue'],
    ['Sy Shank', 19, null, null, 'Blue'],
  ]);
});

test.each([
  ['in gross play', "update tournaments set format = 'gross'"],
  [
    'where nobody had a handicap',
    `update cards set handicap = null, handicap_index = null;
    update entries set handicap = null, handicap_index = null`,
  ],
])('nobody is made scratch %s', async (_, alteration) => {
  const rae = "select distinct handicap from round_results where player = 'Rae Rake' and holes = 18";
  expect(await restored(alteration).rows(rae)).toEqual([[null]]);
});

test("its league keeps each week's handicaps, their working and its matches", async () => {
  const { board, json } = restored();
  expect(await board('Dusk', '--round', 2)).toBe(WEEK_2);
  expect(await board('Dusk', '--round', 3)).toBe(WEEK_3);
  const { players } = await json('handicaps', '--round', 3, '--tournament', 'Dusk');
  expect(players[0].working).toContain('mean of +4, +12');
  const { matches, standings } = await json('matches', '--tournament', 'Dusk');
  expect(standings).toMatchObject([
    { name: 'Auks', points: 34 },
    { name: 'Gulls', points: 26 },
  ]);
  expect(matches.at(-1).sides).toMatchObject([{ players: [{ strokes: 0 }] }, { players: [{ strokes: 8 }] }]);
});

test("the views show a league's given handicaps, and not those that it worked out", async () => {
  const given = `select handicap, playing_handicap from round_results
    where tournament = 'Dusk League' and player = 'Wes Waggle' order by round`;
  expect(await restored().rows(given)).toEqual([
    [11, null],
    [9, null],
    [9, null],
  ]);
});

test('its sides, its halved handicaps and its playoff stand', async () => {
  const { board } = restored();
  expect(await board('Two Ball')).toBe('1 Pip 9 146, 2 Mo 16 149');
  expect(await board('Short Nine')).toBe('1 Sy 10 38, 2 Rae 2 38, 3 Yan 6 41');
});

test('the upgrade gives no id out again, and keeps what an analyst has added', async () => {
  const { rows } = restored(`update sqlite_sequence set seq = 40 where name = 'rounds';
    create index my_dates on rounds (played_on);
    create view my_rounds as select count(*) from rounds`);
  expect(await rows("select seq from sqlite_sequence where name = 'rounds'")).toEqual([[40]]);
  expect(await rows("select tbl_name from sqlite_schema where name = 'my_dates'")).toEqual([['rounds']]);
  expect(await rows('select * from my_rounds')).toEqual([[11]]);
});

test('undoing a handicap takes it off the cards that had carried it', async () => {
  const { golf, json, board } = restored();
  await golf('undo', 11);
  expect(await board('Cup')).toContain('4 Pip 12 155');
  await golf('undo', (await json('history', '--all')).commands.at(-1).id);
  expect(await board('Cup')).toBe(CUP);
  await golf('undo', 12);
  expect(await board('Cup')).toContain('1 Quin 6 150');
});

test('undoing an import takes back the handicap that it lent to an earlier round', async () => {
  const { golf, board } = restored();
  for (const id of [12, 11, 10, 9]) await golf('undo', id);
  expect(await board('Cup', '--round', 1)).toContain('5 Rae 0 85, 6 Sy 0 96');
});

test("undoing a correction puts back the league's handicaps that it had moved", async () => {
  const { golf, board } = restored();
  await golf('undo', 17);
  expect(await board('Dusk', '--round', 2)).toContain('4 Tia 5 44');
  expect(await board('Dusk', '--round', 3)).toContain('1 Tia 8 33');
});

test('a first score that was undone comes back with its terms', async () => {
  const { golf, board } = restored();
  await golf('undo', 22);
  expect(await board('Dusk', '--round', 4)).toBe('1 Tia 4 4, 2 Uli 7 5');
});

test('a rule for nine-hole handicaps can be brought back, and undone to eighteen', async () => {
  const { golf, json, board } = restored();
  await golf('undo', 31);
  expect(await board('Short Nine')).toBe('1 Sy 20 28, 2 Yan 12 35, 3 Rae 4 36');
  await golf('undo', (await json('history', '--all')).commands.at(-1).id);
  expect(await board('Short Nine')).toBe('1 Sy 10 38, 2 Rae 2 38, 3 Yan 6 41');
});

test('its whole history can be undone, last first, and leaves no card behind', async () => {
  const { golf, rows } = restored();
  const standing = 'select origin from commands group by 1 having count(*) % 2 order by 1 desc';
  for (const [id] of await rows(standing)) await golf('undo', id);
  expect(await rows('select count(*) from cards union all select count(*) from hole_scores')).toEqual([
    [0],
    [0],
  ]);
  await golf('check');
});

test('its namesakes lose their whole IDs, in the history too, which still undoes', async () => {
  const named = (name: string) =>
    `json_object('name', '${name}', 'key', lower('${name}'), 'merged_into', null)`;
  const renamed = (from: string, to: string, id: string) =>
    `update members set member_id = '${id}' where player_id = (select id from players where name = '${from}');
    update players set name = '${to}', key = lower('${to}') where name = '${from}';`;
  const { golf, json, rows } = restored(`
    ${renamed('Mo Mashie', 'Mo Mashie #4105321', '4105321')}
    ${renamed('Nan Nineiron', 'Mo Mashie #4106321', '4106321')}
    ${renamed('Pip Pitchmark', 'Pip #7700123', '')}
    insert into commands (id, at, kind, origin) values (900, '2025-09-01T10:00:00.000Z', 'rename', 900);
    insert into changes (command_id, subject, player_id, before, after)
    select 900, 'players', id, ${named('Pop #7700123')}, ${named('Pip #7700123')} from players where name like 'Pip%'`);
  const tagged = async () => (await rows("select name from players where name like '%#%' order by 1")).flat();
  expect(await tagged()).toEqual(['Mo Mashie #5321', 'Mo Mashie #6321', 'Pip #123']);
  expect((await json('profile', 'Pip #7700123')).name).toBe('Pip #123');
  await golf('undo', 900);
  expect(await tagged()).toContain('Pop #123');
  await golf('check');
});
