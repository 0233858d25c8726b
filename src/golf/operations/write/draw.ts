import { retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { seededRandom } from '../../../seeded-random.js';
import { contestOf } from '../../scoring/contests/contest.js';
import type { Standing } from '../../scoring/contests/standing.js';
import { STROKES } from '../../scoring/contests/strokes.js';
import type { DrawOrder } from '../../scoring/draw/draw.js';
import type { Seeding } from '../../scoring/draw/seeding.js';
import type { MatchStanding } from '../../scoring/matches/match.js';
import { lastOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { boardOf } from '../read/board.js';
import { competitionOf } from '../read/competition.js';
import { type Draw, drawOf, roundToDraw } from '../read/draw.js';
import { matchBoard } from '../read/matches.js';
import { type RoundSelector, roundNumbered, selectTournament } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { drawKnockout, drawRoundRobin, type Schedule } from './fixtures.js';
import { drawGroups, type GroupOptions, retime } from './groups.js';
import { drawLineUps } from './line-ups.js';

export interface DrawOptions extends RoundSelector, GroupOptions, Schedule {
  /** Unless set, groups are drawn at random and a knockout is seeded by handicap. */
  order?: DrawOrder | undefined;
  /** The same one gives the same random order. */
  seed?: number | undefined;
  knockout?: boolean | undefined;
  roundRobin?: boolean | undefined;
  lineups?: boolean | undefined;
  /** With `time`, the label of the one group whose time is set. */
  group?: string | undefined;
  /** HH:MM. */
  time?: string | undefined;
}

/** The draw of the first round that was drawn, and any matches that were paired. */
export type Drawn = Omit<Edit, 'tournament'> & Draw & { matches: MatchStanding[] };

export function makeDraw(db: GolfDatabase, options: DrawOptions): Noted<Drawn> {
  const work = (job: Job) => {
    const tournament = selectTournament(db, options, job.notices);
    if ((options.weekly !== undefined || options.alternateNines) && !options.roundRobin) {
      throw new Refusal("Weekly dates and alternate nines are for a league's fixtures.", {
        advice: [retry('draw those', { roundRobin: true })],
      });
    }
    const draw = options.knockout || options.roundRobin || options.lineups ? drawMatches : drawGroupsOnly;
    const { first, matches } = draw(job, tournament, options);
    const drawn = loadTournament(db, tournament.id);
    return { ...drawOf(db, drawn, roundNumbered(drawn, first)), matches };
  };
  return record(db, 'draw', work, SAYS_IT_ITSELF);
}

interface Outcome {
  /** The number of the first round that was drawn. */
  first: number;
  matches: MatchStanding[];
}

function drawGroupsOnly(job: Job, tournament: StoredTournament, options: DrawOptions): Outcome {
  const round = roundToDraw(tournament, options.round);
  if (options.group !== undefined || options.time !== undefined) retime(job, tournament, round, options);
  else
    drawGroups(
      job,
      tournament,
      round,
      options,
      seedingFor(job.db, tournament, round.number, 'random', options),
    );
  return { first: round.number, matches: [] };
}

/** Matches are put into groups too, if any option asks for that. */
export function drawMatches(job: Job, tournament: StoredTournament, options: DrawOptions): Outcome {
  const { db } = job;
  const { knockout, lineups, size, start, every, shotgun } = options;
  const pair = lineups ? drawLineUps : knockout ? drawKnockout : drawRoundRobin;
  const numbers = pair(job, tournament, options, (number) =>
    seedingFor(db, tournament, number, 'handicap', options),
  );
  if ([size, start, every, shotgun].some((value) => value !== undefined)) {
    for (const number of numbers) {
      const paired = loadTournament(db, tournament.id);
      drawGroups(job, paired, roundNumbered(paired, number), options);
    }
  }
  return {
    first: Math.min(...numbers),
    matches: numbers.flatMap((round) => matchBoard(db, { tournament: tournament.name, round }).matches),
  };
}

function seedingFor(
  db: GolfDatabase,
  { id }: StoredTournament,
  round: number,
  usual: DrawOrder,
  { order = usual, seed }: DrawOptions,
): Seeding {
  return {
    order,
    random: seed === undefined ? Math.random : seededRandom(seed),
    standings: () => standingsBefore(db, loadTournament(db, id), round),
  };
}

function standingsBefore(db: GolfDatabase, tournament: StoredTournament, number: number): Standing[] {
  const view = { through: number - 1 };
  const competition = competitionOf(contestOf(tournament), view);
  return lastOf(competition.shown).number >= number ? [] : boardOf(db, competition, STROKES, view).lines;
}
