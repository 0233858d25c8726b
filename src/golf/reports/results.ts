import { heading, type Optional, type Part, type Report, records, table, unbroken } from '../../report.js';
import { count } from '../../words.js';
import type { Results } from '../operations/read/results.js';
import { waitNotice } from '../operations/read/still-out.js';
import type { HoleMade } from '../scoring/notice-board.js';
import type { Standing } from '../scoring/standing.js';
import { matchText } from './matches.js';
import { divisionText, formatText, POSITION, scoreCell, scoreHeading, titleOf, toPar } from './notation.js';
import { standingsTable, starNote } from './standings.js';

const MOST_HOLES_NAMED = 60;

function divisionParts(results: Results, name: string | null, players: Standing[]): Optional<Part>[] {
  const { columns, rows } = standingsTable({ ...results, players });
  return [
    results.divisions.length > 1 || name !== null
      ? heading(name === null ? 'No division' : divisionText(name))
      : null,
    players.length > 0
      ? { rows, columns: columns.filter((column) => !results.complete || column.heading !== 'Thru') }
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
    .slice(0, MOST_HOLES_NAMED)
    .map(({ name, round, number }) =>
      unbroken(`${name} (${hasRounds ? `round ${round}, ` : ''}hole ${number})`),
    );
  const more = made.length - named.length;
  return made.length > 0 && `${label}: ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export function resultsReport(results: Results): Report {
  const { rules, divisions, bestGross, teams, matchPoints, final } = results;
  const hasRounds = results.roundsShown.length > 1;
  const team = { heading: 'Team', kind: 'name', value: ({ name }: { name: string }) => name } as const;
  const isMatchPlay = matchPoints.length > 0;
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
      [final && `Final: ${matchText(final)}`],
      isMatchPlay && !final
        ? [
            heading('Matches'),
            table(matchPoints, [
              POSITION,
              { ...team, heading: 'Name' },
              { heading: 'Points', kind: 'score', value: ({ points }) => points },
            ]),
          ]
        : [],
      ...listed.map(({ name, players }) => divisionParts(results, name, players)),
      teams.length > 0
        ? [
            heading('Teams'),
            table(teams, [
              POSITION,
              team,
              { heading: scoreHeading(rules), kind: 'score', value: ({ score }) => scoreCell(rules, score) },
            ]),
          ]
        : [],
      [
        bestGross.length > 0 &&
          `Best gross: ${bestGross.slice(0, MOST_HOLES_NAMED).map(grossText).join(', ')}`,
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
