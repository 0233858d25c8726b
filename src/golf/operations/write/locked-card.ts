import { localDay, today } from '../../../clock.js';
import { Conflict } from '../../../refusal.js';
import { isFinished } from '../../scoring/cards/card.js';
import { ballOf } from '../../scoring/sides/one-ball.js';
import { namesOf, type Partners } from '../../scoring/sides/partners.js';
import { isShut, shutText } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredEntry } from '../../store/field.js';
import { lastFilledAt } from '../../store/filled.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { playersOut } from '../read/starters.js';

/** Only the committee may change the card. */
export class CardLocked extends Conflict {
  override name = 'CardLocked';
}

/** Finding the cut in a larger field would hold up the server. The picker alone then leaves out those who missed it. */
const MOST_RANKED = 5000;

/** Refuses what the scorers' token may not change. `players` are all who share the ball. */
export function refuseLocked(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  players: Partners<StoredEntry>,
): void {
  if (isShut(round)) throw new CardLocked(`${shutText(tournament, round)}.`);

  const out = playersOut(db, tournament, round, players, tournament.entryCount <= MOST_RANKED);
  const why = players.map(({ name }) => out.get(name)).find(Boolean);
  if (why) throw new CardLocked(why);

  if (!isFinished(ballOf(round, players))) return;
  const ids = players.map(({ id }) => id);
  const filled = lastFilledAt(db, round.id, ids);
  const day = filled ? localDay(filled) : round.date;
  if (day < today()) throw new CardLocked(`The card of ${namesOf(players)} was finished on ${day}.`);
}
