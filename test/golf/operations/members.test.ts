import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Committee, CourseRepository, type ImportOptions } from '../../../src/golf/index.js';
import { scratchFolder, worded } from '../../support/run.js';
import { type Cells, card, club, csvFile, databaseWith, PARS, STROKE_INDEXES, sheet } from '../support.js';

const HOLES = PARS.map((_, at) => at + 1);
const AT_HERON = { course: 'Heron Links', format: 'net' } as const;

async function society(...members: Cells[]) {
  const db = await databaseWith();
  const [committee, repository] = [new Committee(db), new CourseRepository(db)];
  const tee = { pars: PARS, strokeIndex: STROKE_INDEXES, slope: 113 };
  await committee.course('Heron Links', { ...tee, tee: 'White', rating: 72 });
  await committee.course('Heron Links', { ...tee, tee: 'Red', rating: 70 });
  const load = (rows: Cells[], options: ImportOptions = {}, name = 'medal.csv') =>
    committee.import([csvFile(rows, name)], options);
  const list = (...rows: Cells[]) =>
    load([['ID', 'Name', 'HI', 'Tee'], ...rows], { as: 'members' }, 'list.csv');
  if (members.length > 0) await list(...members);
  return {
    committee,
    repository,
    load,
    list,
    roll: async () =>
      (await repository.members()).members.map(({ name, id, index, tee }) => [name, id, index, tee]),
    board: async () =>
      (await repository.leaders()).players.map(({ name, handicap, tee }) => [name, handicap, tee]),
    undoLast: async () => committee.undo((await repository.history({ all: true })).commands.at(-1)?.id),
  };
}

describe("a members' list", () => {
  test('adds and updates, removes nobody, and can be undone', async () => {
    const { list, roll, undoLast } = await society([1, 'Al', 20, 'White'], ['', 'Bo', '+1.2', '']);
    const first = await roll();
    const { members } = await list(['001', 'Alan', 18.4, ''], [2, 'Bo', '', 'Red'], [3, 'Cy', '', '']);
    expect(members).toMatchObject([{ members: 3, added: 1, changed: 2 }]);
    expect(await roll()).toEqual([
      ['Al', '1', 18.4, 'White'],
      ['Bo', '2', -1.2, 'Red'],
      ['Cy', '3', null, null],
    ]);
    await undoLast();
    expect(await roll()).toEqual(first);
  });

  test.each([
    [
      [
        [5, 'Di', 10, ''],
        [6, 'Ed', 99, ''],
      ],
      /row 3, column C.*not a handicap index/,
    ],
    [
      [
        [5, 'Di', 10, ''],
        [5, 'Ed', 9, ''],
      ],
      /row 3: Member ID 5 is on row 2 too/,
    ],
    [
      [
        ['', 'Di', 10, ''],
        ['', 'Di', 9, ''],
      ],
      /row 3: "Di" is on row 2 too/,
    ],
    [
      [
        [5, 'Di', 10, ''],
        [1, 'Bo', 9, ''],
      ],
      /row 3: Member ID 1 is that of "Al", but "Bo" is another member/,
    ],
    [
      [
        [5, 'Di', 10, ''],
        [6, '', 9, ''],
      ],
      /row 3.*no name/,
    ],
  ])('is refused whole, with its row named: %j', async (rows, message) => {
    const { list, roll } = await society([1, 'Al', 20, ''], [2, 'Bo', 20, '']);
    await expect(list(...rows)).rejects.toThrow(message);
    expect(await roll()).toHaveLength(2);
  });

  test('finds a player who is stored under another spelling', async () => {
    const { load, list, roll } = await society();
    await load(sheet([['Al Apron', ...PARS]]));
    await list([1, 'Apron, Al', 20, '']);
    expect(await roll()).toEqual([['Al Apron', '1', 20, null]]);
  });
});

