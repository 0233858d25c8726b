import { blank, instead, notice, retry } from '../../advice.js';
import {
  line,
  note,
  type Optional,
  type Part,
  type Report,
  records,
  type Styled,
  type Table,
  type Text,
  table,
} from '../../report.js';
import { count } from '../../words.js';
import type { Handicap, HandicapScore } from '../operations/read/handicap.js';
import { sum, tenths } from '../scoring/arithmetic.js';
import { capHolding, countedOf, FEWEST_HOLES, LATEST } from '../scoring/handicaps/handicap-index.js';
import { figureCell } from './notation.js';

const PLOT = { rows: 6, scores: 60 };

export const NOT_OFFICIAL = note(
  'Not an official Handicap Index: only an authorised association issues one.',
);

/** `12.0`, or `+1.4` for a plus index. */
export function indexText(index: number | null): string {
  return index === null ? '-' : `${index < 0 ? '+' : ''}${Math.abs(index).toFixed(1)}`;
}

export const indexCell = (figure: number | null): Styled => ({ text: indexText(figure), figure });
const tenthsCell = (figure: number): Styled => ({ text: figure.toFixed(1), figure });

/** How the latest index came about, a step to a line. */
function indexWorking({ index, average, lowIndex, scores }: Handicap): Optional<string>[] {
  if (index === null || average === null) {
    return [
      `No index yet: it takes ${FEWEST_HOLES} holes, and the record has ${sum(scores.map(({ holes }) => holes))}.`,
    ];
  }
  const latest = Math.min(scores.length, LATEST);
  const { lowest, adjustment } = countedOf(latest);
  const used = scores.filter((score) => score.used).map((score) => score.differential - score.reduction);
  const figures = used
    .sort((a, b) => a - b)
    .map((each) => each.toFixed(1))
    .join(', ');
  const among = `${scores.length > LATEST ? 'the latest ' : ''}${latest} differentials`;
  const cap = capHolding(tenths(index), lowIndex === null ? null : tenths(lowIndex));
  return [
    lowest > 1 ? `The lowest ${lowest} of ${among} are ${figures}.` : `The lowest of ${among} is ${figures}.`,
    lowest > 1 && `They average ${((tenths(average) - adjustment) / 10).toFixed(1)}.`,
    adjustment < 0 && `Less ${-adjustment / 10} for so few scores, that is ${average.toFixed(1)}.`,
    average < 0 && `Below 0 is a plus index, written ${indexText(average)}.`,
    lowIndex !== null && `Before the last score, the low index was ${indexText(lowIndex)}.`,
    index < average && `The ${cap} holds the index to ${indexText(index)}.`,
  ];
}

function scoresTable(scores: readonly HandicapScore[]): Table<HandicapScore> {
  const any = (test: (score: HandicapScore) => unknown): boolean => scores.some(test);
  return table(scores, [
    { heading: 'Date', kind: 'name', value: ({ date }) => date },
    { key: 'course', heading: 'Course', kind: 'text', spare: 'phone', value: ({ course }) => course },
    any(({ holes }) => holes === 9) && { heading: 'Holes', spare: 'phone', value: ({ holes }) => holes },
    { heading: 'Rating', spare: 'phone', value: ({ rating }) => tenthsCell(rating) },
    { heading: 'Slope', spare: 'phone', value: ({ slope }) => slope },
    any(({ pcc }) => pcc) && { heading: 'PCC', spare: 'phone', value: ({ pcc }) => pcc || null },
    { heading: 'Gross', spare: 'phone', value: ({ strokes }) => figureCell(strokes) },
    { heading: 'Adj', value: ({ adjusted }) => adjusted },
    {
      heading: 'Diff',
      value: ({ differential, used }) => ({ ...tenthsCell(differential), style: used ? 'bold' : undefined }),
      mark: ({ used }) => used && '*',
    },
    any(({ reduction }) => reduction) && { heading: 'Less', value: ({ reduction }) => reduction || null },
    { heading: 'Index', kind: 'score', value: ({ index }) => indexCell(index) },
  ]);
}

function scoreNotes(scores: readonly HandicapScore[]): Optional<Text>[] {
  return [
    scores.some(({ used }) => used) && note('* Counts toward the index.'),
    note('Adj is the gross with no hole over net double bogey.'),
    scores.some(({ strokes }) => strokes === null) &&
      note('A pick-up counts that most, and a hole that was not reached counts net par.'),
    note('Diff is 113 ÷ slope × (Adj − rating − PCC).'),
    scores.some(({ holes }) => holes === 9) &&
      note('The Diff of a nine includes the score expected on the other nine.'),
    scores.some(({ reduction }) => reduction) && note('Less is what exceptional scores take off the Diff.'),
  ];
}

/** The latest indexes, a column for each, with the highest at the top. */
function plot(scores: readonly HandicapScore[]): Text[] {
  const indexes = scores.slice(-PLOT.scores).flatMap(({ index }) => index ?? []);
  const [low, high] = [Math.min(...indexes), Math.max(...indexes)];
  if (indexes.length < 2) return [];
  const steps = Math.min(PLOT.rows - 1, tenths(high - low));
  const step = (high - low) / steps || 1;
  const gap = indexes.length > PLOT.scores / 2 ? '' : ' ';
  const rows = Array.from({ length: steps + 1 }, (_, row) => {
    const dots = indexes.map((index) => (Math.round((high - index) / step) === row ? '•' : ' '));
    return line(`${indexText(high - row * step).padStart(5)} ┤${dots.join(gap)}`.trimEnd());
  });
  return [line(`The index after each of the last ${indexes.length} scores:`), ...rows];
}

function leftOutNotes({ leftOut: { unrated, other } }: Handicap): Optional<Part>[] {
  const rate = instead('rate a round', ['round', blank('N')], {
    tournament: blank('NAME'),
    rating: blank('RATING'),
    slope: blank('SLOPE'),
  });
  return [
    unrated > 0 && notice(`Left out for want of a rating and slope: ${count(unrated, 'card')}.`, rate),
    other > 0 &&
      note(`Left out as unfinished, void, of points alone or with a shared ball: ${count(other, 'card')}.`),
  ];
}

const FIELDS = ['date', 'course', 'holes', 'strokes', 'adjusted', 'differential', 'used', 'index'] as const;

/** The table has the latest `most` scores, and the records all of them. */
export function handicapReport(record: Handicap, most = Infinity, isPlotted = true): Report {
  const { name, index, scores } = record;
  const shown = scores.slice(-most);
  const earlier =
    scores.length > most &&
    notice(`These are the latest ${most} scores.`, retry('list them all', { csv: true }));
  return {
    title: name,
    details: [index !== null && `index ${indexText(index)}`, count(scores.length, 'score')],
    sections: [
      scores.length > 0 ? [scoresTable(shown), ...scoreNotes(shown), earlier] : [],
      isPlotted ? plot(scores) : [],
      [...indexWorking(record), ...leftOutNotes(record), NOT_OFFICIAL],
    ],
    records: records(scores, [...FIELDS, 'tee', 'rating', 'slope', 'pcc', 'inForce', 'reduction']),
  };
}
