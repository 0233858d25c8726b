import { type Cell, type Column, type Report, records, type Table, table } from '../../report.js';
import { count } from '../../words.js';
import type { HoleStatistics, Statistics } from '../operations/read/statistics.js';
import { SCORE_NAMES, underPar, worseThanBogey } from '../scoring/cards/statistics.js';
import { decimal, decimalCell, figureCell, parStyle, signed, signedCell, titleOf } from './notation.js';

const BAR_WIDTH = 10;

/** The figure as it is printed, so that two holes which show the same one get the same bar. */
const hundredths = ({ avgToPar }: HoleStatistics): number => Math.round(100 * Number(decimal(avgToPar ?? 0)));

/** A bar to the left of the axis for a hole that plays under par, and to the right for one over. */
function bar(toPar: number, scale: number): Cell {
  const blocks = '█'.repeat(Math.round((BAR_WIDTH * Math.abs(toPar)) / scale));
  const text = `${(toPar < 0 ? blocks : '').padStart(BAR_WIDTH)}│${toPar > 0 ? blocks : ''}`;
  return { text, style: parStyle(toPar) };
}

export function holesTable({ holes }: Statistics): Table<HoleStatistics> {
  const scale = holes.reduce((most, hole) => Math.max(most, Math.abs(hundredths(hole))), BAR_WIDTH);
  const hole: Column<HoleStatistics> = { heading: 'Hole', kind: 'position', value: ({ number }) => number };
  const average: Column<HoleStatistics> = {
    heading: 'Avg',
    value: ({ avgStrokes }) => decimalCell(avgStrokes),
  };
  if (holes.every(({ par }) => par === null)) return table(holes, [hole, average]);
  return table(holes, [
    hole,
    { heading: 'Par', value: ({ par }) => figureCell(par) },
    average,
    { heading: 'To par', spare: 'phone', value: ({ avgToPar }) => signedCell(avgToPar) },
    { heading: 'Under', value: underPar },
    { heading: 'Pars', value: ({ pars }) => pars },
    { heading: 'Bogeys', value: ({ bogeys }) => bogeys },
    { heading: 'Worse', value: worseThanBogey },
    { heading: '   easier │ harder', kind: 'drawing', value: (hole) => bar(hundredths(hole), scale) },
  ]);
}

export function statisticsReport(stats: Statistics): Report {
  const { avgStrokes, avgToPar } = stats;
  const average = decimal(avgStrokes) + (avgToPar === null ? '' : ` (${signed(avgToPar)})`);
  return {
    ...titleOf(stats, count(stats.players, 'player')),
    sections: [[`Average ${average} over ${count(stats.cards, 'whole card')}`], [holesTable(stats)]],
    records: records(stats.holes, [
      'hole',
      'par',
      'avgStrokes',
      'avgToPar',
      ...SCORE_NAMES,
      'number',
      'rank',
    ]),
  };
}
