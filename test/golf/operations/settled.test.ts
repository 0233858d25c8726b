import { describe, expect, test } from 'vitest';
import type { ImportOptions } from '../../../src/golf/index.js';
import { leadersReport } from '../../../src/golf/reports/leaders.js';
import { matchText } from '../../../src/golf/reports/match-words.js';
import { type Cells, card, csvFile, PARS, STROKE_INDEXES, sheet } from '../support.js';
import { CUP, type Office, office } from './write/support.js';

const NET = { format: 'net' } as const;
const NINE_PARS = PARS.slice(0, 9);
/** Par 74, out in 37. */
const RED_PARS = PARS.with(0, 5).with(9, 5);

/** "Cup" at Heath, from the White tee of par 72, with so many rounds open. */
async function cup(rules: ImportOptions = NET, rounds = 1) {
  const made = await office();
  const { committee } = made;
  for (const [tee, pars] of Object.entries({ White: PARS, Red: RED_PARS }))
    await committee.course('Heath', { tee, pars, strokeIndex: STROKE_INDEXES, rating: 72, slope: 113 });
  await committee.new('Cup', { course: 'Heath', tee: 'White', ...rules });
  for (let round = 2; round <= rounds; round++) await committee.round(round, CUP);
  return {
    ...made,
    /** Imports rows of a name, these columns and a card. With no Par row, the tees keep their own. */
    rowsOf: (columns: string[], players: Cells[], options: ImportOptions = {}, pars = PARS) =>
      committee.import([csvFile(sheet(players, { columns, pars }).toSpliced(1, 1))], { ...CUP, ...options }),
    play: (name: string, round: number, holes = card()) => committee.card(name, holes, { ...CUP, round }),
    /** What a player plays off in each round. */
    playsOff: (name: string) =>
      Promise.all(
        made.tournament().rounds.map(async ({ number: round }) => {
          const { players } = await made.repository.handicaps({ ...CUP, round });
          return players.find((player) => player.name === name)?.handicap;
        }),
      ),
  };
}

/** `1 Ann -2`: the position, name and score of everyone. */
async function board({ repository }: Office, options = {}) {
  const { players } = await repository.leaders({ ...CUP, all: true, ...options });
  return players.map(({ position, status, name, score }) => `${position ?? status} ${name} ${score}`);
}

/** Ann is off 10, and has played rounds 1 and 3 of four. */
async function annWithGaps() {
  const made = await cup(NET, 4);
  await made.committee.entry('Ann', { ...CUP, add: true, handicap: 10, team: 'Owls' });
  for (const round of [1, 3]) await made.play('Ann', round);
  return made;
}

