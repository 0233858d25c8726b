import {
  dotted,
  heading,
  note,
  type Optional,
  type Part,
  type Report,
  records,
  table,
  unbroken,
  type Value,
} from '../../report.js';
import { count, list } from '../../words.js';
import { waitNotice } from '../operations/read/board.js';
import type { ContestBoard, ContestLine } from '../operations/read/contests.js';
import type { Results } from '../operations/read/results.js';
import { MAIN } from '../scoring/contests/contest.js';
import type { HoleMade } from '../scoring/contests/notice-board.js';
import { isInTop } from '../scoring/contests/positions.js';
import type { Standing } from '../scoring/contests/standing.js';
import { contestDetails, contestParts, hasMoney } from './contests.js';
import { matchText } from './match-words.js';
import {
  divisionText,
  formatText,
  PLAYER,
  POSITION,
  scoreCell,
  scoreHead,
  titleOf,
  toPar,
} from './notation.js';
import { standingsTable, starNote } from './standings.js';

const MOST_NAMED = 60;

function divisionParts(results: Results, name: string | null, players: Standing[]): Optional<Part>[] {
  const { columns, rows } = standingsTable({ ...results, players });
  const unnamed =
    results.divisions.length > 1 ? 'No division' : results.matchPoints.length > 0 && 'Stroke play';
  const title = name === null ? unnamed : divisionText(name);
  return [
    title ? heading(title) : null,
    players.length > 0
      ? { rows, columns: columns.filter((column) => !results.complete || column.key !== 'thru') }
      : 'Nobody is ranked.',
    starNote(players),
  ];
}

function grossText({ name, strokes, toPar: score, decidedBy }: Standing): string {
  const notes = [score !== null && toPar(score), decidedBy].filter(Boolean).join(', ');
  return `${unbroken(name)} ${strokes}${notes && ` (${notes})`}`;
}

function holesText(label: string, made: readonly HoleMade[], hasRounds: boolean): Optional<string> {
  const named = made
    .slice(0, MOST_NAMED)
    .map(({ name, round, number }) =>
      unbroken(`${name} (${hasRounds ? `round ${round}, ` : ''}hole ${number})`),
    );
  const more = made.length - named.length;
  return made.length > 0 && `${label}: ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

function matchParts({ knockout, matchPoints }: Results): Optional<Part>[] {
  if (matchPoints.length === 0) return [];
  const ties = table(knockout, [
    { heading: 'Match', kind: 'text', value: ({ match }) => match },
    { heading: 'Sides', kind: 'text', value: ({ sides }) => sides.map(({ name }) => name).join(' v ') },
    { heading: 'Result', kind: 'text', value: matchText },
  ]);
  const points = table(matchPoints, [
    POSITION,
    { ...PLAYER, heading: 'Name' },
    { key: 'points', heading: 'Points', kind: 'score', value: ({ points }) => points },
  ]);
  return [heading('Matches'), knockout.length > 0 ? ties : points];
}

function teamParts({ teams, rules }: Results): Optional<Part>[] {
  const scores = table(teams, [
    POSITION,
    { ...PLAYER, heading: 'Team' },
    { ...scoreHead(rules), value: ({ score }) => scoreCell(rules, score) },
  ]);
  return teams.length > 0 ? [heading('Teams'), scores] : [];
}

/** Main is one only where it has money. */
const contestsShown = ({ contests }: Results): ContestBoard[] =>
  contests.filter((contest, at) => at > 0 || hasMoney(contest));

/** Whether Main's board, with its prizes, says all that the divisions would. */
function isPaidAsMain({ contests: [main], divisions, rules, roundsShown }: Results): boolean {
  const isSame = JSON.stringify([main?.rules, main?.roundsShown]) === JSON.stringify([rules, roundsShown]);
  return main !== undefined && hasMoney(main) && isSame && (main.byDivision || divisions.length === 1);
}

/** Everyone with a prize, and the first places of any contest that has places. */
const winnersIn = ({ kind, lines }: ContestBoard, top: number): ContestLine[] =>
  lines.filter(
    (line) => line.prize || isInTop(kind === 'strokes' || kind === 'teams' ? top : Infinity, line),
  );

const FIELDS = [
  'division',
  'position',
  'tied',
  'name',
  'score',
  'strokes',
  'handicap',
  'net',
  'points',
  'decidedBy',
] as const;

/** The divisions' lines, and then those of any contests, which add two columns. */
function resultRecords(results: Results): Iterable<readonly Value[]> {
  const own = results.divisions.flatMap(({ players }) => players);
  const contests = contestsShown(results);
  if (contests.length === 0) return records(own, FIELDS);
  const empty = {
    strokes: null,
    handicap: null,
    net: null,
    points: null,
    decidedBy: null,
    contest: null,
    prize: null,
  };
  const lines = [
    ...(isPaidAsMain(results) ? [] : own),
    ...contests.flatMap((contest) =>
      winnersIn(contest, results.top).map((line) => ({ ...line, contest: contest.name })),
    ),
  ];
  return records(
    lines.map((line) => ({ ...empty, ...line })),
    [...FIELDS, 'contest', 'prize'],
  );
}

export function resultsReport(results: Results): Report {
  const { rules, divisions, bestGross } = results;
  const hasRounds = results.roundsShown.length > 1;
  const isMatchPlay = results.matchPoints.length > 0;
  const contests = contestsShown(results);
  const has = (test: (contest: ContestBoard) => boolean): boolean =>
    contests.some((each) => each.name !== MAIN && test(each));
  const listed = divisions.filter(
    ({ players }) => (!isMatchPlay || players.length > 0) && !isPaidAsMain(results),
  );
  return {
    ...titleOf(
      results,
      formatText(rules, results.allowances),
      rules.ties === 'countback' && 'countback',
      count(results.field, 'player'),
    ),
    sections: [
      matchParts(results),
      ...listed.map(({ name, players }) => divisionParts(results, name, players)),
      ...contests.map((contest) => [
        heading(contest.round === null ? contest.name : `${contest.name}, round ${contest.round}`),
        note(dotted(contestDetails(contest))),
        ...contestParts(
          { ...contest, stillOut: [], noHandicap: [], roundsToCome: [] },
          winnersIn(contest, results.top),
        ),
      ]),
      has(({ kind }) => kind === 'teams') ? [] : teamParts(results),
      [
        bestGross.length > 0 &&
          !has(({ kind, rules }) => kind === 'strokes' && rules.format === 'gross') &&
          `Best gross: ${bestGross.slice(0, MOST_NAMED).map(grossText).join(', ')}`,
        holesText('Holes in one', results.aces, hasRounds),
        !has(({ kind }) => kind === 'twos') && holesText('Twos', results.twos, hasRounds),
        results.noReturns.length > 0 && `No return: ${list(results.noReturns.map(unbroken), MOST_NAMED)}`,
      ],
      [!results.complete && (isMatchPlay ? 'Some matches are still to be decided.' : waitNotice(results))],
    ],
    records: resultRecords(results),
  };
}
