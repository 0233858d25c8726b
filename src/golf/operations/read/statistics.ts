import { sql } from 'kysely';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { ratio, sum } from '../../scoring/arithmetic.js';
import { MAX_STROKES } from '../../scoring/result.js';
import { type ScoreCounts, scoreCounts } from '../../scoring/statistics.js';
import { lastOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import type { Selector } from '../../store/tournaments.js';
import { wholeCards } from '../../store/whole-cards.js';
import { type Heading, selectCompetition } from './competition.js';

export interface HoleStatistics extends ScoreCounts {
  hole: number;
  par: number;
  avgStrokes: number | null;
  avgToPar: number | null;
}

export interface Statistics extends Heading {
  /** Those entered. */
  players: number;
  /** The whole cards that the averages are over. */
  cards: number;
  avgStrokes: number | null;
  avgToPar: number | null;
  /** How many whole cards had each total, lowest first. */
  spread: { strokes: number; times: number }[];
  holes: HoleStatistics[];
}

export function statistics(db: GolfDatabase, options: Selector & { round?: number | undefined }): Statistics {
  const { tournament, shown, heading } = selectCompetition(db, options);
  const { course, pars } = lastOf(shown);
  if (shown.some((round) => round.course !== course || round.pars.join() !== pars.join())) {
    throw new Refusal(
      `The rounds of ${quote(tournament.name)} differ in course or pars. Pick one with --round.`,
    );
  }
  const roundIds = shown.map((round) => round.id);
  const spread = db.all(
    wholeCards(db)
      .select([sql<number>`cards.strokes`.as('strokes'), sql<number>`count(*)`.as('times')])
      .where('rounds.id', 'in', roundIds)
      .groupBy('cards.strokes'),
  );
  const avgStrokes = averageOf(spread);
  const holes = pars.map((par, at): HoleStatistics => {
    const scores = scoresOn(db, roundIds, at + 1).map((times, strokes) => ({ par, strokes, times }));
    const average = averageOf(scores);
    return {
      hole: at + 1,
      par,
      avgStrokes: average,
      avgToPar: average && average - par,
      ...scoreCounts(scores),
    };
  });
  return {
    ...heading,
    players: tournament.entryCount,
    cards: sum(spread.map(({ times }) => times)),
    avgStrokes,
    avgToPar: avgStrokes && avgStrokes - sum(pars),
    spread,
    holes,
  };
}

function averageOf(scores: readonly { strokes: number; times: number }[]): number | null {
  return ratio(
    sum(scores.map(({ strokes, times }) => strokes * times)),
    sum(scores.map(({ times }) => times)),
  );
}

/** How often each number of strokes was taken. Counting here is faster than `group by`, which sorts. */
function scoresOn(db: GolfDatabase, roundIds: number[], hole: number): number[] {
  const { all } = db.one(
    db.kysely
      .selectFrom('hole_scores')
      .select(sql<string>`json_group_array(strokes)`.as('all'))
      .where('round_id', 'in', roundIds)
      .where('hole', '=', hole),
  );
  const times: number[] = Array(MAX_STROKES + 1).fill(0);
  for (const strokes of JSON.parse(all) as (number | null)[]) {
    if (strokes !== null) times[strokes] = (times[strokes] ?? 0) + 1;
  }
  return times;
}
