import { csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns, table } from '../../terminal/table.js';
import { count } from '../../words.js';
import { SCORE_NAMES } from '../scoring/statistics.js';
import type { Statistics } from '../store/query/statistics.js';
import { decimal, headingLines, parStyle, signed } from './notation.js';

const BAR_WIDTH = 10;

/** A bar to the left of the axis for a hole that plays under par, and to the right for one over. */
function bar(toPar: number, scale: number): Cell {
  const blocks = '█'.repeat(Math.round((BAR_WIDTH * Math.abs(toPar)) / scale));
  const text = `${(toPar < 0 ? blocks : '').padStart(BAR_WIDTH)}│${toPar > 0 ? blocks : ''}`;
  return { text, style: parStyle(toPar) };
}

export const statisticsReport: Report<Statistics> = {
  text(stats, paint) {
    const scale = Math.max(0.1, ...stats.holes.map(({ avgToPar }) => Math.abs(avgToPar ?? 0)));
    const headings = columns(
      'Hole',
      'Par',
      'Avg',
      'To par',
      'Under',
      'Pars',
      'Bogeys',
      'Worse',
      '<   easier │ harder',
    );
    const rows = stats.holes.map((hole) => [
      hole.hole,
      hole.par,
      decimal(hole.avgStrokes),
      signed(hole.avgToPar),
      hole.betterThanEagle + hole.eagles + hole.birdies,
      hole.pars,
      hole.bogeys,
      hole.doubleBogeys + hole.worseThanDouble,
      bar(hole.avgToPar ?? 0, scale),
    ]);
    const average =
      stats.avgStrokes === null ? 'n/a' : `${decimal(stats.avgStrokes)} (${signed(stats.avgToPar)})`;
    return [
      ...headingLines(paint, stats, count(stats.players, 'player')),
      `Average ${average} over ${count(stats.cards, 'whole card')}`,
      '',
      ...table(headings, rows, paint),
    ];
  },
  csv: ({ holes }) => csvRows(holes, ['hole', 'par', 'avgStrokes', 'avgToPar', ...SCORE_NAMES]),
};
