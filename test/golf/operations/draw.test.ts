import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/run.js';
import { card, csvFile, PARS, STROKE_INDEXES } from '../support.js';
import { CUP, type Office, office } from './write/support.js';

const BLANK = PARS.map(() => '');
const nameOf = (number: number) => `P${String(number).padStart(2, '0')}`;

/** Players whose handicaps are their numbers. */
async function entered(players: number, options = {}, teamOf = (_: number) => '') {
  const club = await office();
  const rows = Array.from({ length: players }, (_, at) => [nameOf(at + 1), at + 1, teamOf(at), ...BLANK]);
  await club.load(
    rows,
    { format: 'net', ...options },
    { columns: ['Handicap', 'Team'], strokeIndexes: STROKE_INDEXES },
  );
  return club;
}

const sheetOf = async ({ repository }: Office, round?: number) =>
  (await repository.draw({ ...CUP, round })).groups.map(
    ({ group, time, hole, players }) => `${group} ${time} ${hole}: ${players.join(' ')}`,
  );

const pairsOf = async ({ repository }: Office, round?: number) =>
  (await repository.matches({ ...CUP, round })).matches.map(
    ({ match, sides }) => `${match}: ${sides.map(({ name }) => name).join(' v ')}`,
  );

describe('tee times', () => {
  test('go by handicap, without those who have withdrawn before or since', async () => {
    const club = await entered(8);
    await club.committee.entry('P08', { ...CUP, status: 'withdrawn' });
    await club.committee.draw({ ...CUP, start: '8:55', every: 8, order: 'handicap' });
    expect(await sheetOf(club)).toEqual(['1 08:55 1: P01 P02 P03', '2 09:03 1: P04 P05 P06 P07']);
    await club.committee.entry('P05', { ...CUP, status: 'withdrawn' });
    expect((await sheetOf(club))[1]).toBe('2 09:03 1: P04 P06 P07');
  });

  test("can be set for one group, and show each player's team and playing handicap", async () => {
    const club = await entered(4, { allowance: 50 }, (at) => (at % 2 ? 'Owls' : 'Larks'));
    await club.committee.draw({ ...CUP, start: '9:00', size: 2, order: 'handicap' });
    const { groups } = await club.committee.draw({ ...CUP, group: '1', time: '9:30' });
    expect(await sheetOf(club)).toEqual(['2 09:10 1: P03 P04', '1 09:30 1: P01 P02']);
    expect(groups[0]?.lineUp[1]).toMatchObject({ name: 'P04', team: 'Owls', playingHandicap: 2 });
    const unknown = () => club.committee.draw({ ...CUP, group: '3', time: '9:30' });
    expect(await club.refusal(unknown)).toContain('has no group "3"');
  });

  test("come back from their own file, which fixes nobody's playing handicap", async () => {
    const club = await entered(1);
    const header = ['round', 'group', 'time', 'startHole', 'name', 'team', 'side', 'tee', 'playingHandicap'];
    await club.committee.import(csvFile([header, [1, 4, '10:00', 1, 'P01', '', '', '', 1]]), CUP);
    expect([await sheetOf(club), club.entries()[0]?.playingHandicap]).toEqual([['4 10:00 1: P01'], null]);
  });

  test('send the leaders out last, after the cut', async () => {
    const club = await office();
    await club.load(
      [1, 2, 3, 4, 5].map((each) => [nameOf(each), ...card({ 1: each })]),
      { cut: 4, cutAfter: 1 },
    );
    expect(await club.refusal(() => club.committee.draw({ ...CUP, order: 'standings' }))).toContain(
      'no standings',
    );
    await club.committee.round(2, CUP);
    await club.committee.draw({ ...CUP, order: 'standings', size: 2 });
    expect(await sheetOf(club)).toEqual(['1 null 1: P03 P04', '2 null 1: P01 P02']);
  });

  test('are replaced only when that is asked for, and undo brings the earlier ones back', async () => {
    const club = await entered(6);
    await club.committee.draw({ ...CUP, shotgun: true, size: 2, seed: 1 });
    const first = await sheetOf(club);
    expect(await club.refusal(() => club.committee.draw(CUP))).toContain('--replace');
    const { id } = await club.committee.draw({ ...CUP, replace: true, order: 'handicap' });
    expect(await sheetOf(club)).toEqual(['1 null 1: P01 P02 P03', '2 null 1: P04 P05 P06']);
    await club.undo(id as number);
    expect(await sheetOf(club)).toEqual(first);
  });

  test('of a shotgun on the back nine begin at the tenth, and double up', async () => {
    const club = await entered(11);
    await club.committee.round(1, { ...CUP, nine: 'back' });
    const { groups } = await club.committee.draw({ ...CUP, shotgun: true, size: 1 });
    expect(groups.map(({ hole }) => hole)).toEqual([10, 11, 12, 12, 13, 14, 15, 16, 17, 17, 18]);
  });

  test('keep partners and matches together, whatever the lot', async () => {
    const club = await entered(10, { play: 'four-ball' }, (at) => `T${at % 5}`);
    await club.committee.match('A', 'T0', 'T3', CUP);
    for (const seed of [1, 2, 3, 4]) {
      const { groups } = await club.committee.draw({ ...CUP, seed, replace: true });
      const groupOf = (number: number) => groups.findIndex(({ players }) => players.includes(nameOf(number)));
      expect([6, 7, 8, 9, 10, 4].map(groupOf)).toEqual([1, 2, 3, 4, 5, 1].map(groupOf));
      expect(groups.flatMap(({ players }) => players)).toHaveLength(10);
    }
  });

  test('list a late entry until it is put in a group, whose start it takes', async () => {
    const club = await entered(4);
    await club.committee.draw({ ...CUP, size: 2, shotgun: true, start: '1 pm', order: 'handicap' });
    await club.committee.entry('Late', { ...CUP, add: true });
    expect((await club.repository.draw(CUP)).ungrouped).toEqual(['Late']);
    await club.committee.entry('Late', { ...CUP, group: '2' });
    await club.committee.entry('P01', { ...CUP, group: null });
    expect(await sheetOf(club)).toEqual(['1 13:00 1: P02', '2 13:00 2: Late P03 P04']);
  });

  test.each([
    [{ start: '23:55', size: 1 }, 'after midnight'],
    [{ start: '25:00' }, 'not a time of day'],
    [{ size: 0 }, 'size of a group'],
    [{ knockout: true, roundRobin: true }, 'do not go together'],
  ])('refuse %o', async (options, words) => {
    const club = await entered(2);
    expect(await club.refusal(() => club.committee.draw({ ...CUP, ...options }))).toContain(words);
  });
});

