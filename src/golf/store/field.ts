import { hasHandicap, NOT_PLAYED } from '../scoring/card.js';
import { type CardDetails, cardFrom, type Entry, NOTHING_CARRIED } from '../scoring/entry.js';
import { divideByHandicap } from '../scoring/handicap-divisions.js';
import { withLeagueHandicaps } from '../scoring/league.js';
import { forEachCard } from './cards.js';
import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import { among } from './rows.js';
import { loadStrokes } from './scores.js';
import type { StoredTournament } from './tournaments.js';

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
    .select(['handicap', 'handicap_index', 'playing_handicap', 'team'])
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
      given: [],
      cards: [],
    };
  }
}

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
  for (const round of tournament.rounds) {
    forEachCard(db, round, playerIds, (playerId, details) => {
      const entry = field.get(playerId);
      if (entry) entry.given[round.number - 1] = details;
    });
  }
  for (const round of tournament.rounds) {
    const blank: number[] = Array(round.holes).fill(NOT_PLAYED);
    const isRead = round.hasScores && (isLeague || scored.some(({ id }) => id === round.id));
    const begun = isRead ? loadStrokes(db, round, playerIds) : undefined;
    for (const entry of field.values())
      entry.cards[round.number - 1] = cardFrom(round, entry, begun?.get(entry.id) ?? blank);
  }
  if (isLeague) for (const entry of field.values()) entry.cards = withLeagueHandicaps(tournament, entry);
  const entries = [...field.values()];
  divideByHandicap(tournament, entries);
  return entries;
}

/** One player who is entered, with every card. */
export function loadEntry(db: GolfDatabase, tournament: StoredTournament, playerId: number): StoredEntry {
  const [entry] = loadField(db, tournament, tournament.rounds, [playerId]);
  if (!entry) throw new Error(`Player ${playerId} is not entered in ${tournament.name}.`);
  return entry;
}
