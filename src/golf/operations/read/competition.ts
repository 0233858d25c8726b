import { Refusal } from '../../../refusal.js';
import { list, quote, shellWord } from '../../../words.js';
import { formatOf } from '../../scoring/format.js';
import { alphabetically, type Named, nameKey } from '../../scoring/names.js';
import type { View } from '../../scoring/ranking.js';
import { type Competitor, lastOf, type Rules, roundsShown, withChanges } from '../../scoring/tournament.js';
import { checkRules } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { roundNumbered, type StoredRound } from '../../store/rounds.js';
import { type Selector, type StoredTournament, selectTournament } from '../../store/tournaments.js';
import { pick } from '../lookup.js';

/** A tournament, which part of it to report on, and any rules to replay it under. */
export type CompetitionOptions = Selector & View & Partial<Rules>;

/** What every report on a tournament begins with. */
export interface Heading {
  tournament: string;
  /** Both are those of the first round shown. */
  course: string;
  date: string;
  roundsShown: number[];
  /** The number of the tournament's last round, shown or not. */
  lastRound: number;
}

export interface Competition {
  tournament: StoredTournament;
  shown: StoredRound[];
  heading: Heading;
}

export function selectCompetition(db: GolfDatabase, options: CompetitionOptions): Competition {
  checkRules(options);
  if (options.round !== undefined && options.through !== undefined) {
    throw new Refusal(
      'Give --round for one round alone, or --through for the standings after it, but not both.',
    );
  }
  const stored = selectTournament(db, options);
  const tournament = { ...stored, rules: withChanges(stored.rules, options) };
  const number = options.round ?? options.through;
  if (number !== undefined) roundNumbered(tournament, number);
  const shown = roundsShown(tournament, options);
  const { course = '', date = '' } = shown[0] ?? {};
  const heading = {
    tournament: tournament.name,
    course,
    date,
    roundsShown: shown.map((round) => round.number),
    lastRound: lastOf(tournament.rounds).number,
  };
  return { tournament, shown, heading };
}

export function divisionsOf(field: readonly Pick<Competitor, 'division'>[]): Named[] {
  const spellings = [...new Set(field.map((player) => player.division))].filter((name) => name !== null);
  const byKey = new Map(spellings.sort().map((name) => [nameKey(name), name]));
  return Array.from(byKey, ([key, name]) => ({ key, name })).sort(alphabetically);
}

/** The division that the text names, if one is asked for. */
export function divisionIn(
  field: readonly Pick<Competitor, 'division'>[],
  text: string | undefined,
): string | undefined {
  if (text === undefined) return undefined;
  const divisions = divisionsOf(field);
  if (divisions.length > 0) return pick(text, divisions, 'division').name;
  throw new Refusal('Nobody has a division. Import a Division column, or run: golf entry NAME --division D');
}

/** Names those who play off 0 for want of a handicap, if others have one. */
export function handicapWarnings(tournament: StoredTournament, field: readonly Competitor[]): string[] {
  if (!formatOf(tournament).handicapped) return [];
  const without = field.filter((player) => player.handicap === null && player.index === null);
  if (without.length === 0 || without.length === field.length) return [];
  const names = without.sort(alphabetically).map((player) => player.name);
  return [
    `No handicap in ${quote(tournament.name)}, so playing off 0: ${list(names, 10)}. Run:\n` +
      `  ${entryCommand(tournament)} --handicap H`,
  ];
}

/** It names the tournament, since without that it would change the latest. */
export function entryCommand(tournament: { name: string }): string {
  return `golf entry NAME --tournament ${shellWord(tournament.name)}`;
}
