import { type Course, courseOf } from '../scoring/course.js';
import { lastOf } from '../scoring/tournament.js';
import type { GolfDatabase } from '../store/database.js';
import { loadResults } from '../store/scores.js';
import type { Selector } from '../store/tournaments.js';
import { type CompetitionOptions, selectCompetition } from './read/competition.js';
import { type Leaderboard, type LeadersOptions, leaderboard } from './read/leaderboard.js';
import { type Roster, roster } from './read/roster.js';
import { type Scorecard, scorecard } from './read/scorecard.js';
import { type Statistics, statistics } from './read/statistics.js';

export interface RoundSelector extends Selector {
  round?: number | undefined;
}

/**
 * Stored tournaments: as a `Course` for the specification's functions, or as the reports that the
 * commands print. Each call reads one snapshot and computes from the holes.
 *
 * @example
 * const course = await new CourseRepository(db).load({ course: 'Torrey Pines' });
 */
export class CourseRepository {
  readonly #db: GolfDatabase;

  constructor(db: GolfDatabase) {
    this.#db = db;
  }

  /** One round, the last by default, with everyone who has a result in it. Changes stay in memory. */
  async load(selector: RoundSelector = {}): Promise<Course> {
    const db = this.#db;
    return db.read(() => {
      const round = lastOf(selectCompetition(db, selector).shown);
      const { cardOf } = loadResults(db, round);
      const players = db.all(
        db.kysely
          .selectFrom('cards')
          .innerJoin('players', 'players.id', 'cards.player_id')
          .select(['id', 'name'])
          .where('round_id', '=', round.id)
          .orderBy('key'),
      );
      const names = players.map((player) => player.name);
      return courseOf(round.course, round.pars, names, (row) => cardOf(players[row]?.id ?? 0));
    });
  }

  /** What `golf leaders --json` prints. */
  async leaders(options: LeadersOptions = {}): Promise<Leaderboard> {
    return this.#db.read(() => leaderboard(this.#db, options));
  }

  /** What `golf scorecard --json` prints. */
  async scorecard(name: string, options: CompetitionOptions = {}): Promise<Scorecard> {
    return this.#db.read(() => scorecard(this.#db, name, options));
  }

  /** What `golf stats --json` prints. */
  async stats(selector: RoundSelector = {}): Promise<Statistics> {
    return this.#db.read(() => statistics(this.#db, selector));
  }

  /** What `golf players` prints, a player at a time. It keeps the connection busy meanwhile. @internal */
  async players(selector: RoundSelector = {}): Promise<Roster> {
    return this.#db.read(() => roster(this.#db, selector));
  }
}
