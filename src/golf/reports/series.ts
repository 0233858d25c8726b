import { blank, instead, notice } from '../../advice.js';
import {
  type Column,
  note,
  type Optional,
  type Part,
  present,
  type Report,
  records,
  type Styled,
  type Table,
  table,
} from '../../report.js';
import { count, list, quote } from '../../words.js';
import type { SeriesEvent } from '../operations/read/events.js';
import type { SeriesSetup, SeriesTable } from '../operations/read/series.js';
import { type SeriesLine, SUMS } from '../scoring/contests/series.js';
import { money, PLAYER, POSITION, PRIZE, scoreText } from './notation.js';
import { eventsTable, leftOutLines, pointsText } from './season.js';

/** With more events than this, a terminal has no room for a column of each. */
const MOST_COLUMNS = 10;

/** `best 5 results · members only`. */
export function seriesDetails({
  sum,
  contest,
  best,
  least,
  division,
  membersOnly,
  from,
  to,
  match,
  tournament,
  rounds,
}: SeriesSetup): Optional<string>[] {
  return [
    tournament &&
      `${tournament}${rounds ? `, round${rounds.length > 1 ? 's' : ''} ${list(rounds, 30)}` : ''}`,
    (from ?? to) && [from && `from ${from}`, to && `to ${to}`].filter(Boolean).join(' '),
    match && `names with ${quote(match)}`,
    contest,
    SUMS[sum].toLowerCase(),
    best !== null && `best ${count(best, 'result')}`,
    least !== null && `at least ${least} played`,
    division && `division ${division}`,
    membersOnly && 'members only',
  ];
}

function figureIn({ sum, tournaments: [first] }: SeriesTable, figure: number): Styled {
  if (sum === 'score' && first) return { text: scoreText(first, figure), figure };
  return { text: sum === 'prizes' ? money(figure) : String(Number(figure.toFixed(2))), figure };
}

/** The rounds of one tournament keep their own numbers, so that a second half's week 5 is not headed 1. */
const numberOf = ({ tournament, tournaments }: SeriesTable, event: number): number =>
  (tournament === null ? undefined : tournaments[event]?.round) ?? event + 1;

/** A player's result in each event, in brackets if it is dropped. */
export function resultColumns(series: SeriesTable): Column<SeriesLine>[] {
  const { tournaments } = series;
  return tournaments.map((_, event): Column<SeriesLine> => {
    const resultIn = ({ results }: SeriesLine) => results.find((each) => each.event === event);
    return {
      heading: String(numberOf(series, event)),
      spare: tournaments.length > MOST_COLUMNS ? 'terminal' : 'phone',
      value: (line) => {
        const { result } = resultIn(line) ?? {};
        return result === undefined ? null : figureIn(series, result);
      },
      mark: (line) => Boolean(resultIn(line)?.dropped) && '()',
    };
  });
}

export function seriesTableOf(
  series: SeriesTable,
  byEvent = resultColumns(series),
): Table<SeriesTable['players'][number]> {
  const { players } = series;
  return table(players, [
    POSITION,
    // Match points go to teams, where there are any.
    series.sum === 'match-points' ? { ...PLAYER, heading: 'Name' } : PLAYER,
    { heading: 'Total', kind: 'score', value: ({ total }) => figureIn(series, total) },
    { heading: 'Played', spare: 'phone', value: ({ played }) => played },
    ...byEvent,
    players.some(({ prize }) => prize) && PRIZE,
  ]);
}

export function eventsOf(series: SeriesTable): Table<SeriesEvent> {
  const { columns } = eventsTable(series);
  const numbers = new Map(series.tournaments.map((event, at) => [event, numberOf(series, at)]));
  return table(series.tournaments, [
    { heading: 'No.', value: (event) => numbers.get(event) ?? null },
    ...columns,
  ]);
}

/** What the brackets mean, and what it is waiting for. */
export function seriesNotes(series: SeriesTable): Optional<Part>[] {
  const { players, sum, complete, incomplete, to, pay } = series;
  return [
    sum === 'points' && note(pointsText(series)),
    players.some(({ played, counted }) => played > counted.length) &&
      note('A result in brackets is dropped.'),
    players.some(({ position }) => position === null) && note('Those with no position have too few results.'),
    !complete && incomplete.length === 0 && pay !== null && note(`Its prizes wait until after ${to}.`),
  ];
}

export function seriesReport(series: SeriesTable): Report {
  const lines = series.players.map((line) => ({ ...line, counted: line.counted.join('; ') }));
  return {
    title: series.name,
    details: [count(series.events, 'event'), ...seriesDetails(series)],
    sections: [
      ...(series.events > 0
        ? [[seriesTableOf(series), ...seriesNotes(series)], [eventsOf(series)]]
        : [['No event is complete yet.']]),
      leftOutLines(series),
    ],
    records: records(lines, ['position', 'tied', 'name', 'total', 'played', 'counted', 'prize']),
  };
}

export function seriesListReport({ series }: { series: SeriesSetup[] }): Report {
  const listed = table(series, [
    { heading: 'Series', kind: 'name', value: ({ name }) => name },
    { heading: 'Counts', kind: 'text', value: (each) => present(seriesDetails(each)).join(', ') },
  ]);
  const none = notice(
    'No series is stored yet.',
    instead('add one', ['series', blank('NAME')], { add: true }),
  );
  return {
    sections: [[series.length > 0 ? listed : none]],
    records: records(series, ['name', 'sum', 'from', 'to', 'tournament', 'contest', 'best']),
  };
}
