import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { defineGolf } from '../../../src/golf/cli/program.js';
import { Terminal } from '../../../src/terminal/terminal.js';
import { card, club, csvFile, STROKE_INDEXES, sheet } from '../support.js';

const PLAYERS = sheet([
  ['Ann Lee', ...card({ 1: -1 })],
  ['Bo', ...card({ 2: -1 })],
]);

/** A tournament named "Cup" in which Ann Lee and Bo tie on 71. */
async function withCup() {
  const made = club();
  await made.golf('import', csvFile(PLAYERS, 'Cup.csv'), '--course', 'Heath', '--date', '2025-06-14');
  return made;
}

test('the help of every command has an example of it', async () => {
  const program = new Command();
  defineGolf(program, new Terminal(process), []);
  const names = program.commands.map((command) => command.name());
  expect(names).toContain('undo');
  for (const name of names) {
    expect((await club().golf(name, '--help')).stdout).toMatch(new RegExp(`\nExamples?:\n.*golf ${name}`));
  }
});

test('a flag or argument that cannot be read is named, with what to write', async () => {
  const { refusal } = await withCup();
  const cases = [
    [['score', 'Bo', 19, 4], /hole.*from 1 to 18/],
    [['round', 1, '--date', '03/04/2025'], /--date/],
    [['round', 1, '--slope', 200], /--slope.*55 to 155/],
    [['round', 1, '--close', '--reopen'], /--close.*--reopen/],
    [['entry', 'Bo', '--status', 'gone'], /--status.*withdrawn/],
    [['entry', 'Bo', '--handicap', 81], /--handicap.*80/],
    [['rules', '--format', 'skins'], /--format.*stableford/],
    [['rules', '--json', '--csv'], /--json.*--csv/],
    [['rename', 'team', 'Owls', 'Larks'], /player, course, tournament/],
    [['undo', 'last'], /whole number/],
    [['delete', '--yes'], /--tournament/],
  ] as const;
  for (const [args, message] of cases) expect(await refusal(...args)).toMatch(message);
});

test('each command that writes says what it changed, and in which tournament', async () => {
  const { golf } = await withCup();
  const cases = [
    [['playoff', 'Bo'], 'Bo won the playoff against Ann Lee'],
    [['score', 'ann lee', 1, 'fggh'], 'Ann Lee, round 1, hole 1: 4 (fggh), was 3'],
    [['score', 'Bo', 18, '-'], 'Bo, round 1, hole 18: cleared, was 4'],
    [['undo'], 'Bo, round 1, hole 18: 4'],
    [['entry', 'Cy', '--add'], 'Cy: entered'],
    [['rules', '--cut', 8], 'Rules: cut 8'],
    [['round', 1, '--close'], 'Round 1: closed'],
    [['round', 1, '--reopen'], 'Round 1: reopened'],
  ] as const;
  for (const [args, change] of cases) {
    expect((await golf(...args)).stdout).toContain(`Changed "Cup":\n  ${change}\n`);
  }
  expect((await golf('rename', 'player', 'Bo', 'Bob')).stdout).toBe(
    'Renamed player "Bo" to "Bob" in "Cup".\n',
  );
  expect((await golf('entry', 'Cy')).stdout).toBe('Nothing changed in "Cup".\n');
});

test('entry takes a plus handicap either way, and none clears a value', async () => {
  const { golf, json } = await withCup();
  const details = 'select handicap, handicap_index, division, team, status, amateur from round_results';
  const bo = async () => Object.values((await json('sql', `${details} where player = 'Bo'`))[0]);
  await golf(
    'entry',
    'Bo',
    ...'--handicap +2 --index -1.4 --division A --team Owls --status WD --amateur'.split(' '),
  );
  expect(await bo()).toEqual([-2, -1.4, 'A', 'Owls', 'withdrawn', 1]);
  await golf('entry', 'Bo', '--handicap', 'none', '--team', 'None', '--status', 'none');
  expect(await bo()).toEqual([null, -1.4, 'A', null, null, 1]);
  await golf('entry', 'Bo', '--index', 'none', '--division', 'none', '--no-amateur');
  expect(await bo()).toEqual([null, null, null, null, null, 0]);
});

test('none clears a list, though more of it follows', async () => {
  const { golf, json } = await withCup();
  await golf('new', 'Plate');
  await golf('series', 'Merit', '--add', '--without', 'Cup');
  await golf('series', 'Merit', '--without', 'none', '--without', 'Plate');
  expect((await json('series')).series[0].without).toEqual(['Plate']);

  const pin = ['contest', 'Pin', '--tournament', 'Cup'];
  await golf(...pin, '--add', '--kind', 'named', '--winner', 'none', '--winner', 'Bo');
  expect((await json(...pin)).lines).toMatchObject([{ name: 'Bo' }]);
});

