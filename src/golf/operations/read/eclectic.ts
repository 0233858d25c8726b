import type { Notice } from '../../../advice.js';
import {
  type BestHoles,
  bestHoles,
  type EclecticStanding,
  rankEclectic,
} from '../../scoring/contests/eclectic.js';
import { nameKey, searchKey, withoutAccents } from '../../scoring/names.js';
import { lastOf } from '../../scoring/tournament.js';
import { listCourses, tournamentsOn } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import { cardsPlayed, isOwnScore } from '../../store/played.js';
import { playersWhoBegan } from '../../store/players.js';
import { loadRounds } from '../../store/rounds.js';
import { listTournaments } from '../../store/tournaments.js';
import { pick } from '../lookup.js';
import { type Noted, noted } from '../notices.js';
import { selectTournament } from '../select.js';
import type { SeasonOptions } from './series.js';

export interface EclecticOptions extends Pick<SeasonOptions, 'from' | 'to' | 'match'> {
  /** By default, the latest tournament's. */
  course?: string | undefined;
}

export interface Eclectic {
  course: string;
  /** How many rounds had scores, and the dates of the first and the last. */
  rounds: number;
  from: string | null;
  to: string | null;
  players: EclecticStanding[];
}

export function eclectic(db: GolfDatabase, options: EclecticOptions): Noted<Eclectic> {
  const { from = '0000', to = '9999', match = '' } = options;
  const notices: Notice[] = [];
  const text = options.course ?? lastOf(selectTournament(db, {}, notices).rounds).course;
  const course = pick(text, listCourses(db), 'course');
  const hosted = new Set(tournamentsOn(db, course));
  const ids = listTournaments(db)
    .filter(({ id, key }) => hosted.has(id) && withoutAccents(key).includes(searchKey(match)))
    .map(({ id }) => id);
  const rounds = loadRounds(db, 'tournament_id', ids).filter(
    (round) =>
      round.hasScores &&
      !round.void &&
      nameKey(round.course) === course.key &&
      round.date >= from &&
      round.date <= to,
  );
  const length = rounds.some(({ holes, nine }) => holes === 18 || nine !== null) ? 18 : 9;
  const counted = new Set(rounds.map(({ id }) => id));
  const named = playersWhoBegan(db, rounds);
  const best = new Map<number, BestHoles['holes']>();
  for (const [id, cards] of cardsPlayed(
    db,
    named.map(({ id }) => id),
  )) {
    best.set(
      id,
      bestHoles(
        cards.filter((card) => counted.has(card.round.id) && isOwnScore(card)),
        length,
      ),
    );
  }
  const players = named
    .map(({ id, name }) => ({ name, holes: best.get(id) ?? [] }))
    .filter(({ holes }) => holes.some(Boolean));
  const dates = rounds.map(({ date }) => date).sort();
  const period = { rounds: rounds.length, from: dates[0] ?? null, to: dates.at(-1) ?? null };
  return noted({ course: course.name, ...period, players: rankEclectic(players) }, notices);
}
