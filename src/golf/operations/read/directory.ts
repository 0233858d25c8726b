import type { Named } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { divisionsIn, hasTeams } from '../../store/entries.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { divisionsOf } from './competition.js';

// Who is where, for pages that link to each other. None of these loads a field.

export { tournamentsEntered } from '../../store/entries.js';
export { lastChangeTo } from '../../store/history.js';
export { playersNamed, playerWithId, searchField } from '../../store/players.js';
export { cardStampOf, stampOf } from '../../store/stamp.js';
export {
  findTournament,
  type ListedTournament,
  listTournaments,
  loadTournament,
  type StoredTournament,
} from '../../store/tournaments.js';

export interface Groupings {
  divisions: Named[];
  /** Whether there are teams, and a rule to count them by. */
  hasTeams: boolean;
}

export function groupingsOf(db: GolfDatabase, tournament: StoredTournament): Groupings {
  return {
    divisions: divisionsOf(divisionsIn(db, tournament)),
    hasTeams: tournament.rules.teamBest !== null && hasTeams(db, tournament),
  };
}
