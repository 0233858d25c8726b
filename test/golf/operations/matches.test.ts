import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Committee, CourseRepository, type ImportOptions } from '../../../src/golf/index.js';
import { scratchFolder } from '../../support/run.js';
import { type Cells, card, csvFile, databaseWith, PARS, STROKE_INDEXES, sheet } from '../support.js';

const BLANK = PARS.map(() => '');
const tournament = 'medal';
const file = (columns: string[], rows: Cells[]) =>
  csvFile(sheet(rows, { columns, strokeIndexes: STROKE_INDEXES }));

async function clubOf(path: string, options: ImportOptions = {}) {
  const db = await databaseWith();
  const [committee, repository] = [new Committee(db), new CourseRepository(db)];
  const { notes } = await committee.import([path], options);
  const matches = async () =>
    (await repository.matches()).matches.map(
      ({ match, result, sides }) =>
        `${match}: ${sides.map(({ name, points }) => `${name} ${points}`).join(' v ')}, ${result}`,
    );
  const board = async (more = {}) =>
    (await repository.leaders({ all: true, ...more })).players.map(
      ({ position, name, score, status }) => `${position ?? status} ${name} ${score}`,
    );
  return { committee, repository, notes, matches, board };
}

const clubWith = (columns: string[], rows: Cells[], options?: ImportOptions) =>
  clubOf(file(columns, rows), options);

describe('sides', () => {
  const pairs = (round: number, birdies = 'Ann') =>
    [
      ['Ann', 'Owls'],
      ['Bo', 'Owls'],
      ['Cy', 'Larks'],
      ['Di', 'Larks'],
    ].map(([name, team]) => [name, round, team, ...card(name === birdies ? { 1: -1 } : {})]);

  test('a four-ball takes the best net ball, or the best two, and a partner may leave a blank', async () => {
    const { board } = await clubWith(
      ['Team', 'Handicap'],
      [
        ['Ann', 'Owls', 0, ...card({ 1: -1, 2: 1 })],
        // Strokes on holes 4 and 13.
        ['Bo', 'Owls', 2, ...card({ 1: 2, 13: 1, 18: 1 })],
        ['Cy', 'Larks', 0, ...card({ 5: 'X' })],
        ['Di', 'Larks', 0, ...card({ 5: 2, 18: '' })],
      ],
      { play: 'four-ball', format: 'net' },
    );
    expect(await board()).toEqual(['1 Owls -2', '2 Larks 2']);
    expect(await board({ format: 'stableford' })).toEqual(['1 Owls 38', '2 Larks 34']);
    expect(await board({ teamBest: 2 })).toEqual(['1 Owls 2', 'incomplete Larks 0']);
  });

  test('sides make the cut, and play off, together', async () => {
    const { board, committee } = await clubWith(['Round', 'Team'], [...pairs(1), ...pairs(2, 'Di')], {
      play: 'four-ball',
    });
    await committee.playoff('Bo');
    expect(await board()).toEqual(['1 Owls -1', '2 Larks -1']);
    expect(await board({ cut: 1, cutAfter: 1 })).toEqual(['1 Owls -1', 'cut Larks -1']);
  });

  test('rounds of different play are not added up, but each is an event', async () => {
    const { board, committee, repository } = await clubWith(
      ['Round', 'Team'],
      [...pairs(1), ...pairs(2, 'Di')],
    );
    await committee.round(1, { play: 'four-ball' });
    await expect(board()).rejects.toThrow('The play differs');
    expect(await board({ round: 1 })).toEqual(['1 Owls -1', '2 Larks 0']);
    expect((await repository.season()).warnings.join()).toContain('left out');
    const { players } = await repository.season({ tournament, points: [6, 3] });
    expect(players.map(({ name, points }) => `${name} ${points}`)).toEqual(['Di 9', 'Ann 7', 'Bo 7', 'Cy 4']);
  });

  test("a week's disqualification is for that week alone", async () => {
    const { committee, repository } = await clubWith(['Round', 'Team'], [...pairs(1), ...pairs(2)]);
    await committee.entry('Ann', { status: 'disqualified', round: 1 });
    expect(
      (await repository.season({ tournament })).players.find(({ name }) => name === 'Ann'),
    ).toMatchObject({ points: 10, played: 1 });
  });
});

