import { bulkInsert } from '../../sqlite/bulk-insert.js';
import type { CardDetails, Carried } from '../scoring/cards/entry.js';
import type { GolfDatabase } from './database.js';
import { recordWhole, unrecorded } from './journal.js';
import { pairingOf, pairingRow } from './pairings.js';
import type { StoredRound } from './rounds.js';
import { among, deleteRows, getRow, insertRow, type Row, toColumns, updateRow, whereAmong } from './rows.js';
import type { Tables } from './schema.js';

// What was given for a player in a round. A card with nothing given has no row.

export const CARRIED_COLUMNS: Record<keyof Carried, string> = {
  handicap: 'handicap',
  index: 'handicap_index',
  playingHandicap: 'playing_handicap',
  team: 'team',
};

const COLUMNS: Record<Exclude<keyof CardDetails, 'pairing' | 'league' | 'hasScores'>, string> = {
  ...CARRIED_COLUMNS,
  tee: 'tee',
  status: 'status',
  total: 'total',
  out: 'total_out',
  in: 'total_in',
  points: 'points',
  group: 'group_label',
  time: 'tee_time',
  startHole: 'start_hole',
  statistics: 'statistics',
  isCarried: 'handicap_carried',
  subFor: 'sub_for',
};

/** What most cards have none of, and so is read only from those that have any. */
const RARE = [
  'playing_handicap',
  'league_handicap',
  'league_scores',
  'team',
  'status',
  'sub_for',
  'statistics',
  'total',
  'total_out',
  'total_in',
  'points',
  'match',
  'side',
  'seat',
  'match_result',
  'match_points',
  'side_handicap',
] as const;
const CARD = `round_id, player_id, tee, handicap, handicap_index, handicap_carried, group_label, tee_time, start_hole,
  case when coalesce(${RARE}) is not null then json_object(${RARE.map((column) => `'${column}', ${column}`)}) end`;

type Rare = Pick<Tables['cards'], (typeof RARE)[number]>;
type CardRow = [
  roundId: number,
  playerId: number,
  tee: number | null,
  handicap: number | null,
  index: number | null,
  carried: 1 | null,
  group: string | null,
  time: string | null,
  startHole: number | null,
  rare: Rare | null,
];

const NONE_RARE = Object.fromEntries(RARE.map((column) => [column, null])) as Rare;

function detailsOf(round: StoredRound, row: CardRow): CardDetails {
  const [, , tee, handicap, index, carried, group, time, startHole] = row;
  const rare = row[9] ?? NONE_RARE;
  return {
    handicap,
    index,
    playingHandicap: rare.playing_handicap,
    team: rare.team,
    total: rare.total,
    out: rare.total_out,
    in: rare.total_in,
    points: rare.points,
    tee: tee === null ? null : (round.tees.find(({ number }) => number === tee) ?? null),
    status: rare.status,
    pairing: pairingOf(rare),
    group,
    time,
    startHole,
    statistics: rare.statistics === null ? null : JSON.parse(rare.statistics),
    isCarried: carried === 1,
    league:
      rare.league_handicap === null
        ? null
        : { handicap: rare.league_handicap, scores: JSON.parse(rare.league_scores ?? '[]') },
    subFor: rare.sub_for,
    hasScores: false,
  };
}

function rowOf(round: StoredRound, details: Partial<CardDetails>): Row {
  const { tee, statistics, pairing, league, isCarried } = details;
  const row = toColumns(COLUMNS, details);
  if (tee) row.tee = round.tees.find((each) => each === tee)?.number ?? null;
  if (statistics) row.statistics = JSON.stringify(statistics);
  if (isCarried === false) row.handicap_carried = null;
  if (league !== undefined) {
    row.league_handicap = league?.handicap ?? null;
    row.league_scores = league?.scores.length ? JSON.stringify(league.scores) : null;
  }
  return pairing === undefined ? row : { ...row, ...pairingRow(pairing) };
}

/** Visits the details of a round's cards, or of some players'. */
export function forEachCard(
  db: GolfDatabase,
  round: StoredRound,
  playerIds: readonly number[] | undefined,
  visit: (playerId: number, details: CardDetails) => void,
): void {
  const [isWanted, ...ids] = whereAmong('player_id', playerIds);
  for (const row of db.lists<CardRow>(CARD, `cards where round_id = ? ${isWanted}`, round.id, ...ids))
    visit(row[1], detailsOf(round, row));
}

export function loadCards(
  db: GolfDatabase,
  round: StoredRound,
  playerIds?: readonly number[],
): Map<number, CardDetails> {
  const cards = new Map<number, CardDetails>();
  forEachCard(db, round, playerIds, (playerId, details) => cards.set(playerId, details));
  return cards;
}

/** A player's details in each of these rounds that has any, by the round's id. */
export function cardsOfPlayer(
  db: GolfDatabase,
  playerId: number,
  rounds: ReadonlyMap<number, StoredRound>,
): Map<number, CardDetails> {
  const [isWanted, ...ids] = whereAmong('round_id', [...rounds.keys()]);
  const rows = db.lists<CardRow>(CARD, `cards where player_id = ? ${isWanted}`, playerId, ...ids);
  return new Map(Array.from(rows, (row) => [row[0], detailsOf(rounds.get(row[0]) as StoredRound, row)]));
}

