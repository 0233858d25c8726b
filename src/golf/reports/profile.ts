import { csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns, table } from '../../terminal/table.js';
import { count } from '../../words.js';
import { ofFullestLength } from '../scoring/statistics.js';
import type { Profile } from '../store/query/profile.js';
import { decimal, signed, title, toPar, toParCell } from './notation.js';
import { shotsText } from './scorecard.js';

const SPARKS = '▁▂▃▄▅▆▇█';
const ROUNDS_OF_FORM = 40;

/** Scores to par in the latest whole rounds, oldest first. */
export function formOf({ rounds }: Profile): number[] {
  const whole = ofFullestLength(rounds.filter((round) => round.whole));
  return whole.slice(-ROUNDS_OF_FORM).map((round) => round.toPar ?? 0);
}

function sparkline(scores: readonly number[]): string {
  const [best, worst] = [Math.min(...scores), Math.max(...scores)];
  const sparks = scores.map(
    (score) => SPARKS[Math.round(((score - best) / (worst - best || 1)) * (SPARKS.length - 1))],
  );
  return `${sparks.join('')}  best ${toPar(best)}, worst ${toPar(worst)}`;
}

export const profileReport: Report<Profile> = {
  text(profile, paint) {
    const { rounds, holesWithShots, putts } = profile;
    const form = formOf(profile);
    const rows = rounds.map((round): Cell[] => [
      round.date,
      round.tournament,
      round.round,
      round.holes,
      `${round.strokes ?? '-'}${round.whole ? ' ' : '*'}`,
      toParCell(round.toPar),
      signed(round.strokesGained),
    ]);
    return [
      ...title(paint, profile.name, count(rounds.length, 'round')),
      `Average ${decimal(profile.avgStrokes)} · Strokes gained on the field ${signed(profile.avgStrokesGained)} a round`,
      profile.byPar.map(({ par, avgStrokes }) => `Par ${par}s ${decimal(avgStrokes)}`).join(' · '),
      ...(putts === null ? [] : [shotsText(profile), `Putts ${decimal(putts / holesWithShots)} a hole`]),
      ...(form.length > 1 ? [`Form ${sparkline(form)}`] : []),
      '',
      ...table(columns('<Date', '<Tournament', 'Round', 'Holes', 'Strokes', 'To par', 'Gained'), rows, paint),
      ...(rounds.some((round) => !round.whole)
        ? ['', '* Not holed out, or void: left out of the average.']
        : []),
    ];
  },
  csv: ({ rounds }) =>
    csvRows(rounds, [
      'tournament',
      'course',
      'date',
      'round',
      'holes',
      'strokes',
      'toPar',
      'whole',
      'strokesGained',
    ]),
};