describe('a change of terms', () => {
  test('for a round reaches the blank cards after it, and none with scores', async () => {
    const { committee, playsOff } = await annWithGaps();
    await committee.entry('Ann', { ...CUP, round: 1, handicap: 6 });
    expect(await playsOff('Ann')).toEqual([6, 6, 10, 6]);
  });

  test('for all rounds reaches every card', async () => {
    const { committee, playsOff, rows } = await annWithGaps();
    await committee.entry('Ann', { ...CUP, round: 'all', handicap: 6, team: 'Larks' });
    expect(await playsOff('Ann')).toEqual([6, 6, 6, 6]);
    expect(rows('select distinct team from round_results')).toEqual([['Larks']]);
  });

  test.each([{ handicap: 6 }, { team: 'Larks' }, { tee: 'Red' }])(
    'with no round is refused where it would alter one that was played: %j',
    async (change) => {
      const { committee, refusal } = await annWithGaps();
      expect(await refusal(() => committee.entry('Ann', { ...CUP, ...change }))).toMatch(
        /round 1 and 3.*--round 4.*--round all/s,
      );
    },
  );

  test('with no round fills a blank', async () => {
    const { committee, play, playsOff } = await cup(NET, 2);
    await committee.entry('Ann', { ...CUP, add: true });
    await play('Ann', 1);
    await committee.entry('Ann', { ...CUP, handicap: 6 });
    expect(await playsOff('Ann')).toEqual([6, 6]);
  });

  test('in a file needs --replace', async () => {
    const made = await cup();
    const offHandicap = (handicap: number, options = {}) =>
      made.rowsOf(['Handicap'], [['Ann', handicap, ...card()]], options);
    await offHandicap(9);
    expect(await made.refusal(() => offHandicap(12))).toMatch(/Ann, handicap: stored 9, file 12.*--replace/s);
    await offHandicap(12, { replace: true });
    expect(await board(made)).toEqual(['1 Ann -12']);
  });

  test('that a file writes once for several weeks goes only to the new ones', async () => {
    const { committee, playsOff } = await cup();
    const weeks = (handicap: number, ...totals: number[]) => {
      const header = ['Name', 'Handicap', ...totals.map((_, at) => `Week ${at + 1}`)];
      return committee.import([csvFile([header, ['Ann', handicap, ...totals]])], CUP);
    };
    await weeks(9, 80, 81);
    const { notes } = await weeks(12, 80, 81, 82);
    expect(await playsOff('Ann')).toEqual([9, 9, 12]);
    expect(notes.join()).toContain('Ann goes only to cards that have no score yet');
  });

  test('leaves a single ball with the side', async () => {
    const made = await cup({ play: 'foursomes' });
    await made.rowsOf(
      ['Team'],
      [
        ['Ann', 'Owls', ...card({ 1: 3 })],
        ['Bo', 'Owls'],
        ['Cy', 'Larks'],
      ],
    );
    await made.committee.entry('Ann', { ...CUP, team: 'Larks' });
    expect(await board(made)).toEqual(['1 Owls 3', 'playing Larks null']);
  });
});

describe('a blank card', () => {
  test('takes a later round’s handicap as it is begun, where nothing earlier has one', async () => {
    const { rowsOf, playsOff } = await cup();
    await rowsOf(['Handicap'], [['Bo', 2, ...card()]]);
    await rowsOf(['Handicap'], [['Ann', 8, ...card()]], { round: 2 });
    await rowsOf([], [['Ann', ...card()]], { round: 1 });
    expect(await playsOff('Ann')).toEqual([8, 8]);
  });

  test('once it has scores takes nothing from a later round', async () => {
    const made = await cup();
    await made.rowsOf([], [['Ann', ...card()]]);
    await made.rowsOf(['Handicap', 'Tee'], [['Ann', 8, 'Red', ...card()]], { round: 2 });
    expect(await board(made, { round: 1 })).toEqual(['1 Ann 0']);
  });

  test('is blank again when its first score is undone', async () => {
    const { committee, score, undo, playsOff } = await cup(NET, 2);
    await committee.entry('Ann', { ...CUP, add: true, handicap: 10 });
    await score('Ann', 1, 4, 2);
    await undo();
    await committee.entry('Ann', { ...CUP, round: 1, handicap: 6 });
    expect(await playsOff('Ann')).toEqual([6, 6]);
  });

  test('keeps its terms when its first score is undone after others', async () => {
    const { committee, score, undo, lastId, playsOff } = await cup(NET, 2);
    await committee.entry('Ann', { ...CUP, add: true, handicap: 10 });
    await score('Ann', 1, 4, 2);
    const first = lastId();
    await score('Ann', 2, 5, 2);
    await undo(first);
    await committee.entry('Ann', { ...CUP, round: 1, handicap: 6 });
    expect(await playsOff('Ann')).toEqual([6, 10]);
  });
});

