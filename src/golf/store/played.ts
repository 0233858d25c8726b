import { type Card, NO_TOTALS, totalsIn } from '../scoring/cards/card.js';
import { hasOneBall, playOf } from '../scoring/tournament.js';
import type { Play } from '../scoring/values.js';
import type { GolfDatabase } from './database.js';
import { unpack } from './packed.js';
import { loadRounds, type StoredRound } from './rounds.js';
import { among } from './rows.js';

// All the cards of some players. A club has 100,000, so each player's come as one row of JSON, in turn.

export interface PlayedCard extends Pick<Card, 'strokes' | 'totals' | 'tee' | 'index'> {
  startHole: number | null;
  round: StoredRound;
  play: Play;
  isDisqualified: boolean;
}

type CardRow = [
  roundId: number,
  packed: string,
  tee: number | null,
  total: number | null,
  points: number | null,
  index: number | null,
  startHole: number | null,
  status: string | null,
];

const THEIRS = 'where player_id in (select value from json_each(?))';
const ROUNDS = `select distinct round_id from card_totals ${THEIRS}`;
const CARDS = `select player_id,
    json_group_array(json_array(round_id, packed, tee, total, points, handicap_index, start_hole, status))
  from card_totals left join cards using (round_id, player_id) ${THEIRS} group by player_id`;

const inOrder = ({ round: a }: PlayedCard, { round: b }: PlayedCard): number =>
  a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1;

/** Each of these players who has begun any card, with their cards by date and then in the order stored. */
export function* cardsPlayed(
  db: GolfDatabase,
  playerIds: readonly number[],
): Generator<[playerId: number, cards: PlayedCard[]]> {
  const ids = JSON.stringify(playerIds);
  const rounds = roundsWithPlay(db, db.statement<number>(ROUNDS).pluck().all(ids));
  const disqualified = disqualifications(db, playerIds);
  for (const [playerId, rows] of db.statement<[number, string]>(CARDS).raw().all(ids)) {
    const played = (JSON.parse(rows) as CardRow[]).map(
      ([roundId, packed, number, total, points, index, startHole, status]): PlayedCard => {
        const { round, play } = rounds.get(roundId) as Pick<PlayedCard, 'round' | 'play'>;
        return {
          round,
          play,
          strokes: unpack(Buffer.from(packed, 'latin1')),
          index,
          startHole,
          totals: (total ?? points) === null ? null : totalsIn({ ...NO_TOTALS, total, points }),
          tee: round.tees.find((tee) => tee.number === number) ?? round.tees[0],
          isDisqualified:
            status === 'disqualified' || disqualified.get(playerId)?.get(round.tournamentId) === round.number,
        };
      },
    );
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

/** Whether a card may count toward its player's records. */
export const isOwnScore = ({ play, round, isDisqualified }: PlayedCard): boolean =>
  !hasOneBall(play) && !round.void && !isDisqualified;
