import { csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns } from '../../terminal/table.js';
import type { Paint } from '../../terminal/text.js';
import { count } from '../../words.js';
import type { Profile } from '../operations/read/profile.js';
import { ofFullestLength } from '../scoring/statistics.js';
import { fittedTable, marked } from './layout.js';
import { decimal, dotted, signed, title, toPar, toParCell } from './notation.js';
import { shotsText } from './scorecard.js';

const SPARKS = '▁▂▃▄▅▆▇█';
const ROUNDS_OF_FORM = 40;

/** Scores to par in the latest whole rounds, oldest first. */
export function formOf({ rounds }: Profile): number[] {
  const whole = ofFullestLength(rounds.filter((round) => round.whole));
  return whole.slice(-ROUNDS_OF_FORM).map((round) => round.toPar ?? 0);
}

function sparkline(scores: readonly number[]): string {
  const best = scores.reduce((low, score) => Math.min(low, score));
  const worst = scores.reduce((high, score) => Math.max(high, score));
  const step = (worst - best || 1) / (SPARKS.length - 1);
  const sparks = scores.map((score) => SPARKS[Math.round((score - best) / step)]);
  return `${sparks.join('')}  best ${toPar(best)}, worst ${toPar(worst)}`;
}

function summaryLines(profile: Profile): string[] {
  const { avgStrokes, avgStrokesGained, byPar, holesWithShots, putts } = profile;
  const form = formOf(profile);
  const gained =
    avgStrokesGained !== null && `Strokes gained on the field ${signed(avgStrokesGained)} a round`;
  return [
    ...dotted([`Average ${decimal(avgStrokes)}`, gained]),
    ...dotted(byPar.map((holes) => `Par ${holes.par}s ${decimal(holes.avgStrokes)}`)),
    ...(putts === null ? [] : [shotsText(profile), `Putts ${decimal(putts / holesWithShots)} a hole`]),
    ...(form.length > 1 ? [`Form ${sparkline(form)}`] : []),
  ];
}

function roundLines({ rounds }: Profile, paint: Paint): string[] {
  const headings = columns('<Date', '<Tournament', 'Round', 'Holes', 'Strokes ', 'To par', 'Gained');
  const rows = rounds.map((round): Cell[] => [
    round.date,
    round.tournament,
    round.round,
    round.holes,
    marked(round.strokes ?? '-', !round.whole && '*'),
    toParCell(round.toPar),
    signed(round.strokesGained),
  ]);
  const whole = rounds.filter((round) => round.whole);
  const notes = [
    whole.length < rounds.length && '* Not holed out, or void: left out of the average.',
    ofFullestLength(whole).length < whole.length && 'Nine-hole rounds are left out of the average.',
  ];
  return [
    ...fittedTable(headings, rows, paint),
    ...notes.flatMap((note) => (note ? paint('dim', note) : [])),
  ];
}

const FIELDS = ['tournament', 'course', 'date', 'round', 'holes', 'strokes', 'toPar', 'whole'] as const;

export const profileReport: Report<Profile> = {
  text: (profile, paint) => [
    ...title(paint, profile.name, count(profile.rounds.length, 'round')),
    ...summaryLines(profile),
    ...(profile.rounds.length > 0 ? ['', ...roundLines(profile, paint)] : []),
  ],
  csv: ({ rounds }) => csvRows(rounds, [...FIELDS, 'strokesGained']),
};
