import { parseRoundList } from '../scoring/contests/contest.js';
import { parsePay, payText } from '../scoring/contests/pay.js';
import type { Series } from '../scoring/contests/series.js';
import { type Named, nameKey } from '../scoring/names.js';
import type { GolfDatabase } from './database.js';
import { deleteRows, putRow } from './rows.js';

export interface StoredSeries extends Series, Named {
  id: number;
}

/** In alphabetical order. */
export function loadSeries(db: GolfDatabase): StoredSeries[] {
  return db.all(db.kysely.selectFrom('series').selectAll().orderBy('key')).map((row) => ({
    id: row.id,
    name: row.name,
    key: row.key,
    from: row.from_date,
    to: row.to_date,
    match: row.match,
    with: JSON.parse(row.with_ids ?? '[]'),
    without: JSON.parse(row.without_ids ?? '[]'),
    tournament: row.rounds_of,
    rounds: row.rounds === null ? null : parseRoundList(row.rounds),
    contest: row.contest_name,
    division: row.division,
    sum: row.sum as Series['sum'],
    points: row.points?.split(',').map(Number) ?? null,
    best: row.best,
    least: row.least,
    membersOnly: row.members_only === 1,
    pay: row.pay === null ? null : parsePay(row.pay),
  }));
}

/** Adds the series of this name, or changes it. */
export function saveSeries(db: GolfDatabase, name: string, series: Series): void {
  const ids = (some: readonly number[]): string | null => (some.length > 0 ? JSON.stringify(some) : null);
  const { match, division, sum, best, least } = series;
  putRow(
    db,
    'series',
    { key: nameKey(name) },
    {
      ...{ name, match, division, sum, best, least },
      from_date: series.from,
      to_date: series.to,
      with_ids: ids(series.with),
      without_ids: ids(series.without),
      rounds_of: series.tournament,
      rounds: series.rounds?.join() ?? null,
      contest_name: series.contest,
      points: series.points?.join() ?? null,
      members_only: Number(series.membersOnly),
      pay: series.pay && payText(series.pay),
    },
  );
}

export const removeSeries = (db: GolfDatabase, id: number): void => deleteRows(db, 'series', { id });
