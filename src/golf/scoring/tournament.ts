import { type Advice, instead } from '../../advice.js';
import { quote } from '../../words.js';
import type { Holes, Tee } from './cards/tee.js';
import type { Rules } from './rules.js';
import { MAX_ROUNDS, type Play } from './values.js';

/** Where and when a round is played, and over what. */
export interface RoundSetup extends Holes {
  course: string;
  /** YYYY-MM-DD. */
  date: string;
  /** False while the date is just the day on which the round was stored. */
  dated: boolean;
  /** A card that names no tee is on the first. */
  tees: readonly [Tee, ...Tee[]];
  closed: boolean;
  /** The day's playing conditions, which only a handicap record reads. */
  pcc?: number | null | undefined;
}

export interface Round extends RoundSetup {
  number: number;
  hasScores: boolean;
  /** Called off. Its scores are kept, and count in nothing. */
  void: boolean;
  /** `null` where it is the tournament's: see `playOf`. */
  play: Play | null;
  /** `null` where it is the tournament's. */
  allowance: number | null;
  hasMatches: boolean;
  /** The labels of its matches that need no cards: byes, and those whose result was recorded. */
  walkovers?: readonly string[];
  /** Those that any scores were made from. Until there are some, all. */
  teesInPlay: readonly Tee[];
  /** Whether anyone with scores has a handicap. Until then, all play off 0. */
  hasHandicaps: boolean;
}

export interface Tournament<R extends Round = Round> {
  name: string;
  rules: Rules;
  /** Those that have a value of their own. One that has never been given may have none. */
  rulesGiven: Partial<Rules>;

  /** In order, and never empty. Numbers may be missing while rounds are still arriving. */
  rounds: readonly R[];
}

/** Which rounds a report covers: one alone, those through one, or by default all. */
export interface Span {
  round?: number | undefined;
  through?: number | undefined;
}

/** No more scores are expected in it. */
export const isShut = (round: Pick<Round, 'closed' | 'void'>): boolean => round.closed || round.void;

/** `Round 2 of "Medal" is closed`, of one that `isShut`. */
export const shutText = ({ name }: { name: string }, round: Round): string =>
  `Round ${round.number} of ${quote(name)} is ${round.void ? 'void' : 'closed'}`;

/** The rounds that have scores; if none has, the first. A void one is shown only alone: when asked for, or for want of another. */
export function roundsShown<R extends Round>(
  { rounds }: { rounds: readonly R[] },
  { round, through }: Span = {},
): R[] {
  if (round !== undefined) return rounds.filter(({ number }) => number === round);
  const counting = rounds.filter((each) => !each.void && each.number <= (through ?? MAX_ROUNDS));
  const scored = counting.filter(({ hasScores }) => hasScores);
  return scored.length > 0 ? scored : (counting.length > 0 ? counting : rounds).slice(0, 1);
}

export function lastOf<R extends Round>(rounds: readonly R[]): R {
  const last = rounds.at(-1);
  if (!last) throw new Error('A tournament has at least one round.');
  return last;
}

/** The round that a new one takes after: the one before it, or else the first. */
export function nearestRound<R extends Round>({ rounds }: Tournament<R>, number: number): R | undefined {
  return rounds.findLast((round) => round.number < number) ?? rounds[0];
}

/** Whether scores can be put against par. Until they all can, they are compared as strokes. */
export function hasPars(rounds: readonly Round[]): boolean {
  return rounds.every(({ teesInPlay }) => teesInPlay.every((tee) => tee.par !== null));
}

/** Advises a change to a round. It names the tournament, since without that it would change the latest. */
export function changeRound(
  to: string,
  tournament: { name: string },
  round: { number: number },
  options: Advice['options'],
): Advice {
  return instead(to, ['round', round.number], { tournament: tournament.name, ...options });
}

/** Rules or details with the given ones in their place. Other properties of `changes` are passed over. */
export function withChanges<Values extends object>(
  values: Values,
  changes: NoInfer<Partial<Values>>,
): Values {
  const given = Object.entries(changes).filter(([name, value]) => name in values && value !== undefined);
  return { ...values, ...Object.fromEntries(given) };
}

/** Those of the values that are not `null`, to lay over others. */
export const withoutNulls = <Values extends object>(values: Values): Partial<Values> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null)) as Partial<Values>;

/** A round as it will stand once these cards are begun, for the strokes that they are to receive. */
export function expecting<R extends Round>(round: R, cards: readonly { tee: Tee }[]): R {
  const tees = [...(round.hasScores ? round.teesInPlay : []), ...cards.map(({ tee }) => tee)];
  return { ...round, teesInPlay: [...new Set(tees)] };
}

export const ONE_BALL_PLAYS: readonly Play[] = ['foursomes', 'greensomes', 'scramble'];

/** A contest's own play, else the round's, else the tournament's. A casual round has none of them. */
export function playOf(
  under: { rules: { play: Play }; own?: { play?: Play } } | null,
  round: { play: Play | null },
): Play {
  return under?.own?.play ?? round.play ?? under?.rules.play ?? 'individual';
}

/** A single ball is nobody's own card. It stays out of profiles, averages, records, eclectics and handicaps. */
export const hasOneBall = (play: Play): boolean => ONE_BALL_PLAYS.includes(play);

export const hasMatches = ({ rounds }: { rounds: readonly { hasMatches: boolean }[] }): boolean =>
  rounds.some((round) => round.hasMatches);

/** A round with neither a date nor scores is still to come. */
const dayOf = ({ dated, hasScores, date }: Round): string => (dated || hasScores ? date : '9999');

export const byDayOfPlay = (a: Round, b: Round): number =>
  Number(dayOf(a) > dayOf(b)) - Number(dayOf(a) < dayOf(b)) || a.number - b.number;
