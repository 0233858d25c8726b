import { type Card, NO_TOTALS, totalsIn } from '../scoring/cards/card.js';
import { hasOneBall, playOf } from '../scoring/tournament.js';
import type { Play } from '../scoring/values.js';
import type { GolfDatabase } from './database.js';
import { disqualifiedCards } from './figures.js';
import { unpack } from './packed.js';
import { loadRounds, type StoredRound } from './rounds.js';

// All the cards of some players. A club has 100,000, so each player's come as one row of JSON, in turn.

export interface PlayedRound {
  round: StoredRound;
  play: Play;
  /** Its name, or `null` for a casual round. */
  tournament: string | null;
}

export interface PlayedCard extends PlayedRound, Pick<Card, 'strokes' | 'totals' | 'tee' | 'index'> {
  startHole: number | null;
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
];

const THEIRS = 'where player_id in (select value from json_each(?))';
const ROUNDS = `select distinct round_id from card_totals ${THEIRS}`;
const CARDS = `select player_id,
    json_group_array(json_array(round_id, packed, tee, total, points, handicap_index, start_hole))
  from card_totals left join cards using (round_id, player_id) ${THEIRS} group by player_id`;

const byDate = (a: StoredRound, b: StoredRound): number => (a.date === b.date ? 0 : a.date < b.date ? -1 : 1);

const inOrder = ({ round: a }: PlayedCard, { round: b }: PlayedCard): number => byDate(a, b) || a.id - b.id;

const byTournament = ({ round: a }: PlayedCard, { round: b }: PlayedCard): number =>
  byDate(a, b) || (a.tournamentId ?? 0) - (b.tournamentId ?? 0) || a.number - b.number;

/**
 * Each of these players who has begun any card, with their cards by date and then in the order stored.
 * Several calls on one state of the database may share `rounds`, to load each once.
 */
export function* cardsPlayed(
  db: GolfDatabase,
  playerIds: readonly number[],
  rounds = new Map<number, PlayedRound>(),
): Generator<[playerId: number, cards: PlayedCard[]]> {
  const ids = JSON.stringify(playerIds);
  const unknown = db
    .statement<number>(ROUNDS)
    .pluck()
    .all(ids)
    .filter((id) => !rounds.has(id));
  for (const played of playedRounds(db, unknown)) rounds.set(played.round.id, played);
  const disqualified = disqualifiedCards(db);
  for (const [playerId, rows] of db.statement<[number, string]>(CARDS).raw().all(ids)) {
    const played = (JSON.parse(rows) as CardRow[]).map(
      ([roundId, packed, number, total, points, index, startHole]): PlayedCard => {
        const { round, play, tournament } = rounds.get(roundId) as PlayedRound;
        return {
          round,
          play,
          tournament,
          strokes: unpack(packed),
          index,
          startHole,
          totals: (total ?? points) === null ? null : totalsIn({ ...NO_TOTALS, total, points }),
          tee: round.tees.find((tee) => tee.number === number) ?? round.tees[0],
          isDisqualified: disqualified.get(roundId)?.has(playerId) ?? false,
        };
      },
    );
    yield [playerId, played.sort(inOrder)];
  }
}

/** One player's cards, in the order of their days, tournaments and rounds. Those of a shared ball are left out. */
export function ownCards(
  db: GolfDatabase,
  playerId: number,
  rounds?: Map<number, PlayedRound>,
): PlayedCard[] {
  const cards = new Map(cardsPlayed(db, [playerId], rounds)).get(playerId) ?? [];
  return cards.filter(({ play }) => !hasOneBall(play)).sort(byTournament);
}

function playedRounds(db: GolfDatabase, ids: number[]): PlayedRound[] {
  if (ids.length === 0) return [];
  const all = db.all(db.kysely.selectFrom('tournaments').select(['id', 'name', 'play']));
  const tournaments = new Map(all.map((rules) => [rules.id, { name: rules.name, rules }]));
  return loadRounds(db, 'id', ids).map((round) => {
    const tournament = tournaments.get(round.tournamentId ?? 0) ?? null;
    return { round, play: playOf(tournament, round), tournament: tournament?.name ?? null };
  });
}

/** Whether a card may count toward its player's records. */
export const isOwnScore = ({ play, round, isDisqualified }: PlayedCard): boolean =>
  !hasOneBall(play) && !round.void && !isDisqualified;
