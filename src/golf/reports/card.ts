import { type Cell, type Column, type Table, table } from '../../report.js';
import type { ScorecardHole, ScorecardRound } from '../operations/read/scorecard.js';
import { totalOf } from '../scoring/arithmetic.js';
import { hasFairway, isFairwayHit, isGreenInRegulation, putts } from '../scoring/cards/statistics.js';
import { FORMATS } from '../scoring/contests/format.js';
import { parStyle, toParCell } from './notation.js';

/** A line of the card: a figure for each hole, which Out, In and Total add up. */
export interface CardLine {
  label: string;
  /** Its label on a phone, if it is shown there. */
  short?: string;
  figure: (hole: ScorecardHole) => number | null;
  cell?: (figure: number | null, hole: ScorecardHole) => Cell;
  total?: (total: number | null) => Cell;
}

const holeToPar = ({ strokes, par }: ScorecardHole): number | null =>
  strokes === null || par === null ? null : strokes - par;
const tick = (hit: number | null): Cell => (hit === null ? null : hit ? '●' : '○');

const LINES: CardLine[] = [
  { label: 'Par', short: 'Par', figure: ({ par }) => par },
  { label: 'SI', short: 'SI', figure: ({ strokeIndex }) => strokeIndex, total: () => null },
  {
    label: 'Strokes',
    short: 'Score',
    figure: ({ strokes }) => strokes,
    cell: (strokes, hole) => ({
      text: strokes ?? hole.result ?? '-',
      style: parStyle(holeToPar(hole)) ?? 'bold',
    }),
    total: (strokes) => ({ text: strokes ?? '-', style: 'bold' }),
  },
  {
    label: 'To par',
    figure: holeToPar,
    cell: (score) => (score ? toParCell(score) : null),
    total: toParCell,
  },
  {
    label: 'Counted',
    short: 'Count',
    figure: ({ counted }) => counted,
    cell: (counted, hole) => ({ text: counted ?? '', style: isHeld(hole) ? 'bold' : 'dim' }),
  },
  {
    label: 'Received',
    short: 'Hcp',
    figure: ({ received }) => received,
    cell: (received) => received || null,
  },
  { label: 'Net', short: 'Net', figure: ({ net }) => net },
  { label: 'Points', short: 'Points', figure: ({ points }) => points },
  {
    label: 'Fairway',
    figure: ({ shots, par }) => (shots && par && hasFairway(par) ? Number(isFairwayHit(shots, par)) : null),
    cell: tick,
  },
  {
    label: 'Green',
    figure: ({ shots, par }) => (shots && par ? Number(isGreenInRegulation(shots, par)) : null),
    cell: tick,
  },
  { label: 'Putts', figure: ({ shots }) => (shots ? putts(shots) : null) },
];

/** The lines that have something to say about these holes. */
export function cardLines({ holes, format }: Pick<ScorecardRound, 'holes' | 'format'>): CardLine[] {
  const { holeMark } = FORMATS[format];
  return LINES.filter(({ label, figure }) =>
    label === 'Counted'
      ? holes.some(isHeld)
      : label === 'Strokes' || holes.some((hole) => figure(hole) !== null),
  ).map((line) => (holeMark && line.label === 'Points' ? markedLine(line, holeMark) : line));
}

/** Whether a maximum score stands in for what was played. */
export const isHeld = ({ counted, strokes }: ScorecardHole): boolean =>
  counted !== null && counted !== strokes;

const markedLine = ({ figure }: CardLine, mark: (points: number) => string): CardLine => ({
  label: 'Result',
  short: 'Result',
  figure,
  cell: (points) => (points === null ? null : { text: mark(points), figure: points }),
  total: (points) => (points !== null && points > 0 ? { text: `+${points}`, figure: points } : points),
});

/** Out and In, or else the one Total. */
export function ninesOf(holes: ScorecardHole[]): [heading: string, holes: ScorecardHole[]][] {
  return Object.entries(holes.length > 9 ? { Out: holes.slice(0, 9), In: holes.slice(9) } : { Total: holes });
}

export function holeCell({ figure, cell }: CardLine, hole: ScorecardHole): Cell {
  return cell ? cell(figure(hole), hole) : figure(hole);
}

export function totalCell({ figure, total }: CardLine, holes: readonly ScorecardHole[]): Cell {
  const added = totalOf(holes.map(figure));
  return total ? total(added) : added;
}

/** A round hole by hole. */
export function cardTable(round: ScorecardRound): Table<CardLine> {
  const { holes } = round;
  const totalColumn = (heading: string, added: ScorecardHole[]): Column<CardLine> => ({
    heading: heading.padStart(3),
    value: (line) => totalCell(line, added),
  });
  const holeColumn = (hole: ScorecardHole): Column<CardLine> => ({
    heading: String(hole.number).padStart(2),
    value: (line) => holeCell(line, hole),
  });
  return table(
    cardLines(round),
    [
      { heading: 'Hole', kind: 'name', value: ({ label }) => label },
      ...ninesOf(holes).flatMap(([heading, nine]) => [...nine.map(holeColumn), totalColumn(heading, nine)]),
      holes.length > 9 && totalColumn('Total', holes),
    ],
    { layout: 'tight' },
  );
}
