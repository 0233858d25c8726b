import { Refusal } from '../../../refusal.js';
import type { Card } from '../../scoring/cards/card.js';
import type { Result } from '../../scoring/cards/result.js';
import { holeNumbers, type Tee } from '../../scoring/cards/tee.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { type MatchStanding, type PlayedMatch, playMatch } from '../../scoring/matches/match.js';
import { ballOf } from '../../scoring/sides/one-ball.js';
import { namesOf } from '../../scoring/sides/partners.js';
import { isShut } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { entrants } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { roundNumbered } from '../select.js';
import { loadMatches } from './matches.js';
import { loadBall, sharingBall } from './partners.js';

export interface GroupCard extends Pick<Card, 'totals'>, Pick<Tee, 'pars' | 'strokeIndexes'> {
  name: string;
  tee: string | null;
  results: (Result | null)[];
  /** The number on the flag, where the draw gives one. */
  startHole: number | null;
  /** The players who share its ball, if any do. Each of them has the same card. */
  side?: string | undefined;
  /** The strokes that it receives on each hole of its match. */
  received?: number[] | undefined;
}

/** The cards of those who go round together. */
export interface GroupCards {
  tournament: string;
  round: number;
  date: string;
  /** Set while no date is given, since the round's then moves to the day of its first score. */
  undatedId?: number | undefined;
  closed: boolean;
  /** The numbers on the flags. */
  holes: number[];
  cards: GroupCard[];
  /** Those that any of them is in. */
  matches?: MatchStanding[];
}

/** The cards are in the order of the names. A name that is not entered gets none. */
export function groupCards(
  db: GolfDatabase,
  tournament: StoredTournament,
  number: number,
  names: readonly string[],
): GroupCards {
  const round = roundNumbered(tournament, number);
  const ids = names.flatMap((name) => entrants(db, tournament, name)).map(({ id }) => id);
  const matches = matchesOf(db, tournament, round, ids);
  const balls = matches.flatMap((match) => match.balls.flat());
  const cards = loadField(db, tournament, [round], ids)
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((entry) => {
      const players = sharingBall(db, tournament, round, entry);
      const { tee, totals } = ballOf(round, players);
      const { pars, strokeIndexes } = tee;
      return {
        name: entry.name,
        startHole: entry.given[number - 1]?.startHole ?? null,
        tee: tee.name,
        pars,
        strokeIndexes,
        results: loadBall(db, round, players),
        totals,
        ...(players.length > 1 && { side: namesOf(players) }),
        received: balls.find(({ name }) => name === namesOf(players))?.received,
      };
    });
  const { id, date, dated } = round;
  return {
    tournament: tournament.name,
    round: number,
    date,
    undatedId: dated ? undefined : id,
    closed: isShut(round),
    holes: holeNumbers(round),
    cards,
    ...(matches.length > 0 && { matches: matches.map(({ standing }) => standing) }),
  };
}

function matchesOf(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  ids: number[],
): PlayedMatch[] {
  const own = loadMatches(db, tournament, round).filter(({ sides }) =>
    sides.flat().some(({ id }) => ids.includes(id)),
  );
  try {
    return own.map((match) => playMatch(contestOf(tournament), round, match));
  } catch (error) {
    // Scores can be taken while a match still lacks its stroke indexes.
    if (error instanceof Refusal) return [];
    throw error;
  }
}
