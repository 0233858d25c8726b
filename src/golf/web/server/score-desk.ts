import { quote } from '../../../words.js';
import type { GolfDatabase } from '../../store/database.js';
import type { Edit } from '../../store/edit/journal.js';
import { enterScore, type ScoreEntry } from '../../store/edit/score.js';
import { refuseUnknown } from '../../store/lookup.js';
import { entrants } from '../../store/players.js';
import { selectTournament } from '../../store/tournaments.js';
import { HUGE_FIELD } from '../site/snapshot.js';

/** Takes scores one at a time, so that those held up by a long import are stored in the order they came. */
export class ScoreDesk {
  private idle: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: GolfDatabase) {}

  take(entry: ScoreEntry): Promise<Edit> {
    const stored = this.idle.then(() => this.store(entry));
    this.idle = stored.catch(() => {});
    return stored;
  }

  private store(entry: ScoreEntry): Promise<Edit> {
    const { db } = this;
    db.read(() => {
      const tournament = selectTournament(db, entry);
      // `enterScore` would suggest the nearest names, and the server would stall while it read them all.
      if (tournament.entryCount > HUGE_FIELD && entrants(db, tournament, entry.player).length === 0) {
        refuseUnknown(entry.player, [], `player in ${quote(tournament.name)}`);
      }
    });
    return enterScore(db, entry, 'web');
  }
}
