import { hasHandicap, NOT_PLAYED, totalsIn } from '../scoring/cards/card.js';
import { type CardDetails, type Entry, NO_DETAILS, NOTHING_CARRIED } from '../scoring/cards/entry.js';
import { cardFrom } from '../scoring/cards/terms.js';
import { contestOf } from '../scoring/contests/contest.js';
import { isUnfixed, replaysLeague, withLeagueHandicaps } from '../scoring/handicaps/league.js';
import type { EntryStatus } from '../scoring/values.js';
import { loadBegun, strokesOfNth } from './begun.js';
import { forEachCard } from './cards.js';
import type { GolfDatabase } from './database.js';
import { loadMembers } from './members.js';
import type { StoredRound } from './rounds.js';
import { whereAmong } from './rows.js';
import type { StoredContest, StoredTournament } from './tournaments.js';

export interface StoredEntry extends Entry {
  id: number;
  enteredBy: number | null;
  given: (CardDetails | undefined)[];
  cards: Entry['cards'][number][];
}

const ENTRY = `p.id, p.name, p.key, entered_by, status, status_round, division, amateur, won_playoff,
  handicap, handicap_index, playing_handicap, team, index_copied`;

type EntryRow = [
  id: number,
  name: string,
  key: string,
  enteredBy: number | null,
  status: EntryStatus | null,
  statusRound: number | null,
  division: string | null,
  amateur: number,
  wonPlayoff: number,
  handicap: number | null,
  index: number | null,
  playingHandicap: number | null,
  team: string | null,
  indexCopied: number | null,
];

/** A tournament's players one at a time, or some of them, without their cards. */
export function* eachEntry(
  db: GolfDatabase,
  tournament: { id: number },
  { playerIds, alphabetical }: { playerIds?: readonly number[] | undefined; alphabetical?: boolean } = {},
): Generator<StoredEntry> {
  const [isWanted, ...ids] = whereAmong('player_id', playerIds);
  const from = `entries join players p on p.id = player_id where tournament_id = ? ${isWanted}
    ${alphabetical ? 'order by p.key' : ''}`;
  for (const row of db.lists<EntryRow>(ENTRY, from, tournament.id, ...ids)) {
    const starting = { handicap: row[9], index: row[10], playingHandicap: row[11], team: row[12] };
    yield {
      id: row[0],
      name: row[1],
      key: row[2],
      enteredBy: row[3],
      status: row[4],
      statusRound: row[5],
      division: row[6],
      amateur: row[7] === 1,
      wonPlayoff: row[8],
      starting: hasHandicap(starting) || starting.team !== null ? starting : NOTHING_CARRIED,
      isIndexCopied: row[13] === 1,
      given: [],
      cards: [],
    };
  }
}

/** Shared, since most cards of a large field have scores and nothing else. */
const SCORES_ALONE: CardDetails = { ...NO_DETAILS, hasScores: true };

/** A tournament's players, or some of them, with a card for every round. Only `scored` are sure to have their holes. */
export function loadField(
  db: GolfDatabase,
  tournament: StoredTournament,
  scored: readonly StoredRound[],
  playerIds?: readonly number[],
): StoredEntry[] {
  // A league's handicaps come from the holes of the rounds before.
  const isLeague = tournament.rules.leagueHandicap !== null && scored.length > 0;
  const field = new Map<number, StoredEntry>();
  for (const entry of eachEntry(db, tournament, { playerIds })) field.set(entry.id, entry);
  for (const { playerId, index } of tournament.rules.league ? loadMembers(db, [...field.keys()]) : [])
    (field.get(playerId) as StoredEntry).memberIndex = index;

  for (const round of tournament.rounds) {
    const at = round.number - 1;
    forEachCard(db, round, playerIds, (playerId, details) => {
      const entry = field.get(playerId);
      details.hasScores = totalsIn(details) !== null;
      if (entry) entry.given[at] = details;
    });
    const begun = round.hasScores ? loadBegun(db, round, playerIds) : undefined;
    const isRead = isLeague || scored.some(({ id }) => id === round.id);
    begun?.playerIds.forEach((playerId, nth) => {
      const entry = field.get(playerId);
      if (!entry) return;
      const own = entry.given[at];
      if (own) own.hasScores = true;
      else entry.given[at] = SCORES_ALONE;
      // A card with scores looks nothing up, so it need not wait for the other rounds.
      if (isRead) entry.cards[at] = cardFrom(tournament, round, entry, strokesOfNth(begun, round, nth));
    });
  }
  for (const round of tournament.rounds) {
    const blank: number[] = Array(round.holes).fill(NOT_PLAYED);
    for (const entry of field.values())
      entry.cards[round.number - 1] ??= cardFrom(tournament, round, entry, blank);
  }
  const main = contestOf(tournament);
  if (isLeague) for (const entry of field.values()) entry.cards = withLeagueHandicaps(main, entry, isUnfixed);
  return [...field.values()];
}

/** One player who is entered, with every card. */
export function loadEntry(db: GolfDatabase, tournament: StoredTournament, playerId: number): StoredEntry {
  const [entry] = loadField(db, tournament, tournament.rounds, [playerId]);
  if (!entry) throw new Error(`Player ${playerId} is not entered in ${tournament.name}.`);
  return entry;
}

/** The same for a contest, with every card. One with a league rule of its own has the handicaps that it gives. */
export function loadContestField(
  db: GolfDatabase,
  contest: StoredContest,
  playerIds?: readonly number[],
): StoredEntry[] {
  const field = loadField(db, contest.tournament, contest.tournament.rounds, playerIds);
  if (replaysLeague(contest))
    for (const entry of field) entry.cards = withLeagueHandicaps(contest, entry, () => true);
  return field;
}
