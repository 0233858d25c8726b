import type { Notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { type Card, grossScore, isBegun, type Totals } from '../../scoring/cards/card.js';
import { holeScores, quotaOf, scoreCard } from '../../scoring/cards/card-score.js';
import { type Result, shotsOf, strokesOf } from '../../scoring/cards/result.js';
import { cardIn, cardOf, type EntryDetails, statusIn } from '../../scoring/cards/side.js';
import {
  type GivenStatistics,
  type ScoreCounts,
  type ShotStatistics,
  scoreCounts,
  shotStatistics,
} from '../../scoring/cards/statistics.js';
import { statusShown } from '../../scoring/cards/status.js';
import { holeNumbers } from '../../scoring/cards/tee.js';
import { type Contest, contestOf } from '../../scoring/contests/contest.js';
import { type FormatName, formatOf } from '../../scoring/contests/format.js';
import { divisionByHandicap } from '../../scoring/handicaps/divisions.js';
import { explainHandicap, lacksHoles, strokesReceived } from '../../scoring/handicaps/handicap.js';
import { ballOf, explainSideHandicap, holdersOf } from '../../scoring/sides/one-ball.js';
import { namesOf, type Partners } from '../../scoring/sides/partners.js';
import { sidesOf } from '../../scoring/sides/sides.js';
import { hasOneBall, lastOf, playOf, type Round } from '../../scoring/tournament.js';
import type { EntryStatus } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadContestField, loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadResults, type RoundResults } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { selectPlayer } from '../select.js';
import {
  type Competition,
  type CompetitionOptions,
  competitionOf,
  selectCompetition,
} from './competition.js';
import { loadBall, sharingBall } from './partners.js';
import { voidNotice } from './warnings.js';

export interface ScorecardHole {
  /** Counted from 1, on a back nine too. */
  hole: number;
  /** The number on the flag. */
  number: number;
  par: number | null;
  strokeIndex: number | null;
  strokes: number | null;
  shots: string | null;
  /** As a score is entered, so `X` for a pick-up. */
  result: Result | null;
  /** What the hole counts, where a maximum score applies. */
  counted: number | null;
  /** These three are `null` unless the format has them. */
  received: number | null;
  net: number | null;
  points: number | null;
}

export interface ScorecardRound extends ShotStatistics, ScoreCounts {
  round: number;
  course: string;
  date: string;
  tee: string | null;
  /** The players whose single ball it is, if it is not the player's own. */
  side?: string;
  /** Then each blank on a begun card counts as a pick-up. */
  closed: boolean;
  /** One that arose in this round. */
  status: EntryStatus | null;
  strokes: number | null;
  toPar: number | null;
  /** What was given for a card with no holes. */
  totals: Totals | null;
  /** The playing handicap, and how it came about. */
  handicap: number | null;
  handicapWorking: string | null;
  /** That of the figures below: `gross` while the tournament's lacks something. */
  format: FormatName;
  /** The strokes that count, where a maximum score applies. */
  counted: number | null;
  net: number | null;
  points: number | null;
  /** The points to beat, where the format has any. */
  quota: number | null;
  holes: ScorecardHole[];
}

export interface Scorecard extends EntryDetails {
  name: string;
  tournament: string;
  format: FormatName;
  /** That of the last round listed. */
  team: string | null;
  warnings: string[];
  rounds: ScorecardRound[];
}

/** The rounds that a player has begun, or else a blank card. */
export function scorecard(db: GolfDatabase, text: string, options: CompetitionOptions): Noted<Scorecard> {
  const competition = selectCompetition(db, options);
  const [entry] = loadContestField(db, competition.contest, [
    selectPlayer(db, competition.tournament, text).id,
  ]);
  return scorecardOf(db, competition, entry as StoredEntry);
}

/** For many cards, `results` has each round's, loaded once. */
function scorecardOf(
  db: GolfDatabase,
  { tournament, contest, shown, notices }: Competition,
  entry: StoredEntry,
  results?: ReadonlyMap<StoredRound, RoundResults>,
): Noted<Scorecard> {
  const sides = new Map(shown.map((round) => [round, sharingBall(db, tournament, round, entry)]));
  const playersIn = (round: StoredRound): Partners<StoredEntry> => sides.get(round) ?? [entry];
  const begun = shown.filter((round) => isBegun(ballOf(round, playersIn(round))));
  const listed = begun.length > 0 ? begun : shown.slice(0, 1);
  const warnings: Notice[] = [];
  const rounds = listed.map((round) => {
    const players = playersIn(round);
    const gross = {
      ...loadGrossCard(db, contest, round, players, results?.get(round)),
      status: statusIn(round, entry),
    };
    try {
      return formatOf(contest).handicapped || contest.rules.maxScore !== null
        ? scoredCard(gross, contest, round, players)
        : gross;
    } catch (error) {
      // The strokes are worth seeing even while the format lacks something.
      if (!(error instanceof Refusal)) throw error;
      warnings.push({ text: error.message, advice: error.advice });
      return gross;
    }
  });
  const { name, amateur } = entry;
  if (lastOf(listed).void) warnings.push(voidNotice(tournament, lastOf(listed)));
  const isDivided =
    playOf(contest, lastOf(listed)) === 'individual' &&
    !listed.some((round) => lacksHoles(contest, round, cardOf(round, entry)));
  const division = entry.division ?? (isDivided ? divisionByHandicap(contest, [entry]) : null);
  const details = {
    ...statusShown(contest.rules, lastOf(shown), entry),
    division,
    team: cardOf(lastOf(listed), entry).team,
    amateur,
  };
  const card = {
    name,
    tournament: tournament.name,
    format: contest.rules.format,
    ...details,
    warnings: textsOf(warnings),
    rounds,
  };
  return noted(card, [...notices, ...warnings]);
}

