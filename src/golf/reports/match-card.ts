import { type Cell, type Column, note, type Report, type Table, table, type Value } from '../../report.js';
import type { MatchCard } from '../operations/read/matches.js';
import { labelText, matchText, playText, pointsText } from './match-words.js';
import { formatText } from './notation.js';

/** A line of a match's card, with a cell for each hole in the order played. */
export interface MatchLine {
  label: string;
  cells: Cell[];
}

/** `2↑` when the first side is up, `2↓` when it is down. */
export const leadText = (up: number | null): string =>
  up === null ? '' : up === 0 ? 'AS' : `${Math.abs(up)}${up > 0 ? '↑' : '↓'}`;

function matchLines({ card, balls }: MatchCard): MatchLine[] {
  const players = balls.flatMap((side) =>
    side.map(({ name, scores, received, won }) => ({
      label: name,
      cells: card.map(
        (_, nth): Cell => ({
          text: `${'•'.repeat(received[nth] ?? 0)}${scores[nth] ?? '-'}`,
          style: won[nth] ? 'bold' : undefined,
        }),
      ),
    })),
  );
  return [
    { label: 'Par', cells: card.map(({ par }) => par) },
    { label: 'SI', cells: card.map(({ strokeIndex }) => strokeIndex) },
    ...players,
    { label: 'Match', cells: card.map(({ up }) => leadText(up)) },
  ].filter(({ cells }) => cells.some(Boolean));
}

/** Nine holes to a table, so that names and strokes fit a terminal. */
function nineTable(match: MatchCard, from: number): Table<MatchLine> {
  const holes = match.card.slice(from, from + 9).map(
    ({ number }, at): Column<MatchLine> => ({
      heading: String(number).padStart(2),
      value: ({ cells }) => cells[from + at] ?? null,
    }),
  );
  return table(matchLines(match), [{ heading: 'Hole', kind: 'name', value: ({ label }) => label }, ...holes]);
}

function* holeRecords({ card, balls }: MatchCard): Generator<Value[]> {
  yield ['hole', 'number', 'par', 'side', 'name', 'strokes', 'received', 'up'];
  for (const [nth, { hole, number, par, up }] of card.entries()) {
    for (const [at, side] of balls.entries()) {
      for (const { name, scores, received } of side)
        yield [
          hole,
          number,
          par,
          at + 1,
          name,
          scores[nth] ?? null,
          received[nth] ?? 0,
          up && (at === 0 ? up : -up),
        ];
    }
  }
}

export function matchKey({ sides, balls, card }: MatchCard): string {
  const hasStrokes = balls.flat().some(({ received }) => received.some(Boolean));
  const lead = card.some(({ up }) => up !== null)
    ? `↑ and ↓: up or down for ${sides[0]?.name}. AS: all square.`
    : '';
  return `${hasStrokes ? '• A stroke received. ' : ''}${lead}`.trim();
}

export function matchReport(match: MatchCard): Report {
  const { tournament, course, date, round, lastRound, play, rules, sides, card } = match;
  const key = matchKey(match);
  return {
    title: `${labelText(match)}: ${sides.map(({ name }) => name).join(' v ')}`,
    details: [tournament, course, date, lastRound > 1 && `round ${round}`, playText(play), formatText(rules)],
    sections: [
      [nineTable(match, 0)],
      [card.length > 9 && nineTable(match, 9)],
      [
        `${matchText(match)}.`,
        sides.some(({ points }) => points > 0) &&
          `Points: ${sides.map(({ points }) => pointsText(points)).join(' to ')}.`,
        key !== '' && note(key),
      ],
    ],
    records: holeRecords(match),
  };
}
