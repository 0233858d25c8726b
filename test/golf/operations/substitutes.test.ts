import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../../src/golf/scoring/arithmetic.js';
import { scratchFolder } from '../../support/run.js';
import { type Cells, csvFile, PARS, STROKE_INDEXES } from '../support.js';
import { CUP, type Office, office } from './write/support.js';

const NINE = PARS.slice(0, 9);
const TWO = [
  ['Al', 'Owls', 0],
  ['Bo', 'Owls', 9],
  ['Cy', 'Larks', 1],
  ['Di', 'Larks', 8],
];
const THREE = [...TWO, ['Ed', 'Wrens', 2], ['Flo', 'Wrens', 7]];
const inRound = (round: number) => ({ ...CUP, round });

/** Two teams meet twice. Of three, the Owls rest in round 1. */
async function league(players = TWO, schedule = {}) {
  const club = await office();
  const { committee } = club;
  await committee.course('Heron', { pars: PARS, strokeIndex: STROKE_INDEXES });
  await committee.new('Cup', { course: 'Heron', nine: 'front', format: 'net', handicapHoles: 9 });
  await committee.import(csvFile([['Name', 'Team', 'Handicap'], ...players]), CUP);
  await committee.draw({ ...CUP, roundRobin: true, ...schedule });
  if (players === TWO) await committee.draw({ ...inRound(2), roundRobin: true, ...schedule });
  return club;
}

const pairsOf = async ({ repository }: Office, round: number) =>
  (await repository.matches(inRound(round))).matches.map(({ sides }) =>
    sides.map(({ name, team }) => `${name} (${team})`).join(' v '),
  );
const groupsOf = async ({ repository }: Office, round: number) =>
  (await repository.draw(inRound(round))).groups.map(({ players }) => players.join(' '));
const samForAl = ({ committee }: Office, round = 1) =>
  committee.substitute('Sam', { ...inRound(round), for: 'Al', handicap: 3 });
const namesIn = (club: Office) => club.entries().map(({ name }) => name);

const REGULARS = ['Al (Owls) v Cy (Larks)', 'Bo (Owls) v Di (Larks)'];
const WITH_SAM = ['Sam (Owls) v Cy (Larks)', 'Bo (Owls) v Di (Larks)'];

