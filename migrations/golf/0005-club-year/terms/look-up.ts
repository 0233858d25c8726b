import { leagueHandicap, overPar } from './league.js';
import { hasHandicap, hasTotals, type Round, type Row, type Tournament, teeOf } from './stored.js';

// How release 2 found a card's terms each time that it read one, frozen.

export interface Reading {
  round: Round;
  isBegun: boolean;
  own: Row | undefined;
  /** The terms that are not on the card's own row. */
  found: Row;
  /** Those of them that came from a later round, where a blank card no longer looks once its round has begun. */
  fromLater: Row | undefined;
}

type Test = (row: Row | undefined) => boolean;

const hasTeam: Test = (row) => row?.team !== undefined;
const hasTee: Test = (row) => row?.tee !== undefined;
/** A match is for its round alone. */
const hasLastingSide: Test = (row) => row?.side !== undefined && row.match === undefined;

const HANDICAPS = ['handicap', 'handicap_index', 'playing_handicap'];
const SIDE = ['side', 'seat', 'side_handicap'];

/** The place of the nearest row before this one that has something, or else of the first after it. */
function nearest(rows: readonly (Row | undefined)[], own: number, has: Test): number {
  for (let at = own - 1; at >= 0; at--) if (has(rows[at])) return at;
  return rows.findIndex(has);
}

/** A player's card in each round. */
export function readCards(tournament: Tournament, player: number): Reading[] {
  const entry = tournament.entries.get(player);
  if (!entry) return [];
  // The entry stands before the first round.
  const rows = [entry, ...tournament.rounds.map(({ cards }) => cards.get(player))];
  const readings = tournament.rounds.map((round, at): Reading => {
    const own = rows[at + 1];
    const isBegun = hasTotals(own) || (round.holesPlayed.get(player) ?? 0) > 0;
    const reading: Reading = { round, isBegun, own, found: {}, fromLater: undefined };
    const take = (has: Test, columns: readonly string[], terms: Row = {}): void => {
      const source = nearest(rows, at + 1, has);
      if (source < 0) return;
      for (const column of columns) {
        const value = rows[source]?.[column];
        if (value !== undefined) terms[column] = value;
      }
      Object.assign(reading.found, terms);
      // A team on a card's own row would end the side that it carries, so the side goes with it.
      const followsTeam = columns === SIDE && hasTeam(reading.fromLater);
      if (source > at || followsTeam) reading.fromLater = { ...reading.fromLater, ...terms };
    };
    if (!hasHandicap(own)) take(hasHandicap, HANDICAPS, { handicap_carried: 1 });
    if (!hasTeam(own)) take(hasTeam, ['team']);
    if (!hasTeam(own) && own?.side === undefined) take(hasLastingSide, SIDE);
    // A begun card with no tee was on its round's first, and still is.
    if (!isBegun && !hasTee(own) && round.tees.size > 1) {
      const source = nearest(rows, at + 1, hasTee);
      const other = tournament.rounds[source - 1];
      const key = other && teeOf(other, rows[source]?.tee).key;
      const number = [...round.tees.values()].find((tee) => tee.key === key)?.number;
      if (number !== undefined) reading.found.tee = number;
    }
    return reading;
  });
  if (tournament.row.league_handicap !== undefined) addLeagueHandicaps(tournament, player, readings);
  return readings;
}

/** From the earlier rounds of the same length, by number. A handicap given for the round overrides it. */
function addLeagueHandicaps(tournament: Tournament, player: number, readings: readonly Reading[]): void {
  const byLength = new Map<Row[string], number[]>();
  for (const { round, own, found } of readings) {
    const earlier = byLength.get(round.row.holes) ?? [];
    if (earlier.length > 0 && !hasHandicap(own)) {
      found.league_handicap = leagueHandicap(tournament.row, earlier);
      found.league_scores = JSON.stringify(earlier);
    }
    const score = overPar(tournament, round, player, { ...own, ...found });
    if (score !== undefined) byLength.set(round.row.holes, [...earlier, score]);
  }
}