describe("a league's handicap", () => {
  /** Each week is off the week before. Ann starts off 10, and is 4, 8 and 2 over in three weeks. */
  async function league(order = [1, 2, 3], rules = {}) {
    const made = await cup({ ...NET, leagueHandicap: '1/1', ...rules }, 3);
    await made.committee.entry('Ann', { ...CUP, add: true, handicap: 10 });
    for (const [at, round] of order.entries()) {
      await made.committee.round(round, { ...CUP, date: `2025-05-0${at + 1}` });
      await made.play('Ann', round, card({ 2: [4, 8, 2][round - 1] }));
    }
    return made;
  }

  test('stays through a correction, which says so, until it is reworked', async () => {
    const { committee, score, notes, playsOff, undo, lastId } = await league();
    await score('Ann', 2, 6, 1);
    expect(await playsOff('Ann')).toEqual([10, 4, 8]);
    expect(notes.at(-1)).toContain('--rework');
    await committee.handicaps({ ...CUP, rework: true });
    expect(await playsOff('Ann')).toEqual([10, 1, 8]);
    await undo(lastId());
    expect(await playsOff('Ann')).toEqual([10, 4, 8]);
  });

  test('goes by dates, so a make-up week moves no other', async () => {
    expect(await (await league([1, 3, 2])).playsOff('Ann')).toEqual([10, 2, 4]);
  });

  test('is overridden for one week, or given to start with', async () => {
    const { committee, playsOff } = await league();
    await committee.entry('Ann', { ...CUP, round: 2, handicap: 20 });
    await committee.entry('Ann', { ...CUP, handicap: 12 });
    expect(await playsOff('Ann')).toEqual([12, 20, 8]);
  });

  test('is replayed by a flag, and worked out again by another rule', async () => {
    const made = await league();
    expect(await board(made, { round: 3, leaguePercent: 50 })).toEqual(['1 Ann -2']);
    expect(await made.playsOff('Ann')).toEqual([10, 4, 8]);
    await made.committee.rules({ ...CUP, leaguePercent: 50 });
    expect(await made.playsOff('Ann')).toEqual([10, 2, 4]);
  });

  test("takes a report's allowance, and not the tournament's", async () => {
    const made = await league([1, 2], { allowance: 80 });
    await made.committee.card('Ann', card({ 2: 9 }), { ...CUP, round: 2 });
    await made.play('Ann', 3);
    expect(await board(made, { round: 3 })).toEqual(['1 Ann -9']);
    expect(await board(made, { round: 3, allowance: 50 })).toEqual(['1 Ann -5']);
    expect(leadersReport(await made.repository.leaders({ ...CUP, round: 3 })).details).toContain('net');
  });

  test('gains the difference in par from a longer nine', async () => {
    const { rowsOf, playsOff } = await cup({ ...NET, nine: 'front', leagueHandicap: '1/1' });
    const fiveOver = [
      ['Al', 'White', ...card({ 2: 5 }, NINE_PARS)],
      ['Bea', 'Red', ...card({ 2: 5 }, RED_PARS.slice(0, 9))],
    ];
    for (const round of [1, 2]) await rowsOf(['Tee'], fiveOver, { round, nine: 'front' }, NINE_PARS);
    expect([(await playsOff('Al'))[1], (await playsOff('Bea'))[1]]).toEqual([5, 6]);
  });
});

describe('a report under another format', () => {
  /** Ann and Bo make a gross cut of two and tie, both gross and net. Cy has the best net of round 1. */
  async function championship() {
    const made = await cup({ cut: 2, cutAfter: 1 });
    const finalists = [
      ['Ann', 2, ...card()],
      ['Bo', 2, ...card()],
    ];
    await made.rowsOf(['Handicap'], [...finalists, ['Cy', 20, ...card({ 2: 5 })]]);
    await made.rowsOf(['Handicap'], finalists, { round: 2 });
    await made.committee.playoff('Bo', CUP);
    return made;
  }

  test("keeps the tournament's cut and ignores its playoff", async () => {
    const made = await championship();
    expect(await board(made)).toEqual(['1 Bo 0', '2 Ann 0', 'cut Cy 5']);
    expect(await board(made, NET)).toEqual(['1 Ann -4', '1 Bo -4', 'cut Cy -15']);
  });

  test('makes a cut of its own when asked', async () => {
    expect(await board(await championship(), { ...NET, cut: 1, through: 1 })).toEqual([
      '1 Cy -15',
      'cut Ann -2',
      'cut Bo -2',
    ]);
  });
});

