import { Refusal } from '../../../refusal.js';
import { seededRandom } from '../../../seeded-random.js';
import type { DrawOrder } from '../../scoring/draw.js';
import type { MatchStanding } from '../../scoring/match.js';
import { rank } from '../../scoring/ranking.js';
import type { Seeding } from '../../scoring/seeding.js';
import { sidesOf } from '../../scoring/sides.js';
import { roundsShown } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { type Draw, drawOf, roundToDraw } from '../read/draw.js';
import { matchBoard } from '../read/matches.js';
import { type RoundSelector, roundNumbered, selectTournament } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { drawKnockout, drawRoundRobin } from './fixtures.js';
import { drawGroups, type GroupOptions } from './groups.js';

export interface DrawOptions extends RoundSelector, GroupOptions {
  /** Unless set, groups are drawn at random and a knockout is seeded by handicap. */
  order?: DrawOrder | undefined;
  /** The same one gives the same random order. */
  seed?: number | undefined;
  knockout?: boolean | undefined;
  roundRobin?: boolean | undefined;
}

/** The draw of the first round that was drawn, and any matches that were paired. */
export type Drawn = Omit<Edit, 'tournament'> & Draw & { matches: MatchStanding[] };

export function makeDraw(db: GolfDatabase, options: DrawOptions): Noted<Drawn> {
  const { knockout, roundRobin, size, start, every, shotgun } = options;
  if (knockout && roundRobin) throw new Refusal('A draw is for a knockout or a round robin, not both.');
  const work = (job: Job) => {
    const { id, name } = selectTournament(db, options, job.notices);
    const current = (): StoredTournament => loadTournament(db, id);
    const random = options.seed === undefined ? Math.random : seededRandom(options.seed);
    const seeding = (number: number, usual: DrawOrder): Seeding => ({
      order: options.order ?? usual,
      random,
      standings: () => standingsBefore(db, current(), number),
    });
    const pair = knockout ? drawKnockout : roundRobin ? drawRoundRobin : undefined;
    const numbers = pair?.(job, current(), options, (number) => seeding(number, 'handicap'));
    const [first = roundToDraw(current(), options.round).number] = numbers ?? [];
    const wantsGroups = !pair || [size, start, every, shotgun].some((value) => value !== undefined);
    for (const number of wantsGroups ? (numbers ?? [first]) : []) {
      const order = pair ? undefined : seeding(number, 'random');
      drawGroups(job, current(), roundNumbered(current(), number), options, order);
    }
    const matches = (numbers ?? []).flatMap((round) => matchBoard(db, { tournament: name, round }).matches);
    return { ...drawOf(db, current(), roundNumbered(current(), first)), matches };
  };
  return record(db, 'draw', work, SAYS_IT_ITSELF);
}

function standingsBefore(
  db: GolfDatabase,
  tournament: StoredTournament,
  number: number,
): ReturnType<Seeding['standings']> {
  const view = { through: number - 1 };
  const shown = roundsShown(tournament, view);
  if (shown.some((round) => round.number >= number)) return [];
  return rank(tournament, sidesOf(tournament, loadField(db, tournament, tournament.rounds), shown), view)
    .standings;
}
