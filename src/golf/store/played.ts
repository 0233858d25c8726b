import { upTo } from '../scoring/arithmetic.js';
import { type Card, NO_TOTALS, PICKED_UP, totalsIn } from '../scoring/cards/card.js';
import { playOf } from '../scoring/tournament.js';
import type { Play } from '../scoring/values.js';
import type { GolfDatabase } from './database.js';
import { loadRounds, type StoredRound } from './rounds.js';
import { among } from './rows.js';

// All the cards of some players. A club has 100,000, so they come in a few queries whose rows are
// JSON, their holes wait in one block of bytes, and each player's are put together only in turn.

export interface PlayedCard extends Pick<Card, 'strokes' | 'totals' | 'tee' | 'index'> {
  startHole: number | null;
  round: StoredRound;
  play: Play;
  isDisqualified: boolean;
}

type CardRow = [
  roundId: number,
  tee: number | null,
  total: number | null,
  points: number | null,
  index: number | null,
  startHole: number | null,
  status: string | null,
];

/** By round and then by player, where a card's holes begin in the block. */
type Places = Map<number, Map<number, number>>;

const HOLES = 18;
/** For more players than this, reading all of a round is quicker than finding each one's holes. */
const MOST_SOUGHT = 20;

const CARDS = `select player_id as playerId,
    json_group_array(json_array(round_id, tee, total, points, handicap_index, start_hole, status)) as cards
  from card_totals left join cards using (round_id, player_id)
  where player_id in (select value from json_each(?)) group by player_id`;

const inOrder = ({ round: a }: PlayedCard, { round: b }: PlayedCard): number =>
  a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1;

/** Each of these players who has begun any card, with their cards by date and then in the order stored. */
export function* cardsPlayed(
  db: GolfDatabase,
  playerIds: readonly number[],
): Generator<[playerId: number, cards: PlayedCard[]]> {
  const rows = db
    .statement<{ playerId: number; cards: string }>(CARDS)
    .all(JSON.stringify(playerIds))
    .map(({ playerId, cards }) => ({ playerId, cards: JSON.parse(cards) as CardRow[] }));
  const places: Places = new Map();
  let count = 0;
  for (const { playerId, cards } of rows) {
    for (const card of cards)
      places.set(card[0], (places.get(card[0]) ?? new Map()).set(playerId, HOLES * count++));
  }
  const holes = holesAt(db, places, count, playerIds);
  const rounds = roundsWithPlay(db, [...places.keys()]);
  const disqualified = disqualifications(db, playerIds);

  let place = 0;
  for (const { playerId, cards } of rows) {
    const played = cards.map(([roundId, number, total, points, index, startHole, status]): PlayedCard => {
      const { round, play } = rounds.get(roundId) as Pick<PlayedCard, 'round' | 'play'>;
      const strokes: number[] = Array(round.holes);
      for (let at = 0; at < round.holes; at++) strokes[at] = holes[place + at] as number;
      place += HOLES;
      return {
        round,
        play,
        strokes,
        index,
        startHole,
        totals: (total ?? points) === null ? null : totalsIn({ ...NO_TOTALS, total, points }),
        tee: round.tees.find((tee) => tee.number === number) ?? round.tees[0],
        isDisqualified:
          status === 'disqualified' || disqualified.get(playerId)?.get(round.tournamentId) === round.number,
      };
    });
    yield [playerId, played.sort(inOrder)];
  }
}

function roundsWithPlay(db: GolfDatabase, ids: number[]): Map<number, Pick<PlayedCard, 'round' | 'play'>> {
  const all = db.all(db.kysely.selectFrom('tournaments').select(['id', 'play']));
  const tournaments = new Map(all.map((rules) => [rules.id, { rules }]));
  return new Map(
    loadRounds(db, 'id', ids).map((round) => [
      round.id,
      { round, play: playOf(tournaments.get(round.tournamentId ?? 0) ?? null, round) },
    ]),
  );
}

/** By player and then by tournament, the round of each. */
function disqualifications(
  db: GolfDatabase,
  playerIds: readonly number[],
): Map<number, Map<number | null, number | null>> {
  const rounds = new Map<number, Map<number | null, number | null>>();
  const entries = db.kysely
    .selectFrom('entries')
    .select(['player_id', 'tournament_id', 'status_round'])
    .where('player_id', 'in', among(playerIds))
    .where('status', '=', 'disqualified');
  for (const { player_id, tournament_id, status_round } of db.all(entries)) {
    rounds.set(player_id, (rounds.get(player_id) ?? new Map()).set(tournament_id, status_round));
  }
  return rounds;
}

/** Each score comes as one number: the player, then five bits for the hole and five for the strokes. */
function holesAt(db: GolfDatabase, places: Places, cards: number, playerIds: readonly number[]): Int8Array {
  const holes = new Int8Array(HOLES * cards);
  const sought = `and hole in (${upTo(HOLES)}) and player_id in (select value from json_each(?))`;
  const isSought = playerIds.length <= MOST_SOUGHT;
  const query = `select value as roundId, (select json_group_array(player_id * 1024 + hole * 32 + coalesce(strokes, 0))
    from hole_scores where round_id = wanted.value ${isSought ? sought : ''}) as scores from json_each(?) wanted`;
  const roundIds = [...places.keys()].sort((a, b) => a - b);
  const lists = [...(isSought ? [playerIds] : []), roundIds].map((ids) => JSON.stringify(ids));
  for (const { roundId, scores } of db.statement<{ roundId: number; scores: string }>(query).iterate(lists)) {
    const inRound = places.get(roundId);
    for (const score of JSON.parse(scores) as number[]) {
      const place = inRound?.get(Math.floor(score / 1024));
      if (place !== undefined) holes[place + ((score >> 5) & 31) - 1] = score & 31 || PICKED_UP;
    }
  }
  return holes;
}
