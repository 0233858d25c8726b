import { isSameName } from '../names.js';
import { type Round, type Tournament, withChanges } from '../tournament.js';
import {
  type Card,
  HANDICAP_KINDS,
  type Handicaps,
  hasHandicap,
  NO_HANDICAPS,
  type Pairing,
  type Strokes,
  totalsIn,
} from './card.js';
import { type CardDetails, type Carried, type Given, NOTHING_CARRIED } from './entry.js';
import { type Tee, teeNamed } from './tee.js';

// The terms of a card: its tee, handicap, team and side. They are written on it with its first score, and
// from then on nothing is looked up. Until then, it takes what it lacks from the player's other rounds.

export interface Terms extends Carried {
  /** It may be another round's, and is then known by its name. `null` is the round's first. */
  tee: Tee | null;
  pairing: Pairing | null;
}

/**
 * Each term comes from the nearest card, up to this one, that has scores or was given it; else from the
 * entry. A later card serves only a round with no scores, or with `looksAhead`, so that it moves no result.
 */
export function termsOf(
  { rounds }: Pick<Tournament, 'rounds'>,
  round: Pick<Round, 'number' | 'course' | 'hasScores'>,
  entry: Given,
  looksAhead = !round.hasScores,
): Terms {
  const { starting, given } = entry;
  const own = given[round.number - 1];
  if (own?.hasScores) return own;
  const earlier = (has: (card: CardDetails) => boolean): CardDetails | undefined =>
    given.findLast((card, at) => at < round.number && card && has(card));
  const later = (has: (card: CardDetails) => boolean): CardDetails | undefined =>
    looksAhead ? given.find((card, at) => at >= round.number && card && has(card)) : undefined;
  const source = (has: (terms: Carried) => boolean, serves = (_: CardDetails): boolean => true): Carried =>
    earlier((card) => serves(card) && (card.hasScores || has(card))) ??
    (has(starting) ? starting : later((card) => serves(card) && has(card))) ??
    NOTHING_CARRIED;

  const { handicap, index, playingHandicap } = memberHandicap(round, entry) ?? source(hasHandicap);
  // A match is for its round alone. A side outside any match carries over, until a team takes its place.
  const isSided = (card: CardDetails): boolean =>
    isOwnPlace(card) && (card.pairing ? card.pairing.match === null : card.team !== null);
  const { team, pairing } = own?.subFor
    ? own
    : {
        team: source(hasTeam, isOwnPlace).team,
        pairing: own?.pairing ?? (earlier(isSided) ?? later(isSided))?.pairing ?? null,
      };
  const teed = earlier((card) => card.hasScores || card.tee !== null) ?? later((card) => card.tee !== null);
  const tee = teed && (teed.tee ?? firstTeeOf(rounds, given.lastIndexOf(teed, round.number - 1) + 1, round));
  return { handicap, index, playingHandicap, team, pairing, tee: tee ?? null };
}

/** A league's blank card follows the member's index, until the league gives them a handicap by hand. */
export function memberHandicap(
  { number }: Pick<Round, 'number'>,
  { starting, given, isIndexCopied, memberIndex = null }: Given,
): Handicaps | undefined {
  if (memberIndex === null || (hasHandicap(starting) && !isIndexCopied)) return undefined;
  // An index that was carried to an earlier card may have been the member's own. No other kind can have.
  const isByHand = (card: CardDetails | undefined, at: number): boolean =>
    card !== undefined &&
    hasHandicap(card) &&
    (!card.isCarried || at === number - 1 || hasHandicap({ ...card, index: null }));
  return given.slice(0, number).some(isByHand) ? undefined : { ...NO_HANDICAPS, index: memberIndex };
}

/** A substitute's team and side are borrowed for the one round. */
const isOwnPlace = ({ subFor }: CardDetails): boolean => subFor === null;

const hasTeam = ({ team }: Carried): boolean => team !== null;

/** A tee that nobody chose for the player follows them only on the same course. */
function firstTeeOf(rounds: readonly Round[], number: number, { course }: Pick<Round, 'course'>): Tee | null {
  const [tee] = rounds.find((round) => round.number === number && round.course === course)?.tees ?? [];
  return tee?.name ? tee : null;
}

export function cardFrom(tournament: Tournament, round: Round, entry: Given, strokes: Strokes): Card {
  const own = entry.given[round.number - 1];
  const { handicap, index, playingHandicap, team, pairing, tee } = termsOf(tournament, round, entry);
  return {
    handicap,
    index,
    playingHandicap,
    league: own?.league ?? null,
    team,
    pairing,
    tee: own?.tee ?? (tee && teeNamed(round.tees, tee.name)) ?? round.tees[0],
    strokes,
    totals: own ? totalsIn(own) : null,
  };
}

export const handicapsOf = ({ handicap, index, playingHandicap }: Handicaps): Handicaps => ({
  handicap,
  index,
  playingHandicap,
});

/** A card's handicaps once some are given for its round. Those that were only carried to it must not outrank them. */
export function handicapsGiven(own: CardDetails | undefined, given: Partial<Handicaps>): Handicaps {
  const kept = own?.isCarried ? { ...NO_HANDICAPS, index: own.index } : handicapsOf(own ?? NO_HANDICAPS);
  return withChanges(kept, given);
}

export const isSameHandicap = (one: Handicaps, other: Handicaps): boolean =>
  HANDICAP_KINDS.every((kind) => one[kind] === other[kind]);

/** Terms that a command or a file gives for a card. */
export interface GivenTerms extends Partial<Carried> {
  tee?: string | null | undefined;
  leagueHandicap?: number | null | undefined;
}

export interface Replaced {
  term: keyof GivenTerms;
  was: string | number;
}

/** The terms that a card has and would lose. To fill a blank is to lose none, unless it outranks what is there. */
export function termsReplaced(card: Omit<Card, 'strokes' | 'totals'>, given: GivenTerms): Replaced[] {
  const replaced: Replaced[] = [];
  const add = (term: Replaced['term'], was: string | number | null | undefined): void => {
    if (was !== null && was !== undefined) replaced.push({ term, was });
  };
  const isOff = HANDICAP_KINDS.findLastIndex((kind) => card[kind] !== null);
  for (const [at, kind] of HANDICAP_KINDS.entries()) {
    if (given[kind] === undefined || given[kind] === card[kind]) continue;
    const outranked = at > isOff ? (card.league?.handicap ?? card[HANDICAP_KINDS[isOff] ?? kind]) : null;
    add(kind, card[kind] ?? (given[kind] === null ? null : outranked));
  }
  const { leagueHandicap, team, tee } = given;
  if (leagueHandicap !== undefined && leagueHandicap !== card.league?.handicap)
    add('leagueHandicap', card.league?.handicap);
  if (team !== undefined && !isSameName(team, card.team)) add('team', card.team);
  if (tee !== undefined && !isSameName(tee, card.tee.name)) add('tee', card.tee.name);
  return replaced;
}
