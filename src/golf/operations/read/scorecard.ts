import { Refusal } from '../../../refusal.js';
import { cardOfResults, cardTotals } from '../../scoring/card.js';
import { formatOf, holeScores, scoreCard } from '../../scoring/format.js';
import { explainHandicap, strokesReceived } from '../../scoring/handicap.js';
import { type Result, shotsOf, strokesOf } from '../../scoring/result.js';
import {
  type ScoreCounts,
  type ShotStatistics,
  scoreCounts,
  shotStatistics,
} from '../../scoring/statistics.js';
import type { Competitor, EntryDetails, FormatName, Round, Tournament } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredCompetitor } from '../../store/field.js';
import { selectPlayer } from '../../store/players.js';
import { loadResults } from '../../store/scores.js';
import { type CompetitionOptions, selectCompetition } from './competition.js';

export interface ScorecardHole {
  hole: number;
  par: number;
  strokeIndex: number | null;
  strokes: number | null;
  shots: string | null;
  /** As `golf score` takes it, so `X` for a pick-up. */
  result: Result | null;
  /** These three are `null` unless the format has them. */
  received: number | null;
  net: number | null;
  points: number | null;
}

export interface ScorecardRound extends ShotStatistics, ScoreCounts {
  round: number;
  course: string;
  date: string;
  /** Then each blank on a begun card counts as a pick-up. */
  closed: boolean;
  strokes: number | null;
  toPar: number | null;
  /** The playing handicap, and how it came about. */
  handicap: number | null;
  handicapWorking: string | null;
  net: number | null;
  points: number | null;
  holes: ScorecardHole[];
}

export interface Scorecard extends Omit<EntryDetails, 'handicap' | 'index'> {
  name: string;
  tournament: string;
  format: FormatName;
  warnings: string[];
  rounds: ScorecardRound[];
}

/** The rounds that a player has begun, or else a blank card. */
export function scorecard(db: GolfDatabase, text: string, options: CompetitionOptions): Scorecard {
  const { tournament, shown } = selectCompetition(db, options);
  const { id } = selectPlayer(db, tournament, text);
  const [player] = loadField(db, tournament, shown, [id]) as [StoredCompetitor];
  const begun = shown.filter((round) => player.cards[round.number - 1]);
  const warnings: string[] = [];
  const rounds = (begun.length > 0 ? begun : shown.slice(0, 1)).map((round) => {
    const card = grossCard(round, loadResults(db, round, [id]).cardOf(id));
    try {
      return formatOf(tournament).handicapped ? withHandicap(card, tournament, round, player) : card;
    } catch (error) {
      // The strokes are worth seeing even while the format lacks something.
      if (!(error instanceof Refusal)) throw error;
      warnings.push(error.message);
      return card;
    }
  });
  const { name, status, statusRound, division, team, amateur } = player;
  const entry = { status, statusRound, division, team, amateur };
  return { name, tournament: tournament.name, format: tournament.rules.format, ...entry, warnings, rounds };
}

export function grossCard(round: Round, results: readonly (Result | null)[]): ScorecardRound {
  const holes = round.pars.map((par, at): ScorecardHole => {
    const result = results[at] ?? null;
    const gross = { strokes: strokesOf(result), shots: shotsOf(result), result };
    const strokeIndex = round.strokeIndexes?.[at] ?? null;
    return { hole: at + 1, par, strokeIndex, ...gross, received: null, net: null, points: null };
  });
  const { strokes, toPar } = cardTotals(cardOfResults(results), round.pars);
  return {
    round: round.number,
    course: round.course,
    date: round.date,
    closed: round.closed,
    strokes,
    toPar,
    handicap: null,
    handicapWorking: null,
    net: null,
    points: null,
    ...shotStatistics(holes),
    ...scoreCounts(holes),
    holes,
  };
}

function withHandicap(
  card: ScorecardRound,
  tournament: Tournament,
  round: Round,
  player: Competitor,
): ScorecardRound {
  const { handicap, net, score } = scoreCard(tournament, round, player);
  const received = round.strokeIndexes || handicap === 0 ? strokesReceived(tournament, round, handicap) : [];
  const points = formatOf(tournament).points && holeScores(tournament, round, player);
  const holes = card.holes.map((hole, at) => {
    const onHole = received[at] ?? null;
    const netOnHole = hole.strokes === null || onHole === null ? null : hole.strokes - onHole;
    return { ...hole, received: onHole, net: netOnHole, points: points?.[at] ?? null };
  });
  const handicapWorking = explainHandicap(tournament, round, player);
  return { ...card, handicap, handicapWorking, net, points: points ? score : null, holes };
}
