import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import type { GolfDatabase } from '../database.js';
import { playerNamed, type StoredPlayer } from '../players.js';
import { roundNumbered, type StoredRound } from '../rounds.js';
import { recountEntries } from '../totals.js';
import { type StoredTournament, tournamentNamed } from '../tournaments.js';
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
  description: string;
}

function targetOf(db: GolfDatabase, deletion: Deletion): Target {
  const tournament = tournamentNamed(db, deletion.tournament);
  const round = deletion.round === undefined ? undefined : roundNumbered(tournament, deletion.round);
  const player = deletion.player === undefined ? undefined : playerNamed(db, tournament, deletion.player);
  const name = quote(tournament.name);
  if (round && !player && tournament.rounds.length === 1) {
    throw new Refusal(
      `Round ${round.number} is the only round of ${name}. Leave out --round to delete the tournament.`,
    );
  }
  const describe = (): string => {
    if (player)
      return round
        ? `${player.name}'s card in round ${round.number} of ${name}`
        : `${player.name} from ${name}`;
    if (round) return `round ${round.number} of ${name} (${count(round.cardCount, 'card')})`;
    return `${name} (${count(tournament.rounds.length, 'round')}, ${count(tournament.entryCount, 'player')})`;
  };
  return { tournament, round, player, description: describe() };
}

/** What a deletion would remove, in words. */
export function describeDeletion(db: GolfDatabase, deletion: Deletion): string {
  return db.read(() => targetOf(db, deletion).description);
}

export function remove(db: GolfDatabase, deletion: Deletion): Promise<string> {
  return db.write(() => {
    const { tournament, round, player, description } = targetOf(db, deletion);
    if (player || round) {
      const command = recordCommand(db, 'delete');
      recordNotes(db, command, tournament.id, [`Deleted ${description}`]);
      if (player) removePlayer(db, command, tournament, round, player);
      else if (round) removeRound(db, tournament, round);
      recountEntries(db, tournament.id);
    } else removeTournament(db, tournament);
    dropUnusedCourses(db);
    dropUnusedPlayers(db);
    return description;
  });
}

/** The scores go into the history, from where `undo` can bring them back. */
function removePlayer(
  db: GolfDatabase,
  command: number,
  tournament: StoredTournament,
  only: StoredRound | undefined,
  player: StoredPlayer,
): void {
  for (const round of only ? [only] : tournament.rounds) {
    const book = new ScoreBook(db, round);
    for (const hole of upTo(round.pars.length)) book.set(command, player.id, hole, null);
    book.total();
  }
  if (only) return;
  db.run(
    db.kysely
      .deleteFrom('entries')
      .where('tournament_id', '=', tournament.id)
      .where('player_id', '=', player.id),
  );
}

/** The statuses that arose in the round go with it, and so do the players that came with its files alone. */
function removeRound(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): void {
  const { kysely } = db;
  const others = tournament.rounds.map(({ id }) => id).filter((id) => id !== round.id);
  const withCardIn = (ids: number[]) =>
    kysely.selectFrom('cards').select('player_id').where('round_id', 'in', ids);
  db.run(
    kysely
      .deleteFrom('entries')
      .where('tournament_id', '=', tournament.id)
      .where(
        'entered_by',
        'in',
        kysely.selectFrom('imports').select('command_id').where('round_id', '=', round.id),
      )
      .where('player_id', 'in', withCardIn([round.id]))
      .where('player_id', 'not in', withCardIn(others)),
  );
  db.run(
    kysely
      .updateTable('entries')
      .set({ status: null, status_round: null })
      .where('tournament_id', '=', tournament.id)
      .where('status_round', '=', round.number),
  );
  removeRoundRows(db, round);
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