describe('a member who is entered', () => {
  test('takes a copy of their index and tee, unless others are given', async () => {
    const { load, list, board } = await society([1, 'Al', 20, 'Red'], [2, 'Bo', 20, 'Red']);
    const rows = [
      ['Name', 'Handicap', 'Tee', ...HOLES],
      ['Al', '', '', ...PARS],
      ['Bo', 4, 'White', ...PARS],
    ];
    await load(rows, AT_HERON);
    await list([1, 'Al', 5, 'White']);
    await load(rows, { ...AT_HERON, tournament: 'medal', replace: true });
    expect(await board()).toEqual([
      ['Al', 18, 'Red'],
      ['Bo', 4, 'White'],
    ]);
  });

  test('by hand does too', async () => {
    const { committee, repository } = await society([1, 'Al', 20, 'Red'], [2, 'Bo', 20, 'Blue']);
    await committee.new('June', { ...AT_HERON, tee: 'White' });
    await committee.entry('Al', { add: true });
    await expect(committee.entry('Bo', { add: true })).rejects.toThrow('usual tee is "Blue"');
    await committee.entry('Bo', { add: true, handicap: 7, tee: 'White' });
    expect((await repository.handicaps()).players).toMatchObject([
      { handicap: 18, tee: 'Red' },
      { handicap: 7, tee: 'White' },
    ]);
  });

  test('who is unknown, in a file with no scores, suggests that it is a list of members', async () => {
    const { load } = await society([1, 'Al', 20, 'White']);
    const { notices } = await load(
      [
        ['Name', 'GHIN', 'Index'],
        ['Bo', 9, 10],
      ],
      { ...AT_HERON, tee: 'White' },
    );
    expect(notices.flatMap(({ advice }) => advice)).toMatchObject([{ options: { as: 'members' } }]);
  });

  test('is known by their ID, and by their name if the ID is unknown', async () => {
    const { load, board } = await society([1, 'Al', 20, 'White'], [2, 'Bo', 10, 'White']);
    const rows = (...players: Cells[]) => [['Name', 'GHIN', 'Gross'], ...players];
    await expect(load(rows(['Bo', 1, 80]), AT_HERON)).rejects.toThrow('"Bo" is another member');
    await expect(load(rows(['Al', 1, 80], ['Alan', 1, 81]), AT_HERON)).rejects.toThrow('two cards');
    const { notes } = await load(rows(['Alan', 1, 80], ['Bo', 9, 80]), AT_HERON);
    expect(notes.join()).toContain('No member has the ID 9 (Bo)');
    expect(await board()).toEqual([
      ['Al', 20, 'White'],
      ['Bo', 10, 'White'],
    ]);
  });
});