describe('a substitute', () => {
  test("takes the regular's team, match and group, and is in no other round", async () => {
    const club = await league();
    const { committee, repository } = club;
    await committee.draw({ ...inRound(1), size: 2, order: 'handicap' });
    const { changes } = await samForAl(club);
    expect(changes).toEqual(['Sam: entered', 'Round 1: Sam plays for Al', 'Sam: handicap 3']);
    expect([await pairsOf(club, 1), await groupsOf(club, 1)]).toEqual([WITH_SAM, ['Cy Sam', 'Bo Di']]);

    await committee.draw({ ...inRound(3), roundRobin: true, size: 4 });
    expect([await pairsOf(club, 3), await groupsOf(club, 3)]).toEqual([REGULARS, ['Al Bo Cy Di']]);
    await committee.contest('Skins', { ...CUP, add: true, kind: 'skins', eachRound: true, fee: 5 });
    for (const name of ['Al', 'Bo', 'Cy', 'Di']) await committee.card(name, NINE, inRound(2));
    expect(await repository.contest('Skins', inRound(2))).toMatchObject({ stillOut: [], pot: 20 });
    const { players } = await repository.leaders(undefined, { ...inRound(2), all: true });
    expect(players.map(({ name }) => name)).not.toContain('Sam');
    expect((await repository.blankCards(inRound(2))).cards).toHaveLength(4);
  });

  test('is paired where the regular is named, and is one of their team in their stead', async () => {
    const club = await league();
    const { committee } = club;
    await samForAl(club);
    await committee.match(1, { ...inRound(1), remove: true });
    await committee.match(1, 'Al', 'Cy', inRound(1));
    expect(await pairsOf(club, 1)).toEqual(WITH_SAM);

    await committee.match(2, { ...inRound(1), remove: true });
    await committee.match(1, 'Owls', 'Larks', inRound(1));
    expect(await pairsOf(club, 1)).toEqual(['Bo & Sam (Owls) v Cy & Di (Larks)']);
  });

  test('keeps the match when a sheet of the fixtures comes again', async () => {
    const club = await league();
    await samForAl(club);
    await club.committee.card('Sam', NINE, inRound(1));
    const rows = [
      ['Name', 'Match'],
      ['Al', 1],
      ['Cy', 1],
      ['Bo', 2],
      ['Di', 2],
    ];
    await club.committee.import(csvFile(rows), CUP);
    expect(await pairsOf(club, 1)).toEqual(WITH_SAM);
  });

  test("shares the ball that is scored under the team's name", async () => {
    const club = await office();
    const { committee, repository } = club;
    await committee.import(csvFile([['Name', 'Team', 'Handicap'], ...TWO]), {
      ...CUP,
      play: 'scramble',
      pars: NINE,
    });
    await samForAl(club);
    await committee.card('Owls', NINE, CUP);
    expect((await repository.leaders(CUP)).players[0]).toMatchObject({ players: ['Bo', 'Sam'], strokes: 36 });
  });

  test('leaves no card to a regular who has another status than absent', async () => {
    const club = await league();
    const { committee } = club;
    await committee.rules({ ...CUP, league: false });
    await committee.entry('Al', { ...inRound(1), status: 'withdrawn' });
    await samForAl(club, 2);
    const sheet = csvFile([
      ['Name', 'Round', ...upTo(9)],
      ['Al', 2, ...NINE],
    ]);
    for (const score of [() => committee.card('Al', NINE, inRound(2)), () => committee.import(sheet, CUP)])
      expect(await club.refusal(score)).toContain('Sam already plays for Al in round 2');
  });

  test('who comes again keeps their handicap, and not their team', async () => {
    const club = await league();
    await samForAl(club, 2);
    await club.committee.substitute('Sam', { ...inRound(1), for: 'Di' });
    const sam = (round: number) => club.entries('Cup', round).find(({ name }) => name === 'Sam');
    expect([sam(1), sam(2)]).toMatchObject([
      { team: 'Larks', handicap: 3 },
      { team: 'Owls', handicap: 3 },
    ]);
  });

  test("in a scramble shares the side's handicap in the regular's stead", async () => {
    const club = await office();
    const { committee, repository } = club;
    await committee.course('Heron', { pars: PARS, strokeIndex: STROKE_INDEXES });
    await committee.new('Cup', { course: 'Heron', format: 'net', play: 'scramble' });
    await committee.import(csvFile([['Name', 'Team', 'Handicap'], ...TWO]), CUP);
    await committee.substitute('Sam', { ...CUP, for: 'Al', handicap: 20 });
    await committee.card('Bo', PARS, CUP);
    // 35% of 9 and 15% of 20.
    expect((await repository.leaders(1, CUP)).players[0]).toMatchObject({
      players: ['Bo', 'Sam'],
      handicap: 6,
    });
  });

  test('in a knockout wins for the regular', async () => {
    const club = await office();
    const { committee } = club;
    await club.load(['Al', 'Bo', 'Cy', 'Di'].map((name) => [name, ...PARS.map(() => '')]));
    await committee.draw({ ...CUP, knockout: true });
    await committee.substitute('Sam', { ...CUP, for: 'Al' });
    for (const [label, winner] of [
      ['SF1', 'Sam'],
      ['SF2', 'Bo'],
    ] as const)
      await committee.match(label, { ...CUP, winner, by: '1 up' });
    await committee.draw({ ...CUP, knockout: true });
    expect(await pairsOf(club, 2)).toEqual(['Al (null) v Bo (null)']);
  });

  test('who is a member brings their index', async () => {
    const club = await league();
    await club.committee.member('Sam', { add: true, index: 12.4 });
    await club.committee.substitute('sam', { ...inRound(1), for: 'Al' });
    expect(club.entries().at(-1)).toMatchObject({ name: 'Sam', index: 12.4 });
  });

  test('from a team that rests is back in it the next week', async () => {
    const club = await league(THREE);
    const later = await pairsOf(club, 2);
    await club.committee.substitute('Al', { ...inRound(1), for: 'Cy' });
    await club.committee.card('Al', NINE, inRound(1));
    expect((await pairsOf(club, 1))[0]).toBe('Al (Larks) v Ed (Wrens)');
    expect(await pairsOf(club, 2)).toEqual(later);
  });

  test('stays through a new draw, unless it gives them a match of their own', async () => {
    const club = await league(THREE);
    const again = () => club.committee.draw({ ...CUP, roundRobin: true, replace: true });
    await club.committee.substitute('Al', { ...inRound(1), for: 'Cy' });
    const all = () => Promise.all([1, 2, 3].map((round) => pairsOf(club, round)));
    const before = await all();
    await again();
    expect(await all()).toEqual(before);
    await club.committee.entry('Ed', { ...CUP, handicap: -1 });
    expect(await club.refusal(again)).toContain(
      'Al plays for Cy in round 1, and this draw gives them a match',
    );
  });

  test('is taken back, or undone, as if they had never come', async () => {
    const club = await league();
    await club.committee.entry('Al', { ...inRound(2), status: 'absent' });
    const state = async () => [club.entries(), club.rows('select * from cards')];
    const before = await state();
    await club.undo((await samForAl(club)).id as number);
    expect(await state()).toEqual(before);
    await samForAl(club);
    await club.committee.substitute('Sam', { ...inRound(1), remove: true });
    expect(await state()).toEqual(before);
  });

  test('with scores is neither taken back nor undone', async () => {
    const club = await league();
    await samForAl(club, 2);
    const { id } = await samForAl(club);
    await club.score('Sam', 1, 4, 1);
    const remove = () => club.committee.substitute('Sam', { ...inRound(1), remove: true });
    expect(await club.refusal(remove)).toContain('Sam has scores in round 1');
    expect(await club.refusal(() => club.undo(id as number))).toContain('has scores');
  });

  test.each([
    ['Cy', { for: 'Bo' }, 'Cy is already playing in round 1, in match 1'],
    ['Sam', { for: 'Bo' }, 'Sam already plays for Al in round 1'],
    ['Tom', { for: 'Al' }, '--round 1 --remove'],
    ['Tom', { for: 'Sam' }, 'Sam already plays for Al'],
    ['Al', { for: 'Bo' }, 'Sam already plays for Al'],
    ['Tom', { for: 'Sam', round: 3 }, 'Sam does not play in round 3'],
    ['Tom', { for: 'Di' }, 'Di has scores in round 1'],
    ['Tom', { for: 'Zed' }, 'Zed'],
    ['Bo', { for: 'bo' }, 'their own substitute'],
    ['Tom', {}, '--for PLAYER'],
    ['Tom', { for: 'Bo', round: undefined }, '--round N'],
    ['Tom', { for: 'Bo', round: 2 }, '--reopen'],
    ['Tom', { for: 'Bo', tee: 'Pink' }, 'Pink'],
    ['Bo', { remove: true }, 'Bo is not a substitute in round 1'],
  ])('is refused: %s %o', async (name, options, words) => {
    const club = await league();
    await club.committee.draw({ ...inRound(3), roundRobin: true });
    await samForAl(club);
    await club.score('Di', 1, 4, 1);
    await club.committee.round(2, { ...CUP, close: true });
    const step = () => club.committee.substitute(name, { ...inRound(1), ...options });
    expect(await club.refusal(step)).toContain(words);
  });

  test('follows a merge of the regular, but is not merged with them', async () => {
    const club = await league();
    const { committee } = club;
    await samForAl(club);
    const merge = (old: string, kept: string) => committee.rename('player', old, kept, { merge: true });
    expect(await club.refusal(() => merge('Sam', 'Al'))).toContain('substitution');
    await committee.entry('Albert', { ...CUP, add: true, handicap: 0 });
    await committee.card('Albert', Array(9).fill(4), inRound(1));
    expect(await club.refusal(() => merge('Albert', 'Al'))).toContain('a substitute played');
    for (const name of ['Alan', 'Samuel']) await committee.member(name, { add: true });
    await merge('Al', 'Alan');
    await merge('Sam', 'Samuel');
    await committee.substitute('Samuel', { ...inRound(1), remove: true });
    expect((await pairsOf(club, 1))[0]).toBe('Alan (Owls) v Cy (Larks)');
  });

  test('who is deleted gives the place back, and one whose regular is deleted keeps it for the night', async () => {
    const club = await league();
    await samForAl(club);
    const { id } = await club.committee.delete({ ...CUP, player: 'Sam' });
    expect(await pairsOf(club, 1)).toEqual(REGULARS);
    await club.undo(id as number);
    await club.committee.delete({ ...CUP, player: 'Al' });
    expect([await pairsOf(club, 1), club.entries('Cup', 2).at(-1)?.team]).toEqual([WITH_SAM, null]);
  });

  test('goes with the only round that they came for', async () => {
    const club = await league();
    await samForAl(club, 2);
    await club.committee.delete(inRound(2));
    expect(namesIn(club)).toEqual(['Al', 'Bo', 'Cy', 'Di']);
  });
});

