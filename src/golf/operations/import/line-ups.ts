import { groupBy } from '../../../group-by.js';
import type { FileRound } from '../../files/score-file.js';
import { termsOf } from '../../scoring/cards/terms.js';
import { isSameName, nameKey } from '../../scoring/names.js';
import type { Play } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { playersWithKeys } from '../../store/players.js';
import type { StoredTournament } from '../../store/tournaments.js';

/** A match as a file gives it, with however many sides that comes to. Each is a list of the round's rows. */
export interface LineUp {
  label: string;
  sides: number[][];
}

export function groupRows(rows: Iterable<number>, labelOf: (row: number) => string): number[][] {
  return [...groupBy(rows, (row) => nameKey(labelOf(row))).values()];
}

/** The sides are those that the file names, else those stored for these players, else its teams, else its players. */
export function lineUpsIn(
  db: GolfDatabase,
  tournament: StoredTournament,
  { cards: { details, keys } }: FileRound,
  { number, play }: { number: number; play: Play },
): LineUp[] {
  const rows = details.flatMap((card, row) => ((card?.match ?? card?.result) === undefined ? [] : row));
  if (rows.length === 0) return [];
  const ids = playersWithKeys(
    db,
    rows.map((row) => keys[row] ?? ''),
  ).map(({ id }) => id);
  const entries = new Map(loadField(db, tournament, [], ids).map((entry) => [entry.key, entry]));
  const storedOf = (row: number) => entries.get(keys[row] ?? '')?.given[number - 1]?.pairing;
  const labelOf = (row: number): string => details[row]?.match ?? storedOf(row)?.match ?? '';
  const teamOf = (row: number): string | null => {
    const entry = entries.get(keys[row] ?? '');
    return (
      details[row]?.team ??
      (entry ? termsOf(tournament, { number, hasScores: false, course: '' }, entry).team : null)
    );
  };
  return groupRows(rows.filter(labelOf), labelOf).map((players) => {
    const label = labelOf(players[0] ?? 0);
    const isStored = players.every((row) => isSameName(storedOf(row)?.match, label));
    const isSingles = play === 'individual' && players.length === 2;
    const sides = groupRows(players, (row) => {
      const [named, team] = [details[row]?.side, isSingles ? null : teamOf(row)];
      if (named !== undefined) return `side ${named}`;
      if (isStored) return `stored ${storedOf(row)?.side}`;
      return team === null ? `row ${row}` : `team ${team}`;
    });
    return { label, sides };
  });
}
