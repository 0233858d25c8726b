import { csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns, table } from '../../terminal/table.js';
import type { Paint } from '../../terminal/text.js';
import { count } from '../../words.js';
import type { Scorecard, ScorecardHole, ScorecardRound } from '../operations/read/scorecard.js';
import { totalOf } from '../scoring/arithmetic.js';
import { FORMATS } from '../scoring/format.js';
import {
  hasFairway,
  isFairwayHit,
  isGreenInRegulation,
  putts,
  SCORE_NAMES,
  type ScoreCounts,
  type ShotStatistics,
} from '../scoring/statistics.js';
import {
  dotted,
  handicapText,
  outOf,
  parStyle,
  prose,
  title,
  toPar,
  toParCell,
  unbroken,
} from './notation.js';

/** A line of the card: a figure for each hole, which Out, In and Total add up. */
interface CardLine {
  label: string;
  figure: (hole: ScorecardHole) => number | null;
  cell?: (figure: number | null, hole: ScorecardHole) => Cell;
  total?: (total: number | null) => Cell;
}

const holeToPar = ({ strokes, par }: ScorecardHole): number | null =>
  strokes === null ? null : strokes - par;
const tick = (hit: number | null): Cell => (hit === null ? null : hit ? '●' : '○');

const LINES: CardLine[] = [
  { label: 'Par', figure: ({ par }) => par },
  { label: 'SI', figure: ({ strokeIndex }) => strokeIndex, total: () => null },
  {
    label: 'Strokes',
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
  { label: 'Received', figure: ({ received }) => received, cell: (received) => received || null },
  { label: 'Net', figure: ({ net }) => net },
  { label: 'Points', figure: ({ points }) => points },
  {
    label: 'Fairway',
    figure: ({ shots, par }) => (shots && hasFairway(par) ? Number(isFairwayHit(shots, par)) : null),
    cell: tick,
  },
  {
    label: 'Green',
    figure: ({ shots, par }) => (shots ? Number(isGreenInRegulation(shots, par)) : null),
    cell: tick,
  },
  { label: 'Putts', figure: ({ shots }) => (shots ? putts(shots) : null) },
];

function grid({ holes }: ScorecardRound, paint: Paint): string[] {
  const stretches =
    holes.length > 9
      ? [
          { heading: 'Out', shown: holes.slice(0, 9), added: holes.slice(0, 9) },
          { heading: 'In', shown: holes.slice(9), added: holes.slice(9) },
          { heading: 'Total', shown: [], added: holes },
        ]
      : [{ heading: 'Total', shown: holes, added: holes }];
  const headings = stretches.flatMap(({ heading, shown }) => [
    ...shown.map(({ hole }) => String(hole).padStart(2)),
    heading.padStart(3),
  ]);
  const lines = LINES.filter(
    ({ label, figure }) => label === 'Strokes' || holes.some((hole) => figure(hole) !== null),
  );
  const rows = lines.map(({ label, figure, cell = (value) => value, total = (value) => value }) => [
    label,
    ...stretches.flatMap(({ shown, added }) => [
      ...shown.map((hole) => cell(figure(hole), hole)),
      total(totalOf(added.map(figure))),
    ]),
  ]);
  return table(columns('<Hole', ...headings), rows, paint, { gap: 1 });
}

export const SCORE_LABELS: Record<keyof ScoreCounts, string> = {
  betterThanEagle: 'Better than eagle',
  eagles: 'Eagles',
  birdies: 'Birdies',
  pars: 'Pars',
  bogeys: 'Bogeys',
  doubleBogeys: 'Double bogeys',
  worseThanDouble: 'Worse',
};

export function shotsText(shots: ShotStatistics): string {
  return (
    `Greens in regulation ${outOf(shots.greensInRegulation, shots.holesWithShots)} · ` +
    `Fairways hit ${outOf(shots.fairwaysHit, shots.fairwayHoles)}`
  );
}

/** `76 (+11) over 16 holes, net 60, 37 points`, for one round or several. */
function resultText(rounds: readonly ScorecardRound[]): string {
  const total = (figure: 'strokes' | 'toPar' | 'net' | 'points'): number | null =>
    totalOf(rounds.map((round) => round[figure]));
  const [strokes, net, points] = [total('strokes'), total('net'), total('points')];
  const holes = rounds.flatMap((round) => round.holes);
  const scored = holes.filter((hole) => hole.strokes !== null).length;
  const part = scored < holes.length ? ` over ${count(scored, 'hole')}` : '';
  return [
    strokes === null ? 'no scores' : `${strokes} (${toPar(total('toPar'))})${part}`,
    ...(net === null ? [] : [`net ${net}`]),
    ...(points === null ? [] : [count(points, 'point')]),
  ].join(', ');
}

function handicapLines({ handicap, handicapWorking }: ScorecardRound): string[] {
  if (handicapWorking === null) return [];
  const steps = handicapWorking.split(', ').map(unbroken);
  return prose(`Playing handicap ${handicapText(handicap)}: ${steps.join(', ')}`);
}

function roundLines(round: ScorecardRound, paint: Paint): string[] {
  const isRare = (name: keyof ScoreCounts): boolean =>
    name === 'betterThanEagle' || name === 'worseThanDouble';
  const counts = SCORE_NAMES.filter((name) => round[name] > 0 || !isRare(name));
  const blanks = round.holes.filter((hole) => hole.result === null).length;
  const hasClosedBlanks = round.closed && blanks > 0 && blanks < round.holes.length;
  const heading = dotted([`Round ${round.round}: ${resultText([round])}`, round.course, round.date]);
  return [
    ...heading.map((line) => paint('bold', line)),
    ...grid(round, paint),
    '',
    ...dotted(counts.map((name) => `${SCORE_LABELS[name]} ${round[name]}`)),
    ...(round.holesWithShots > 0
      ? [shotsText(round), `Putts ${round.putts} · Scrambles ${round.scrambles}`]
      : []),
    ...handicapLines(round),
    ...(hasClosedBlanks ? ['The round is closed, so each blank counts as a pick-up.'] : []),
  ];
}

export const scorecardReport: Report<Scorecard> = {
  text: (card, paint) => [
    ...title(
      paint,
      card.name,
      card.tournament,
      FORMATS[card.format].title,
      card.division && `division ${card.division}`,
      card.team && `team ${card.team}`,
      card.status && `${card.status} in round ${card.statusRound}`,
    ),
    ...card.rounds.flatMap((round, at) => [...(at > 0 ? [''] : []), ...roundLines(round, paint)]),
    ...(card.rounds.length > 1 ? ['', paint('bold', `Total: ${resultText(card.rounds)}`)] : []),
  ],
  csv: ({ rounds }) =>
    csvRows(
      rounds.flatMap(({ round, holes }) => holes.map((hole) => ({ round, ...hole }))),
      ['round', 'hole', 'par', 'strokeIndex', 'strokes', 'shots', 'result', 'received', 'net', 'points'],
    ),
};
