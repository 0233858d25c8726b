import { today } from '../../../clock.js';
import { unlessLacking } from '../../../refusal.js';
import { statusSetBy } from '../../scoring/cards/status.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { whoCanStillPlay } from '../../scoring/contests/cut.js';
import { currentRound } from '../../scoring/current-round.js';
import { hasBegun, type MatchStanding } from '../../scoring/matches/match.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { unfinished } from '../../store/score-index.js';
import type { StoredTournament } from '../../store/tournaments.js';

// When each user of `currentRound` takes play to have moved on.

/** The desk's: cards may be typed long after play, so it waits for the round to be closed. */
export const roundInHand = (tournament: StoredTournament): StoredRound =>
  currentRound(tournament, today(), ({ closed }) => closed);

/** A league's draw and blank cards: once a week's day has passed with scores, the next is the one to prepare. */
export const weekToDraw = (tournament: StoredTournament): StoredRound =>
  currentRound(tournament, today(), (week) => week.closed || (week.hasScores && week.date < today()));

/** More unfinished cards than this are not all of players who have retired. */
const MOST_RETIRED = 200;

/** Whether everyone who began a round has finished it or retired. */
function areBack(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): boolean {
  const left = loadField(db, tournament, [], unfinished(db, round, MOST_RETIRED));
  return round.hasScores && left.every((entry) => statusSetBy(contestOf(tournament), round, entry));
}

/** The phone's: the round that a group setting out now most likely plays. A late starter may yet begin today's. */
export function roundInPlay(db: GolfDatabase, tournament: StoredTournament): StoredRound {
  const day = today();
  return currentRound(
    tournament,
    day,
    (round, next) =>
      round.closed || ((round.date !== day || next.date === day) && areBack(db, tournament, round)),
  );
}

/** The tee sheet's, among the rounds that are drawn. Once everyone is in, tomorrow's times are the ones wanted. */
export function roundOnTheTee(
  db: GolfDatabase,
  tournament: StoredTournament,
  drawn: readonly number[],
): StoredRound | undefined {
  const rounds = tournament.rounds.filter(({ number }) => drawn.includes(number));
  const isAllIn = (round: StoredRound): boolean => {
    if (!round.hasScores) return false;
    const field = loadField(db, tournament, tournament.rounds);
    const canPlay = unlessLacking(() => whoCanStillPlay(contestOf(tournament), field));
    return canPlay !== undefined && !field.some((player) => canPlay(round, player));
  };
  const isOver = (round: StoredRound, next: StoredRound): boolean =>
    round.closed || (round.date < today() && (round.hasScores || next.date <= today())) || isAllIn(round);
  return rounds.length > 0 ? currentRound({ ...tournament, rounds }, today(), isOver) : undefined;
}

/**
 * The one whose matches are shown, of these. A result may be recorded weeks ahead, so it takes the lead only once
 * its day has passed, or has come with the round before decided.
 */
export function roundOfMatches(
  { rules }: StoredTournament,
  rounds: readonly StoredRound[],
  matches: readonly MatchStanding[],
): StoredRound | undefined {
  const matchesOf = ({ number }: StoredRound): MatchStanding[] =>
    matches.filter(({ round }) => round === number);
  const hasMovedOn = (round: StoredRound, next: StoredRound): boolean =>
    matchesOf(next).some(hasBegun) &&
    next.date <= today() &&
    ((next.dated && next.date < today()) || matchesOf(round).every(({ result }) => result !== null));
  return rounds.length > 0 ? currentRound({ rules, rounds }, today(), hasMovedOn) : undefined;
}
