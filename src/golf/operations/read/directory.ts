import { contestOf } from '../../scoring/contests/contest.js';
import { stageWith } from '../../scoring/matches/knockout.js';
import type { Named } from '../../scoring/names.js';
import { sidesOf } from '../../scoring/sides/sides.js';
import { hasMatches, lastOf, roundsShown } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { divisionsIn, hasTeams } from '../../store/entries.js';
import { loadField } from '../../store/field.js';
import { pairedIn } from '../../store/pairings.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { divisionsOf } from './competition.js';
import { drawnRounds } from './draw.js';

// Who is where, for pages that link to each other. None of these loads a field.

export { lastChangeTo } from '../../store/commands.js';
export { cardStampOf, playerDigest, stampOf, tournamentDigest } from '../../store/digest.js';
export { tournamentsEntered } from '../../store/entries.js';
export { loadMembers } from '../../store/members.js';
export { playersNamed, playerWithId, searchField, somePlayers } from '../../store/players.js';
export {
  findTournament,
  type ListedTournament,
  listTournaments,
  loadTournament,
  type StoredTournament,
  tournamentWithId,
} from '../../store/tournaments.js';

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