test('round shows the round as it now is', async () => {
  const { golf } = await withCup();
  await golf('round', 1, '--rating', 71.4, '--slope', 128, '--stroke-index', STROKE_INDEXES.join());
  expect((await golf('round', 1, '--slope', 'none')).stdout.split('\n').slice(3)).toEqual([
    'Round 1: Heath · 2025-06-14 · open',
    'par 72 · rating 71.4',
    'Hole  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18',
    'Par   4  5  3  4  4  3  4  5  4  4  3  5  4  4  4  3  5  4',
    'SI    7 11 17  1  5 15  3  9 13  8 18 10  2  6 12 16 14  4',
    '',
  ]);
});

test('rules are shown and stored in each form of output, and a report stores none', async () => {
  const { golf, json } = await withCup();
  expect(await json('rules', '--cut', 8, '--allowance', '95%')).toMatchObject({ cut: 8, allowance: 95 });
  await golf('rules', '--cut', 'none', '--team-best', 2, '--team-per', 'hole');
  await golf('leaders', '--ties', 'countback');
  expect((await golf('rules')).stdout).toMatch(/--allowance +95\n--ties +shared\n--cut +none/);
  expect((await golf('rules', '--csv')).stdout).toMatch(
    /^tournament,format,allowance,ties,cut,cutAfter,teamBest,teamPer,.*\nCup,gross,95,shared,,2,2,hole,18/,
  );
});

describe('import', () => {
  test('prints what it did, and its notes on standard error', async () => {
    const file = csvFile(PLAYERS, 'Cup.csv');
    expect(await club().golf('import', file, '--course', 'Heath')).toMatchObject({
      stdout: `Imported ${file} as round 1 of "Cup"\n  Heath · 2 players · 36 scores added\n`,
      stderr: 'Created the course "Heath".\n',
    });
    expect((await club().golf('import', file, '--csv')).stdout).toBe(
      `file,tournament,round,course,players,added,changed,removed\n${file},Cup,1,Cup,2,36,0,0\n`,
    );
  });

  test('of a known file gives the flags that put it in the same place again', async () => {
    const { golf } = club();
    const file = csvFile(PLAYERS, 'sunday.csv');
    await golf('import', file, '--tournament', 'Club Cup', '--round', 2);
    expect((await golf('import', file)).stdout).toContain('--tournament "Club Cup" --round 2 --replace');
  });
});

test('history lists files, scores and other changes in order, and its data is the scores', async () => {
  const { golf, json } = await withCup();
  expect((await json('history')).changes).toEqual([]);
  await golf('score', 'Bo', 2, '-');
  await golf('entry', 'Bo', '--team', 'Owls');
  await golf('undo');
  expect(
    (await golf('history')).stdout
      .replace(/ [\d-]{10} \d\d:\d\d /g, '')
      .split('\n')
      .slice(3),
  ).toEqual([
    '   1  import Cup.csv',
    '        Round 1: its first 36 scores',
    '   2  score',
    '        Bo, round 1, hole 2: cleared, was 4',
    '   3  entry',
    '        Bo: team Owls',
    '   4  undo 2',
    '        Bo, round 1, hole 2: 4',
    '',
  ]);
  const hole = { at: expect.stringMatching(/^\d{4}-.*Z$/), player: 'Bo', round: 1, hole: 2, number: 2 };
  expect((await json('history')).changes).toEqual([
    { ...hole, id: 2, source: 'score', before: '4', after: null },
    { ...hole, id: 4, source: 'undo 2', before: null, after: '4' },
  ]);
  expect((await golf('history', '--csv')).stdout).toMatch(
    /^id,at,source,player,round,hole,before,after,number\n2,[^,]+,score,Bo,1,2,4,,2\n4,[^,]+,undo 2,Bo,1,2,,4,2\n$/,
  );
});

describe('delete', () => {
  const DELETE = ['delete', '--tournament', 'Cup'];

  test.each([
    ['y\n', 0],
    ['YES\n', 0],
    ['n\n', 1],
    ['\n', 1],
    ['', 1],
  ])('asks on a terminal, where %j leaves %i tournaments', async (input, left) => {
    const { run, json } = await withCup();
    const { status, stderr } = await run(DELETE, { input, isTTY: true });
    expect(stderr).toContain('Delete "Cup" (1 round, 2 players)? [y/N] ');
    expect([status, (await json('tournaments')).tournaments.length]).toEqual([left, left]);
  });

  test('takes no answer from a pipe', async () => {
    const { run, golf } = await withCup();
    expect(await run([...DELETE, '--player', 'Bo'], { input: 'y\n' })).toMatchObject({
      status: 1,
      stderr: 'This would delete Bo from "Cup".\nTo go ahead, add: --yes\n',
    });
    expect((await golf(...DELETE, '--player', 'Bo', '--yes')).stdout).toMatch(
      /^Deleted Bo from "Cup"\.\s+To bring it back, run: golf undo 2\n$/,
    );
  });
});
