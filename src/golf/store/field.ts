import { hasHandicap, NOT_PLAYED, totalsIn } from '../scoring/cards/card.js';
import { type CardDetails, type Entry, NO_DETAILS, NOTHING_CARRIED } from '../scoring/cards/entry.js';
import { cardFrom } from '../scoring/cards/terms.js';
import { contestOf } from '../scoring/contests/contest.js';
import { isUnfixed, replaysLeague, withLeagueHandicaps } from '../scoring/handicaps/league.js';
import { forEachCard, whoBegan } from './cards.js';
import type { GolfDatabase } from './database.js';
import { loadMembers } from './members.js';
import type { StoredRound } from './rounds.js';
import { among } from './rows.js';
import { loadStrokes } from './scores.js';
import type { StoredContest, StoredTournament } from './tournaments.js';

export interface StoredEntry extends Entry {
  id: number;
  enteredBy: number | null;
  given: (CardDetails | undefined)[];
  cards: Entry['cards'][number][];
}

/** A tournament's players one at a time, or some of them, without their cards. */
export function* eachEntry(
  db: GolfDatabase,
  tournament: { id: number },
  { playerIds, alphabetical }: { playerIds?: readonly number[] | undefined; alphabetical?: boolean } = {},
): Generator<StoredEntry> {
  let query = db.kysely
    .selectFrom('entries as e')
    .innerJoin('players as p', 'p.id', 'e.player_id')
    .select([
      'p.id',
      'p.name',
      'p.key',
      'status',
      'status_round',
      'division',
      'amateur',
      'won_playoff',
      'entered_by',
    ])
    .select(['handicap', 'handicap_index', 'playing_handicap', 'team', 'index_copied'])
    .where('e.tournament_id', '=', tournament.id);
  if (playerIds) query = query.where('e.player_id', 'in', among(playerIds));
  for (const row of db.iterateWide(alphabetical ? query.orderBy('p.key') : query)) {
    const starting = {
      handicap: row.handicap,
      index: row.handicap_index,
      playingHandicap: row.playing_handicap,
      team: row.team,
    };
    yield {
      id: row.id,
      name: row.name,
      key: row.key,
      status: row.status,
      statusRound: row.status_round,
      division: row.division,
      amateur: row.amateur === 1,
      wonPlayoff: row.won_playoff,
      enteredBy: row.entered_by,
      starting: hasHandicap(starting) || starting.team !== null ? starting : NOTHING_CARRIED,
      isIndexCopied: row.index_copied === 1,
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

  const strokes = tournament.rounds.map((round) => {
    const at = round.number - 1;
    forEachCard(db, round, playerIds, (playerId, details) => {
      const entry = field.get(playerId);
      if (entry) entry.given[at] = Object.assign(details, { hasScores: totalsIn(details) !== null });
    });
    if (!round.hasScores) return undefined;
    const isRead = isLeague || scored.some(({ id }) => id === round.id);
    const begun = isRead ? loadStrokes(db, round, playerIds) : undefined;
    for (const playerId of begun?.keys() ?? whoBegan(db, round, playerIds)) {
      const { given = [] } = field.get(playerId) ?? {};
      given[at] = given[at] ? Object.assign(given[at], { hasScores: true }) : SCORES_ALONE;
    }
    return begun;
  });
  for (const [at, round] of tournament.rounds.entries()) {
    const blank: number[] = Array(round.holes).fill(NOT_PLAYED);
    for (const entry of field.values())
      entry.cards[round.number - 1] = cardFrom(tournament, round, entry, strokes[at]?.get(entry.id) ?? blank);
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