describe('a single ball', () => {
  const foursomes = () =>
    clubWith(
      ['Playing handicap'],
      [
        ['Bo & Ann', 9, ...card({ 1: -1 })],
        ['Cy & Di', 4, ...card()],
      ],
      { play: 'foursomes', format: 'net' },
    );

  test('a row names a side, whose handicap follows it into a match and into the next round', async () => {
    const { board, committee, repository } = await foursomes();
    expect(await board()).toEqual(['1 Bo & Ann -10', '2 Cy & Di -4']);
    await committee.round(2);
    await committee.card('Ann', card(), { round: 2 });
    expect(await board({ round: 2 })).toEqual(['1 Bo & Ann -9']);
    await committee.match('Final', 'Ann & Bo', 'Cy & Di', { round: 2 });
    expect((await repository.match('final')).sides.map(({ players }) => players[0].strokes)).toEqual([5, 0]);
  });

  test("is scored through either player, and is on both scorecards but in nobody's profile", async () => {
    const { committee, repository } = await foursomes();
    await committee.score('Ann', 1, 6, { before: '3' });
    for (const name of ['Ann', 'Bo']) {
      expect((await repository.scorecard(name)).rounds).toMatchObject([
        { side: 'Bo & Ann', strokes: 74, net: 65 },
      ]);
      expect((await repository.profile(name)).rounds).toEqual([]);
    }
    expect((await repository.courses()).courses[0].record).toBeNull();
    expect(await repository.sql('select distinct play from round_results')).toEqual([{ play: 'foursomes' }]);
  });

  test('stays with the side when its holder is deleted', async () => {
    const { board, committee } = await foursomes();
    const { id } = await committee.delete({ tournament, player: 'Bo' });
    expect(await board()).toEqual(['1 Ann -10', '2 Cy & Di -4']);
    await committee.undo(id ?? 0);
    expect(await board()).toEqual(['1 Bo & Ann -10', '2 Cy & Di -4']);
  });

  test('keeps both its players when the round that entered them is deleted', async () => {
    const { board, committee } = await foursomes();
    await committee.round(2);
    await committee.card('Ann', card(), { round: 2 });
    await committee.delete({ tournament, round: 1 });
    expect(await board()).toEqual(['1 Bo & Ann -9']);
  });

  test('goes with all its players when its import is undone, unless a later round has it', async () => {
    const { board, committee, repository } = await foursomes();
    await committee.import([file(['Playing handicap'], [['Cy & Di', 4, ...card({ 2: 1 })]])], {
      tournament,
      round: 2,
    });
    await committee.undo(1);
    await committee.rules({ play: 'foursomes', format: 'net' });
    expect(await board()).toEqual(['1 Cy & Di -3']);
    expect((await repository.players()).players).toHaveLength(2);
  });

  test("counts once for its team, off the side's handicap", async () => {
    const rows = [
      ['Ann & Bo', 'Owls', 9, ...card()],
      ['Cy & Di', 'Owls', 4, ...card()],
    ];
    const { repository } = await clubWith(['Team', 'Playing handicap'], rows, {
      play: 'foursomes',
      format: 'net',
    });
    expect((await repository.teams({ teamBest: 2 })).teams).toMatchObject([{ name: 'Owls', score: -13 }]);
  });

  test('cannot have two scores, by a file or by a change of play', async () => {
    const rows = [
      ['Ann', 'Owls', ...card()],
      ['Bo', 'Owls', ...card({ 7: 1 })],
    ];
    await expect(clubWith(['Team'], rows, { play: 'scramble' })).rejects.toThrow(
      /rows 4 and 5: .*hole 7 is 4 for Ann but 5 for Bo/,
    );
    const { committee } = await clubWith(['Team'], rows);
    await expect(committee.rules({ play: 'scramble' })).rejects.toThrow('hole 7');
    await expect(committee.round(1, { play: 'greensomes' })).rejects.toThrow('hole 7');
  });

  test('is no four-ball', async () => {
    await expect(clubWith([], [['Ann & Bo', ...card()]], { play: 'four-ball' })).rejects.toThrow(
      'each player has their own',
    );
  });
});

