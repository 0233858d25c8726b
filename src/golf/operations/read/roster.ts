import type { GolfDatabase } from '../../store/database.js';
import { grossTotals, type RosterLine } from '../../store/figures.js';
import { type Noted, noted } from '../notices.js';
import type { RoundSelector } from '../select.js';
import { type Heading, selectCompetition } from './competition.js';

export type { RosterLine };

export interface Roster extends Heading {
  /** In alphabetical order, read from the database as they are asked for. */
  players: Iterable<RosterLine>;
}

export function roster(db: GolfDatabase, options: RoundSelector): Noted<Roster> {
  const { tournament, shown, heading, notices } = selectCompetition(db, options);
  const players = grossTotals(
    db,
    tournament.id,
    shown.map((round) => round.id),
    options.round !== undefined,
  );
  return noted({ ...heading, players }, notices);
}
