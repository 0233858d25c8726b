import { instead } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { upTo } from '../arithmetic.js';
import type { Rules } from '../rules.js';
import { hasOneBall, playOf, type Round, type Tournament } from '../tournament.js';
import { parseRoundNumber } from '../values.js';
import { formatOf } from './format.js';
import type { Pay } from './pay.js';

export const MAIN = 'Main';
export const MAX_CONTESTS = 50;
export const KIND_LABELS = {
  strokes: 'Best scores',
  teams: 'Teams',
  skins: 'Skins',
  twos: 'Twos',
  named: 'A named winner, as for nearest the pin',
};

/** What a contest says beside its rules. Money is in cents. */
export interface Settings {
  kind: keyof typeof KIND_LABELS;
  /** In skins, whether a tied hole's passes to the next. */
  carry: boolean;
  /** The numbers of the rounds that count, unless all do. */
  only: readonly number[] | null;
  /** Whether it is played and paid afresh in each round. */
  eachRound: boolean;
  /** The one that it is for. */
  division: string | null;
  byDivision: boolean;
  /** Whether only those who are put in take part. */
  optional: boolean;
  fee: number;
  added: number;
  pay: Pay | null;
  note: string | null;
}

export const DEFAULT_SETTINGS: Settings = {
  kind: 'strokes',
  carry: true,
  only: null,
  eachRound: false,
  division: null,
  byDivision: false,
  optional: false,
  fee: 0,
  added: 0,
  pay: null,
  note: null,
};

/** The rules that a stored contest may have of its own. The others, such as the cut, are conditions of play. */
export const CONTEST_RULES = [
  'format',
  'allowance',
  'ties',
  'play',
  'teamBest',
  'teamPer',
  'maxScore',
] as const;

/** A way to get a result from a tournament's cards. */
export interface Contest<T extends Tournament = Tournament> extends Settings {
  /** `null` for one that flags on a report make, and that is not stored. */
  name: string | null;
  tournament: T;
  /** The rules that it has in place of the tournament's. */
  own: Partial<Rules>;
  /** Those, and the tournament's for the rest. */
  rules: Rules;
  /** Those that count, as far as they have been opened. */
  rounds: T['rounds'];
}

export function contestOf<T extends Tournament>(
  tournament: T,
  own: Partial<Rules> = {},
  settings: Partial<Settings & { name: string }> = {},
): Contest<T> {
  const rounds = tournament.rounds.filter(({ number }) => settings.only?.includes(number) ?? true);
  const rules = { ...tournament.rules, ...own };
  return { name: null, ...DEFAULT_SETTINGS, ...settings, tournament, own, rules, rounds };
}

export const isEachRound = ({ kind, eachRound }: Pick<Settings, 'kind' | 'eachRound'>): boolean =>
  eachRound || kind === 'skins';

/** Whether its rounds are paid apart, so that each is only for those who play in it. */
export const hasSeveralPots = (contest: Contest): boolean =>
  isEachRound(contest) && contest.tournament.rounds.length > 1;

/** `1,3-4`. */
export function parseRoundList(text: string): number[] {
  const numbers = text.split(',').flatMap((item) => {
    const [first = 0, last = first, more] = item.split(/[-–]/).map((end) => parseRoundNumber(end.trim()));
    if (last >= first && more === undefined) return upTo(last).slice(first - 1);
    throw new Refusal(`${quote(text)} is not a list of rounds. Write it as in 1,3-4.`);
  });
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** Refuses a contest that takes a ball which partners shared for a player's own. */
export function checkBalls(contest: Contest): void {
  const { tournament, rounds, kind } = contest;
  const shared = rounds.filter((round) => hasOneBall(playOf(tournament, round)));
  const isOwn = (round: Round): boolean => !hasOneBall(playOf(contest, round));
  const isMixed = !isEachRound(contest) && rounds.some(isOwn);
  // Main is whatever the tournament's play makes it.
  if (kind === 'named' || contest.name === MAIN || shared.length === 0 || !(isMixed || shared.some(isOwn)))
    return;
  const others = rounds.filter((round) => !shared.includes(round)).map(({ number }) => number);
  throw new Refusal(
    `${quote(contest.name ?? '')} is for players' own cards, but partners have one ball in round ${list(shared.map(({ number }) => number))}.`,
    {
      advice:
        others.length > 0
          ? [
              instead('count the other rounds', ['contest', contest.name], {
                tournament: tournament.name,
                rounds: others.join(),
              }),
            ]
          : [],
    },
  );
}

export function withRules<C extends Contest>(contest: C, rules: Partial<Rules>): C {
  return { ...contest, own: { ...contest.own, ...rules }, rules: { ...contest.rules, ...rules } };
}

/** The tournament's own contest, but for these of another's rules, and what that one says its handicaps are for. */
export function mainOf({ tournament, own }: Contest, ...kept: (keyof Rules)[]): Contest {
  const names: string[] = [...kept, 'handicapHoles'];
  return contestOf(
    tournament,
    Object.fromEntries(Object.entries(own).filter(([name]) => names.includes(name))),
  );
}

/** Whether its scores are other than the tournament's own, which alone make the cut and have the playoff. */
export function isRescored(contest: Contest): boolean {
  const { tournament, rules, rounds } = contest;
  return (
    rules.format !== tournament.rules.format ||
    rules.maxScore !== tournament.rules.maxScore ||
    (formatOf(contest).handicapped && rules.allowance !== tournament.rules.allowance) ||
    rounds.some((round) => playOf(contest, round) !== playOf(tournament, round))
  );
}

export const paysMoney = ({ fee, added, pay }: Settings): boolean =>
  fee + added > 0 || pay?.isShares === false;
