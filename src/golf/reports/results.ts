import { heading, type Optional, type Part, type Report, records, table, unbroken } from '../../report.js';
import { count } from '../../words.js';
import { waitNotice } from '../operations/read/board.js';
import type { Results } from '../operations/read/results.js';
import type { HoleMade } from '../scoring/contests/notice-board.js';
import type { Standing } from '../scoring/contests/standing.js';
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
      : 'No scores.',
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

export function resultsReport(results: Results): Report {
  const { rules, divisions, bestGross } = results;
  const hasRounds = results.roundsShown.length > 1;
  const isMatchPlay = results.matchPoints.length > 0;
  const listed = divisions.filter(({ players }) => !isMatchPlay || players.length > 0);
  const lines = divisions.flatMap(({ players }) => players);
  return {
    ...titleOf(
      results,
      formatText(rules),
      rules.ties === 'countback' && 'countback',
      count(results.entered, 'player'),
    ),
    sections: [
      matchParts(results),
      ...listed.map(({ name, players }) => divisionParts(results, name, players)),
      teamParts(results),
      [
        bestGross.length > 0 && `Best gross: ${bestGross.slice(0, MOST_NAMED).map(grossText).join(', ')}`,
        holesText('Holes in one', results.aces, hasRounds),
        holesText('Twos', results.twos, hasRounds),
      ],
      [!results.complete && (isMatchPlay ? 'Some matches are still to be decided.' : waitNotice(results))],
    ],
    records: records(lines, [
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
    ]),
  };
}