describe('a Sub for column', () => {
  const week = (...rows: Cells[]) =>
    csvFile([['Name', 'Round', 'Sub for', 'Team', 'Match', ...upTo(9)], ...rows]);
  const row = (name: string, regular = '', team = '', match = '') => [name, 1, regular, team, match, ...NINE];

  test.each(['', '1'])('fills the fixture that is drawn, once: Match "%s"', async (match) => {
    const club = await league();
    await club.committee.draw({ ...inRound(1), size: 2, order: 'handicap' });
    const rows = [row('Sam', 'al', 'Subs', match), row('Cy', 'no', '', match)];
    await club.committee.import(week(...rows), CUP);
    await club.committee.import(week(...rows, row('Bo')), CUP);
    expect([await pairsOf(club, 1), await groupsOf(club, 1)]).toEqual([WITH_SAM, ['Cy Sam', 'Bo Di']]);
    expect([await pairsOf(club, 2), club.entries('Cup', 2).at(-1)?.team]).toEqual([REGULARS, null]);
  });

  test('may name a regular who has no row, in the file that begins a tournament', async () => {
    const club = await office();
    await club.committee.import(week(row('Sam', 'Al', 'Owls', '1'), row('Cy', '', 'Larks', '1')), CUP);
    expect(await pairsOf(club, 1)).toEqual(['Sam (Owls) v Cy (Larks)']);
    expect(club.entries('Cup', 2).map(({ team }) => team)).toEqual(['Owls', 'Larks', null]);
  });

  test.each([
    [[row('Sam', 'Alf')], 'row 2: '],
    [[row('Sam', 'Sam')], 'their own substitute'],
    [[row('Sam', 'Al'), row('Al')], 'Al has scores in round 1'],
    [[row('Sam', 'Al'), row('Tom', 'Al')], 'row 3: Sam already plays for Al'],
    [[row('Cy', 'Bo')], 'Cy is already playing in round 1'],
    [[row('Sam', 'yes')], 'is not a name'],
  ])('is refused: %#', async (rows, words) => {
    const club = await league();
    expect(await club.refusal(() => club.committee.import(week(...rows), CUP))).toContain(words);
  });

  test('is refused, as the command is, for a regular whose team rests', async () => {
    const club = await league(THREE);
    const refusal = await club.refusal(() => club.committee.import(week(row('Sam', 'Al')), CUP));
    expect(refusal).toContain('row 2: Al does not play in round 1');
  });

  test('is refused for a substitute who has a status in the round, unless the row gives it', async () => {
    const club = await league(THREE);
    await club.committee.entry('Al', { ...inRound(1), status: 'disqualified' });
    const load = (status: string) =>
      club.committee.import(
        csvFile([
          ['Name', 'Round', 'Sub for', 'Status', ...upTo(9)],
          ['Al', 1, 'Cy', status, ...NINE],
        ]),
        CUP,
      );
    expect(await club.refusal(() => load(''))).toContain('Al is marked disqualified in round 1');
    await load('NR');
    expect((await pairsOf(club, 1))[0]).toBe('Al (Larks) v Ed (Wrens)');
  });

  test('keeps a later file from scoring the regular, even by replacing', async () => {
    const club = await league();
    await club.committee.import(week(row('Sam', 'Al')), CUP);
    const load = () => club.committee.import(week(row('Al')), { ...CUP, replace: true });
    expect(await club.refusal(load)).toContain('Sam already plays for Al in round 1');
  });

  test('goes with a regular who changes team, unless their card is in, and an export says so', async () => {
    const [club, copy] = [await league(), await office()];
    const { committee } = club;
    for (const round of [1, 2]) await samForAl(club, round);
    await committee.card('Sam', NINE, inRound(1));
    await committee.entry('Al', { ...CUP, team: 'Wrens' });
    const file = join(scratchFolder(), 'cup.csv');
    await club.repository.export(file, CUP);
    await copy.committee.import(file, CUP);
    for (const each of [club, copy]) {
      expect([(await pairsOf(each, 1))[0], (await pairsOf(each, 2))[0]]).toEqual([
        'Sam (Owls) v Cy (Larks)',
        'Sam (Wrens) v Cy (Larks)',
      ]);
    }
  });

  test('is in an export, which imports as it stood', async () => {
    const [club, copy] = [await league(THREE), await office()];
    const { committee } = club;
    await committee.substitute('Al', { ...inRound(1), for: 'Cy' });
    await committee.substitute('Sam', { ...inRound(2), for: 'Bo', handicap: 3 });
    await committee.substitute('Sam', { ...inRound(3), for: 'Di' });
    await committee.card('Al', NINE, inRound(1));
    await committee.delete({ ...CUP, player: 'Di' });
    const file = join(scratchFolder(), 'cup.csv');
    await club.repository.export(file, CUP);
    await copy.committee.import(file, CUP);
    const state = async (of: Office) => [
      (await of.repository.matches(CUP)).matches,
      [1, 2, 3].map((round) => of.entries('Cup', round).map(({ name, team }) => [name, team])),
    ];
    expect(await state(copy)).toEqual(await state(club));
  });
});

