import { sql } from 'kysely';
import { today } from '../../clock.js';
import { NotFound } from '../../refusal.js';
import { quote } from '../../words.js';
import { pick, refuseUnknown } from '../operations/lookup.js';
import { type Named, nameKey } from '../scoring/names.js';
import type { Rules, Tournament } from '../scoring/tournament.js';
import type { GolfDatabase } from './database.js';
import { loadRounds, type StoredRound } from './rounds.js';

export interface StoredTournament extends Tournament<StoredRound> {
  id: number;
  entryCount: number;
}

/** Whole names, or parts of them. With neither, the latest tournament is meant. */
export interface Selector {
  tournament?: string | undefined;
  course?: string | undefined;
}

export interface ListedTournament extends Named {
  id: number;
  /** Both are those of the first round. */
  course: string;
  date: string;
  rounds: number;
  players: number;
  format: Rules['format'];
}

/** Latest first. */
export function listTournaments(db: GolfDatabase): ListedTournament[] {
  return db.all(
    db.kysely
      .selectFrom('tournaments as t')
      .innerJoin('rounds as r', 'r.tournament_id', 't.id')
      .innerJoin('courses as c', 'c.id', 'r.course_id')
      .select(['t.id', 't.name', 't.key', 't.entry_count as players', 't.format'])
      .select(['c.name as course', 'r.played_on as date'])
      // Beside min(), SQLite takes the other columns from the row that has the minimum.
      .select([sql<number>`count(*)`.as('rounds'), sql`min(r.number)`.as('first')])
      .groupBy('t.id')
      .orderBy('date', 'desc')
      .orderBy('t.id', 'desc'),
  );
}

export function loadTournament(db: GolfDatabase, id: number): StoredTournament {
  const row = db.one(db.kysely.selectFrom('tournaments').selectAll().where('id', '=', id));
  const { name, format, allowance, ties, cut, cut_after, team_best, team_per, entry_count } = row;
  const rules = { format, allowance, ties, cut, cutAfter: cut_after, teamBest: team_best, teamPer: team_per };
  return { id, name, rules, rounds: loadRounds(db, 'tournament_id', id), entryCount: entry_count };
}

/** The tournament of that whole name, if there is one. */
export function findTournament(db: GolfDatabase, name: string): StoredTournament | undefined {
  const row = db.get(db.kysely.selectFrom('tournaments').select('id').where('key', '=', nameKey(name)));
  return row && loadTournament(db, row.id);
}

export function tournamentNamed(db: GolfDatabase, name: string): StoredTournament {
  return findTournament(db, name) ?? refuseUnknown(name, listTournaments(db), 'tournament');
}

export function selectTournament(db: GolfDatabase, { tournament, course }: Selector): StoredTournament {
  const hosted = course === undefined ? undefined : hostedBy(db, course);
  const candidates = listTournaments(db).filter(({ id }) => hosted?.ids.has(id) ?? true);
  const where = hosted ? ` at ${quote(hosted.course)}` : '';
  const now = today();
  const latest = candidates.find(({ date }) => date <= now) ?? candidates.at(-1);
  if (!latest) throw new NotFound('No tournament is stored yet. Run: golf import FILE');
  if (tournament !== undefined) {
    return loadTournament(db, pick(tournament, candidates, `tournament${where}`).id);
  }
  if (!hosted || candidates.length > 1) {
    db.note(`Using ${quote(latest.name)}, the ${latest.date <= now ? 'latest' : 'next'} tournament${where}.`);
  }
  return loadTournament(db, latest.id);
}

function hostedBy(db: GolfDatabase, text: string): { course: string; ids: Set<number> } {
  const course = pick(text, db.all(db.kysely.selectFrom('courses').selectAll()), 'course');
  const rounds = db.all(
    db.kysely.selectFrom('rounds').select('tournament_id').where('course_id', '=', course.id),
  );
  return { course: course.name, ids: new Set(rounds.map((round) => round.tournament_id)) };
}
