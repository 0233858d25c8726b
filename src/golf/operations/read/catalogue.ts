import { ofFullestLength } from '../../scoring/cards/statistics.js';
import type { Tee } from '../../scoring/cards/tee.js';
import { courseTees, listCourses, tournamentsOn } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import { courseFigures, whoScored } from '../../store/figures.js';
import { latestRoundOn } from '../../store/rounds.js';
import { type ListedTournament, listTournaments } from '../../store/tournaments.js';
import { pick } from '../lookup.js';

export type TournamentLine = Omit<ListedTournament, 'id' | 'key'>;

export interface CourseLine {
  name: string;
  tournaments: number;
  avgStrokes: number | null;
  record: { strokes: number; players: string[] } | null;
}

export interface CourseTees {
  name: string;
  tees: Tee[];
  /** The date of the round whose tees these are, for a course that has none stored. */
  playedOn: string | null;
  /** The number on the first flag. */
  firstHole: number;
}

/** Latest first. */
export function tournamentLines(db: GolfDatabase): TournamentLine[] {
  return listTournaments(db).map(({ name, course, date, rounds, players, format }) => {
    return { name, course, date, rounds, players, format };
  });
}

export function courseLines(db: GolfDatabase): CourseLine[] {
  return listCourses(db).map((course) => {
    const line = { name: course.name, tournaments: tournamentsOn(db, course).length };
    const [figures] = ofFullestLength(courseFigures(db, course.id));
    if (!figures) return { ...line, avgStrokes: null, record: null };
    const record = { strokes: figures.best, players: whoScored(db, course.id, figures.holes, figures.best) };
    return { ...line, avgStrokes: figures.average, record };
  });
}

/** The tees that a new round on a course would take: those stored, or else its latest round's. */
export function courseDetails(db: GolfDatabase, text: string): CourseTees {
  const { name } = pick(text, listCourses(db), 'course');
  const stored = courseTees(db, name);
  const round =
    stored.length > 0
      ? undefined
      : (latestRoundOn(db, name, { holes: { holes: 18, nine: null } }) ?? latestRoundOn(db, name));
  const tees = (round?.tees ?? stored).map(({ number: _, ...tee }) => tee);
  return { name, tees, playedOn: round?.date ?? null, firstHole: round?.nine === 'back' ? 10 : 1 };
}