describe('matches', () => {
  const COLUMNS = ['Match', 'Result'];
  const draw = () =>
    clubWith(COLUMNS, [
      ['Di', 10, '', ...BLANK],
      ['Cy', 10, '', ...BLANK],
      ['Bo', 9, '', ...card({ 1: -1 })],
      ['Ann', 9, '', ...card()],
    ]);
  const DRAWN = ['9: Bo 1 v Ann 0, 1 up', '10: Di 0 v Cy 0, null'];

  test('keep the order of their sides, and name no stroke-play winner', async () => {
    const { matches, committee, repository } = await draw();
    expect(await matches()).toEqual(DRAWN);
    await committee.round(1, { close: true });
    expect(await repository.leaders()).toMatchObject({ complete: true, final: false });
    expect((await repository.season()).tournaments).toEqual([]);
  });

  test('a recorded result outranks the holes, and takes every point only where there are none', async () => {
    const { matches, committee, repository } = await draw();
    await committee.rules({ matchPoints: 'match=4,hole=1' });
    await committee.match(9, { winner: 'ann', by: 'conceded' });
    await committee.match(10, { winner: 'Cy', by: '3&2' });
    expect(await matches()).toEqual(['9: Bo 9.5 v Ann 12.5, conceded', '10: Di 0 v Cy 22, 3&2']);
    expect((await repository.matches()).complete).toBe(true);
    await committee.match(10, { points: [1, 12] });
    expect((await matches())[1]).toBe('10: Di 1 v Cy 12, 3&2');
    await committee.match(10, { clear: true });
    expect((await matches())[1]).toBe(DRAWN[1]);
  });

  test('a bye is won, but is not played and gives no points', async () => {
    const { committee, repository } = await draw();
    await committee.match(10, 'Cy', { bye: true });
    const { matches, standings } = await repository.matches();
    expect(matches[1]).toMatchObject({ result: 'bye', winner: 'Cy' });
    expect(standings.find(({ name }) => name === 'Cy')).toMatchObject({ points: 0, played: 0 });
  });

  test.each([
    [(committee: Committee) => committee.match(1, 'Ann', 'Cy'), 'already in match 9'],
    [(committee: Committee) => committee.match(9, 'Ann', 'ann'), 'named twice'],
    [(committee: Committee) => committee.match(9, { winner: 'Cy', by: '1 up' }), 'not one side of match 9'],
    [(committee: Committee) => committee.match(9, { winner: 'Ann' }), 'needs its winner and its margin'],
    [(committee: Committee) => committee.match(9, { points: [3] }), 'has 2 sides'],
    [(committee: Committee) => committee.match(11, { halved: true }), 'has no match "11"'],
    [(committee: Committee) => committee.rename('player', 'Di', 'Cy', { merge: true }), 'play each other'],
  ])('slip %# is refused and changes nothing', async (slip, message) => {
    const { committee, matches } = await draw();
    await expect(slip(committee)).rejects.toThrow(message);
    expect(await matches()).toEqual(DRAWN);
  });

  test('a merge, a deletion and every change to a match can be undone', async () => {
    const { committee, matches } = await draw();
    await committee.entry('Cyril', { add: true });
    const ids = [
      await committee.match(10, { winner: 'Cy', by: '19 holes' }),
      await committee.rename('player', 'Cy', 'Cyril', { merge: true }),
      await committee.match(9, { remove: true }),
    ].map(({ id }) => id ?? 0);
    expect(await matches()).toEqual(['10: Di 0 v Cyril 1, 19 holes']);
    ids.push((await committee.delete({ tournament, player: 'Di' })).id ?? 0);
    for (const id of ids.reverse()) await committee.undo(id);
    expect(await matches()).toEqual(DRAWN);
  });

  test('an undo cannot bring a player back into a place that has been filled', async () => {
    const { committee } = await draw();
    const { id } = await committee.delete({ tournament, player: 'Cy' });
    await committee.entry('Eve', { add: true });
    await committee.match(10, 'Di', 'Eve');
    await expect(committee.undo(id ?? 0)).rejects.toThrow('has other sides by now');
  });

  test('a later file brings a result or a substitute, but overrules neither unasked', async () => {
    const { committee, matches } = await draw();
    const bring = (rows: Cells[], replace = false) =>
      committee.import([csvFile([['Name', ...COLUMNS], ...rows])], { tournament, replace });
    await bring([
      ['Eve', 10, ''],
      ['Di', 10, ''],
    ]);
    await bring([['Di', '', '2&1']]);
    expect((await matches())[1]).toBe('10: Eve 0 v Di 1, 2&1');
    await expect(bring([['Eve', 10, '1 up']])).rejects.toThrow('already has another result');
    await expect(
      bring([
        ['Cy', 9, ''],
        ['Bo', 9, ''],
      ]),
    ).rejects.toThrow('played by other sides');
    await expect(bring([['Cy', 9, '']])).rejects.toThrow('has 3 sides');
    await bring([['Eve', 10, '1 up']], true);
    expect((await matches())[1]).toBe('10: Eve 1 v Di 0, 1 up');
  });

  test('three sides, or two winners, are refused by their rows', async () => {
    const rows = (matches: string, results: string[] = []) =>
      [...matches].map((match, at) => [`P${at}`, match, results[at] ?? '', ...BLANK]);
    await expect(clubWith(COLUMNS, rows('11222'))).rejects.toThrow(
      /rows 6, 7 and 8: Match "2" of round 1 has 3 sides/,
    );
    await expect(clubWith(COLUMNS, rows('11', ['2&1', '1 up']))).rejects.toThrow(
      /rows 4 and 5: .* both sides/,
    );
    const { notes, matches } = await clubWith(COLUMNS, rows('111'));
    expect([notes.join(), await matches()]).toEqual([expect.stringContaining('Match column is ignored'), []]);
  });

  test('a nine has no front and back', async () => {
    const nine = csvFile(
      sheet(
        [
          ['Ann', 1, ...PARS.slice(9)],
          ['Bo', 1, ...PARS.slice(9)],
        ],
        { columns: ['Match'], pars: PARS.slice(9) },
      ),
    );
    await expect(clubOf(nine, { matchPoints: 'front=1,back=1' })).rejects.toThrow('no front and back');
  });

  test.each(['out.csv', 'out.xlsx'])('%s loses nothing of sides and matches', async (name) => {
    const rules = { format: 'net' } as const;
    const { committee, repository } = await clubWith(
      ['Round', 'Play', 'Match', 'Playing handicap', 'Start hole'],
      [
        ['Di & Bo', 1, 'scramble', 'B', 7, 10, ...card({ 10: -1 })],
        ['Cy & Ann', 1, '', 'B', 3, 10, ...card()],
        ['Flo & Eve', 1, '', '', 5, '', ...card()],
        ['Di', 2, 'singles', 1, 2, '', ...BLANK],
        ['Ann', 2, '', 1, 6, '', ...BLANK],
      ],
      rules,
    );
    await committee.match(1, { winner: 'Ann', by: '4&3', points: [0.5, 3] });
    await committee.match(2, 'Bo', { bye: true, round: 2 });
    await committee.round(3, { play: 'four-ball' });
    await committee.match('Final', 'Flo & Ann', 'Eve & Bo', { round: 3, halved: true });
    const path = join(scratchFolder(), name);
    await repository.export(path);
    const again = (await clubOf(path, { ...rules, tournament })).repository;
    expect(await again.matches()).toEqual(await repository.matches());
    expect(await again.match('B')).toEqual(await repository.match('B'));
    expect(await again.leaders({ round: 1 })).toEqual(await repository.leaders({ round: 1 }));
  });
});
