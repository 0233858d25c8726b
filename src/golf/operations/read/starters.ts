import type { Entry } from '../../scoring/cards/entry.js';
import type { Side } from '../../scoring/cards/side.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { isAfterCut, type OutStatus, whoIsOut } from '../../scoring/draw/groups.js';
import { RoundsDiffer, sidesOf } from '../../scoring/sides/sides.js';
import { hasMatches, roundsShown } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { entrants, searchField } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { roundNumbered } from '../select.js';
import { roundInPlay } from './current-round.js';
import { type DrawnGroup, drawnRounds, drawOf } from './draw.js';

export interface StartersOptions {
  /** By default, the one in play. */
  round: number | undefined;
  search: string;
  most: number;
  /** The names that the scorer has chosen so far. */
  ticked: readonly string[];
}

/** Who can be in a group. */
export interface Starters {
  round: number;
  /** How many the search found. Of the first `most`, `players` play the round and `out` says why others do not. */
  found: number;
  players: string[];
  out: string[];
  /** Those ticked who are not entered, or do not play the round. */
  dropped: string[];
  /** Those of the draw, whatever the search. */
  groups: Omit<DrawnGroup, 'lineUp'>[];
}

export function starters(db: GolfDatabase, tournament: StoredTournament, options: StartersOptions): Starters {
  const round = options.round ? roundNumbered(tournament, options.round) : roundInPlay(db, tournament);
  const found = searchField(db, tournament, options.search);
  const shown = found.slice(0, options.most);
  const entered = [...shown, ...options.ticked].flatMap((name) => entrants(db, tournament, name));
  const out = playersOut(db, tournament, round, entered);
  const plays = (name: string): boolean => !out.has(name) && entered.some((player) => player.name === name);
  return {
    round: round.number,
    found: found.length,
    players: shown.filter(plays),
    out: shown.flatMap((name) => out.get(name) ?? []),
    dropped: options.ticked.filter((name) => !plays(name)),
    groups: drawnRounds(db, tournament).includes(round.number)
      ? drawOf(db, tournament, round).groups.map(({ lineUp, ...group }) => group)
      : [],
  };
}

const WHY_OUT: Record<OutStatus, string> = {
  cut: 'missed the cut',
  withdrawn: 'has withdrawn',
  disqualified: 'is disqualified',
  absent: 'is absent',
  substitute: 'is a substitute in another round',
};

/** A sentence, by name, for each of these players who may not play the round. It may cover others too. */
export function playersOut(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  players: readonly { id: number }[],
  findsCut = true,
): Map<string, string> {
  const isCut = findsCut && isAfterCut(tournament, round);
  const field = loadField(db, tournament, tournament.rounds, isCut ? undefined : players.map(({ id }) => id));
  // Partners make the cut or miss it together.
  const sides = isCut && !hasMatches(tournament) ? sidesOrField(tournament, field, round) : field;
  const rules = isCut ? tournament.rules : { ...tournament.rules, cut: null };
  const out = [...whoIsOut(contestOf({ ...tournament, rules }), round, sides)];
  return new Map(
    out.flatMap(([side, status]) =>
      (side.players ?? [side.name]).map((name) => [name, `${name} ${WHY_OUT[status]}.`] as const),
    ),
  );
}

function sidesOrField(
  tournament: StoredTournament,
  field: readonly Entry[],
  round: StoredRound,
): readonly Side[] {
  try {
    return sidesOf(contestOf(tournament), field, [
      ...new Set([...roundsShown(tournament, { through: round.number }), round]),
    ]);
  } catch (error) {
    if (error instanceof RoundsDiffer) return field;
    throw error;
  }
}
