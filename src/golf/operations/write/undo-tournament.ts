import { count, shellWord } from '../../../words.js';
import { type EntryDetails, withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { eachEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { dropUnusedPlayers } from './delete.js';
import { changeDetails, dropEntries, enterPlayers } from './entry.js';
import { type Edit, recordNotes } from './journal.js';
import { type Overwritten, swapped } from './overwritten.js';
import { describeSetupChanges, saveRound } from './round.js';
import { saveRules } from './rules.js';
import { revertFirstScores, revertListedScores, type Undoing } from './undo-scores.js';

/** What one file of an import did to one round. */
interface PastImport extends Overwritten {
  round: StoredRound;
  isFirstScores: boolean;
}

/** Reverts all that a command did to one tournament. */
export function undoIn(undoing: Undoing, tournament: StoredTournament): Edit {
  const { db, chains, command, target } = undoing;
  const original = chains.first(target);
  // This undo is not among the chains yet, so it brings back a command that they call undone.
  const isRedo = chains.isUndone(original);
  const files = importsOf(db, tournament, original);
  if (!isRedo) files.reverse();
  const swapSetups = (): string[] => files.flatMap((file) => swapSetup(db, tournament, file, isRedo));

  // Holes must be there before their scores come, and until those have gone.
  const setups = isRedo ? swapSetups() : [];
  const scores = revertScores(undoing, loadTournament(db, tournament.id), target === original ? files : []);
  if (!isRedo) setups.push(...swapSetups());

  const dropped = dropEnteredBy(db, tournament, target);
  const notes = [
    ...setups,
    ...(dropped > 0 ? [`${count(dropped, 'player')} no longer entered`] : []),
    ...files.flatMap((file) => swapRules(db, tournament, file, isRedo)),
    ...files.flatMap((file) => swapDetails(db, tournament, file, isRedo)),
  ];
  recordNotes(db, command, tournament.id, notes);
  noteEmptyRounds(db, tournament, isRedo ? [] : files);
  return { tournament: tournament.name, changes: [...scores, ...notes] };
}

function importsOf(db: GolfDatabase, tournament: StoredTournament, command: number): PastImport[] {
  const rows = db.all(
    db.kysely
      .selectFrom('imports')
      .select(['round_id', 'listed', 'scores', 'replaced'])
      .where('command_id', '=', command)
      .orderBy('id'),
  );
  return rows.flatMap(({ round_id, listed, scores, replaced }) => {
    const round = tournament.rounds.find(({ id }) => id === round_id);
    if (!round || replaced === null) return [];
    const overwritten: Overwritten = JSON.parse(replaced);
    return { ...overwritten, round, isFirstScores: listed === 0 && scores > 0 };
  });
}

function revertScores(undoing: Undoing, tournament: StoredTournament, files: PastImport[]): string[] {
  return tournament.rounds.flatMap((round) => {
    const { changes, scorers } = revertListedScores(undoing, round);
    // Their entries may have gone with their scores.
    if (scorers.size > 0) enterPlayers(undoing.db, tournament.id, scorers, undoing.command);
    const wasBegun = files.some((file) => file.round.id === round.id && file.isFirstScores);
    return wasBegun ? [revertFirstScores(undoing, round)] : changes;
  });
}

/** Players that the command entered, and that are left with no scores, would hold the board open. */
function dropEnteredBy(db: GolfDatabase, tournament: StoredTournament, command: number): number {
  const entries = db.kysely
    .selectFrom('entries')
    .select('player_id')
    .where('tournament_id', '=', tournament.id);
  const playerIds = db.all(entries.where('entered_by', '=', command)).map((entry) => entry.player_id);
  if (playerIds.length === 0) return 0;
  const dropped = dropEntries(db, tournament, playerIds, tournament.rounds);
  dropUnusedPlayers(db);
  return dropped;
}

function swapSetup(db: GolfDatabase, { id }: StoredTournament, file: PastImport, isRedo: boolean): string[] {
  const now = loadTournament(db, id).rounds.find((round) => round.id === file.round.id);
  if (!now || !file.setup) return [];
  const setup = withChanges(now, swapped(now, file.setup, isRedo));
  return describeSetupChanges(now, saveRound(db, id, now.number, setup));
}

function swapRules(db: GolfDatabase, { id }: StoredTournament, file: PastImport, isRedo: boolean): string[] {
  if (!file.rules) return [];
  const now = loadTournament(db, id);
  return saveRules(db, now, swapped(now.rules, file.rules, isRedo));
}

function swapDetails(
  db: GolfDatabase,
  tournament: StoredTournament,
  file: PastImport,
  isRedo: boolean,
): string[] {
  const swaps = new Map(file.entries?.map((swap) => [swap.id, swap]));
  const changes = new Map<number, Partial<EntryDetails>>();
  for (const now of eachEntry(db, tournament, { playerIds: [...swaps.keys()] })) {
    const swap = swaps.get(now.id);
    // The id of a player whom the undo removed may have gone to another since.
    if (!swap || (isRedo && swap.key !== now.key)) continue;
    const change = swapped<EntryDetails>(now, swap, isRedo);
    // A status goes with its round, which may have been deleted since.
    const hasRound = !change.status || tournament.rounds.some(({ number }) => number === change.statusRound);
    changes.set(now.id, hasRound ? change : { ...change, status: null, statusRound: null });
  }
  return changeDetails(db, tournament, changes).map(({ text }) => text);
}

/** An empty round keeps the history of its scores, but it also holds the board open. */
function noteEmptyRounds(db: GolfDatabase, { id, name }: StoredTournament, files: PastImport[]): void {
  const { rounds } = loadTournament(db, id);
  for (const round of rounds.length > 1 ? rounds : []) {
    if (round.hasScores || !files.some((file) => file.round.id === round.id)) continue;
    db.note(
      `Round ${round.number} has no scores now. If it is not to be played, run: ` +
        `golf delete --tournament ${shellWord(name)} --round ${round.number}`,
    );
  }
}
