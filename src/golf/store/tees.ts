import type { Selectable } from 'kysely';
import { type Rating, type Tee, teeKey } from '../scoring/cards/tee.js';
import type { GolfDatabase } from './database.js';
import { among, deleteRows, insertRow, type Row, updateRow } from './rows.js';
import type { Tables } from './schema.js';

export interface StoredTee extends Tee {
  /** What a card knows it by. */
  number: number;
}

type Owner = 'course_id' | 'round_id';

function teeOf(row: Selectable<Tables['tees']>): StoredTee {
  const rated = (rating: number | null, slope: number | null): Rating | null =>
    rating === null || slope === null ? null : { rating, slope };
  return {
    number: row.number,
    name: row.name,
    pars: JSON.parse(row.pars ?? 'null'),
    par: row.par,
    strokeIndexes: JSON.parse(row.stroke_indexes ?? 'null'),
    yards: JSON.parse(row.yards ?? 'null'),
    rating: row.rating,
    slope: row.slope,
    front: rated(row.front_rating, row.front_slope),
    back: rated(row.back_rating, row.back_slope),
  };
}

function rowOf({ name, pars, par, strokeIndexes, yards, rating, slope, front, back }: Tee): Row {
  return {
    name,
    key: teeKey(name),
    pars: pars && JSON.stringify(pars),
    par,
    stroke_indexes: strokeIndexes && JSON.stringify(strokeIndexes),
    yards: yards && JSON.stringify(yards),
    rating,
    slope,
    front_rating: front?.rating ?? null,
    front_slope: front?.slope ?? null,
    back_rating: back?.rating ?? null,
    back_slope: back?.slope ?? null,
  };
}

/** The tees of each of these courses or rounds, in order. */
export function loadTees(
  db: GolfDatabase,
  owner: Owner,
  ids: readonly number[],
): Map<number | null, StoredTee[]> {
  const tees = new Map<number | null, StoredTee[]>();
  for (const row of db.all(
    db.kysely.selectFrom('tees').selectAll().where(owner, 'in', among(ids)).orderBy('number'),
  )) {
    tees.set(row[owner], [...(tees.get(row[owner]) ?? []), teeOf(row)]);
  }
  return tees;
}

/** Makes these the tees of a course or a round, place by place. A card on one that goes moves to the first. */
export function saveTees(db: GolfDatabase, owner: Owner, id: number, tees: readonly Tee[]): void {
  const numbers = (loadTees(db, owner, [id]).get(id) ?? []).map((tee) => tee.number);
  let last = numbers.at(-1) ?? 0;
  for (const [at, tee] of tees.entries()) {
    const number = numbers[at];
    if (number === undefined) insertRow(db, 'tees', { [owner]: id, number: ++last, ...rowOf(tee) });
    else updateRow(db, 'tees', { [owner]: id, number }, rowOf(tee));
  }
  for (const number of numbers.slice(tees.length)) {
    if (owner === 'round_id') updateRow(db, 'cards', { round_id: id, tee: number }, { tee: null });
    deleteRows(db, 'tees', { [owner]: id, number });
  }
}
