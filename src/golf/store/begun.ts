import type { Strokes } from '../scoring/cards/card.js';
import type { GolfDatabase } from './database.js';
import { unpack } from './packed.js';
import type { StoredRound } from './rounds.js';
import { whereAmong } from './rows.js';
import { refreshCaches } from './totals.js';

/** The cards that are begun in a round. No object is made for any. */
export interface Begun {
  playerIds: number[];
  /** Each card's holes in turn. */
  packed: Uint8Array;
}

const listed = (numbers: string | null): number[] => JSON.parse(`[${numbers ?? ''}]`);

/** Every board has a round's strokes from here, or those of some of its players. Within a command, it first refreshes the cache. */
export function loadBegun(db: GolfDatabase, round: StoredRound, playerIds?: readonly number[]): Begun {
  refreshCaches(db);
  const [isWanted, ...wanted] = whereAmong('player_id', playerIds);
  const query = `select group_concat(player_id), cast(coalesce(group_concat(packed, ''), '') as blob)
    from card_totals where round_id = ? ${isWanted}`;
  const [ids, packed] = db
    .statement(query)
    .raw()
    .get(round.id, ...wanted) as [string | null, Buffer];
  return { playerIds: listed(ids), packed };
}

export const strokesOfNth = ({ packed }: Begun, { holes }: StoredRound, nth: number): Strokes =>
  unpack(packed, nth * holes, holes);

/** Cards with the same handicaps, tee and totals, so that only their holes differ. */
export interface Peers {
  /** For each begun card, the number of its peers. */
  of: Int32Array;
  /** By that number: one of their players, and their tee's number. */
  samples: { playerId: number; tee: number }[];
}

const TERMS = 'handicap, handicap_index, playing_handicap, tee, total, points';
const BY_TERMS = `select group_concat(player_id) from
  (select player_id from cards indexed by cards_by_terms where round_id = ? order by ${TERMS})`;
const TERMS_OF = `select coalesce(tee, 1), json_array(${TERMS}) from cards where round_id = ? and player_id = ?`;

/** The tee and players of each set of terms. Its end is found by halving, since SQL's `group by` compares every card. */
function* runsOfTerms(db: GolfDatabase, round: StoredRound): Generator<[tee: number, playerIds: number[]]> {
  const ids = listed(db.statement<string | null>(BY_TERMS).pluck().get(round.id) ?? null);
  const termsAt = (at: number) => db.statement(TERMS_OF).raw().get(round.id, ids[at]) as [number, string];
  for (let first = 0, end = 0; first < ids.length; first = end) {
    const [tee, terms] = termsAt(first);
    end = first + 1;
    for (let other = ids.length; end < other; ) {
      const middle = (end + other) >> 1;
      if (termsAt(middle)[1] === terms) end = middle + 1;
      else other = middle;
    }
    yield [tee, ids.slice(first, end)];
  }
}

export function peersAmong(db: GolfDatabase, round: StoredRound, { playerIds }: Begun): Peers {
  // The first is for those who have no row of `cards`.
  const groups = [{ tee: 1, number: -1 }];
  const groupOf = new Int32Array(playerIds.reduce((most, id) => Math.max(most, id), 0) + 1);
  for (const [tee, ids] of runsOfTerms(db, round)) {
    for (const id of ids) groupOf[id] = groups.length;
    groups.push({ tee, number: -1 });
  }
  const peers: Peers = { of: new Int32Array(playerIds.length), samples: [] };
  for (let nth = 0; nth < playerIds.length; nth++) {
    const playerId = playerIds[nth] as number;
    const group = groups[groupOf[playerId] as number] as (typeof groups)[number];
    if (group.number < 0) group.number = peers.samples.push({ playerId, tee: group.tee }) - 1;
    peers.of[nth] = group.number;
  }
  return peers;
}
