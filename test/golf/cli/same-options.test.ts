import { Command, type Option } from 'commander';
import { expect, test } from 'vitest';
import { defineGolf } from '../../../src/golf/cli/program.js';
import { Committee, CourseRepository, Refusal } from '../../../src/golf/index.js';
import { Terminal } from '../../../src/terminal/terminal.js';
import { scratchFile } from '../../support/run.js';
import { csvFile, databaseWith, PARS, sheet } from '../support.js';

const program = new Command();
defineGolf(program, new Terminal(process), []);

const ODD_VALUES = ['', 'soon', '03/04/2030', '8:30', -99, 0, 1.5, Number.NaN, Infinity, 1e30];

async function library() {
  const file = csvFile(sheet([['Ann', ...PARS]]), 'Cup.csv');
  const db = await databaseWith([file]);
  const [ask, act] = [new CourseRepository(db), new Committee(db)];
  /** The methods that take each command's flags, with their arguments. */
  const methods: Record<string, ((options: never) => Promise<unknown>)[]> = {
    import: [(options) => act.import(file, options)],
    leaders: [(options) => ask.leaders(options), (options) => ask.leaders(3, options)],
    players: [(options) => ask.players(options), (options) => ask.load(options)],
    scorecard: [(options) => ask.scorecard('Ann', options)],
    stats: [(options) => ask.stats(options)],
    teams: [(options) => ask.teams(options)],
    skins: [(options) => ask.skins(options)],
    prizes: [(options) => ask.prizes(scratchFile('purse.txt', '100'), options)],
    season: [(options) => ask.season(options)],
    series: [(options) => act.series('Merit', options)],
    post: [(options) => act.post(options)],
    account: [(options) => act.account('Ann', options)],
    accounts: [(options) => ask.accounts(options)],
    eclectic: [(options) => ask.eclectic(options)],
    matches: [(options) => ask.matches(options)],
    match: [(options) => act.match(1, options)],
    member: [(options) => act.member('Ann', options)],
    profile: [(options) => ask.profile('Ann', options)],
    handicaps: [(options) => ask.handicaps(options)],
    course: [(options) => act.course('Heath', options)],
    new: [(options) => act.new('Plate', options)],
    round: [(options) => act.round(1, options)],
    entry: [(options) => act.entry('Ann', options)],
    substitute: [(options) => act.substitute('Ann', options)],
    rules: [(options) => act.rules(options)],
    playoff: [(options) => act.playoff('Ann', options)],
    draw: [
      (options) => act.draw(options),
      (options) => ask.draw(options),
      (options) => ask.blankCards(options),
    ],
    contests: [(options) => ask.contests(options)],
    contest: [(options) => act.contest('Twos', options)],
    results: [(options) => ask.results(options)],
    card: [(options) => act.card('Ann', [], options)],
    score: [(options) => act.score('Ann', 1, 4, options)],
    keys: [(options) => act.keys(options)],
    history: [(options) => ask.history(options)],
    delete: [(options) => act.delete(options), (options) => act.wouldDelete(options)],
  };
  return { ask, act, methods };
}

function complaintOf({ parseArg }: Option, value: unknown) {
  try {
    parseArg?.(String(value), undefined);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The library has none of these commands, nor the flag that says where to print. */
const TERMINAL_ONLY = ['shell', 'serve', 'desk', 'publish', 'output'];

test.each(
  program.commands
    .map((command) => [command.name(), command] as const)
    .filter(([name]) => !TERMINAL_ONLY.includes(name)),
)('the library refuses each value that golf %s refuses, in the same words', async (name, command) => {
  const { methods } = await library();
  for (const option of command.options.filter((each) => !TERMINAL_ONLY.includes(each.name()))) {
    for (const value of ODD_VALUES) {
      const complaint = complaintOf(option, value);
      if (complaint === undefined) continue;
      for (const method of methods[name]) {
        const error = await method({ [option.attributeName()]: value } as never).catch((thrown) => thrown);
        expect([option.long, error instanceof Refusal && error.message]).toEqual([option.long, complaint]);
      }
    }
  }
});

test('the library refuses bad arguments, and options that exclude each other', async () => {
  const { ask, act } = await library();
  const cases = [
    [() => ask.leaders(-1), 'number of leaders'],
    [() => ask.leaders('all' as never), 'number of leaders'],
    [() => ask.leaders({ format: null as never }), 'is not a format'],
    [() => act.entry('Ann', { amateur: 'no' as never }), 'amateur must be true or false'],
    [() => act.undo(0), "change's ID"],
    [() => act.round(0), 'not a round'],
    [() => act.score('Ann', 19, 4), 'not a hole'],
    [() => act.rename('team' as never, 'Owls', 'Larks'), 'something to rename'],
    [() => ask.season({ points: null as never }), 'number of points'],
    [() => ask.season({ tournament: 'Cup', match: 'C' }), 'do not go together'],
    [() => act.handicaps({ rework: true, leagueMax: 0 } as never), 'do not go together'],
    [() => act.round(1, { close: true, reopen: true }), 'do not go together'],
    [() => act.draw({ knockout: true, roundRobin: true }), 'do not go together'],
  ] as const;
  for (const [step, message] of cases) await expect(step()).rejects.toThrow(message);
});
