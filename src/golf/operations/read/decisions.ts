import { Refusal } from '../../../refusal.js';
import { divisionsOf } from '../../scoring/contests/board.js';
import { isEachRound } from '../../scoring/contests/contest.js';
import { KINDS } from '../../scoring/contests/paid.js';
import { alphabetically, nameKey } from '../../scoring/names.js';
import { hasMatches } from '../../scoring/tournament.js';
import type { NamedContest } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { type RoundSelector, roundOfContest, selectTournament } from '../select.js';
import { ContestDay } from './contests.js';

/** Which result it is, as the committee's `playoff` and `contest` take it. */
interface Trophy {
  contest: string;
  round: number | undefined;
}

/** Those who have finished level for a first place. */
export interface Tie extends Trophy {
  division: string | undefined;
  names: string[];
  /** Of the playoff, if there has been one. */
  winner: string | null;
  /** Whether countback is the rule where there is none. */
  hasCountback: boolean;
}

export interface Naming extends Trophy {
  /** In alphabetical order. */
  entrants: string[];
  winners: string[];
  note: string | null;
}

export interface Decisions {
  ties: Tie[];
  named: Naming[];
}

/** What the cards leave to the committee. `round` is for contests that are played in each. */
export function decisions(db: GolfDatabase, selector: RoundSelector): Decisions {
  const tournament = selectTournament(db, selector);
  const day = new ContestDay(db, tournament);
  const [main] = day.contests;
  // The tournament has a winner of its own, even where Main is paid round by round.
  const whole = main?.eachRound && tournament.rounds.length > 1 ? [{ ...main, eachRound: false }] : [];
  const found: Decisions = { ties: [], named: [] };
  for (const contest of [...whole, ...day.contests]) {
    if (contest.number === 0 && hasMatches(tournament)) continue;
    try {
      const round = isEachRound(contest) ? roundOfContest(contest, selector.round).number : undefined;
      if (contest.kind === 'named') found.named.push(namingOf(day, contest, round));
      if (contest.kind === 'strokes' || contest.kind === 'teams')
        found.ties.push(...tiesIn(day, contest, round));
    } catch (error) {
      // One that cannot be ranked has nothing to decide, and its board says why.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return found;
}

function namingOf(day: ContestDay, contest: NamedContest, round: number | undefined): Naming {
  const { entrants, lines } = day.played(contest, round);
  return {
    contest: contest.name,
    round,
    entrants: entrants
      .map((name) => ({ name, key: nameKey(name) }))
      .sort(alphabetically)
      .map(({ name }) => name),
    winners: lines.map(({ name }) => name),
    note: contest.note,
  };
}

function tiesIn(day: ContestDay, contest: NamedContest, round: number | undefined): Tie[] {
  const { competition, field } = day.entered(contest, round);
  const kind = KINDS[contest.kind];
  const firstIn = (division: string | undefined, withPlayoff: boolean): string[] => {
    const { complete, lines } = day.level(contest, round, division, withPlayoff);
    return complete ? lines.filter(({ position }) => position === 1).map(({ name }) => name) : [];
  };
  // The notice has Main's divisions, whether or not each is paid.
  const isMain = contest.number === 0;
  const divisions =
    isMain || contest.byDivision
      ? divisionsOf(kind.sidesOf(competition.contest, field, competition.shown)).map(({ name }) => name)
      : [];
  return [...(isMain || divisions.length === 0 ? [undefined] : []), ...divisions].flatMap((division) => {
    const names = firstIn(division, false);
    if (names.length < 2) return [];
    const [winner = null, another] = firstIn(division, true);
    const hasCountback = contest.rules.ties === 'countback';
    return { contest: contest.name, round, division, names, winner: another ? null : winner, hasCountback };
  });
}
