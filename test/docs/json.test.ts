import { expect, test } from 'vitest';
import { type Cells, club, fixture } from '../golf/support.js';
import { blocks } from './support.js';

interface Field {
  name: string;
  isOptional: boolean;
  /** Its own fields, or those of the objects in its list. */
  shape?: Field[];
}

/** Each command or named shape of the manual, with the tokens that define it. */
const DEFINED = new Map(
  ['docs/commands.md', 'docs/matches.md']
    .flatMap((page) => blocks(page, 'text'))
    .flatMap((block) => block.split(/^(?=\S)/m))
    .map((entry) => {
      const [name, ...definition] = entry.split(/ {2,}/);
      return [name, definition.join(' ').match(/\w+\??|\.\.\.|[{}:]/g) ?? []];
    }),
);
const shapes = new Map<string, Field[]>();

/** A named shape is read once, so a field of it need be met in only one command's output. */
function shapeOf(name: string) {
  const tokens = DEFINED.get(name);
  if (!tokens) throw new Error(`The manual does not define ${name}.`);
  const shape = shapes.get(name) ?? parse(tokens);
  shapes.set(name, shape);
  return shape;
}

function parse(tokens: string[]): Field[] {
  const next = () => String(tokens.shift());
  const first = next();
  if (first !== '{') return shapeOf(first);
  const fields: Field[] = [];
  while (tokens[0] !== '}') {
    const word = next();
    if (word === '...') fields.push(...parse(tokens));
    else {
      const shape = tokens[0] === ':' && next() ? parse(tokens) : undefined;
      fields.push({ name: word.replace('?', ''), isOptional: word.endsWith('?'), shape });
    }
  }
  next();
  return fields;
}

/** Top-level fields that the manual does not promise, most of them there for the pages to draw by. */
const NOT_PROMISED: Record<string, string> = {
  any: 'warnings roundsShown lastRound play division holes hasPars entered stillOut roundsToCome cutScore',
  leaders: 'final unlisted',
  scorecard: 'statusRound',
  stats: 'cards spread',
  course: 'playedOn firstHole',
  skins: 'carry carried',
  matches: 'currentRound',
  match: 'void',
  draw: 'id changes',
  results: 'top field',
  eclectic: 'rounds',
  contest: 'own carry rounds round eachRound byDivision optional fee added pay note',
  'series NAME': `from to match with without tournament rounds contest sum points best least membersOnly pay
    pointsByPlace tournaments incomplete`,
  season: 'tournament best pointsByPlace tournaments incomplete',
  prizes: 'purse',
  post: 'id tournament changes',
  profile: 'holesWithShots scrambles penalties',
  handicap: 'average leftOut',
};

const inLeague = (...args: Cells) => [...args, '--tournament', 'Thursday'];
const inPairs = (...args: Cells) => [...args, '--tournament', 'Pairs'];
const inMedal = (...args: Cells) => [...args, '--tournament', 'june-medal'];
const NINE = ['--pars', '4,5,3,4,4,3,4,5,4', '--stroke-index', '4,6,9,1,3,8,2,5,7', '--handicap-holes', 9];

/** Between them these fill every list. One that is marked `quietly` only prepares the next. */
const quietly = (args: Cells) => ({ args });
const STEPS = [
  ['import', fixture('society/members.csv'), '--as', 'members'],
  ['import', fixture('torrey-pines.txt'), '--as', 'courses'],
  ['import', fixture('practice-log.csv'), '--player', 'Ann Albatross'],
  ['import', fixture('season/june-medal.csv'), '--format', 'net'],
  ['import', fixture('season/june-medal.csv')],
  quietly(['score', 'Ann Albatross', 3, 1]),
  quietly(['contest', 'Main', '--fee', 5]),

  inLeague('import', fixture('league/teams.csv'), ...NINE, '--format', 'net', '--team-best', 1),
  inLeague('draw', '--round-robin', '--weekly', '2025-01-02', '--start', '17:00'),
  inLeague('import', fixture('league/week-1.csv'), '--round', 1),
  quietly(inLeague('substitute', 'Sam Slice', '--for', 'Bo Bunker', '--round', 2)),
  quietly(inLeague('entry', 'Di Divot', '--status', 'absent', '--round', 2)),
  ...['teams', 'results', 'draw'].map((command) => inLeague(command)),
  inLeague('match', 1),
  quietly(inLeague('entry', 'Eve Eagle', '--handicap', 'none', '--round', 'all')),
  inLeague('matches'),
  inLeague('matches', '--table'),

  inPairs('import', fixture('pairs.csv'), '--play', 'four-ball', '--handicap-holes', 18),
  inPairs('leaders'),
  quietly(inPairs('round', 2, '--play', 'foursomes')),
  inPairs('handicaps', '--round', 2),
  inPairs('draw', '--knockout'),
  inPairs('results'),

  ...[
    'leaders',
    'players',
    'stats',
    'skins',
    'results',
    'contests',
    'handicaps',
    'rules',
    'history',
    'post',
  ].map((command) => inMedal(command)),
  inMedal('scorecard', 'ann'),
  inMedal('skins', '--pot', 10),
  inMedal('contest', 'Main'),
  inMedal('prizes', fixture('championship/purse.txt')),
  quietly(['series', 'Merit', '--add']),
  ['series', 'Merit'],
  ...['series', 'season', 'tournaments', 'courses', 'accounts', 'members', 'backups', 'keys'].map(
    (command) => [command],
  ),
  ...['profile', 'handicap', 'account'].map((command) => [command, 'Ann Albatross']),
  ['course', 'torrey'],
  ['eclectic', '--course', 'heron'],
  ['member', 'apron'],
  ['accounts', '--settle'],
  ['history', '--all'],
];

test("the manual's shapes of JSON are those that the commands print", async () => {
  const { golf, json } = club();
  const met = new Set<Field>();
  const faults = new Set<string>();

  function compare(value: unknown, shape: Field[], path: string) {
    if (value === null) return;
    if (Array.isArray(value)) {
      for (const item of value) compare(item, shape, path);
      return;
    }
    const object = value as Record<string, unknown>;
    for (const field of shape) {
      if (field.name in object) {
        met.add(field);
        if (field.shape) compare(object[field.name], field.shape, `${path}.${field.name}`);
      } else if (!field.isOptional) faults.add(`${path}.${field.name} is missing`);
    }
  }

  for (const step of STEPS) {
    if (!Array.isArray(step)) {
      await golf(...step.args);
      continue;
    }
    const command = step[0] === 'series' && step[1] ? 'series NAME' : String(step[0]);
    const [printed, shape] = [await json(...step), shapeOf(command)];
    compare(printed, shape, command);
    const known = `${NOT_PROMISED.any} ${NOT_PROMISED[command] ?? ''}`.split(/\s+/);
    known.push(...shape.map(({ name }) => name));
    for (const name of Object.keys(printed))
      if (!known.includes(name)) faults.add(`${command}.${name} is not documented`);
  }

  const neverMet = (shape: Field[], path: string): string[] =>
    shape.flatMap((field) =>
      met.has(field) ? neverMet(field.shape ?? [], `${path}.${field.name}`) : `${path}.${field.name}`,
    );
  expect([...faults]).toEqual([]);
  expect([...DEFINED.keys()].flatMap((name) => neverMet(shapeOf(name), name))).toEqual([]);
});