describe('a draw in a sheet', () => {
  test('is grouped by time and hole where it has no labels', async () => {
    const club = await office();
    const rows = [
      ['Name', 'Tee time', 'Start hole'],
      ['Ann', '1:10 PM', 1],
      ['Bo', '8.30', 10],
      ['Cy', '08:30', 1],
      ['Di', '0830', 1],
    ];
    await club.committee.import([csvFile(rows)], CUP);
    await club.committee.entry('Ann', { ...CUP, group: '2' });
    expect(await sheetOf(club)).toEqual(['1 08:30 1: Cy Di', '2 08:30 10: Ann Bo']);
  });

  test('needs a time only once for each group', async () => {
    const club = await office();
    await club.committee.import(
      [
        csvFile([
          ['Group', 'Time', 'Name'],
          ['B', '9:00', 'Bo'],
          ['B', '', 'Ann'],
          ['A', '9:10', 'Cy'],
        ]),
      ],
      CUP,
    );
    expect(await sheetOf(club)).toEqual(['B 09:00 1: Ann Bo', 'A 09:10 1: Cy']);
  });

  test('leaves a file that times each hole as readable as ever', async () => {
    const club = await office();
    const holes = PARS.map((par, at) => ['Ann', at + 1, par, par, `10:${at + 10}`]);
    await club.committee.import([csvFile([['Name', 'Hole', 'Par', 'Strokes', 'Time'], ...holes])], CUP);
    expect(club.totals()).toEqual({ Ann: 72 });
  });

  test.each(['csv', 'xlsx'])('comes back from an export as %s', async (ending) => {
    const [club, other] = [await entered(7), await office()];
    await club.committee.draw({ ...CUP, shotgun: true, start: '13:00', seed: 3 });
    const file = `${scratchFolder()}/cup.${ending}`;
    await club.repository.export(file, CUP);
    await other.committee.import([file], CUP);
    expect(await sheetOf(other)).toEqual(await sheetOf(club));
    expect(await sheetOf(other)).toHaveLength(2);
  });
});