test('a status that a later one replaced still holds for its own round', async () => {
  const made = await annWithGaps();
  await made.committee.entry('Ann', { ...CUP, round: 1, status: 'disqualified' });
  await made.committee.entry('Ann', { ...CUP, round: 3, status: 'withdrawn' });
  expect(await board(made, { round: 1 })).toEqual(['disqualified Ann -10']);
});

test('a division by handicap goes by the first round that was played', async () => {
  const { rowsOf, repository } = await cup({ ...NET, divisions: '12' });
  await rowsOf(['Handicap'], [['Ann', 10, ...card()]]);
  await rowsOf(
    ['Handicap'],
    [
      ['Ann', 14, ...card()],
      ['Bo', 14, ...card()],
    ],
    { round: 2 },
  );
  const { players } = await repository.leaders({ ...CUP, round: 2 });
  expect(players.map(({ division }) => division)).toEqual(['1', '2']);
});

describe('a missing handicap', () => {
  async function withoutBos() {
    const made = await cup({ ...NET, teamBest: 1 });
    await made.rowsOf(
      ['Handicap', 'Team', 'Match'],
      [
        ['Ann', 4, 'Owls', 1, ...card()],
        ['Bo', '', 'Larks', 1, ...card({ 2: -1 })],
        ['Cy', 2, 'Larks', '', ...card()],
      ],
    );
    return made;
  }

  test('leaves its player unranked and the board open, until it is given as scratch', async () => {
    const made = await withoutBos();
    expect(await made.repository.leaders({ ...CUP, all: true })).toMatchObject({
      complete: false,
      noHandicap: ['Bo'],
      players: [{ name: 'Ann' }, { name: 'Cy' }, { name: 'Bo', position: null, handicap: null, strokes: 71 }],
    });
    expect((await board(made, { format: 'gross' }))[0]).toBe('1 Bo -1');
    await made.committee.entry('Bo', { ...CUP, handicap: 0 });
    expect(await board(made)).toEqual(['1 Ann -4', '2 Cy -2', '3 Bo -1']);
  });

  test('holds up their match, their team and the skins, and makes no partner a no return', async () => {
    const { repository } = await withoutBos();
    expect((await repository.matches(CUP)).matches.map(matchText)).toEqual(['Needs a handicap']);
    expect(await repository.skins(CUP)).toMatchObject({ complete: false, players: [] });
    const { teams } = await repository.teams(CUP);
    expect(teams.map(({ name, score }) => [name, score])).toEqual([
      ['Owls', -4],
      ['Larks', null],
    ]);
    expect(teams[1].members.map(({ rounds }) => rounds[0].score)).toEqual([null, null]);
  });

  test('is none where nobody with scores has one', async () => {
    const made = await cup();
    await made.rowsOf([], [['Ann', ...card({ 2: 3 })]]);
    await made.committee.entry('Bo', { ...CUP, add: true, handicap: 9 });
    expect((await board(made))[0]).toBe('1 Ann 3');
  });
});

test('a course handicap on nine holes is stored, and scored once it is said what it is for', async () => {
  const made = await cup({ ...NET, nine: 'front' });
  await made.rowsOf(['Handicap'], [['Ann', 10, ...card({}, NINE_PARS)]], {}, NINE_PARS);
  expect(await made.refusal(() => board(made))).toMatch(/--handicap-holes 9.*--handicap-holes 18/s);
  expect(await board(made, { format: 'gross' })).toEqual(['1 Ann 0']);
  expect(await board(made, { handicapHoles: 18 })).toEqual(['1 Ann -5']);
  await made.committee.rules({ ...CUP, handicapHoles: 9 });
  expect(await board(made)).toEqual(['1 Ann -10']);
});

