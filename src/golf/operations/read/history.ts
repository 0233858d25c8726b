import { sql } from 'kysely';
import { count } from '../../../words.js';
import { nameKey } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { type StoredPlayer, selectPlayer } from '../../store/players.js';
import { roundNumbered } from '../../store/rounds.js';
import { type Selector, selectTournament } from '../../store/tournaments.js';
import type { ScoreChange } from '../write/journal.js';

export interface Recorded {
  /** The command's, which `undo` takes. */
  id: number;
  at: string;
  /** `score`, `web`, `undo 3`, `import medal.csv` and so on. */
  source: string;
}

export interface Change extends Recorded, ScoreChange {}

export interface Note extends Recorded {
  text: string;
}

export interface History {
  tournament: string;
  /** Each file, and each change to anything but a score. */
  notes: Note[];
  /** Oldest first, read from the database as they are asked for. */
  changes: Iterable<Change>;
}

export interface HistoryOptions extends Selector {
  player?: string | undefined;
  round?: number | undefined;
}

const SOURCE = sql<string>`m.kind || coalesce(' ' || m.undoes, '')`;
const SOURCE_WITH_FILE = sql<string>`${SOURCE} || coalesce(' ' || i.file, '')`;

export function history(db: GolfDatabase, options: HistoryOptions): History {
  const tournament = selectTournament(db, options);
  const rounds = options.round === undefined ? tournament.rounds : [roundNumbered(tournament, options.round)];
  const roundIds = rounds.map((round) => round.id);
  const player =
    options.player === undefined
      ? undefined
      : (playerWithChanges(db, roundIds, options.player) ?? selectPlayer(db, tournament, options.player));

  const changes = db.kysely
    .selectFrom('changes as c')
    .innerJoin('commands as m', 'm.id', 'c.command_id')
    .innerJoin('players as p', 'p.id', 'c.player_id')
    .innerJoin('rounds as r', 'r.id', 'c.round_id')
    .leftJoin('imports as i', 'i.id', 'c.import_id')
    .select(['m.id', 'm.at', SOURCE_WITH_FILE.as('source')])
    .select(['p.name as player', 'r.number as round', 'c.hole', 'c.before', 'c.after'])
    .where('c.round_id', 'in', roundIds)
    .orderBy('c.id');
  // Notes are words, so they concern the player and the round that they name.
  const namesRound = options.round === undefined ? undefined : new RegExp(`round ${options.round}\\b`, 'i');
  const edits = editNotes(db, tournament.id).filter(
    ({ text }) => text.includes(player?.name ?? '') && (namesRound?.test(text) ?? true),
  );
  return {
    tournament: tournament.name,
    notes: [...fileNotes(db, roundIds), ...edits].sort((a, b) => a.id - b.id),
    changes: {
      [Symbol.iterator]: () => db.iterate(player ? changes.where('p.id', '=', player.id) : changes),
    },
  };
}

/** By whole name. Unlike the field, the history still has the players who were deleted. */
function playerWithChanges(db: GolfDatabase, roundIds: number[], name: string): StoredPlayer | undefined {
  return db.get(
    db.kysely
      .selectFrom('players as p')
      .innerJoin('changes as c', 'c.player_id', 'p.id')
      .selectAll('p')
      .where('p.key', '=', nameKey(name))
      .where('c.round_id', 'in', roundIds),
  );
}

function fileNotes(db: GolfDatabase, roundIds: number[]): Note[] {
  const files = db.all(
    db.kysely
      .selectFrom('imports as i')
      .innerJoin('commands as m', 'm.id', 'i.command_id')
      .innerJoin('rounds as r', 'r.id', 'i.round_id')
      .select(['m.id', 'm.at', SOURCE_WITH_FILE.as('source'), 'r.number', 'i.scores', 'i.listed'])
      .where('i.round_id', 'in', roundIds)
      .orderBy('i.id'),
  );
  return files.map(({ number, scores, listed, ...recorded }) => ({
    ...recorded,
    text: `Round ${number}: ${listed || scores === 0 ? '' : 'its first '}${count(scores, 'score')}`,
  }));
}

function editNotes(db: GolfDatabase, tournamentId: number): Note[] {
  return db.all(
    db.kysely
      .selectFrom('notes as n')
      .innerJoin('commands as m', 'm.id', 'n.command_id')
      .select(['m.id', 'm.at', SOURCE.as('source'), 'n.text'])
      .where('n.tournament_id', '=', tournamentId)
      .orderBy('n.id'),
  );
}
