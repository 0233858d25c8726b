import { Conflict, NotFound, Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { describeResult } from '../../scoring/result.js';
import type { GolfDatabase } from '../database.js';
import type { RoundSetup, StoredRound } from '../rounds.js';
import { recountEntries } from '../totals.js';
import { loadTournament, type Selector, type StoredTournament, selectTournament } from '../tournaments.js';
import { dropUnusedPlayers } from './delete.js';
import { enterPlayers } from './entry.js';
import { describeChanges, type Edit, recordCommand, recordNotes } from './journal.js';
import { SETUP_LABELS, saveRound } from './round.js';
import { ScoreBook } from './score-book.js';

/** What `import --replace` changed about a round, as `imports.replaced` holds it. */
export interface ReplacedSetup {
  before: RoundSetup;
  after: RoundSetup;
}

const CHANGES_A_PAGE = 50_000;

/** Reverts a command: by default, the tournament's last `score` or `import --replace` not yet undone. */
export function undo(
  db: GolfDatabase,
  selector: Selector,
  id?: number,
): Promise<{ id: number; edits: Edit[] }> {
  return db.write(() => {
    const target = id ?? lastUndoable(db, selectTournament(db, selector));
    const tournaments = tournamentsChangedBy(db, target);
    if (selector.tournament !== undefined || selector.course !== undefined) {
      const selected = selectTournament(db, selector);
      if (!tournaments.some((tournament) => tournament.id === selected.id)) {
        throw new Refusal(`Change ${target} is not one of ${quote(selected.name)}. See golf history.`);
      }
    }
    const command = recordCommand(db, 'undo', target);
    const edits = tournaments.map((tournament) => {
      const scores = tournament.rounds.flatMap((round) =>
        revertScores(db, tournament, round, target, command),
      );
      const setups = tournament.rounds.flatMap((round) => revertSetup(db, tournament, round, target));
      recordNotes(db, command, tournament.id, setups);
      dropEntriesOf(db, tournament, target);
      return { tournament: tournament.name, changes: [...scores, ...setups] };
    });
    return { id: target, edits };
  });
}

/** The commands that changed a round's scores or, by `--replace`, its setup. */
function revertible(db: GolfDatabase) {
  const { kysely } = db;
  return kysely
    .selectFrom(
      kysely
        .selectFrom('changes')
        .select(['command_id', 'round_id'])
        .unionAll(
          kysely.selectFrom('imports').select(['command_id', 'round_id']).where('replaced', 'is not', null),
        )
        .as('made'),
    )
    .innerJoin('rounds', 'rounds.id', 'made.round_id')
    .innerJoin('commands', 'commands.id', 'made.command_id');
}

function lastUndoable(db: GolfDatabase, tournament: StoredTournament): number {
  const undone = db.kysely.selectFrom('commands').select('undoes').where('undoes', 'is not', null);
  const last = db.get(
    revertible(db)
      .select('commands.id')
      .where('tournament_id', '=', tournament.id)
      .where('kind', 'in', ['score', 'web', 'import --replace'])
      .where('commands.id', 'not in', undone)
      .orderBy('commands.id', 'desc')
      .limit(1),
  );
  if (last) return last.id;
  throw new Refusal(
    `${quote(tournament.name)} has no score or import --replace left to undo. See golf history.`,
  );
}

function tournamentsChangedBy(db: GolfDatabase, target: number): StoredTournament[] {
  const undoer = db.get(db.kysely.selectFrom('commands').select('id').where('undoes', '=', target));
  if (undoer)
    throw new Refusal(`Change ${target} was already undone. To bring it back, run: golf undo ${undoer.id}`);
  const rows = db.all(revertible(db).select('tournament_id').distinct().where('commands.id', '=', target));
  if (rows.length === 0) {
    throw new NotFound(
      `golf history lists no changed score with the ID ${target}. To take back a first import, use golf delete.`,
    );
  }
  const first = db.kysely.selectFrom('imports').select('id').where('listed', '=', 0).where('scores', '>', 0);
  if (db.get(first.where('command_id', '=', target))) {
    db.note('The rounds that this import began stay. Remove them with golf delete.');
  }
  return rows.map((row) => loadTournament(db, row.tournament_id));
}

function revertScores(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  target: number,
  command: number,
): string[] {
  const book = new ScoreBook(db, round);
  const restored = new Set<number>();
  const described: string[] = [];
  let reverted = 0;
  const changes = db.kysely
    .selectFrom('changes as c')
    .innerJoin('players as p', 'p.id', 'c.player_id')
    .select(['c.id', 'c.player_id', 'p.name', 'c.hole', 'c.before', 'c.after'])
    .where('c.round_id', '=', round.id)
    .where('c.command_id', '=', target)
    .orderBy('c.id', 'desc')
    .limit(CHANGES_A_PAGE);
  for (
    let page = db.all(changes);
    page.length > 0;
    page = db.all(changes.where('c.id', '<', page.at(-1)?.id ?? 0))
  ) {
    for (const { player_id, name, hole, before, after } of page) {
      const where = `${name}, round ${round.number}, hole ${hole}`;
      const now = book.get(player_id, hole);
      if (now !== after || hole > round.pars.length) {
        throw new Conflict(
          `${where} has changed since, from ${describeResult(after)} to ${describeResult(now)}. ` +
            'Undo that change first, or set the hole with golf score.',
        );
      }
      book.set(command, player_id, hole, before);
      if (before !== null) restored.add(player_id);
      if (++reverted <= 10)
        described.unshift(`${where}: ${describeResult(before)}, was ${describeResult(after)}`);
    }
  }
  if (reverted === 0) return [];
  book.total();
  // Undoing `delete --player` enters them again.
  enterPlayers(db, tournament.id, restored, command);
  return reverted > 10 ? [`Round ${round.number}: ${count(reverted, 'score')} put back`] : described;
}

function revertSetup(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  target: number,
): string[] {
  const imports = db.all(
    db.kysely
      .selectFrom('imports')
      .select('replaced')
      .where('round_id', '=', round.id)
      .where('command_id', '=', target)
      .orderBy('id', 'desc'),
  );
  let setup: RoundSetup = round;
  for (const { replaced } of imports) {
    if (replaced === null) continue;
    const { before, after }: ReplacedSetup = JSON.parse(replaced);
    // What has been changed again since then stays.
    for (const name of Object.keys(before) as (keyof RoundSetup)[]) {
      if (String(setup[name]) === String(after[name])) setup = { ...setup, [name]: before[name] };
    }
  }
  const changes = describeChanges(SETUP_LABELS, round, setup);
  if (changes.length > 0) saveRound(db, tournament.id, round.number, setup);
  return changes.map((change) => `Round ${round.number}: ${change}`);
}

/** Players that the command entered, and that are left with no scores, would hold the board open. */
function dropEntriesOf(db: GolfDatabase, tournament: StoredTournament, target: number): void {
  const scorers = db.kysely
    .selectFrom('cards')
    .select('player_id')
    .where(
      'round_id',
      'in',
      tournament.rounds.map((round) => round.id),
    );
  const entered = db.kysely
    .deleteFrom('entries')
    .where('tournament_id', '=', tournament.id)
    .where('entered_by', '=', target);
  if (db.run(entered.where('player_id', 'not in', scorers)) === 0) return;
  recountEntries(db, tournament.id);
  dropUnusedPlayers(db);
}
