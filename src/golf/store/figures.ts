import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { groupBy } from '../../group-by.js';
import { ONE_BALL_PLAYS } from '../scoring/tournament.js';
import type { GolfDatabase } from './database.js';
import { among } from './rows.js';
import type { Tables, Views } from './schema.js';

// Counts and sums over many cards, which SQL makes without loading them.

/** Whether the cards of a row of `rounds`, under that alias, are their players' own: the twin of `hasOneBall`. */
function hasOwnCards(rounds: string): RawBuilder<boolean> {
  const [play, tournament] = ['play', 'tournament_id'].map((column) => sql.ref(`${rounds}.${column}`));
  return sql`coalesce(${play}, (select play from tournaments where id = ${tournament}), 'individual')
    not in (${sql.join(ONE_BALL_PLAYS)})`;
}

const DISQUALIFIED = sql`select round_id, player_id from cards indexed by cards_with_status where status = 'disqualified'
  union all select r.id, player_id from entries e indexed by entries_with_status
    cross join rounds r on (r.tournament_id, r.number) = (e.tournament_id, e.status_round) where status = 'disqualified'`;

/** The cards that are disqualified, as the players of each round that has any. */
export function disqualifiedCards(db: GolfDatabase): Map<number, Set<number>> {
  const cards = sql<{ round_id: number; player_id: number }>`(${DISQUALIFIED})`.as('cards');
  const byRound = groupBy(db.all(db.kysely.selectFrom(cards).selectAll()), (card) => card.round_id);
  return new Map(Array.from(byRound, ([id, rows]) => [id, new Set(rows.map((card) => card.player_id))]));
}

/**
 * Whether a row of `card_totals` counts: the round is not void, and the twin of `isDisqualified`
 * does not hold. Testing the round first spares most cards a look-up.
 */
const COUNTS = sql<boolean>`(not rounds.void and (rounds.id not in (select round_id from (${DISQUALIFIED}))
  or (rounds.id, card_totals.player_id) not in (${DISQUALIFIED})))`;

/** The cards that averages and records use: a player's own, with strokes for every hole, that count. */
function wholeCards(db: GolfDatabase): SelectQueryBuilder<Tables & Views, 'card_totals' | 'rounds', object> {
  return db.kysely
    .selectFrom('rounds')
    .innerJoin('card_totals', 'card_totals.round_id', 'rounds.id')
    .whereRef('card_totals.holes_scored', '=', 'rounds.holes')
    .where(hasOwnCards('rounds'))
    .where(COUNTS);
}

/** How many whole cards of these rounds had each total, lowest first. */
export function totalsMade(
  db: GolfDatabase,
  roundIds: number[],
): { strokes: number; toPar: number | null; times: number }[] {
  return db.all(
    wholeCards(db)
      .select([sql<number>`strokes`.as('strokes'), 'to_par as toPar', sql<number>`count(*)`.as('times')])
      .where('rounds.id', 'in', roundIds)
      .groupBy(['strokes', 'to_par']),
  );
}

/** A course's average and best whole card, for each length of round. */
export function courseFigures(
  db: GolfDatabase,
  courseId: number,
): { holes: number; average: number; best: number }[] {
  return db.all(
    wholeCards(db)
      .select(['rounds.holes', sql<number>`avg(strokes)`.as('average'), sql<number>`min(strokes)`.as('best')])
      .where('rounds.course_id', '=', courseId)
      .groupBy('rounds.holes'),
  );
}

export function whoScored(db: GolfDatabase, courseId: number, holes: number, strokes: number): string[] {
  const holders = wholeCards(db)
    .innerJoin('players as p', 'p.id', 'card_totals.player_id')
    .select('p.name')
    .distinct()
    .where('rounds.course_id', '=', courseId)
    .where('rounds.holes', '=', holes)
    .where('card_totals.strokes', '=', strokes);
  return db.all(holders.orderBy('p.key')).map(({ name }) => name);
}

/** The average of the whole cards in each of these rounds. */
export function fieldAverages(db: GolfDatabase, roundIds: readonly number[]): [number, number | null][] {
  const average = (test: RawBuilder<boolean>): RawBuilder<number> =>
    sql`(select avg(strokes) from card_totals where round_id = rounds.id and holes_scored = rounds.holes and ${test})`;
  // To ask of each card whether it counts takes twice as long as to add it up.
  const quickly = sql<number | null>`iif(rounds.id in (select round_id from (${DISQUALIFIED})),
    ${average(COUNTS)}, ${average(sql`true`)})`;
  const rounds = db.kysely.selectFrom('rounds').where('id', 'in', among(roundIds));
  return db.all(rounds.select(['id', quickly.as('average')])).map(({ id, average }) => [id, average]);
}

export interface RosterLine {
  name: string;
  strokes: number | null;
  toPar: number | null;
  /** The holes that those two cover. */
  holes: number;
}

/** Everyone's gross totals over some rounds, in alphabetical order, read as they are asked for. */
export function grossTotals(
  db: GolfDatabase,
  tournamentId: number,
  roundIds: number[],
  begunOnly: boolean,
): Iterable<RosterLine> {
  const everyone = db.kysely
    .selectFrom('entries as e')
    .innerJoin('players as p', 'p.id', 'e.player_id')
    .leftJoin('card_totals as k', (join) =>
      join.onRef('k.player_id', '=', 'p.id').on('k.round_id', 'in', roundIds),
    )
    .select([
      'p.name',
      sql<number | null>`sum(k.strokes)`.as('strokes'),
      sql<number | null>`iif(count(k.to_par) = count(k.strokes), sum(k.to_par), null)`.as('toPar'),
      sql<number>`coalesce(sum(k.holes_scored), 0)`.as('holes'),
    ])
    .where('e.tournament_id', '=', tournamentId)
    .groupBy('e.player_id')
    .orderBy('p.key');
  const query = begunOnly ? everyone.where('k.round_id', 'is not', null) : everyone;
  return { [Symbol.iterator]: () => db.iterate(query) };
}
