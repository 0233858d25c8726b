import { isSameName, nameKey } from '../names.js';
import type { Fixture, FixtureTeam } from './fixture.js';
import type { MatchPlayer, MatchSide, MatchStanding } from './match.js';
import { matchTable, type TableRow } from './match-table.js';

// What each player and team has done over a tournament's matches.

export interface Appearance {
  match: MatchStanding;
  side: MatchSide;
  /** None in a bye. */
  opponents: MatchSide | undefined;
  /** The player, or whoever took their place. */
  player: MatchPlayer;
}

export const isTeam = (team: string | null, name: string): boolean => team !== null && isSameName(team, name);

/** The matches that a player was drawn in, with those that a substitute took over. */
export function appearancesOf(matches: readonly MatchStanding[], name: string): Appearance[] {
  return matches.flatMap((match) =>
    match.sides.flatMap((side) => {
      const player = side.players.find((each) => each.name === name || each.subFor === name);
      if (!player) return [];
      const opponents = match.sides.find((each) => each !== side);
      return { match, side, opponents, player };
    }),
  );
}

/** The table by player, of one team or of all, for the matches that each came to: a substitute's are their own. */
export function playerTable(matches: readonly MatchStanding[], team?: string): TableRow[] {
  const asPlayers = ({ players, ...side }: MatchSide): MatchSide => ({
    ...side,
    team: null,
    players: players.filter(({ absent }) => !absent).map(({ name, strokes }) => ({ name, strokes })),
  });
  const isWanted = (side: MatchSide): boolean => team === undefined || isTeam(side.team, team);
  return matchTable(
    matches.map((match) => ({ ...match, sides: match.sides.filter(isWanted).map(asPlayers) })),
    [],
  );
}

/** The keys of the teams that have a match. */
export const teamsOf = (matches: readonly MatchStanding[]): Set<string> =>
  new Set(matches.flatMap(({ sides }) => sides.flatMap(({ team }) => (team === null ? [] : nameKey(team)))));

/** The teams or players of the table who have no match in a round that has some. */
export function restingIn(matches: readonly MatchStanding[], round: number): string[] {
  const namesIn = (some: readonly MatchStanding[]): string[] => matchTable(some, []).map(({ name }) => name);
  const drawn = new Set(namesIn(matches.filter((match) => match.round === round)).map(nameKey));
  return drawn.size === 0 ? [] : namesIn(matches).filter((name) => !drawn.has(nameKey(name)));
}

/** Those who have had a place of their own in a team. */
export function regularsOf(matches: readonly MatchStanding[], team: string): Set<string> {
  const sides = matches.flatMap((match) => match.sides.filter((side) => isTeam(side.team, team)));
  return new Set(sides.flatMap(({ players }) => players.map(({ name, subFor }) => subFor ?? name)));
}

export interface TeamFixture {
  fixture: Fixture;
  own: FixtureTeam;
  other: FixtureTeam;
}

export function fixturesOf(fixtures: readonly Fixture[], team: string): TeamFixture[] {
  return fixtures.flatMap((fixture) => {
    const own = fixture.teams.find(({ name }) => isTeam(name, team));
    const other = fixture.teams.find((each) => each !== own);
    return own && other ? { fixture, own, other } : [];
  });
}
