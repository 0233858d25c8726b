import { csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns } from '../../terminal/table.js';
import { count } from '../../words.js';
import type { HoleStatistics, Statistics } from '../operations/read/statistics.js';
import { SCORE_NAMES, underPar, worseThanBogey } from '../scoring/statistics.js';
import { fittedTable } from './layout.js';
import { decimal, headingLines, parStyle, signed } from './notation.js';

const BAR_WIDTH = 10;

/** The figure as it is printed, so that two holes which show the same one get the same bar. */
const hundredths = ({ avgToPar }: HoleStatistics): number => Math.round(100 * Number(decimal(avgToPar ?? 0)));

/** A bar to the left of the axis for a hole that plays under par, and to the right for one over. */
function bar(toPar: number, scale: number): Cell {
  const blocks = '█'.repeat(Math.round((BAR_WIDTH * Math.abs(toPar)) / scale));
  const text = `${(toPar < 0 ? blocks : '').padStart(BAR_WIDTH)}│${toPar > 0 ? blocks : ''}`;
  return { text, style: parStyle(toPar) };
}

const HEADINGS = ['Hole', 'Par', 'Avg', 'To par', 'Under', 'Pars', 'Bogeys', 'Worse', '<   easier │ harder'];

export const statisticsReport: Report<Statistics> = {
  text(stats, paint) {
    const scale = stats.holes.reduce((most, hole) => Math.max(most, Math.abs(hundredths(hole))), BAR_WIDTH);
    const rows = stats.holes.map((hole) => [
      hole.hole,
      hole.par,
      decimal(hole.avgStrokes),
      signed(hole.avgToPar),
      underPar(hole),
      hole.pars,
      hole.bogeys,
      worseThanBogey(hole),
      bar(hundredths(hole), scale),
    ]);
    const average =
      stats.avgStrokes === null ? 'n/a' : `${decimal(stats.avgStrokes)} (${signed(stats.avgToPar)})`;
    return [
      ...headingLines(paint, stats, count(stats.players, 'player')),
      `Average ${average} over ${count(stats.cards, 'whole card')}`,
      '',
      ...fittedTable(columns(...HEADINGS), rows, paint),
    ];
  },
  csv: ({ holes }) => csvRows(holes, ['hole', 'par', 'avgStrokes', 'avgToPar', ...SCORE_NAMES]),
};