describe('a knockout', () => {
  const win = ({ committee }: Office, label: string, winner: string) =>
    committee.match(label, { ...CUP, winner, by: '2&1' });

  test('gives the top seeds byes, and is drawn a round at a time to its final', async () => {
    const club = await entered(6);
    const next = () => club.committee.draw({ ...CUP, knockout: true });
    await next();
    expect(await pairsOf(club)).toEqual(['QF1: P01', 'QF2: P04 v P05', 'QF3: P02', 'QF4: P03 v P06']);
    await win(club, 'QF2', 'P05');
    await club.committee.match('QF4', { ...CUP, halved: true });
    expect(await club.refusal(next)).toContain('Match QF4 of round 1, P03 v P06, has no winner');
    await win(club, 'QF4', 'P03');
    await club.committee.entry('P02', { ...CUP, status: 'withdrawn' });
    await club.committee.draw({ ...CUP, knockout: true, start: '09:00' });
    expect(await pairsOf(club, 2)).toEqual(['SF1: P01 v P05', 'SF2: P03']);
    expect(await sheetOf(club, 2)).toEqual(['1 09:00 1: P01 P05']);
    await win(club, 'SF1', 'P05');
    expect((await club.repository.results(CUP)).complete).toBe(false);
    await next();
    await win(club, 'Final', 'P03');
    expect(await club.refusal(next)).toContain('P03 won the final');
    expect((await club.repository.results(CUP)).knockout).toMatchObject([{ match: 'Final', winner: 'P03' }]);
  });

  test('is seeded by a qualifying round, in the round after it', async () => {
    const club = await office();
    await club.load(
      [5, 4, 3, 2, 1].map((over, at) => [nameOf(at + 1), ...card({ 1: over })]),
      { cut: 4, cutAfter: 1 },
    );
    const { id, round } = await club.committee.draw({ ...CUP, knockout: true, order: 'standings' });
    expect([round, await pairsOf(club)]).toEqual([2, ['SF1: P05 v P02', 'SF2: P04 v P03']]);
    await club.undo(id as number);
    expect(club.tournament().rounds).toHaveLength(1);
  });

  test('is paired again only until it has begun', async () => {
    const club = await entered(3);
    const again = () => club.committee.draw({ ...CUP, knockout: true, replace: true });
    await again();
    await club.committee.entry('P04', { ...CUP, add: true, handicap: 9 });
    await again();
    expect(await pairsOf(club)).toEqual(['SF1: P01 v P04', 'SF2: P02 v P03']);
    await win(club, 'SF1', 'P01');
    expect(await club.refusal(again)).toContain('have begun');
  });
});

describe('a round robin', () => {
  test('of teams pairs the lowest with the lowest, and rests one team a round', async () => {
    const club = await entered(6, {}, (at) => `T${at % 3}`);
    const { matches } = await club.committee.draw({ ...CUP, roundRobin: true });
    const met = matches.map(({ sides }) =>
      sides
        .map(({ name }) => name)
        .sort()
        .join(' '),
    );
    expect(met.sort()).toEqual(['P01 P02', 'P01 P03', 'P02 P03', 'P04 P05', 'P04 P06', 'P05 P06']);
    expect(matches.map(({ round }) => round)).toEqual([1, 1, 2, 2, 3, 3]);
    expect(
      (await club.committee.draw({ ...CUP, round: 2 })).groups.flatMap(({ players }) => players),
    ).toHaveLength(4);
  });

  test('is not made twice by mistake, but can be followed by return fixtures', async () => {
    const club = await entered(4);
    await club.committee.draw({ ...CUP, roundRobin: true });
    expect(await club.refusal(() => club.committee.draw({ ...CUP, roundRobin: true }))).toContain('already');
    await club.committee.draw({ ...CUP, roundRobin: true, round: 4 });
    expect(await pairsOf(club)).toHaveLength(12);
  });
});

describe('the cards to print', () => {
  const strokesOn = async ({ repository }: Office) =>
    (await repository.blankCards(CUP)).cards.flatMap(({ balls }) =>
      balls.map(({ name, strokes, received }) => [
        name,
        strokes,
        STROKE_INDEXES.filter((_, at) => received[at]).sort(),
      ]),
    );

  test("mark each player's strokes, and those that a plus handicap gives back", async () => {
    const club = await entered(2);
    await club.committee.entry('P01', { ...CUP, handicap: -1 });
    expect(await strokesOn(club)).toEqual([
      ['P01', -1, [18]],
      ['P02', 2, [1, 2]],
    ]);
  });

  test('mark the difference in a match', async () => {
    const club = await entered(3);
    await club.committee.match('1', 'P01', 'P03', CUP);
    expect(await strokesOn(club)).toEqual([
      ['P01', 0, []],
      ['P02', 2, [1, 2]],
      ['P03', 2, [1, 2]],
    ]);
  });

  test('have one line for a single ball', async () => {
    const club = await entered(4, { play: 'foursomes' }, (at) => `T${at % 2}`);
    expect(await strokesOn(club)).toEqual([
      ['P01 & P03', 2, [1, 2]],
      ['P02 & P04', 3, [1, 2, 3]],
    ]);
  });
});
