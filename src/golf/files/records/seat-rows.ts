import { isEmpty, isEmptyOrZero } from '../cell-text.js';
import { DOWN_THE_SIDE, roundLabelled } from '../tables/across.js';
import { labelOf } from '../tables/labels.js';
import type { Given } from '../tables/meanings.js';
import type { Seat, Seating } from '../tables/table.js';
import type { Row } from './row.js';
import { nameIn } from './row-kind.js';

/** What stands in a place that nobody has. */
const NOBODY = /^(bye|tb[acd]|open|vacant)$/i;

/** A row for each of a row's players, which any layout can then read. */
export function rowsOfPlayers(row: Row): Row[] {
  const { seating } = row.table;
  if (!seating || row.number <= row.block.header.row) return [row];
  return seating.kind === 'across' ? across(row, seating) : sideBySide(row, seating);
}

function across(row: Row, { seats }: Seating): Row[] {
  const { at } = row.table;
  const played = seats.filter((seat) => cellsOf(row, seat).some((text) => !isEmptyOrZero(text)));
  if (played.length === 0 || labelOf(row.cells.find(Boolean) ?? '')) return [row];
  if (DOWN_THE_SIDE.every((meaning) => isEmpty(row.text(at[meaning])))) {
    row.fault(undefined, 'The row has totals but no round. Name its round, or label it Total or Average.');
    return [];
  }
  const round = roundLabelled(row.text(at.round));
  return played.map((seat) => row.seated(seat, round === undefined ? {} : { round }));
}

function sideBySide(row: Row, { kind, seats, hasOneBall }: Seating): Row[] {
  const { at, scores } = row.table;
  const isTaken = (seat: Seat): boolean => {
    const own = row.seated(seat, {});
    if (nameIn(own) !== '') return !NOBODY.test(nameIn(own));
    // Scores with no name are a fault.
    return !hasOneBall && scores.some((column) => seat.from.has(column) && !isEmptyOrZero(own.text(column)));
  };
  const taken = seats.filter(isTaken);
  if (taken.length === 0) return [row];
  const names = taken.map((seat) => nameIn(row.seated(seat, {})));
  const given: Given = {};
  // The names label a match, since a count of rows would change when the sheet is sorted.
  if (kind === 'match' && isEmpty(row.text(at.match))) given.match = names.join(' v ');
  if (
    kind === 'partners' &&
    names.length > 1 &&
    (isEmpty(row.text(at.team)) || at.sideHandicap !== undefined)
  )
    given.side = names.join(' & ');
  // The side's scores stand on its first player's card.
  const ball = hasOneBall
    ? [...scores, at.total, at.out, at.in, at.points, at.net].flatMap((column) => column ?? [])
    : [];
  const withoutBall = ({ from }: Seat): Seat => ({
    from: new Map([...from, ...ball.map((column) => [column, undefined] as const)]),
  });
  return taken.map((seat, index) => row.seated(index === 0 ? seat : withoutBall(seat), given));
}

const cellsOf = (row: Row, { from }: Seat): string[] =>
  Array.from(from.values(), (column) => row.text(column));
