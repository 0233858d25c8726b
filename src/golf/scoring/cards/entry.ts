import type { EntryStatus } from '../values.js';
import {
  type Handicaps,
  type LeagueHandicap,
  NO_HANDICAPS,
  NO_TOTALS,
  type Pairing,
  type Totals,
} from './card.js';
import type { Side } from './side.js';
import type { GivenStatistics } from './statistics.js';
import type { Tee } from './tee.js';

/** What a blank card takes from an earlier one, or from the entry. */
export interface Carried extends Handicaps {
  team: string | null;
}

/** A player's place in the draw. */
export interface Start {
  group: string | null;
  /** HH:MM. */
  time: string | null;
  /** The number on the flag of the first hole played. */
  startHole: number | null;
}

export const NO_START: Start = { group: null, time: null, startHole: null };

/** What is written on a player's card in one round, but for its holes. */
export interface CardDetails extends Carried, Totals, Start {
  /** One of the round's. */
  tee: Tee | null;
  /** One that is this round's alone; or one that a later round's has replaced, and that comes back if that round goes. */
  status: EntryStatus | null;
  pairing: Pairing | null;
  statistics: GivenStatistics | null;
  /** Whether its handicaps were carried to it, and not given for this round. Only given ones override a league's. */
  isCarried: boolean;
  league: LeagueHandicap | null;
  /** The id of the player whose place they take, in this round alone. */
  subFor: number | null;
  /** Set once it has any. Its terms are then its own. */
  hasScores?: boolean;
}

/** Stands in `subFor` for a regular who has been deleted, so that the card is still for one round alone. */
export const NOBODY = -1;

export const NOTHING_CARRIED: Carried = { ...NO_HANDICAPS, team: null };
export const NO_DETAILS: CardDetails = {
  ...NOTHING_CARRIED,
  ...NO_TOTALS,
  ...NO_START,
  tee: null,
  status: null,
  pairing: null,
  statistics: null,
  isCarried: false,
  league: null,
  subFor: null,
};

export interface Given {
  /** What was given for the tournament, and stands before its first round. */
  starting: Carried;
  /** Whether the starting index is only a copy of the member's, from the day of entry. */
  isIndexCopied?: boolean;
  /** In a league, a member's index as it is today. */
  memberIndex?: number | null;
  /** By round, at its number less one. */
  given: readonly (CardDetails | undefined)[];
}

/** A player in a tournament: a side of one, with what was given for each of their cards. */
export interface Entry extends Omit<Side, 'given'>, Given {
  /** What a substitute's card knows them by. */
  id?: number;
}
