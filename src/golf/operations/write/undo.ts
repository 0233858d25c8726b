import { NotFound, Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import type { GolfDatabase } from '../../store/database.js';
import type { CommandKind } from '../../store/schema.js';
import {
  loadTournament,
  type Selector,
  type StoredTournament,
  selectTournament,
} from '../../store/tournaments.js';
import { type Edit, recordCommand } from './journal.js';
import { UndoChains } from './undo-chains.js';
import { undoIn } from './undo-tournament.js';

/** The commands that `undo` finds by itself. Any other needs its ID. */
const CORRECTIONS: CommandKind[] = ['score', 'web', 'import --replace'];

/** Reverts a command: by default, the tournament's last `score` or `import --replace` not yet undone. */
export function undo(
  db: GolfDatabase,
  selector: Selector,
  given?: number,
): Promise<{ id: number; edits: Edit[] }> {
  return db.write(() => {
    const chains = new UndoChains(db);
    const id = given ?? lastCorrection(db, chains, selectTournament(db, selector));
    const target = chains.last(id);
    if (chains.isUndone(id)) {
      throw new Refusal(`Change ${id} was already undone. To bring it back, run: golf undo ${target}`);
    }
    const tournaments = tournamentsChangedBy(db, chains.first(id));
    if (given !== undefined) refuseOtherTournament(db, selector, id, tournaments);

    const undoing = { db, chains, target, command: recordCommand(db, 'undo', target) };
    const edits = tournaments.map((tournament) => undoIn(undoing, tournament));
    noteWhatStays(db, chains, id);
    if (given === undefined) noteLaterChanges(db, chains, target, tournaments);
    return { id, edits };
  });
}

/** The commands that left something to revert, with the tournaments that they left it in. */
function revertible(
  db: GolfDatabase,
  by: 'tournament_id' | 'm.id',
  value: number,
): { id: number; kind: CommandKind; tournament_id: number }[] {
  return db.all(
    db.kysely
      .selectFrom(['commands as m', 'rounds as r'])
      .select(['m.id', 'm.kind', 'tournament_id'])
      .distinct()
      .where(by, '=', value)
      .where('m.kind', '!=', 'rename')
      .where(({ or, exists, selectFrom }) => {
        const rowsOf = (table: 'changes' | 'imports') =>
          selectFrom(table)
            .select('round_id')
            .whereRef('round_id', '=', 'r.id')
            .whereRef('command_id', '=', 'm.id');
        return or([exists(rowsOf('changes')), exists(rowsOf('imports').where('replaced', 'is not', null))]);
      }),
  );
}

function lastCorrection(db: GolfDatabase, chains: UndoChains, tournament: StoredTournament): number {
  const last = revertible(db, 'tournament_id', tournament.id)
    .filter(({ id, kind }) => CORRECTIONS.includes(kind) && chains.stands(id))
    .sort((a, b) => chains.last(a.id) - chains.last(b.id))
    .at(-1);
  if (last) return last.id;
  throw new Refusal(
    `${quote(tournament.name)} has no score or import --replace left to undo. ` +
      'For another change, give its ID from golf history.',
  );
}

function tournamentsChangedBy(db: GolfDatabase, id: number): StoredTournament[] {
  const command = db.get(db.kysely.selectFrom('commands').select('kind').where('id', '=', id));
  if (!command) throw new NotFound(`There is no change ${id}. See golf history for the IDs.`);
  const changed = revertible(db, 'm.id', id).map((row) => loadTournament(db, row.tournament_id));
  if (changed.length > 0) return changed;
  const advice = command.kind.startsWith('import')
    ? 'To take back the import that began a tournament, use golf delete.'
    : 'See golf history for what it changed, and set that back.';
  throw new Refusal(`Change ${id} (${command.kind}) has nothing that undo can revert. ${advice}`);
}

function refuseOtherTournament(
  db: GolfDatabase,
  selector: Selector,
  id: number,
  changed: StoredTournament[],
): void {
  if (selector.tournament === undefined && selector.course === undefined) return;
  const selected = selectTournament(db, selector);
  if (changed.some((tournament) => tournament.id === selected.id)) return;
  const names = list(changed.map((tournament) => quote(tournament.name)));
  throw new Refusal(`Change ${id} was made in ${names}, not in ${quote(selected.name)}. See golf history.`);
}

/** What an undo leaves out of the command that it reverts. */
function noteWhatStays(db: GolfDatabase, chains: UndoChains, id: number): void {
  if (!chains.stands(id)) return;
  const { kind } = db.one(db.kysely.selectFrom('commands').select('kind').where('id', '=', id));
  if (kind === 'delete') {
    db.note(
      'Only scores come back. Set any handicap, team or status that golf history shows with golf entry.',
    );
  }
  const files = db.kysely.selectFrom('imports').select('id').where('command_id', '=', id);
  if (db.get(files.where('replaced', 'is', null).where('listed', '=', 0).where('scores', '>', 0))) {
    db.note('A tournament that this import began stays. Remove it with golf delete.');
  }
}

/** Whoever types `undo` after a merge or a deletion may have meant that. */
function noteLaterChanges(
  db: GolfDatabase,
  chains: UndoChains,
  target: number,
  tournaments: StoredTournament[],
): void {
  const ids = tournaments.map(({ id }) => id);
  const noted = db.kysely.selectFrom('notes').select('command_id').where('tournament_id', 'in', ids);
  const imported = db.kysely
    .selectFrom('imports')
    .innerJoin('rounds', 'rounds.id', 'round_id')
    .select('command_id')
    .where('tournament_id', 'in', ids);
  const later = db
    .all(
      db.kysely
        .selectFrom('commands')
        .select(['id', 'kind'])
        .where('id', '>', target)
        .where('id', 'in', noted.union(imported))
        .where('kind', '!=', 'undo'),
    )
    .filter(({ id }) => chains.stands(id))
    .map(({ id, kind }) => `${id} (${kind})`);
  if (later.length > 0) db.note(`Later changes stay as they are: ${list(later)}. See golf history.`);
}
