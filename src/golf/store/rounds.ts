import { sql } from 'kysely';
import { type Holes, teeKey } from '../scoring/cards/tee.js';
import { nameKey } from '../scoring/names.js';
import { ONE_BALL_PLAYS, type Round, type RoundSetup, withChanges } from '../scoring/tournament.js';
import { storeCourse } from './courses.js';
import type { GolfDatabase } from './database.js';
import { unrecorded } from './journal.js';
import { among, deleteRows, insertRow, toColumns, updateRow } from './rows.js';
import { loadTees, type StoredTee, saveTees } from './tees.js';
import { setScoresAside } from './whole-scores.js';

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

const WALKOVERS = `select match from cards indexed by cards_in_matches
  where round_id = ? and match is not null group by match
  having count(distinct side) = 1 or count(coalesce(match_result, match_points)) > 0`;

const HAS_HANDICAP =
  'coalesce(handicap, handicap_index, playing_handicap, league_handicap, side_handicap) is not null';
/** Asked first, since it spares a large field that has none a join. */
const GIVES_HANDICAPS = sql<number>`exists (select 1 from cards where round_id = r.id and ${sql.raw(HAS_HANDICAP)})`;
const HAS_ONE_BALL = sql<number>`coalesce(r.play, (select play from tournaments where id = r.tournament_id))
  in (${sql.join(ONE_BALL_PLAYS)})`;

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
      .select([
        HAS_MATCHES.as('has_matches'),
        GIVES_HANDICAPS.as('gives_handicaps'),
        HAS_ONE_BALL.as('hasOneBall'),
      ])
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
      teesInPlay:
        tees.length > 1 && row.card_count > 0
          ? tees.filter(({ number }) => isAnyInPlay(db, row, `coalesce(tee, 1) = ${number}`))
          : tees,
      hasHandicaps: row.gives_handicaps === 1 && isAnyInPlay(db, row, HAS_HANDICAP),
      closed: row.closed === 1,
      void: row.void === 1,
      play: row.play,
      allowance: row.allowance,
      hasMatches: row.has_matches === 1,
      walkovers: row.has_matches ? db.statement<string>(WALKOVERS).pluck().all(row.id) : [],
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

const SIDE = "coalesce(match || ' ' || side, side, lower(team))";
const BEGUN = 'card_totals left join cards using (round_id, player_id) where round_id = @id';

/** Whether any card that has scores passes a test. So may a partner's, where they share the ball. */
function isAnyInPlay(db: GolfDatabase, round: { id: number; hasOneBall: number }, test: string): boolean {
  const partners = `cards where round_id = @id and ${SIDE} in (select ${SIDE} from ${BEGUN})`;
  const sources = round.hasOneBall ? [BEGUN, partners] : [BEGUN];
  return sources.some((cards) => db.statement(`select 1 from ${cards} and ${test}`).get({ id: round.id }));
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

/** Says when an undated round was played. The next first score says so again, so it needs no undoing. */
export function saveDayOfPlay(db: GolfDatabase, round: StoredRound, date: string): void {
  unrecorded(db, () => updateRow(db, 'rounds', { id: round.id }, { played_on: date }));
}

/** Stores what a round has in place of its tournament's rules, and whether it counts at all. */
export function saveRoundRules(
  db: GolfDatabase,
  round: StoredRound,
  rules: Partial<Pick<Round, 'play' | 'allowance' | 'void'>>,
): StoredRound {
  const changes = { play: rules.play, allowance: rules.allowance, void: rules.void };
  updateRow(
    db,
    'rounds',
    { id: round.id },
    toColumns({ play: 'play', allowance: 'allowance', void: 'void' }, changes),
  );
  return withChanges(round, changes);
}

/** Removes a round with its cards. */
export function removeRound(db: GolfDatabase, id: number): void {
  setScoresAside(db, id);
  for (const table of ['card_totals', 'cards', 'tees'] as const) deleteRows(db, table, { round_id: id });
  deleteRows(db, 'rounds', { id });
}

/** Erases what is kept of a round that has been removed, so that nothing can bring it back. */
export function forgetRound(
  db: GolfDatabase,
  { id, tournamentId }: Pick<StoredRound, 'id' | 'tournamentId'>,
): void {
  const history = 'from changes where tournament_id is ? and round_id = ?';
  db.statement(`delete from deleted_scores where change_id in (select id ${history})`).run(tournamentId, id);
  db.statement(`delete ${history}`).run(tournamentId, id);
  deleteRows(db, 'imports', { round_id: id });
}

/** A player's casual rounds, in the order in which they were stored. Each has that one card. */
export function casualRounds(db: GolfDatabase, playerId: number): StoredRound[] {
  const played = db.kysely
    .selectFrom('card_totals as k')
    .innerJoin('rounds as r', 'r.id', 'k.round_id')
    .select('r.id')
    .where('k.player_id', '=', playerId)
    .where('r.tournament_id', 'is', null);
  const ids = db.all(played).map(({ id }) => id);
  return loadRounds(db, 'id', ids).sort((a, b) => a.id - b.id);
}