/** Stores the details that are given. A tee must be one of this `round` object's own. */
export function saveCard(
  db: GolfDatabase,
  round: StoredRound,
  playerId: number,
  details: Partial<CardDetails>,
): void {
  saveCardRow(db, { round_id: round.id, player_id: playerId }, rowOf(round, details));
}

export function saveCardRow(db: GolfDatabase, key: Row, values: Row): void {
  const stored = getRow(db, 'cards', key);
  const isEmpty = Object.entries({ ...stored, ...values }).every(
    ([column, value]) => value === null || column in key,
  );
  if (isEmpty) deleteRows(db, 'cards', key);
  else if (stored) updateRow(db, 'cards', key, values);
  else insertRow(db, 'cards', { ...key, ...values });
}

/** Stores an import's details for its players. A round's first are one entry of the journal. */
export function saveCards(
  db: GolfDatabase,
  round: StoredRound,
  ids: Uint32Array,
  detailsOfRow: (row: number) => Partial<CardDetails> | undefined,
): void {
  const isFirst = !getRow(db, 'cards', { round_id: round.id });
  const columns = Object.values(COLUMNS) as (keyof Tables['cards'])[];
  const insert = (): void =>
    bulkInsert(db, 'cards', { fixed: { round_id: round.id }, columns: ['player_id', ...columns] }, (add) => {
      for (const [at, id] of ids.entries()) {
        const details = detailsOfRow(at);
        if (!details) continue;
        const row = rowOf(round, details);
        // What few have is stored by itself, so that a huge field has fewer columns to fill.
        if (!isFirst || details.pairing || details.league)
          saveCardRow(db, { round_id: round.id, player_id: id }, row);
        else if (Object.values(row).some((value) => value !== null))
          add(id, ...columns.map((column) => row[column] ?? null));
      }
    });
  if (!isFirst) {
    insert();
    return;
  }
  unrecorded(db, insert, ids.length);
  if (getRow(db, 'cards', { round_id: round.id })) recordWhole(db, 'cards', round.tournamentId, round.id);
}

/** The players whose card in a round has totals. */
export function withTotals(db: GolfDatabase, round: { id: number }): number[] {
  const query = 'select player_id from cards where round_id = ? and coalesce(total, points) is not null';
  return db.statement<number>(query).pluck().all(round.id);
}

/** Whether any card of these rounds names its tee. */
export function namesTees(db: GolfDatabase, rounds: readonly StoredRound[]): boolean {
  const named = rounds.filter(({ tees }) => tees.some(({ name }) => name !== null)).map(({ id }) => id);
  const cards = db.kysely.selectFrom('cards').select('tee').where('round_id', 'in', among(named));
  return db.get(cards.where('tee', 'is not', null)) !== undefined;
}

/** The numbers of a tournament's rounds that have a draw. */
export function roundsWithStarts(db: GolfDatabase, tournament: { id: number }): number[] {
  const query = `select number from rounds r where tournament_id = ? and exists (select 1 from cards
    where round_id = r.id and coalesce(group_label, tee_time, start_hole) is not null) order by number`;
  return db.statement<number>(query).pluck().all(tournament.id);
}

/** Those who have begun a round, or those among some players. */
export function whoBegan(db: GolfDatabase, round: StoredRound, playerIds?: readonly number[]): number[] {
  const begun = db.kysely.selectFrom('card_totals').select('player_id').where('round_id', '=', round.id);
  return db
    .all(playerIds ? begun.where('player_id', 'in', among(playerIds)) : begun)
    .map((row) => row.player_id);
}

/** Those who have begun a round, and whose card lacks a term that their entry or another round has. */
export function lackingTerms(db: GolfDatabase, { id, tournamentId }: StoredRound): number[] {
  const lacking = (term: string, ofEntry = term): string => `select player_id from (
    select player_id from entries where tournament_id = @tournamentId and ${ofEntry} is not null
    union select player_id from rounds r cross join cards on round_id = r.id
      where tournament_id = @tournamentId and r.id != @id and ${term} is not null) k
    where not exists (select 1 from cards where (round_id, player_id) = (@id, k.player_id) and ${term} is not null)
      and exists (select 1 from card_totals where (round_id, player_id) = (@id, k.player_id))`;
  const terms = [
    lacking('coalesce(handicap, handicap_index, playing_handicap)'),
    lacking('team'),
    lacking('side', 'null'),
  ];
  return db.statement<number>(terms.join(' union ')).pluck().all({ id, tournamentId });
}

/** The players who are absent from a round. */
export function absentees(db: GolfDatabase, round: { id: number }): number[] {
  const query =
    "select player_id from cards indexed by cards_with_status where round_id = ? and status = 'absent'";
  return db.statement<number>(query).pluck().all(round.id);
}

/** The id of each of a round's substitutes, with that of the player whose place they take. */
export function substitutesIn(db: GolfDatabase, round: { id: number }): Map<number, number> {
  const query =
    'select player_id, sub_for from cards indexed by cards_of_substitutes where round_id = ? and sub_for is not null';
  return new Map(db.statement<[number, number]>(query).raw().all(round.id));
}

/** Those who stood in for a player in a round are now in place of another. */
export function moveSubstitutes(db: GolfDatabase, round: StoredRound, from: number, to: number): void {
  db.statement('update cards set sub_for = ? where round_id = ? and sub_for = ?').run(to, round.id, from);
}
