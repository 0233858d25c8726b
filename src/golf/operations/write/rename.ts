import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { type Named, nameKey, parseName } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { entrants } from '../../store/players.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { refuseUnknown } from '../lookup.js';
import { recordCommand, recordNotes } from './journal.js';
import { mergePlayers } from './merge-players.js';

export const RENAMEABLE = ['player', 'course', 'tournament'] as const;

export type Renameable = (typeof RENAMEABLE)[number];

type Stored = Named & { id: number };

/** What `rename` did, and to which tournaments. */
export interface Renaming {
  change: string;
  tournaments: string[];
}

/** Renames a player, course or tournament everywhere. */
export function rename(
  db: GolfDatabase,
  kind: Renameable,
  oldName: string,
  newName: string,
  merge = false,
): Promise<Renaming> {
  return db.write(() => {
    const table = `${kind}s` as const;
    const all = db.kysely.selectFrom(table).select(['id', 'name', 'key']);
    const name = parseName(newName);
    const old = db.get(all.where('key', '=', nameKey(oldName))) ?? refuseUnknown(oldName, db.all(all), kind);
    if (old.name === name) return { change: `The ${kind} is already named ${quote(name)}`, tournaments: [] };

    const other = db.get(all.where('key', '=', nameKey(name)).where('id', '!=', old.id));
    // A deleted player lives on in the history alone, and does not hold on to the name.
    const isTaken = other && (kind !== 'player' || entrants(db, undefined, name).length > 0);
    if (isTaken && (kind === 'tournament' || !merge)) {
      const advice = kind === 'tournament' ? 'Choose another name.' : `If they are one ${kind}, add --merge.`;
      throw new Refusal(`There is already a ${kind} named ${quote(other.name)}. ${advice}`);
    }

    const tournaments = tournamentsOf(db, kind, old);
    const command = recordCommand(db, 'rename');
    const change = isTaken
      ? `Merged ${kind} ${quote(old.name)} into ${quote(other.name)}`
      : `Renamed ${kind} ${quote(old.name)} to ${quote(name)}`;
    for (const tournament of tournaments) {
      recordNotes(db, command, tournament.id, [change]);
      if (other && kind === 'player') mergePlayers({ db, command, tournament, old, kept: other });
    }
    if (other && kind === 'course') {
      db.run(db.kysely.updateTable('rounds').set({ course_id: other.id }).where('course_id', '=', old.id));
    }
    if (other) db.run(db.kysely.deleteFrom(table).where('id', '=', old.id));
    if (!isTaken) {
      const named = { name, key: nameKey(name) };
      const { id } = other ?? old;
      db.run(db.kysely.updateTable(table).set(named).where('id', '=', id));
    }
    return { change, tournaments: kind === 'tournament' ? [] : tournaments.map((each) => each.name) };
  });
}

function tournamentsOf(db: GolfDatabase, kind: Renameable, { id }: Stored): StoredTournament[] {
  if (kind === 'tournament') return [loadTournament(db, id)];
  const ofRounds = db.kysely.selectFrom('rounds').select('tournament_id').distinct();
  const changed = db.kysely.selectFrom('changes').select('round_id').where('player_id', '=', id);
  const entered = db.kysely.selectFrom('entries').select('tournament_id').where('player_id', '=', id);
  const query =
    kind === 'course'
      ? ofRounds.where('course_id', '=', id)
      : ofRounds.where('id', 'in', changed).union(entered);
  return db.all(query).map((row) => loadTournament(db, row.tournament_id));
}