/** `players` are those who share the ball. */
function loadGrossCard(
  db: GolfDatabase,
  contest: Contest,
  round: StoredRound,
  players: Partners<StoredEntry>,
  results?: RoundResults,
): ScorecardRound {
  const { statistics } = holdersOf(round, players)[0].given[round.number - 1] ?? {};
  const gross = grossCard(round, ballOf(round, players), loadBall(db, round, players, results), statistics);
  return hasOneBall(playOf(contest, round)) ? { ...gross, side: namesOf(players) } : gross;
}

/** A single ball is played off its side's handicap. */
function scoredCard(
  gross: ScorecardRound,
  contest: Contest,
  round: Round,
  players: Partners,
): ScorecardRound {
  const isShared = hasOneBall(playOf(contest, round));
  const [side = players[0]] = isShared ? sidesOf(contest, players, [round]) : [];
  const counted = cardIn(contest, round, side);
  const held = withMaximum(gross, counted);
  if (!formatOf(contest).handicapped) return held;
  const card = withHandicap(held, contest, round, counted);
  return isShared ? { ...card, handicapWorking: explainSideHandicap(contest, round, players) } : card;
}

export function grossCard(
  round: Round,
  card: Pick<Card, 'strokes' | 'totals' | 'tee'>,
  results: readonly (Result | null)[],
  statistics: GivenStatistics | null = null,
): ScorecardRound {
  const { tee, totals } = card;
  const holes = holeNumbers(round).map((number, at): ScorecardHole => {
    const result = results[at] ?? null;
    return {
      hole: at + 1,
      number,
      par: tee.pars?.[at] ?? null,
      strokeIndex: tee.strokeIndexes?.[at] ?? null,
      strokes: strokesOf(result),
      shots: shotsOf(result),
      result,
      counted: null,
      received: null,
      net: null,
      points: null,
    };
  });
  const { strokes, toPar } = grossScore(card);
  return {
    round: round.number,
    course: round.course,
    date: round.date,
    tee: tee.name,
    closed: round.closed,
    status: null,
    strokes,
    toPar,
    totals,
    handicap: null,
    handicapWorking: null,
    format: 'gross',
    counted: null,
    net: null,
    points: null,
    quota: null,
    ...shotStatistics(holes, statistics),
    ...scoreCounts(holes),
    holes,
  };
}

function withMaximum(gross: ScorecardRound, card: Card): ScorecardRound {
  if (!card.played) return gross;
  const holes = gross.holes.map((hole, at) => ({ ...hole, counted: card.strokes[at] || null }));
  return { ...gross, counted: grossScore(card).strokes, holes };
}

function withHandicap(gross: ScorecardRound, contest: Contest, round: Round, card: Card): ScorecardRound {
  const { handicap, net, score } = scoreCard(contest, round, card);
  // Against a quota the handicap gives no strokes on any hole.
  const hasQuota = formatOf(contest).quota !== undefined;
  const quota = hasQuota && handicap !== null ? quotaOf(contest, round, card) : null;
  const canAllocate = !hasQuota && handicap !== null && (card.tee.strokeIndexes || handicap === 0);
  const received = canAllocate ? strokesReceived(contest, round, card.tee, handicap) : [];
  const points = formatOf(contest).points && holeScores(contest, round, card);
  const holes = gross.holes.map((hole, at) => {
    const onHole = received[at] ?? null;
    const strokes = hole.counted ?? hole.strokes;
    const netOnHole = strokes === null || onHole === null ? null : strokes - onHole;
    return { ...hole, received: onHole, net: netOnHole, points: points?.[at] ?? null };
  });
  const handicapWorking = handicap === null && card.totals ? null : explainHandicap(contest, round, card);
  return {
    ...gross,
    handicap,
    handicapWorking,
    format: contest.rules.format,
    net,
    points: points && score !== null ? score + (quota ?? 0) : null,
    quota,
    holes,
  };
}

/** The index on the last card that a player has begun, or else on their first. */
export function indexEntered({ cards }: Pick<StoredEntry, 'cards'>): number | null {
  return (cards.findLast((card) => card && isBegun(card)) ?? cards[0])?.index ?? null;
}

export interface FieldCards {
  byName: ReadonlyMap<string, StoredEntry>;
  scorecard(entry: StoredEntry): Scorecard;
}

/** Loads a field once, for a reader of all its scorecards. */
export function fieldCards(db: GolfDatabase, tournament: StoredTournament): FieldCards {
  const competition = competitionOf(contestOf(tournament), {});
  const results = new Map(competition.shown.map((round) => [round, loadResults(db, round)]));
  return {
    byName: new Map(loadField(db, tournament, tournament.rounds).map((entry) => [entry.name, entry])),
    scorecard: (entry) => scorecardOf(db, competition, entry, results),
  };
}