describe("a member's usual tee", () => {
  async function withBeaOn(tee: string) {
    const made = await cup();
    await made.committee.member('Bea', { add: true, tee });
    const tees = () => made.rows('select tee from round_results order by player').flat();
    const load = (options: ImportOptions) =>
      made.rowsOf(
        [],
        [
          ['Al', ...card()],
          ['Bea', ...card()],
        ],
        options,
      );
    return { ...made, tees, load };
  }

  test('is asked about where the import names another', async () => {
    const { load, refusal } = await withBeaOn('Red');
    expect(await refusal(() => load({ tee: 'White' }))).toMatch(/Bea \(Red\).*--tees own.*--tees same/s);
  });

  test.each([
    [{ tee: 'White', tees: 'own' }, 'Red'],
    [{ tee: 'White', tees: 'same' }, 'White'],
    [{}, 'Red'],
  ] as const)('with %j is %s', async (options, tee) => {
    const { load, tees } = await withBeaOn('Red');
    await load(options);
    expect(tees()).toEqual(['White', tee]);
  });

  test.each([
    [null, 'Red'],
    ['same', 'White'],
  ] as const)('on an entry under the rule %s is %s', async (rule, tee) => {
    const { committee, play, tees } = await withBeaOn('Red');
    await committee.rules({ ...CUP, tees: rule });
    await committee.entry('Bea', { ...CUP, add: true });
    await play('Bea', 1);
    expect(tees()).toEqual([tee]);
  });

  test('is refused if the course has several others, unless all play the same', async () => {
    const { load, refusal, tees } = await withBeaOn('Gold');
    expect(await refusal(() => load({}))).toContain('"Gold"');
    await load({ tees: 'same' });
    expect(tees()).toEqual(['White', 'White']);
  });
});

describe('from mixed tees', () => {
  test.each(['Al', 'Bea'])('a single ball on the row of %s is off 16 from the lower par', async (holder) => {
    const { rowsOf, repository } = await cup({ ...NET, play: 'foursomes' });
    const pair = [
      ['Al', 10, 'White', 'Owls'],
      ['Bea', 20, 'Red', 'Owls'],
    ];
    await rowsOf(
      ['Handicap', 'Tee', 'Team'],
      pair.map((row) => (row[0] === holder ? [...row, ...card({ 2: 8 })] : row)),
    );
    expect((await repository.leaders(CUP)).players).toMatchObject([
      { handicap: 16, toPar: 8, net: 64, score: -8 },
    ]);
  });

  test('the lowest par moves with a score, and not with an entry', async () => {
    const made = await cup();
    await made.rowsOf(['Handicap', 'Tee'], [['Bea', 10, 'Red', ...card({}, RED_PARS)]]);
    await made.committee.entry('Al', { ...CUP, add: true, handicap: 0, tee: 'White' });
    expect(await made.playsOff('Bea')).toEqual([10]);
    await made.play('Al', 1);
    expect(await made.playsOff('Bea')).toEqual([12]);
  });
});

test('a heading names an allowance only if a handicap takes it', async () => {
  const { rowsOf, committee, repository } = await cup({ ...NET, allowance: 90 });
  const heading = async () => leadersReport(await repository.leaders(CUP)).details;
  await rowsOf(['Playing handicap'], [['Ann', 10, ...card()]]);
  expect(await heading()).toContain('net');
  await rowsOf(['Handicap'], [['Bo', 10, ...card()]]);
  expect(await heading()).toContain('net at 90%');
  await committee.round(1, { ...CUP, allowance: 75 });
  expect(await heading()).toContain('net at 75%');
});

test('a side that is disqualified loses its match and every point, unless a result is recorded', async () => {
  const { rowsOf, committee, repository } = await cup({ matchPoints: 'hole=1,match=2' });
  await rowsOf(
    ['Match'],
    [
      ['Ann', 1, ...card({ 1: -1 })],
      ['Bo', 1, ...card()],
    ],
  );
  await committee.entry('Ann', { ...CUP, status: 'disqualified' });
  const match = () => repository.match(1, CUP);
  expect(await match()).toMatchObject({
    winner: 'Bo',
    settled: true,
    sides: [{ points: 0 }, { points: 20 }],
  });
  await committee.match(1, { ...CUP, winner: 'Ann', by: '1 up' });
  expect((await match()).winner).toBe('Ann');
});
