import { sql } from 'kysely';
import { Refusal } from '../../../refusal.js';
import { bulkInsert } from '../../../sqlite/bulk-insert.js';
import { placeholder } from '../../../sqlite/database.js';
import { nameKey, parseName } from '../../scoring/names.js';
import { type EntryDetails, lastOf, roundsShown, withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { eachEntry } from '../../store/field.js';
import { entrants, playerNamed, type StoredPlayer, storePlayers } from '../../store/players.js';
import { roundNumbered, type StoredRound } from '../../store/rounds.js';
import { among } from '../../store/scores.js';
import { recountEntries } from '../../store/totals.js';
import { type Selector, type StoredTournament, selectTournament } from '../../store/tournaments.js';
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

/** `handicap 12, team Owls`: the details that are set. */
export function describeDetails(details: EntryDetails): string {
  return (Object.keys(DETAIL_LABELS) as (keyof EntryDetails)[])
    .filter((name) => details[name] !== null && details[name] !== false)
    .map((name) => `${DETAIL_LABELS[name]} ${details[name] === true ? 'yes' : details[name]}`)
    .join(', ');
}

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

/** Removes those of these players who have no card in these rounds, and returns how many there were. */
export function dropEntries(
  db: GolfDatabase,
  tournament: StoredTournament,
  playerIds: readonly number[],
  rounds: readonly StoredRound[],
): number {
  const roundIds = rounds.map(({ id }) => id);
  const card = db.kysely
    .selectFrom('cards')
    .select('round_id')
    .where('player_id', '=', sql.ref<number>('entries.player_id'))
    .where('round_id', 'in', roundIds);
  const dropped = db.run(
    db.kysely
      .deleteFrom('entries')
      .where('tournament_id', '=', tournament.id)
      .where('player_id', 'in', among(playerIds))
      .where(({ not, exists }) => not(exists(card))),
  );
  recountEntries(db, tournament.id);
  return dropped;
}

/** A change to the details of a player. */
export interface DetailChange extends Pick<StoredPlayer, 'id' | 'key'> {
  before: EntryDetails;
  after: EntryDetails;
  text: string;
}

/** Changes entered players' details, and returns the changes that made a difference. */
export function changeDetails(
  db: GolfDatabase,
  tournament: StoredTournament,
  changes: ReadonlyMap<number, Partial<EntryDetails>>,
): DetailChange[] {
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
  const made: DetailChange[] = [];
  for (const before of [...eachEntry(db, tournament, { playerIds: [...changes.keys()] })]) {
    const after = withChanges(before, changes.get(before.id) ?? {});
    const differences = describeChanges(DETAIL_LABELS, before, after);
    if (differences.length === 0) continue;
    update.run({ ...after, amateur: Number(after.amateur) });
    const { id, key, name } = before;
    made.push({ id, key, before, after, text: `${name}: ${differences.join(', ')}` });
  }
  return made;
}

export interface EntryChange extends Selector, Partial<Omit<EntryDetails, 'statusRound'>> {
  /** The round in which the status arose: by default, the last. */
  round?: number | undefined;
  add?: boolean | undefined;
}

export function editEntry(db: GolfDatabase, name: string, change: EntryChange): Promise<Edit> {
  return db.write(() => {
    const tournament = selectTournament(db, change);
    const statusRound = roundOfStatus(tournament, change);
    const isNew = change.add && entrants(db, tournament, name).length === 0;
    if (isNew) {
      const spelling = parseName(name);
      enterPlayers(db, tournament.id, storePlayers(db, [spelling], [nameKey(spelling)]), null);
    }
    const player = playerNamed(db, tournament, name, 'Add --add to enter a new player.');
    const [made] = changeDetails(db, tournament, new Map([[player.id, { ...change, statusRound }]]));
    if (made && typeof change.index === 'number' && made.after.handicap !== null) {
      db.note(
        `${player.name} also has a handicap, which wins over the index. Clear it with --handicap none.`,
      );
    }
    const changes = [...(isNew ? [`${player.name}: entered`] : []), ...(made ? [made.text] : [])];
    return recordEdit(db, 'entry', tournament, changes);
  });
}

/** `null` where the status is cleared, and `undefined` where it stays as it is. */
function roundOfStatus(
  tournament: StoredTournament,
  { status, round }: EntryChange,
): number | null | undefined {
  if (round !== undefined && status === undefined) {
    throw new Refusal('--round says when a status arose. Give --status with it.');
  }
  if (!status) return status;
  return (round === undefined ? lastOf(roundsShown(tournament)) : roundNumbered(tournament, round)).number;
}
