import { Refusal } from '../../../refusal.js';
import { bulkInsert } from '../../../sqlite/bulk-insert.js';
import { placeholder } from '../../../sqlite/database.js';
import { nameKey, parseName } from '../../scoring/names.js';
import { type EntryDetails, lastOf, roundsShown, withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../database.js';
import { eachEntry } from '../field.js';
import { entrants, playerNamed, storePlayers } from '../players.js';
import { roundNumbered } from '../rounds.js';
import { recountEntries } from '../totals.js';
import { type Selector, type StoredTournament, selectTournament } from '../tournaments.js';
import { describeChanges, type Edit, recordEdit } from './journal.js';

export const DETAIL_LABELS: Record<keyof EntryDetails, string> = {
  status: 'status',
  statusRound: 'from round',
  handicap: 'handicap',
  index: 'index',
  division: 'division',
  team: 'team',
  amateur: 'amateur',
};

/** Enters the players that are not entered yet. `command` is the import that brings them, if one does. */
export function enterPlayers(
  db: GolfDatabase,
  tournamentId: number,
  ids: Iterable<number>,
  command: number | null,
): void {
  const fixed = { tournament_id: tournamentId, entered_by: command };
  bulkInsert(db, 'entries', { fixed, columns: ['player_id'], or: 'ignore' }, (add) => {
    for (const id of ids) add(id);
  });
  recountEntries(db, tournamentId);
}

/** Changes entered players' details, and returns what changed for each, by id. */
export function changeDetails(
  db: GolfDatabase,
  tournament: StoredTournament,
  changes: ReadonlyMap<number, Partial<EntryDetails>>,
): Map<number, string> {
  const update = db.prepare(
    db.kysely
      .updateTable('entries')
      .set({
        status: placeholder<null>('status'),
        status_round: placeholder<null>('statusRound'),
        handicap: placeholder<null>('handicap'),
        handicap_index: placeholder<null>('index'),
        division: placeholder<null>('division'),
        team: placeholder<null>('team'),
        amateur: placeholder<number>('amateur'),
      })
      .where('tournament_id', '=', tournament.id)
      .where('player_id', '=', placeholder<number>('id')),
  );
  const described = new Map<number, string>();
  for (const before of [...eachEntry(db, tournament, { playerIds: [...changes.keys()] })]) {
    const after = withChanges(before, changes.get(before.id) ?? {});
    const differences = describeChanges(DETAIL_LABELS, before, after);
    if (differences.length === 0) continue;
    update.run({ ...after, amateur: Number(after.amateur) });
    described.set(before.id, `${before.name}: ${differences.join(', ')}`);
  }
  return described;
}

export interface EntryChange extends Selector, Partial<Omit<EntryDetails, 'statusRound'>> {
  /** The round in which the status arose: by default, the last. */
  round?: number | undefined;
  add?: boolean | undefined;
}

export function editEntry(db: GolfDatabase, name: string, change: EntryChange): Promise<Edit> {
  return db.write(() => {
    const tournament = selectTournament(db, change);
    const { status, round } = change;
    if (round !== undefined && !status)
      throw new Refusal('--round says when a status arose. Give --status with it.');
    const statusRound =
      status &&
      (round === undefined ? lastOf(roundsShown(tournament)) : roundNumbered(tournament, round)).number;

    const isNew = change.add && entrants(db, tournament, name).length === 0;
    if (isNew)
      enterPlayers(db, tournament.id, storePlayers(db, [parseName(name)], [nameKey(parseName(name))]), null);
    const player = playerNamed(db, tournament, name, 'Add --add to enter a new player.');
    const changed = changeDetails(db, tournament, new Map([[player.id, { ...change, statusRound }]]));

    const [entry] = eachEntry(db, tournament, { playerIds: [player.id] });
    if (typeof change.index === 'number' && entry?.handicap !== null) {
      db.note(
        `${player.name} also has a handicap, which wins over the index. Clear it with --handicap none.`,
      );
    }
    return recordEdit(db, 'entry', tournament, [
      ...(isNew ? [`${player.name}: entered`] : []),
      ...changed.values(),
    ]);
  });
}
