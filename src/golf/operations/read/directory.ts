import { divisionsOf } from '../../scoring/contests/board.js';
import { contestOf } from '../../scoring/contests/contest.js';
import type { Member } from '../../scoring/handicaps/member.js';
import { stageWith } from '../../scoring/matches/knockout.js';
import type { Named } from '../../scoring/names.js';
import { sidesOf } from '../../scoring/sides/sides.js';
import { hasMatches, lastOf, roundsShown } from '../../scoring/tournament.js';
import { contestNames, loadContests } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { divisionsIn, hasTeams } from '../../store/entries.js';
import { loadField } from '../../store/field.js';
import { loadMembers, presentMembers } from '../../store/members.js';
import { pairedIn } from '../../store/pairings.js';
import { somePlayers } from '../../store/players.js';
import { standingDues } from '../../store/postings.js';
import { loadSeries } from '../../store/series.js';
import { findTournament, type StoredTournament, tournamentWithId } from '../../store/tournaments.js';
import { type ContestSetup, setupOf } from './contests.js';
import { drawnRounds } from './draw.js';
import { everyDivision } from './series.js';

// Who is where, for pages that link to each other. None of these loads a field.

const MOST_SUGGESTED = 3000;

export type { StoredTournament };

/** By its id or its whole name, as an address or a form kept it. It may have gone since. */
export const lookUpTournament = (db: GolfDatabase, known: number | string): StoredTournament | undefined =>
  typeof known === 'number' ? tournamentWithId(db, known) : findTournament(db, known);

/** The names to offer for entry: every present member's, or else some of those who have played. */
export function namesToEnter(
  db: GolfDatabase,
  among: 'members' | 'players',
  entries: readonly { name: string }[] = [],
): string[] {
  const entered = new Set(entries.map(({ name }) => name));
  const known = among === 'members' ? presentMembers(db) : somePlayers(db, MOST_SUGGESTED);
  return known.map(({ name }) => name).filter((name) => !entered.has(name));
}

/** The membership, past or present, of the player of that whole name. */
export const membershipOf = (db: GolfDatabase, name: string): Member | undefined =>
  loadMembers(db).find((member) => member.name === name);

/** How each is set up, Main first. */
export const contestsOf = (db: GolfDatabase, tournament: StoredTournament): ContestSetup[] =>
  loadContests(db, tournament).map(setupOf);

export interface Groupings {
  divisions: Named[];
  drawnRounds: number[];
  isKnockout: boolean;
  /** Whether there are teams, and a rule to count them by. */
  hasTeams: boolean;
}

export function groupingsOf(db: GolfDatabase, tournament: StoredTournament): Groupings {
  return {
    divisions: divisionsOf(
      tournament.rules.divisions === null
        ? divisionsIn(db, tournament)
        : sidesOf(contestOf(tournament), loadField(db, tournament, []), [lastOf(roundsShown(tournament))]),
    ),
    drawnRounds: drawnRounds(db, tournament),
    isKnockout:
      hasMatches(tournament) && pairedIn(db, tournament.rounds).some(({ match }) => stageWith(match)),
    hasTeams: tournament.rules.teamBest !== null && hasTeams(db, tournament),
  };
}

/** What a series can choose among, over all tournaments. */
export const seriesChoices = (db: GolfDatabase): { contests: string[]; divisions: string[] } => ({
  contests: contestNames(db),
  divisions: [...new Set(everyDivision(db).flatMap(({ division }) => division ?? []))],
});

/** Whether any money stands posted for a tournament, or for the series of that whole name. */
export function isPosted(db: GolfDatabase, of: StoredTournament | string): boolean {
  if (typeof of !== 'string') return standingDues(db, { tournamentId: of.id }).length > 0;
  return loadSeries(db).some(({ id, name }) => name === of && standingDues(db, { seriesId: id }).length > 0);
}