describe("a league's draw", () => {
  test('is a week apart, on each nine in turn', async () => {
    const club = await league(THREE, { weekly: '2026-02-26', alternateNines: true });
    await club.committee.draw({
      ...inRound(4),
      roundRobin: true,
      alternateNines: true,
      weekly: '2026-04-02',
    });
    const { rounds, rules } = club.tournament();
    expect(rules.league).toBe(true);
    expect(rounds.slice(0, 4).map(({ date, nine, pars }) => `${date} ${nine} ${pars?.[1]}`)).toEqual([
      '2026-02-26 front 5',
      '2026-03-05 back 3',
      '2026-03-12 front 5',
      '2026-04-02 back 3',
    ]);
  });

  test('pairs an absentee, whose opponent still has a group', async () => {
    const club = await league();
    await club.committee.entry('Al', { ...inRound(2), status: 'absent' });
    await club.committee.draw({ ...inRound(2), roundRobin: true, replace: true, size: 4 });
    expect([await pairsOf(club, 2), await groupsOf(club, 2)]).toEqual([REGULARS, ['Bo Cy Di']]);
  });

  test("keeps a fixture's matches in one group", async () => {
    const club = await league([...THREE, ['Gus', 'Jays', 3], ['Hal', 'Jays', 6]]);
    await club.committee.draw({ ...inRound(1), order: 'handicap' });
    expect((await groupsOf(club, 1)).sort()).toEqual(['Al Bo Gus Hal', 'Cy Di Ed Flo']);
  });

  test('lines up lowest with lowest, substitutes too, until a fixture has a score', async () => {
    const club = await league();
    const lineUps = () => club.committee.draw({ ...inRound(1), lineups: true });
    await club.committee.draw({ ...inRound(1), size: 2, order: 'handicap' });
    await club.committee.substitute('Sam', { ...inRound(1), for: 'Al', handicap: 12 });
    await lineUps();
    const pairs = ['Bo (Owls) v Cy (Larks)', 'Sam (Owls) v Di (Larks)'];
    expect([await pairsOf(club, 1), await groupsOf(club, 1)]).toEqual([pairs, ['Bo Cy', 'Di Sam']]);
    await club.score('Di', 1, 4, 1);
    await club.committee.entry('Sam', { ...inRound(1), handicap: 0 });
    expect((await lineUps()).id).toBeNull();
  });

  test("lines up by the league's own handicaps", async () => {
    const club = await league();
    await club.committee.rules({ ...CUP, leagueHandicap: '1/1' });
    await club.committee.card(
      'Al',
      NINE.map((par) => par + 2),
      inRound(1),
    );
    await club.committee.draw({ ...CUP, lineups: true });
    expect(await pairsOf(club, 2)).toEqual(['Bo (Owls) v Cy (Larks)', 'Al (Owls) v Di (Larks)']);
  });
});
