import {
  type Card,
  type Handicaps,
  hasHandicap,
  isBegun,
  NO_HANDICAPS,
  NO_TOTALS,
  type Strokes,
  type Totals,
  totalsIn,
} from './card.js';
import type { Side } from './side.js';
import type { GivenStatistics } from './statistics.js';
import { type Tee, teeNamed } from './tee.js';
import type { EntryStatus, Round } from './tournament.js';

/** What a round takes from another when it has none of its own. */
export interface Carried extends Handicaps {
  team: string | null;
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

/** A player's place in the draw. */
export interface Start {
  group: string | null;
  /** HH:MM. */
  time: string | null;
  /** The number on the flag of the first hole played. */
  startHole: number | null;
}

export const NO_START: Start = { group: null, time: null, startHole: null };

/** What was given for a player in one round. */
export interface CardDetails extends Carried, Totals, Start {
  /** One of the round's. */
  tee: Tee | null;
  /** One that a later round's has taken the place of. It comes back if that round goes. */
  status: EntryStatus | null;
  pairing: Pairing | null;
  statistics: GivenStatistics | null;
}

export const NOTHING_CARRIED: Carried = { ...NO_HANDICAPS, team: null };
export const NO_DETAILS: CardDetails = {
  ...NOTHING_CARRIED,
  ...NO_TOTALS,
  ...NO_START,
  tee: null,
  status: null,
  pairing: null,
  statistics: null,
};

export interface Given {
  /** What was given for the tournament, and stands before its first round. */
  starting: Carried;
  /** By round, at its number less one. */
  given: readonly (CardDetails | undefined)[];
}

/** A player in a tournament: a side of one, with what was given for each of their cards. */
export interface Entry extends Side, Given {}

/** A round's own details if `has` them, else the nearest earlier round's, else the nearest later one's. */
function nearest<Details>(
  number: number,
  given: readonly (Details | undefined)[],
  has: (details: Details) => boolean,
  starting?: Details,
): Details | undefined {
  for (let at = Math.min(number, given.length) - 1; at >= 0; at--) {
    const details = given[at];
    if (details && has(details)) return details;
  }
  return starting && has(starting) ? starting : given.find((details) => details && has(details));
}

const hasTeam = ({ team }: Carried): boolean => team !== null;
const hasTee = ({ tee }: CardDetails): boolean => tee !== null;

/** What a player plays off in a round, and for whom. The three kinds of handicap are inherited together. */
export function carriedInto(number: number, { starting, given }: Given): Carried {
  const { handicap, index, playingHandicap } = nearest(number, given, hasHandicap, starting) ?? NO_HANDICAPS;
  return { handicap, index, playingHandicap, team: nearest(number, given, hasTeam, starting)?.team ?? null };
}

/** The tee that was given for a player in this round or the nearest. It may be another round's. */
export function usualTee(number: number, { given }: Given): Tee | undefined {
  return nearest(number, given, hasTee)?.tee ?? undefined;
}

/** A card's tee is settled when it is begun, so a later round's never moves it. */
export function cardFrom(round: Round, entry: Given, strokes: Strokes): Card {
  const own = entry.given[round.number - 1];
  const { handicap, index, playingHandicap, team } = carriedInto(round.number, entry);
  const totals = own ? totalsIn(own) : null;
  const card = { handicap, index, playingHandicap, team, tee: own?.tee ?? round.tees[0], strokes, totals };
  const usual =
    own?.tee || round.tees.length === 1 || isBegun(card) ? undefined : usualTee(round.number, entry);
  if (usual) card.tee = teeNamed(round.tees, usual.name) ?? card.tee;
  return card;
}

/**
 * The least that need be given, for the tournament and for each of its rounds in order, so that
 * the rounds come to these values.
 */
export function leastGiven(wanted: readonly Carried[]): { starting: Carried; given: Carried[] } {
  const [starting = NOTHING_CARRIED] = wanted;
  const given = wanted.map(({ team, ...handicaps }, at): Carried => {
    const { team: earlierTeam, ...earlier } = wanted[at - 1] ?? starting;
    const isSame = JSON.stringify(handicaps) === JSON.stringify(earlier);
    return { ...(isSame ? NO_HANDICAPS : handicaps), team: team === earlierTeam ? null : team };
  });
  return { starting, given };
}
