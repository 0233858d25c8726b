import { sql } from 'kysely';
import { count } from '../../../words.js';
import type { Result } from '../../scoring/result.js';
import type { GolfDatabase } from '../database.js';
import { selectPlayer } from '../players.js';
import { roundNumbered } from '../rounds.js';
import { type Selector, selectTournament } from '../tournaments.js';

export interface Recorded {
  /** The command's, which `undo` takes. */
  id: number;
  at: string;
  /** `score`, `web`, `undo 3`, `import medal.csv` and so on. */
  source: string;
}

export interface Change extends Recorded {
  player: string;
  round: number;
  hole: number;
  before: Result | null;
  after: Result | null;
}

export interface History {
  tournament: string;
  /** Each file, and each change to anything but a score. */
  notes: (Recorded & { text: string })[];
  /** Oldest first, read from the database as they are asked for. */
  changes: Iterable<Change>;
}

export interface HistoryOptions extends Selector {
  player?: string | undefined;
  round?: number | undefined;
}

const SOURCE = sql<string>`m.kind || coalesce(' ' || m.undoes, '')`;

export function history(db: GolfDatabase, options: HistoryOptions): History {
  const tournament = selectTournament(db, options);
  const rounds = options.round === undefined ? tournament.rounds : [roundNumbered(tournament, options.round)];
  const roundIds = rounds.map((round) => round.id);
  const sourceWithFile = sql<string>`${SOURCE} || coalesce(' ' || i.file, '')`.as('source');

  let changes = db.kysely
    .selectFrom('changes as c')
    .innerJoin('commands as m', 'm.id', 'c.command_id')
    .innerJoin('players as p', 'p.id', 'c.player_id')
    .innerJoin('rounds as r', 'r.id', 'c.round_id')
    .leftJoin('imports as i', 'i.id', 'c.import_id')
    .select([
      'm.id',
      'm.at',
      sourceWithFile,
      'p.name as player',
      'r.number as round',
      'c.hole',
      'c.before',
      'c.after',
    ])
    .where('c.round_id', 'in', roundIds)
    .orderBy('c.id');
  if (options.player !== undefined)
    changes = changes.where('p.id', '=', selectPlayer(db, tournament, options.player).id);

  const files = db
    .all(
      db.kysely
        .selectFrom('imports as i')
        .innerJoin('commands as m', 'm.id', 'i.command_id')
        .innerJoin('rounds as r', 'r.id', 'i.round_id')
        .select(['m.id', 'm.at', sourceWithFile, 'r.number', 'i.scores', 'i.listed'])
        .where('i.round_id', 'in', roundIds)
        .orderBy('i.id'),
    )
    .map(({ number, scores, listed, ...recorded }) => ({
      ...recorded,
      text: `Round ${number}: ${listed || scores === 0 ? '' : 'its first '}${count(scores, 'score')}`,
    }));
  const edits = db.all(
    db.kysely
      .selectFrom('notes as n')
      .innerJoin('commands as m', 'm.id', 'n.command_id')
      .select(['m.id', 'm.at', SOURCE.as('source'), 'n.text'])
      .where('n.tournament_id', '=', tournament.id)
      .orderBy('n.id'),
  );
  return {
    tournament: tournament.name,
    notes: [...files, ...edits].sort((a, b) => a.id - b.id),
    changes: { [Symbol.iterator]: () => db.iterate(changes) },
  };
}
