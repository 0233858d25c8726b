import { sum } from '../../scoring/arithmetic.js';
import { numberOf } from '../../scoring/values.js';
import { isEmpty, isEmptyOrZero } from '../cell-text.js';
import { LOWEST_EIGHTEEN, pointsIn, totalIn } from '../cell-values.js';
import { refuseRepeat } from '../tables/columns.js';
import { labelOf } from '../tables/labels.js';
import { CARD_FIGURES, MEANINGS } from '../tables/meanings.js';
import type { Table } from '../tables/table.js';
import { playerRecord, readStatusUnderTotals, remarkUnder } from './player.js';
import { type Layout, OF_TEE, type Row, type RowReader, type SheetRecord } from './row.js';
import { claimToPar, totalFromPar } from './to-par.js';

/** A row for each card with its total or points, or for each player with a total for each round. */
export const totals: Layout = {
  claim(draft) {
    const { columns, at, isByHole, names } = draft;
    if (isByHole) return undefined;
    const rounds = columns
      .filter(({ round }) => round !== undefined)
      .sort((a, b) => (a.round ?? 0) - (b.round ?? 0));
    const twice = rounds.findIndex(({ round }, index) => round === rounds[index + 1]?.round);
    if (twice >= 0) refuseRepeat(rounds.slice(twice, twice + 2), 'Rename one of them.');
    const own = [at.total, at.out, at.in, at.points].flatMap((column) => columns[column ?? -1] ?? []);
    const scores = [rounds, own].find((some) =>
      some.some(({ sample }) => names.length === 0 || sample.some((text) => !isEmptyOrZero(text))),
    );
    // Beside a column for each round, these are of all the rounds together.
    if (scores === rounds)
      for (const meaning of ['out', 'in', 'points', 'round', 'week', ...CARD_FIGURES] as const)
        delete at[meaning];
    return scores?.length ? scores.map((column) => column.at) : claimToPar(draft);
  },
  ignores: ['hole', 'strokeIndex', 'yards'],
  reader: (table) => (table.columns[table.scores[0] ?? -1]?.round ? byRound(table) : byCard(table)),
};

function byCard({ at, scores }: Table): RowReader {
  const isToPar = scores[0] === at.toPar;
  const half =
    at.total !== undefined || (at.out === undefined) === (at.in === undefined)
      ? undefined
      : at.out === undefined
        ? 'back'
        : 'front';
  return {
    player(row, name) {
      const record = playerRecord(row, name);
      const given = Object.assign(record.given, row.given(['total']));
      if (isToPar) given.total = totalFromPar(row);
      if (half && !isToPar && at.points === undefined) given.nine ??= half;
      row.reading.notes.totals.checkHalves(record);
      readStatusUnderTotals(record, false);
      return [record];
    },
    labelled(row, label) {
      if (label !== 'pars') return undefined;
      const given = row.without((text) => labelOf(text) === label).given(OF_TEE);
      return [{ row, given: { ...given, par: row.read(at.total ?? at.out ?? at.in, MEANINGS.par.parse) } }];
    },
  };
}

function byRound({ columns, scores, options }: Table): RowReader {
  const rounds = scores.map((column) => ({ column, round: String(columns[column]?.round) }));
  const isLow = (text: string): boolean => !(numberOf(text) >= LOWEST_EIGHTEEN);
  const arePoints =
    options.format?.includes('stableford') &&
    !options.nine &&
    scores.every((at) => columns[at]?.sample.every(isLow));
  return {
    player(row, name) {
      const record = playerRecord(row, name);
      readStatusUnderTotals(record, false);
      const { status, net, ...shared } = record.given;
      const cards = rounds.map(({ column, round }): SheetRecord => {
        const score = arePoints
          ? { points: row.read(column, pointsIn) }
          : { total: row.read(column, totalIn) };
        return {
          ...record,
          columns: [column],
          given: { ...shared, ...score, round, status: remarkUnder(row, column) },
        };
      });
      if (status && status !== 'cut') dropUnfinished(cards);
      const hasScore = ({ given }: SheetRecord): boolean => (given.total ?? given.points) !== undefined;
      const last = cards.findLastIndex(hasScore);
      // The cut follows the last round played. Any other status arose in the round that has no score.
      const marked = cards[status === 'cut' ? Math.max(last, 0) : last + 1] ?? cards[last];
      if (marked && !cards.some(({ given }) => given.status)) marked.given.status = status;
      row.reading.notes.totals.checkRounds(
        record,
        sum(cards.map(({ given }) => given.total ?? given.points ?? 0)),
      );
      if (net !== undefined) shareNet(cards, net);
      const kept = cards.filter((card) => hasScore(card) || card.given.status);
      return kept.length > 0 ? kept : cards.slice(0, 1);
    },
    labelled: (row, label) => (label === 'pars' ? parsIn(row, rounds) : undefined),
  };
}

/** One Net is of all the rounds together, which are played off the row's one handicap. */
function shareNet(cards: readonly SheetRecord[], net: number): void {
  const played = cards.filter(({ given }) => given.total !== undefined);
  const received = (sum(played.map(({ given }) => given.total ?? 0)) - net) / played.length;
  for (const { given } of played) given.net = Math.round(10 * ((given.total ?? 0) - received)) / 10;
}

/** A leaderboard may show the strokes that a player had taken on walking in. */
function dropUnfinished(cards: readonly SheetRecord[]): void {
  const last = cards.findLast(({ given }) => given.total !== undefined);
  const column = last?.row.table.columns[last.columns?.[0] ?? -1];
  const whole = column?.sample.filter((text) => numberOf(text) >= LOWEST_EIGHTEEN) ?? [];
  if (!last || (last.given.total ?? 0) >= LOWEST_EIGHTEEN || whole.length < (column?.sample.length ?? 0) / 2)
    return;
  last.row.reading.notes.passOver(last.row, `${last.given.total} is not a whole round`, last.name);
  delete last.given.total;
}

function parsIn(row: Row, rounds: readonly { column: number; round: string }[]): SheetRecord[] {
  return rounds
    .filter(({ column }) => !isEmpty(row.text(column)))
    .map(({ column, round }) => ({ row, given: { round, par: row.read(column, MEANINGS.par.parse) } }));
}
