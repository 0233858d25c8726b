import { sql } from 'kysely';
import { nameKey } from '../scoring/names.js';
import { type Holes, teeKey } from '../scoring/tee.js';
import type { Round, RoundSetup } from '../scoring/tournament.js';
import { storeCourse } from './courses.js';
import type { GolfDatabase } from './database.js';
import { among, deleteRows, insertRow, updateRow } from './rows.js';
import { loadTees, type StoredTee, saveTees } from './tees.js';

export interface StoredRound extends Round {
  id: number;
  /** `null` for a casual round. */
  tournamentId: number | null;
  tees: readonly [StoredTee, ...StoredTee[]];
  /** How many have been begun. */
  cardCount: number;
  /** A casual round's Round cell. */
  label: string | null;
}

const HAS_MATCHES = sql<number>`exists (select 1 from cards indexed by cards_in_matches
  where round_id = r.id and match is not null)`;

/** Rounds by their own ids or by their tournaments', in the order of their numbers. */
export function loadRounds(
  db: GolfDatabase,
  by: 'tournament_id' | 'id',
  ids: readonly number[],
): StoredRound[] {
  const rows = db.all(
    db.kysely
      .selectFrom('rounds as r')
      .innerJoin('courses as c', 'c.id', 'r.course_id')
      .selectAll('r')
      .select('c.name as course')
      .select(HAS_MATCHES.as('has_matches'))
      .where(`r.${by}`, 'in', among(ids))
      .orderBy('r.number'),
  );
  const teesByRound = loadTees(
    db,
    'round_id',
    rows.map(({ id }) => id),
  );
  return rows.map((row) => {
    const tees = teesByRound.get(row.id) as [StoredTee, ...StoredTee[]];
    return {
      id: row.id,
      tournamentId: row.tournament_id,
      number: row.number,
      course: row.course,
      date: row.played_on,
      dated: row.dated === 1,
      holes: row.holes,
      nine: row.nine,
      tees,
      teesInPlay: tees.length > 1 ? teesInPlay(db, row.id, tees, row.card_count > 0) : tees,
      closed: row.closed === 1,
      play: row.play,
      hasMatches: row.has_matches === 1,
      pcc: row.pcc,
      hasScores: row.card_count > 0,
      cardCount: row.card_count,
      label: row.label,
    };
  });
}

export function loadRound(db: GolfDatabase, id: number): StoredRound | undefined {
  return loadRounds(db, 'id', [id])[0];
}

function teesInPlay(db: GolfDatabase, roundId: number, tees: StoredTee[], hasScores: boolean): StoredTee[] {
  const cards = db.kysely.selectFrom('cards').where('round_id', '=', roundId).where('tee', '>', 1);
  const others = db.all(cards.select('tee').distinct()).map(({ tee }) => tee);
  const inPlay = others.length === 0 || isAnyoneOnFirstTee(db, roundId) ? [1, ...others] : others;
  return tees.filter((tee) => inPlay.includes(tee.number) || (!hasScores && isBroughtTo(db, roundId, tee)));
}

/** It has everyone whom no card puts elsewhere, but for absentees who came with a later round's file. */
function isAnyoneOnFirstTee(db: GolfDatabase, roundId: number): boolean {
  const any = sql<number>`exists (select 1 from rounds r cross join entries e on e.tournament_id = r.tournament_id
    where r.id = ${roundId}
      and not exists (select 1 from cards where round_id = r.id and player_id = e.player_id and tee > 1)
      and (exists (select 1 from card_totals where round_id = r.id and player_id = e.player_id)
        or r.number >= coalesce((select min(brought.number) from rounds brought
          cross join imports i on i.round_id = brought.id
          where i.command_id = e.entered_by and brought.tournament_id = r.tournament_id), 0)))`;
  return db.one(db.kysely.selectNoFrom(any.as('any'))).any === 1;
}

/** Whether a player who has no tee in this round yet is on this one in another. */
function isBroughtTo(db: GolfDatabase, roundId: number, tee: StoredTee): boolean {
  // Cross joins fix the order, so that only the cards on this tee are looked up again.
  const any = sql<number>`exists (select 1 from rounds r cross join rounds other on other.tournament_id = r.tournament_id
    cross join tees t on t.round_id = other.id cross join cards c on c.round_id = other.id and c.tee = t.number
    where r.id = ${roundId} and t.key = ${teeKey(tee.name)}
      and not exists (select 1 from cards where round_id = r.id and player_id = c.player_id and tee is not null))`;
  return db.one(db.kysely.selectNoFrom(any.as('any'))).any === 1;
}

/** The latest round on a course: over those holes, and with pars for a tee of that name, if these are given. */
export function latestRoundOn(
  db: GolfDatabase,
  course: string,
  { holes, tee }: { holes?: Holes; tee?: string | null } = {},
): StoredRound | undefined {
  let query = db.kysely
    .selectFrom('rounds as r')
    .innerJoin('courses as c', 'c.id', 'r.course_id')
    .innerJoin('tees as t', 't.round_id', 'r.id')
    .select('r.id')
    .where('c.key', '=', nameKey(course))
    .where('t.par', 'is not', null);
  if (holes)
    query = query
      .where('r.holes', '=', holes.holes)
      .where('r.nine', holes.nine === 'back' ? 'is' : 'is not', 'back');
  if (tee !== undefined) query = query.where('t.key', '=', teeKey(tee));
  const latest = db.get(query.orderBy('r.played_on', 'desc').orderBy('r.id', 'desc').limit(1));
  return latest && loadRound(db, latest.id);
}

/** Changes the round that has an id, or else creates one. Its course is created if that is new. */
export function saveRound(
  db: GolfDatabase,
  {
    id: known,
    tournamentId,
    number,
    label,
  }: { id?: number | undefined; tournamentId: number | null; number: number; label?: string | null },
  setup: RoundSetup,
): StoredRound {
  const row = {
    course_id: storeCourse(db, setup.course),
    played_on: setup.date,
    dated: Number(setup.dated),
    holes: setup.holes,
    nine: setup.nine,
    closed: Number(setup.closed),
    pcc: setup.pcc,
  };
  const id = known ?? insertRow(db, 'rounds', { ...row, tournament_id: tournamentId, number, label });
  if (known) updateRow(db, 'rounds', { id }, row);
  saveTees(db, 'round_id', id, setup.tees);
  return loadRound(db, id) as StoredRound;
}

export function savePlay(db: GolfDatabase, round: StoredRound, play: Round['play']): StoredRound {
  updateRow(db, 'rounds', { id: round.id }, { play });
  return { ...round, play };
}

/** Removes a round with its cards. */
export function removeRound(db: GolfDatabase, id: number): void {
  for (const table of ['hole_scores', 'card_totals', 'cards', 'tees'] as const)
    deleteRows(db, table, { round_id: id });
  deleteRows(db, 'rounds', { id });
}

/** Removes what the history holds of a round, so that nothing can bring it back. */
export function forgetRound(db: GolfDatabase, { id, tournamentId }: StoredRound): void {
  db.run(
    db.kysely.deleteFrom('changes').where('tournament_id', 'is', tournamentId).where('round_id', '=', id),
  );
  deleteRows(db, 'imports', { round_id: id });
}