describe('two members of one name', () => {
  const pair = async () => {
    const ours = await society([17, 'Ann Lee', 5, 'White'], [204, 'Ann Lee', 30, 'White']);
    await ours.load(
      [
        ['Name', 'Member #', 'PCC', 'Gross'],
        ['Ann Lee', 17, 1, 80],
        ['Ann Lee', 204, 1, 100],
      ],
      AT_HERON,
    );
    return ours;
  };

  test('need their IDs in a row that names a whole side', async () => {
    const { load, board } = await pair();
    const foursomes = { tournament: 'Pairs', play: 'foursomes' } as const;
    await expect(load(sheet([['Bo & Ann Lee', ...PARS]]), foursomes, 'b.csv')).rejects.toThrow(/#17.*#204/);
    await load(sheet([['Bo & Ann Lee #17', ...PARS]]), foursomes, 'b.csv');
    expect((await board()).map(([name]) => name)).toEqual(['Bo & Ann Lee #17']);
  });

  test('are told apart by ID, and a bare name is refused', async () => {
    const { committee, load, board } = await pair();
    expect(await board()).toEqual([
      ['Ann Lee #204', 30, 'White'],
      ['Ann Lee #17', 5, 'White'],
    ]);
    await expect(load(sheet([['Lee, Ann', ...PARS]]), {}, 'b.csv')).rejects.toThrow(/#17.*#204/);
    await expect(committee.entry('Ann Lee', { add: true })).rejects.toThrow(/#17.*#204/);
  });

  test('the first keeps her cards when the second joins, and her plain name if that is undone', async () => {
    const { load, list, board, undoLast } = await society([17, 'Ann Lee', 5, 'White']);
    await load(
      [
        ['Name', 'Gross'],
        ['Ann Lee', 80],
      ],
      AT_HERON,
    );
    for (let again = 0; again < 2; again++) {
      await list([204, 'Ann Lee', 30, '']);
      expect(await board()).toEqual([['Ann Lee #17', 5, 'White']]);
      await undoLast();
      expect(await board()).toEqual([['Ann Lee', 5, 'White']]);
    }
  });

  test('a name follows its ID, and loses it when the other is renamed', async () => {
    const { committee, roll, undoLast } = await pair();
    const names = async () => (await roll()).map(([name, id]) => [name, id]);
    await expect(committee.member('Ann Lee #17', { id: null })).rejects.toThrow('needs an ID');
    await expect(committee.member('Ann Lee #17', { id: '204' })).rejects.toThrow(
      'Give each member their own',
    );
    await committee.member('Ann Lee #17', { id: '18' });
    await committee.rename('player', 'Ann Lee #204', 'Ann Moss');
    expect(await names()).toEqual([
      ['Ann Lee', '18'],
      ['Ann Moss', '204'],
    ]);
    await undoLast();
    expect(await names()).toEqual([
      ['Ann Lee #18', '18'],
      ['Ann Lee #204', '204'],
    ]);
  });

  test('come back from an export, with the PCC', async () => {
    const { committee, repository, board } = await pair();
    const [path, before] = [join(scratchFolder(), 'medal.csv'), await board()];
    await repository.export(path);
    expect(readFileSync(path, 'utf8')).toMatch(/PCC,Member ID/);
    await committee.delete({ tournament: 'medal' });
    await committee.import([path], { format: 'net' });
    expect(await board()).toEqual(before);
    expect((await repository.handicap('#17')).scores).toMatchObject([{ pcc: 1, differential: 7 }]);
  });
});

test('a membership goes with its player through a merge, and comes back with the undo', async () => {
  const { committee, load, roll, undoLast } = await society([1, 'Al', 20, 'Red']);
  await load(sheet([['Alan Apron', ...PARS]]));
  await committee.rename('player', 'Al', 'Alan Apron', { merge: true });
  expect(await roll()).toEqual([['Alan Apron', '1', 20, 'Red']]);
  await undoLast();
  expect(await roll()).toEqual([['Al', '1', 20, 'Red']]);
});

test('the record leaves out what is unfinished, void, unrated or a shared ball', async () => {
  const { committee, repository, load } = await society([1, 'Al', 10, 'White']);
  const cards = [card({ 1: 'X' }), PARS.map((par, at) => (at < 9 ? par : '')), PARS, PARS, PARS];
  await load([['Name', 'Round', ...HOLES], ...cards.map((holes, at) => ['Al', at + 1, ...holes])], AT_HERON);
  await committee.round(1, { pcc: -1 });
  await committee.round(2, { close: true });
  await committee.entry('Al', { status: 'disqualified', round: 3 });
  await committee.round(4, { rating: null });
  await committee.round(5, { play: 'scramble' });
  expect(await repository.handicap('Al')).toMatchObject({
    leftOut: { unrated: 1, other: 3 },
    scores: [{ inForce: 10, strokes: null, adjusted: 75, differential: 4 }],
  });
});

test('seventeen holes count once the round is closed, and at once on a casual card', async () => {
  const { committee, repository, load } = await society([1, 'Al', 18, 'White']);
  const adjusted = async () => (await repository.handicap('Al')).scores.map((score) => score.adjusted);
  const rows = [
    ['Name', 'Date', 'Index', 'Tee', ...HOLES],
    ['Al', '2025-05-01', 18, 'White', ...card({ 18: '' })],
  ];
  await load(rows, AT_HERON);
  expect(await adjusted()).toEqual([]);
  await committee.round(1, { close: true });
  expect(await adjusted()).toEqual([73]);
  await load(rows, { course: 'Heron Links', casual: true }, 'log.csv');
  expect(await adjusted()).toEqual([73, 73]);
});

test('a member is added twice only as a namesake, and both need IDs', async () => {
  const { committee, roll } = await society(['', 'Jo Jigger', 10, '']);
  const refusal = (options: object) =>
    committee.member('jo jigger', { add: true, ...options }).then(String, worded);
  expect(await refusal({ id: '7', index: 20 })).toBe(
    [
      '"Jo Jigger" is a member already. Two members of one name each need their own ID.',
      'To change that member, run: golf member "Jo Jigger" --id "7" --index 20',
      'To give that member an ID before adding a namesake, run: golf member "Jo Jigger" --id ID',
    ].join('\n'),
  );
  await committee.member('Jo Jigger', { id: '3' });
  for (const options of [{}, { id: '003' }]) expect(await refusal(options)).toContain('add: --id ID');
  await committee.member('Jo Jigger', { add: true, id: '7', index: 20 });
  expect(await roll()).toEqual([
    ['Jo Jigger #3', '3', 10, null],
    ['Jo Jigger #7', '7', 20, null],
  ]);
});

test('a revision gives each member the index of their own record, and changes no result', async () => {
  const names = Array.from({ length: 25 }, (_, at) => `Player ${at + 10}`);
  const { committee, repository, load, board, roll, undoLast } = await society(
    ...names.map((name) => ['', name, 3, 'White']),
  );
  const rows = names
    .slice(1)
    .flatMap((name, at) => [1, 2, 3].map((round) => [name, round, ...card({ 1: at % 3, 18: round })]));
  await load([['Name', 'Round', ...HOLES], ...rows], AT_HERON);
  const [results, given] = [await board(), await roll()];
  const { members } = await committee.members({ revise: true });
  expect(members.slice(0, 5).map(({ index }) => index)).toEqual([3, -1, 0, 1, -1]);
  expect((await repository.handicap('Player 13')).index).toBe(1);
  expect(await board()).toEqual(results);
  await undoLast();
  expect(await roll()).toEqual(given);
});

describe("a league's handicap", () => {
  const NINE = {
    pars: PARS.slice(0, 9),
    strokeIndexes: STROKE_INDEXES.slice(0, 9),
    columns: ['Round', 'Handicap'],
  };
  const league = async (...overs: (number | string)[]) => {
    const ours = await society();
    const weeks = overs.map((over, at) => ['Al', at + 1, at === 0 ? 8 : '', ...card({ 5: over }, NINE.pars)]);
    await ours.load(sheet(weeks, NINE), {
      format: 'net',
      handicapHoles: 9,
      leagueHandicap: '3/4',
      leaguePercent: 90,
    });
    const played = async (rules = {}) =>
      (await ours.repository.scorecard('Al', rules)).rounds.map(({ handicap }) => handicap);
    return { ...ours, played };
  };

  test('is seen by a report of one round, and under rules given for the call', async () => {
    const { repository, played } = await league(9, 5, 12, 6, 7);
    expect(await played()).toEqual([8, 8, 6, 8, 6]);
    expect((await repository.leaders({ round: 3 })).players).toMatchObject([{ handicap: 6, score: 6 }]);
    expect(await played({ leagueHandicap: '1/1', leaguePercent: 100 })).toEqual([8, 9, 5, 12, 6]);
    expect(await played({ leagueHandicap: null })).toEqual([8, 8, 8, 8, 8]);
    expect(await repository.handicaps()).toMatchObject({ round: 6, players: [{ handicap: 5 }] });
  });

  test('is overridden for one round alone, even when that round is deleted', async () => {
    const { committee, played } = await league(10, 10, 10, 10);
    await committee.entry('Al', { handicap: 4 });
    await committee.entry('Al', { handicap: 2, round: 3 });
    expect(await played()).toEqual([4, 9, 2, 9]);
    await committee.delete({ tournament: 'medal', round: 3 });
    expect(await played()).toEqual([4, 9, 9]);
  });

  test('counts a pick-up as net double bogey, and passes over an unfinished card', async () => {
    expect(await (await league('X', '', 0)).played()).toEqual([8, 3, 3]);
  });
});

test('a terminal gets the latest hundred scores of a long record, and CSV them all', async () => {
  const { golf } = club();
  const rows = Array.from({ length: 101 }, (_, at) => [`${1920 + at}-06-01`, 90, 72, 113]);
  await golf('import', csvFile([['Date', 'Score', 'Rating', 'Slope'], ...rows]), '--player', 'Al');
  const { stdout } = await golf('handicap', 'Al');
  expect(stdout).toContain('index 18.0 · 101 scores');
  expect([stdout.match(/-06-01/g)?.length, stdout.match(/18\.0\*/g)?.length]).toEqual([100, 8]);
  expect(stdout).toContain('only an authorised association');
  expect((await golf('handicap', 'Al', '--csv')).stdout).toContain('1920-06-01');
});
