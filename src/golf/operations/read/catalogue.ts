import { sql } from 'kysely';
import { ofFullestLength } from '../../scoring/statistics.js';
import type { GolfDatabase } from '../../store/database.js';
import { type ListedTournament, listTournaments } from '../../store/tournaments.js';
import { wholeCards } from '../../store/whole-cards.js';

export type TournamentLine = Omit<ListedTournament, 'id' | 'key'>;

export interface CourseLine {
  name: string;
  tournaments: number;
  avgStrokes: number | null;
  record: { strokes: number; players: string[] } | null;
}

/** Latest first. */
export function tournamentLines(db: GolfDatabase): TournamentLine[] {
  return listTournaments(db).map(({ name, course, date, rounds, players, format }) => {
    return { name, course, date, rounds, players, format };
  });
}

export function courseLines(db: GolfDatabase): CourseLine[] {
  const courses = db.all(
    db.kysely
      .selectFrom('courses as c')
      .innerJoin('rounds as r', 'r.course_id', 'c.id')
      .select(['c.id', 'c.name', sql<number>`count(distinct r.tournament_id)`.as('tournaments')])
      .groupBy('c.id')
      .orderBy('c.key'),
  );
  return courses.map(({ id, name, tournaments }) => {
    const cards = wholeCards(db).where('rounds.course_id', '=', id);
    const byLength = cards
      .select(['rounds.holes', sql<number>`avg(strokes)`.as('average'), sql<number>`min(strokes)`.as('best')])
      .groupBy('rounds.holes');
    const [figures] = ofFullestLength(db.all(byLength));
    if (!figures) return { name, tournaments, avgStrokes: null, record: null };
    const holders = db.all(
      cards
        .innerJoin('players as p', 'p.id', 'cards.player_id')
        .select('p.name')
        .distinct()
        .where('rounds.holes', '=', figures.holes)
        .where('cards.strokes', '=', figures.best)
        .orderBy('p.key'),
    );
    const record = { strokes: figures.best, players: holders.map((holder) => holder.name) };
    return { name, tournaments, avgStrokes: figures.average, record };
  });
}
