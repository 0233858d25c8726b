import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import type { GolfDatabase } from '../../store/database.js';
import { eachEntry } from '../../store/field.js';
import { playerNamed, type StoredPlayer } from '../../store/players.js';
import { roundNumbered, type StoredRound } from '../../store/rounds.js';
import { type StoredTournament, tournamentNamed } from '../../store/tournaments.js';
import { describeDetails, dropEntries } from './entry.js';
import { recordCommand, recordNotes } from './journal.js';
import { dropUnusedCourses } from './round.js';
import { ScoreBook } from './score-book.js';

/** A tournament by its whole name, or one round or player of it, or one player's card in one round. */
export interface Deletion {
  tournament: string;
  round?: number | undefined;
  player?: string | undefined;
}

interface Target {
  tournament: StoredTournament;
  round: StoredRound | undefined;
  player: StoredPlayer | undefined;
}

/** What a deletion would remove, in words. */
export function describeDeletion(db: GolfDatabase, deletion: Deletion): string {
  return db.read(() => describe(targetOf(db, deletion)));
}

/** Carries out a deletion, and returns what it removed, in words. */
export function remove(db: GolfDatabase, deletion: Deletion): Promise<string> {
  return db.write(() => {
    const target = targetOf(db, deletion);
    const { tournament, round, player } = target;
    const description = describe(target);
    const record = (): number => {
      const command = recordCommand(db, 'delete');
      recordNotes(db, command, tournament.id, [`Deleted ${description}`]);
      return command;
    };
    if (player) removePlayer(db, record(), { ...target, player });
    else if (round) removeRound(db, record(), tournament, round);
    else removeTournament(db, tournament);
    dropUnusedCourses(db);
    dropUnusedPlayers(db);
    return description;
  });
}

function targetOf(db: GolfDatabase, deletion: Deletion): Target {
  const tournament = tournamentNamed(db, deletion.tournament);
  const round = deletion.round === undefined ? undefined : roundNumbered(tournament, deletion.round);
  const player = deletion.player === undefined ? undefined : playerNamed(db, tournament, deletion.player);
  if (round && !player && tournament.rounds.length === 1) {
    throw new Refusal(
      `Round ${round.number} is the only round of ${quote(tournament.name)}. ` +
        'Leave out --round to delete the tournament.',
    );
  }
  return { tournament, round, player };
}

function describe({ tournament, round, player }: Target): string {
  const name = quote(tournament.name);
  if (player && round) return `${player.name}'s card in round ${round.number} of ${name}`;
  if (player) return `${player.name} from ${name}`;
  if (round) return `round ${round.number} of ${name} (${count(round.cardCount, 'card')})`;
  return `${name} (${count(tournament.rounds.length, 'round')}, ${count(tournament.entryCount, 'player')})`;
}

/** The scores go into the history, from where `undo` can bring them back. The details go there in words. */
function removePlayer(db: GolfDatabase, command: number, target: Target & { player: StoredPlayer }): void {
  const { tournament, player } = target;
  for (const round of target.round ? [target.round] : tournament.rounds) {
    const book = new ScoreBook(db, round);
    for (const hole of upTo(round.pars.length)) book.set(command, player.id, hole, null);
    book.total();
  }
  if (target.round) return;
  const [entry] = eachEntry(db, tournament, { playerIds: [player.id] });
  const details = entry && describeDetails(entry);
  if (details) recordNotes(db, command, tournament.id, [`${player.name} had ${details}`]);
  dropEntries(db, tournament, [player.id], tournament.rounds);
}

/** The statuses that arose in the round go with it, and so do the players who came with it alone. */
function removeRound(
  db: GolfDatabase,
  command: number,
  tournament: StoredTournament,
  round: StoredRound,
): void {
  const others = tournament.rounds.filter(({ id }) => id !== round.id);
  const dropped = dropEntries(db, tournament, cameWith(db, tournament, round), others);
  const cleared = db.run(
    db.kysely
      .updateTable('entries')
      .set({ status: null, status_round: null })
      .where('tournament_id', '=', tournament.id)
      .where('status_round', '=', round.number),
  );
  removeRoundRows(db, round);

  const notes = [
    ...(dropped > 0 ? [`Removed ${count(dropped, 'player')} who came with round ${round.number} alone`] : []),
    ...(cleared > 0 ? [`Cleared the status of ${count(cleared, 'player')} from round ${round.number}`] : []),
  ];
  recordNotes(db, command, tournament.id, notes);
  for (const note of notes) db.note(`${note}.`);
}

/** Those entered by a file of the round's scores, which may be the wrong one, and not by a start sheet. */
function cameWith(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): number[] {
  const imports = db.kysely.selectFrom('imports').select('command_id');
  const entries = db.all(
    db.kysely
      .selectFrom('entries')
      .select('player_id')
      .where('tournament_id', '=', tournament.id)
      .where('entered_by', 'in', imports.where('round_id', '=', round.id).where('scores', '>', 0))
      // Where one command brought several rounds, only a card tells which of them a player came with.
      .where((eb) =>
        eb('entered_by', 'not in', imports.where('round_id', '!=', round.id)).or(
          'player_id',
          'in',
          db.kysely.selectFrom('cards').select('player_id').where('round_id', '=', round.id),
        ),
      ),
  );
  return entries.map((entry) => entry.player_id);
}

function removeRoundRows(db: GolfDatabase, round: StoredRound): void {
  for (const table of ['hole_scores', 'cards', 'changes', 'imports', 'round_holes'] as const) {
    db.run(db.kysely.deleteFrom(table).where('round_id', '=', round.id));
  }
  db.run(db.kysely.deleteFrom('rounds').where('id', '=', round.id));
}

function removeTournament(db: GolfDatabase, tournament: StoredTournament): void {
  for (const round of tournament.rounds) removeRoundRows(db, round);
  for (const table of ['entries', 'notes'] as const) {
    db.run(db.kysely.deleteFrom(table).where('tournament_id', '=', tournament.id));
  }
  db.run(db.kysely.deleteFrom('tournaments').where('id', '=', tournament.id));
}

export function dropUnusedPlayers(db: GolfDatabase): void {
  let unused = db.kysely.deleteFrom('players');
  for (const table of ['entries', 'changes'] as const) {
    unused = unused.where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom(table).select('player_id').whereRef('player_id', '=', 'players.id'))),
    );
  }
  db.run(unused);
}
