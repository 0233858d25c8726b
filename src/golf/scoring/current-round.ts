import { byDayOfPlay, lastOf, type Round } from './tournament.js';

// Which round is meant when nobody names one. Every page, form and command asks here.

interface Schedule<R extends Round> {
  rules: { league: boolean };
  rounds: readonly R[];
}

/** Void rounds are left out, unless all are. A league's weeks go by date, since one may be made up later. */
export function inOrderOfPlay<R extends Round>({ rules, rounds }: Schedule<R>): readonly R[] {
  const counted = rounds.filter((round) => !round.void);
  if (counted.length === 0) return rounds;
  return rules.league ? counted.sort(byDayOfPlay) : counted;
}

/** The one whose results are the news: the last that has scores, or else the first. */
export function latestRound<R extends Round>(schedule: Schedule<R>): R {
  const rounds = inOrderOfPlay(schedule);
  return rounds.findLast(({ hasScores }) => hasScores) ?? lastOf(rounds.slice(0, 1));
}

/**
 * Today's round, or else the latest, unless play has moved on from it. What it takes to move on is the
 * asker's: the desk stays until a round is closed, and a tee sheet only until its players are in.
 */
export function currentRound<R extends Round>(
  schedule: Schedule<R>,
  today: string,
  hasMovedOn: (round: R, next: R) => boolean,
): R {
  const rounds = inOrderOfPlay(schedule);
  const since = rounds.slice(rounds.indexOf(latestRound(schedule)));
  const todays = since.findIndex(({ date }) => date === today);
  const left = since.slice(Math.max(todays, 0));
  return left.find((round, at) => at === left.length - 1 || !hasMovedOn(round, left[at + 1] as R)) as R;
}

/** The first open round with no scores, if there is one. */
export const nextToPlay = <R extends Round>(schedule: Schedule<R>): R | undefined => {
  const rounds = inOrderOfPlay(schedule);
  const played = rounds.findLastIndex(({ hasScores }) => hasScores);
  return rounds.find(({ closed }, at) => at > played && !closed);
};

/** How far the table runs once a round is played. A make-up week comes after some with higher numbers. */
export function tableThrough(schedule: Schedule<Round>, { number }: Round): number {
  const numbers = inOrderOfPlay(schedule).map((round) => round.number);
  return Math.max(number, ...numbers.slice(0, numbers.indexOf(number) + 1));
}
