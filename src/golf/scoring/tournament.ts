import { type Card, isBegun, isFinished, NOT_PLAYED, PICKED_UP } from './card.js';
import type { Named } from './names.js';

export const MAX_ROUNDS = 100;
export const MAX_PLAYERS = 5_000_000;

export const FORMAT_NAMES = ['gross', 'net', 'stableford', 'modified-stableford'] as const;
export const TIE_RULES = ['shared', 'countback'] as const;
export const TEAM_UNITS = ['round', 'hole'] as const;
export const ENTRY_STATUSES = ['withdrawn', 'disqualified', 'cut', 'incomplete'] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];
export type EntryStatus = (typeof ENTRY_STATUSES)[number];

export interface Rules {
  format: FormatName;
  /** The percentage of the course handicap that a player receives. */
  allowance: number;
  ties: (typeof TIE_RULES)[number];
  /** The top this many and ties play on. */
  cut: number | null;
  cutAfter: number;
  teamBest: number | null;
  teamPer: (typeof TEAM_UNITS)[number];
}

export const DEFAULT_RULES: Rules = {
  format: 'gross',
  allowance: 100,
  ties: 'shared',
  cut: null,
  cutAfter: 2,
  teamBest: null,
  teamPer: 'round',
};

export interface Round {
  number: number;
  course: string;
  /** YYYY-MM-DD. */
  date: string;
  pars: readonly number[];
  strokeIndexes: readonly number[] | null;
  rating: number | null;
  slope: number | null;
  closed: boolean;
  hasScores: boolean;
}

export interface Tournament<R extends Round = Round> {
  name: string;
  rules: Rules;
  /** In order, and never empty. Numbers may be missing while rounds are still arriving. */
  rounds: readonly R[];
}

/** What a secretary records about a player in a tournament. */
export interface EntryDetails {
  status: EntryStatus | null;
  statusRound: number | null;
  /** A course handicap for eighteen holes, negative for a plus handicap. */
  handicap: number | null;
  index: number | null;
  division: string | null;
  team: string | null;
  amateur: boolean;
}

/** The whole field's playoff outranks a division's, since one tie can lead to both. */
export const PLAYOFF = { none: 0, division: 1, overall: 2 } as const;

export interface Competitor extends Named, EntryDetails {
  /** The highest of `PLAYOFF` that the player has won. */
  wonPlayoff: number;
  /** Round 1 first, with gaps for rounds not begun. */
  cards: readonly (Card | undefined)[];
}

/** Which rounds a report covers: one alone, those through one, or by default all. */
export interface Span {
  round?: number | undefined;
  through?: number | undefined;
}

/** The rounds that have scores; if none has, the first. */
export function roundsShown<R extends Round>({ rounds }: Tournament<R>, { round, through }: Span = {}): R[] {
  if (round !== undefined) return rounds.filter(({ number }) => number === round);
  const scored = rounds.filter(({ number, hasScores }) => hasScores && number <= (through ?? MAX_ROUNDS));
  return scored.length > 0 ? scored : rounds.slice(0, 1);
}

export function lastOf<R extends Round>(rounds: readonly R[]): R {
  const last = rounds.at(-1);
  if (!last) throw new Error('A tournament has at least one round.');
  return last;
}

/** A player's card as it counts: closing a round makes each blank on a begun card a pick-up. */
export function cardIn(round: Round, player: Competitor): Card {
  const card = player.cards[round.number - 1] ?? round.pars.map(() => NOT_PLAYED);
  const hasBlanksToFill = round.closed && !isFinished(card) && isBegun(card);
  return hasBlanksToFill ? card.map((strokes) => strokes || PICKED_UP) : card;
}

/** Disqualification voids that round's card, and no other. */
export function isVoid(
  round: { number: number },
  player: Pick<EntryDetails, 'status' | 'statusRound'>,
): boolean {
  return player.status === 'disqualified' && player.statusRound === round.number;
}

/** Rules or details with the given ones in their place. Other properties of `changes` are passed over. */
export function withChanges<Values extends object>(
  values: Values,
  changes: NoInfer<Partial<Values>>,
): Values {
  const given = Object.entries(changes).filter(([name, value]) => name in values && value !== undefined);
  return { ...values, ...Object.fromEntries(given) };
}
