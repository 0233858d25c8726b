import { upTo } from '../scoring/arithmetic.js';
import { type Card, NO_TOTALS, NOT_PLAYED, PICKED_UP, totalsIn } from '../scoring/card.js';
import { type CardDetails, type Given, NO_DETAILS, NOTHING_CARRIED } from '../scoring/entry.js';
import { type Play, playOf } from '../scoring/play.js';
import type { GolfDatabase } from './database.js';
import { loadRounds, type StoredRound } from './rounds.js';

// All the cards of some players. A club has 100,000, so they come in a few queries whose rows are
// JSON, which is several times faster than a row for each.

export interface PlayedCard extends Pick<Card, 'totals' | 'tee'> {
  round: StoredRound;
  strokes: number[];
  play: Play;
  /** The round in which the player was disqualified from its tournament, if they were. */
  disqualifiedIn: number | null;
}

type CardRow = [roundId: number, ...teeTotalPointsDisqualified: (number | null)[]];

/** For more players than this, reading all of a round is quicker than finding each one's holes. */
const MOST_SOUGHT = 20;

const CARDS = `select k.player_id as playerId, json_group_array(json_array(k.round_id, c.tee, c.total, c.points,
    (select status_round from entries where (player_id, tournament_id) = (k.player_id, r.tournament_id)
      and status = 'disqualified'))) as cards
  from card_totals k cross join rounds r on r.id = k.round_id
  left join cards c on (c.round_id, c.player_id) = (k.round_id, k.player_id)
  where k.player_id in (select value from json_each(?)) group by k.player_id`;

/** By player, the cards that they have begun, by date and then in the order stored. */
export function cardsPlayed(db: GolfDatabase, playerIds: readonly number[]): Map<number, PlayedCard[]> {
  const rows = db
    .statement<{ playerId: number; cards: string }>(CARDS)
    .all(JSON.stringify(playerIds))
    .map(({ playerId, cards }) => ({ playerId, cards: JSON.parse(cards) as CardRow[] }));
  const roundIds = new Set(rows.flatMap(({ cards }) => cards.map(([roundId]) => roundId)));
  const rounds = new Map(loadRounds(db, 'id', [...roundIds]).map((round) => [round.id, round]));
  const tournaments = db.all(db.kysely.selectFrom('tournaments').select(['id', 'play']));
  const rules = new Map<number | null, { rules: { play: Play } }>(
    tournaments.map((each) => [each.id, { rules: each }]),
  );
  const withHoles = new Map<number, Map<number, number[]>>();
  const played = new Map<number, PlayedCard[]>();
  for (const { playerId, cards } of rows) {
    const own = cards.map(
      ([roundId, tee, total = null, points = null, disqualifiedIn = null]): PlayedCard => {
        const round = rounds.get(roundId) as StoredRound;
        const strokes: number[] = Array(round.holes).fill(NOT_PLAYED);
        const totals = (total ?? points) === null ? null : totalsIn({ ...NO_TOTALS, total, points });
        if (!totals) withHoles.set(roundId, (withHoles.get(roundId) ?? new Map()).set(playerId, strokes));
        const from = round.tees.find(({ number }) => number === tee) ?? round.tees[0];
        const play = playOf(rules.get(round.tournamentId) ?? null, round);
        return { round, play, strokes, totals, tee: from, disqualifiedIn };
      },
    );
    played.set(
      playerId,
      own.sort(({ round: a }, { round: b }) => (a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1)),
    );
  }
  fillHoles(db, withHoles, playerIds);
  return played;
}

/** Each score comes as one number: the player, then five bits for the hole and five for the strokes. */
function fillHoles(
  db: GolfDatabase,
  byRound: Map<number, Map<number, number[]>>,
  playerIds: readonly number[],
): void {
  const sought = `and hole in (${upTo(18)}) and player_id in (select value from json_each(?))`;
  const isSought = playerIds.length <= MOST_SOUGHT;
  const query = `select round_id as roundId, json_group_array(player_id * 1024 + hole * 32 + coalesce(strokes, 0)) as scores
    from hole_scores where round_id in (select value from json_each(?)) ${isSought ? sought : ''} group by round_id`;
  const lists = [[...byRound.keys()], ...(isSought ? [playerIds] : [])].map((ids) => JSON.stringify(ids));
  for (const { roundId, scores } of db.statement<{ roundId: number; scores: string }>(query).iterate(lists)) {
    const cards = byRound.get(roundId);
    for (const score of JSON.parse(scores) as number[]) {
      const strokes = cards?.get(Math.floor(score / 1024));
      if (strokes) strokes[((score >> 5) & 31) - 1] = score & 31 || PICKED_UP;
    }
  }
}

/** The handicaps that were given for a player in a round's tournament, or on a casual card. */
export function handicapsGiven(db: GolfDatabase, { id, tournamentId }: StoredRound, playerId: number): Given {
  const columns = 'handicap, handicap_index as "index", playing_handicap as playingHandicap';
  const rows = db
    .statement<Partial<CardDetails> & { number: number }>(
      `select number, ${columns} from rounds r cross join cards on (round_id, player_id) = (r.id, @playerId)
      where ${tournamentId === null ? 'r.id = @id' : 'r.tournament_id = @tournamentId'}
      union all select 0, ${columns} from entries where (player_id, tournament_id) = (@playerId, @tournamentId)`,
    )
    .all({ id, tournamentId, playerId });
  const byNumber: CardDetails[] = [];
  for (const { number, ...handicaps } of rows) byNumber[number] = { ...NO_DETAILS, ...handicaps };
  return { starting: byNumber[0] ?? NOTHING_CARRIED, given: byNumber.slice(1) };
}
