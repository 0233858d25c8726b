import { type Column, note, type Report, type Table, table, type Value } from '../../report.js';
import type { MatchCard } from '../operations/read/matches.js';
import { labelText, matchText, playText, pointsText } from './match-words.js';
import { formatText } from './notation.js';

/** A line of a match's card, with a cell for each hole in the order played. */
export interface MatchLine {
  label: string;
  /** On a ball's line, 1 or 2. */
  side?: number;
  cells: { text: string | number | null; dots?: string; won?: boolean | undefined }[];
}

/** `2↑` when the first side is up, `2↓` when it is down. */
const leadText = (up: number | null): string =>
  up === null ? '' : up === 0 ? 'AS' : `${Math.abs(up)}${up > 0 ? '↑' : '↓'}`;

export function matchLines({ card, balls }: MatchCard): MatchLine[] {
  return [
    { label: 'Par', cells: card.map(({ par }) => ({ text: par })) },
    { label: 'SI', cells: card.map(({ strokeIndex }) => ({ text: strokeIndex })) },
    ...balls.flatMap((side, at) =>
      side.map(({ name, scores, received, won }) => ({
        label: name,
        side: at + 1,
        cells: card.map((_, nth) => ({
          text: scores[nth] ?? null,
          dots: '•'.repeat(received[nth] ?? 0),
          won: won[nth],
        })),
      })),
    ),
    { label: 'Match', cells: card.map(({ up }) => ({ text: leadText(up) })) },
  ];
}

export const isFilled = ({ side, cells }: MatchLine): boolean =>
  Boolean(side) || cells.some(({ text }) => text);

/** Nine holes to a table, so that names and strokes fit a terminal. */
function nineTable(match: MatchCard, from: number): Table<MatchLine> {
  const holes = match.card.slice(from, from + 9).map(
    ({ number }, at): Column<MatchLine> => ({
      heading: String(number).padStart(2),
      value: ({ side, cells }) => {
        const { text = null, dots, won } = cells[from + at] ?? {};
        return side ? { text: `${dots}${text ?? '-'}`, style: won ? 'bold' : undefined } : text;
      },
    }),
  );
  const lines = matchLines(match).filter(isFilled);
  return table(lines, [{ heading: 'Hole', kind: 'name', value: ({ label }) => label }, ...holes]);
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
    details: [
      tournament,
      course,
      date,
      lastRound > 1 && `round ${round}`,
      playText(play),
      formatText(rules, match.allowances),
    ],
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
