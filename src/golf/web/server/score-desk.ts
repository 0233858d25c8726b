import { quote } from '../../../words.js';
import { refuseUnknown } from '../../operations/lookup.js';
import type { Edit } from '../../operations/write/journal.js';
import { enterScore } from '../../operations/write/score.js';
import type { GolfDatabase } from '../../store/database.js';
import { entrants } from '../../store/players.js';
import { tournamentNamed } from '../../store/tournaments.js';
import { HUGE_FIELD } from '../site/snapshot.js';
import type { SentScore } from './score-entry.js';

/** Takes scores one at a time, so that those held up by a long import are stored in the order they came. */
export class ScoreDesk {
  private idle: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: GolfDatabase) {}

  take(entry: SentScore): Promise<Edit> {
    const stored = this.idle.then(() => this.store(entry));
    this.idle = stored.catch(() => {});
    return stored;
  }

  private store(entry: SentScore): Promise<Edit> {
    const { db } = this;
    db.read(() => {
      // Not a part of a name: once "Medal" is renamed, its late scores must not land in "April Medal".
      const tournament = tournamentNamed(db, entry.tournament);
      // `enterScore` would suggest the nearest names, and the server would stall while it read them all.
      if (tournament.entryCount > HUGE_FIELD && entrants(db, tournament, entry.player).length === 0) {
        refuseUnknown(entry.player, [], `player in ${quote(tournament.name)}`);
      }
    });
    return enterScore(db, entry, 'web');
  }
}
