import { type Advice, instead } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { indented } from '../../tally.js';
import { count, list, quote } from '../../words.js';
import type { GolfDatabase } from '../store/database.js';
import {
  brokenKeys,
  damage,
  isMiscounted,
  miscountedTournaments,
  roundIds,
  straySubstitutes,
  strays,
} from '../store/integrity.js';
import { loadRound, type StoredRound } from '../store/rounds.js';
import { recomputeTotals, recountEntries, staleTotals } from '../store/totals.js';
import { loadTournament } from '../store/tournaments.js';

export interface CheckOptions {
  repair?: boolean | undefined;
  /** What to call the database, if not by the name of its file. @internal */
  name?: string;
}

const MEND_REFERENCES =
  'Delete those rows or restore what they refer to, in the sqlite3 shell. Or restore a backup.';

/** Verifies the file, its references and its cached totals. Returns the totals that `repair` mended. */
export function check(db: GolfDatabase, { repair, name = db.sqlite.name }: CheckOptions): string[] {
  refuseAny(`${name} is damaged`, damage(db), 'Restore it from a backup.');
  const broken = brokenKeys(db).map(
    ({ table, parent, rows }) => `${count(rows, 'row')} of ${table} with nothing in ${parent}`,
  );
  refuseAny(`${name} has broken references`, broken, MEND_REFERENCES);

  const stale = miscountedTournaments(db).map((tournament) => {
    if (repair) recountEntries(db, tournament.id);
    return `${quote(tournament.name)}: the number of players`;
  });
  for (const round of roundIds(db).flatMap((id) => loadRound(db, id) ?? [])) {
    const playerIds = staleTotals(db, round);
    const unknown = strays(db, round, playerIds);
    const stray = `hole_scores or cards of round_id ${round.id} and player_id ${list(unknown)} with nothing in entries`;
    const subs = straySubstitutes(db, round).map(
      (id) => `cards of round_id ${round.id} and player_id ${id} with a sub_for that is no other entry's`,
    );
    refuseAny(`${name} has broken references`, unknown.length > 0 ? [stray] : subs, MEND_REFERENCES);
    if (playerIds.length === 0 && !isMiscounted(db, round)) continue;
    stale.push(
      `${placeOf(db, round)}: ${playerIds.length > 0 ? count(playerIds.length, 'card') : 'the number of cards'}`,
    );
    if (repair) recomputeTotals(db, round, playerIds);
  }
  const mend = instead('recompute them', ['check'], { repair: true });
  if (!repair) refuseAny(`${name} has totals that do not match its scores`, stale, 'No score is lost.', mend);
  return stale;
}

function placeOf(db: GolfDatabase, { tournamentId, number, date }: StoredRound): string {
  return tournamentId === null
    ? `The casual round of ${date}`
    : `${quote(loadTournament(db, tournamentId).name)}, round ${number}`;
}

function refuseAny(what: string, problems: string[], remedy: string, ...advice: Advice[]): void {
  if (problems.length === 0) return;
  const shown = indented({ count: problems.length, examples: problems.slice(0, 10) });
  throw new Refusal(`${what}:${shown}\n${remedy}`, { advice });
}
