import { Refusal } from '../../../refusal.js';
import { sum } from '../arithmetic.js';
import { type Result, strokesOf } from './result.js';
import type { Tee } from './tee.js';

export const NOT_PLAYED = 0;
export const PICKED_UP = -1;

/** A round's strokes, hole by hole, with `NOT_PLAYED` or `PICKED_UP` where there are none. */
export type Strokes = readonly number[];

/** The three ways to give a handicap. Each is negative for a plus handicap. */
export interface Handicaps {
  /** A course handicap. */
  handicap: number | null;
  index: number | null;
  /** The strokes received, as given. It wins over the others. */
  playingHandicap: number | null;
}

/** One that a league has worked out, for the round's holes. */
export interface LeagueHandicap {
  handicap: number;
  /** The earlier scores over par that it comes from, oldest first. One that came in a file has none. */
  scores: readonly number[];
}

/** All that is known of a card with no holes. */
export interface Totals {
  total: number | null;
  out: number | null;
  in: number | null;
  points: number | null;
}

/** Each wins over those before it. */
export const HANDICAP_KINDS = ['index', 'handicap', 'playingHandicap'] as const;
export const NO_HANDICAPS: Handicaps = { handicap: null, index: null, playingHandicap: null };
export const TOTAL_NAMES = ['total', 'out', 'in', 'points'] as const;
export const NO_TOTALS: Totals = { total: null, out: null, in: null, points: null };

/** A player in a round. It exists before its first score, and has either holes or totals. */
export interface Card extends Handicaps {
  tee: Tee;
  team: string | null;
  pairing: Pairing | null;
  /** It wins over the other handicaps. */
  league: LeagueHandicap | null;
  strokes: Strokes;
  totals: Totals | null;
  /** What was written, where `strokes` have been held to a maximum score. */
  played?: Strokes;
  /** Only on a four-ball side's card: for each hole, the strokes received and each net score to par that counts. */
  counted?: { received: readonly number[]; toPar: readonly (readonly number[])[]; lacksHandicap: boolean };
}

export interface GrossScore {
  /** Holes with any result. */
  played: number;
  /** Holes with strokes. */
  scored: number;
  /** Both are over the holes scored, and `null` if there are none. `toPar` also needs their pars. */
  strokes: number | null;
  toPar: number | null;
}

export function strokesOfResults(results: readonly (Result | null)[]): Strokes {
  return results.map((result) => (result === null ? NOT_PLAYED : (strokesOf(result) ?? PICKED_UP)));
}

export function grossScore({
  strokes: byHole,
  totals,
  tee,
}: Pick<Card, 'strokes' | 'totals' | 'tee'>): GrossScore {
  const holes = byHole.length;
  let played = totals ? holes : 0;
  let scored = totals?.total ? holes : 0;
  let strokes = totals?.total ?? 0;
  let par = 0;
  for (let at = 0; at < holes && !totals; at++) {
    const onHole = byHole[at] as number;
    if (onHole !== NOT_PLAYED) played++;
    if (onHole <= 0) continue;
    scored++;
    strokes += onHole;
    par += tee.pars?.[at] ?? 0;
  }
  if (scored === 0) return { played, scored, strokes: null, toPar: null };
  const against = scored === holes ? tee.par : tee.pars && par;
  return { played, scored, strokes, toPar: against === null ? null : strokes - against };
}

/** -2, E, +3. */
export const toParText = (score: number): string => (score > 0 ? `+${score}` : String(score || 'E'));

export function isBegun({ strokes, totals }: Card): boolean {
  // The first hole nearly always tells.
  return totals !== null || strokes[0] !== NOT_PLAYED || strokes.some((onHole) => onHole !== NOT_PLAYED);
}

export function isFinished({ strokes, totals }: Card): boolean {
  return totals !== null || !strokes.includes(NOT_PLAYED);
}

export function hasHandicap({ handicap, index, playingHandicap }: Handicaps): boolean {
  return handicap !== null || index !== null || playingHandicap !== null;
}

export const isHandicapped = (card: Card): boolean => card.league !== null || hasHandicap(card);

/** The totals among a card's details, or `null` if it has none. */
export function totalsIn({ total, out, in: home, points }: Totals): Totals | null {
  return total === null && points === null ? null : { total, out, in: home, points };
}

/** What holes add up to, or `null` unless every one has strokes. */
export function addedUp(strokes: Strokes): number | null {
  return strokes.every((onHole) => onHole > 0) ? sum(strokes) : null;
}

/** Totals with the one that follows from the others. On nine holes, Out or In is the total. */
export function completeTotals(given: Partial<Totals>, holes: number): Totals {
  const { out = null, in: home = null, points = null } = given;
  if (holes === 9) return checkTotals({ ...NO_TOTALS, total: given.total ?? out ?? home, points }, holes);
  const halves = out !== null && home !== null ? out + home : null;
  const total = given.total ?? halves;
  if (halves !== null && total !== halves) {
    throw new Refusal(`Out ${out} and in ${home} add up to ${halves}, not ${total}. Check the card.`);
  }
  return checkTotals(total === null ? { ...NO_TOTALS, points } : { total, out, in: home, points }, holes);
}

function checkTotals(totals: Totals, holes: number): Totals {
  const { total } = totals;
  const half = totals.out ?? totals.in;
  if (total === null || (total >= holes && (half === null || total - half >= 9))) return totals;
  throw new Refusal(`A total of ${total} leaves less than a stroke for each hole. Check the card.`);
}

/** A player's place on a side that was named as such. Partners have the same but for `seat`. */
export interface Pairing {
  /** The label of the side's match, if it has one. */
  match: string | null;
  /** In a match, `1` or `2`. Otherwise any label that only the partners share. */
  side: string;
  /** The order of partners, from 1. */
  seat: number;
  /** One that was recorded: on the winners' cards, or for a half on anyone's. */
  result: string | null;
  /** The side's points, in place of those of the rules. */
  points: number | null;
  /** The playing handicap of the side's single ball, as given. */
  handicap: number | null;
}

export const NO_PAIRING: Pairing = {
  match: null,
  side: '1',
  seat: 1,
  result: null,
  points: null,
  handicap: null,
};
