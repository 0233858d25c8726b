import { type Notice, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { entrantsOf } from '../../scoring/contests/board.js';
import { hasSeveralPots } from '../../scoring/contests/contest.js';
import { alphabetically } from '../../scoring/names.js';
import { marked, type NamedContest } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { type Noted, noted } from '../notices.js';
import { type Selector, selectTournament } from '../select.js';
import { ContestDay } from './contests.js';

export interface PlayerFees {
  name: string;
  /** Those that they were put in, or not taken out of. */
  contests: string[];
  owes: number;
}

/** Money is in whole units. */
export interface Fees {
  contests: { name: string; optional: boolean; fee: number; isPaidEachRound: boolean; total: number }[];
  /** In alphabetical order. */
  players: PlayerFees[];
  total: number;
}

/** Who is in which contest, and the fees that make up its pot. */
export function fees(db: GolfDatabase, selector: Selector): Noted<Fees> {
  const notices: Notice[] = [];
  const tournament = selectTournament(db, selector, notices);
  const field = loadField(db, tournament, tournament.rounds).sort(alphabetically);
  const day = new ContestDay(db, tournament, field);

  /** A name for each fee that is due. */
  function payersOf(contest: NamedContest, ticked: Set<string>): string[] {
    if (contest.fee === 0) return [];
    const rounds = hasSeveralPots(contest) ? contest.rounds.map(({ number }) => number) : [undefined];
    try {
      return rounds.flatMap((round) => day.played(contest, round).entrants);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const text = `Until ${quote(contest.name)} can be ranked, everyone in it is shown as owing one fee.`;
      notices.push(notice(`${text} ${error.message}`, ...error.advice));
      return [...ticked];
    }
  }

  const owed = new Map<string, number>();
  const contests = day.contests.map((contest) => {
    const ticked = new Set(entrantsOf(marked(db, contest, field), undefined).map(({ name }) => name));
    const payers = payersOf(contest, ticked);
    for (const name of payers) owed.set(name, (owed.get(name) ?? 0) + contest.fee);
    return { contest, ticked, cents: payers.length * contest.fee };
  });
  const list: Fees = {
    contests: contests.map(({ contest, cents }) => ({
      name: contest.name,
      optional: contest.optional,
      fee: contest.fee / 100,
      isPaidEachRound: hasSeveralPots(contest),
      total: cents / 100,
    })),
    players: field.map(({ name }) => ({
      name,
      contests: contests.filter(({ ticked }) => ticked.has(name)).map(({ contest }) => contest.name),
      owes: (owed.get(name) ?? 0) / 100,
    })),
    total: sum(contests.map(({ cents }) => cents)) / 100,
  };
  return noted(list, notices);
}
