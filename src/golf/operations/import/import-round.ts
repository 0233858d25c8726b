import { basename } from 'node:path';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import type { GolfDatabase } from '../../store/database.js';
import { storePlayers } from '../../store/players.js';
import { courseId, type RoundSetup, type StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { enterPlayers } from '../write/entry.js';
import { recordNotes } from '../write/journal.js';
import { type Swap, swapOf } from '../write/overwritten.js';
import { describeSetupChanges, saveRound } from '../write/round.js';
import { Merge } from './merge.js';
import { cardWarnings, newcomerWarnings, refuseDifferences, refuseOtherEvent } from './objections.js';
import type { NumberedSource } from './plan.js';
import { changedSetup, newSetup, setupOf } from './setup.js';
import { type ImportOptions, type OnProgress, shareProgress } from './sources.js';

/** One file of an import in progress. */
export interface FileImport {
  db: GolfDatabase;
  command: number;
  options: ImportOptions;
  source: NumberedSource;
  /** Receives what the user should know. */
  notes: string[];
  /** The ids of the tournaments that the command has created. */
  created: Set<number>;
}

export interface RoundImport extends FileImport {
  tournament: StoredTournament;
  number: number;
  given: FileRound;
  onProgress: OnProgress;
}

export interface ImportedRound {
  file: string;
  tournament: string;
  round: number;
  course: string;
  /** Those in the file. */
  players: number;
  /** Numbers of scores. */
  added: number;
  changed: number;
  removed: number;
}

export interface RoundOutcome {
  imported: ImportedRound;
  /** Its row of `imports`. */
  importId: number;
  /** The name key and the id of each of the file's players. */
  keys: readonly string[];
  ids: Uint32Array;
  /** Missing for a new round. */
  setup: Swap<RoundSetup> | undefined;
}

/** How a large round's time divides between storing its players, its scores and its cards. */
const STEPS = [1, 4, 1];

/** Brings one round of a file into a tournament. */
export function importRound(job: RoundImport): RoundOutcome {
  const { db, command, options, source, tournament, number, given, notes } = job;
  const stored = tournament.rounds.find((round) => round.number === number);
  const setup = placed(given, () =>
    stored ? changedSetup(db, stored, given) : newSetup(db, tournament, number, given),
  );
  const progressOf = (step: number): OnProgress => shareProgress(STEPS, step, job.onProgress);
  const ids = storePlayers(db, given.cards.names, given.cards.keys, progressOf(0));
  const replaces = Boolean(options.replace) && !given.namesOnly;
  const merge = new Merge(db, stored, setup.pars.length, given.cards, ids, replaces);
  if (stored && options.tournament === undefined) refuseOtherEvent(job, merge, ids);
  if (stored && !options.replace) refuseDifferences(job, merge, stored, setup);

  const round = saveSetup(job, stored, setup);
  notes.push(...cardWarnings(job, merge), ...newcomerWarnings(job, ids));
  enterPlayers(db, tournament.id, ids.toSorted(), command);
  merge.writeScores(round, progressOf(1));
  merge.writeCards(round, progressOf(2));

  const [added, changed, removed] = [merge.added, merge.differing.count, replaces ? merge.lacking.count : 0];
  const where = { file: source.path, tournament: tournament.name, round: number, course: round.course };
  return {
    imported: { ...where, players: ids.length, added, changed, removed },
    importId: recordImport(job, stored ?? round, merge, added + changed + removed),
    keys: given.cards.keys,
    ids,
    setup: stored && swapOf(setupOf(stored), setupOf(round)),
  };
}

function saveSetup(job: RoundImport, stored: StoredRound | undefined, setup: RoundSetup): StoredRound {
  const { db, command, tournament, number, given, notes } = job;
  if (courseId(db, setup.course) === undefined) notes.push(`Created the course ${quote(setup.course)}.`);
  const round = placed(given, () => saveRound(db, tournament.id, number, setup));
  const changes = stored ? describeSetupChanges(stored, round) : [];
  recordNotes(db, command, tournament.id, changes);
  notes.push(...changes.map((change) => `${change}.`));
  return round;
}

/** Names the file in a refusal that does not know it. */
function placed<Value>({ place }: FileRound, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
  }
}

/** Puts the file in the history, and each of its scores unless they are the round's first. */
function recordImport(job: RoundImport, before: StoredRound, merge: Merge, scores: number): number {
  const { db, command, source } = job;
  const anyChange = db.kysely.selectFrom('changes').select('id').where('round_id', '=', before.id);
  const listed = before.hasScores || db.get(anyChange) !== undefined;
  const record = { command_id: command, round_id: before.id };
  const row = {
    ...record,
    file: basename(source.path),
    sha256: source.sha256,
    scores,
    listed: Number(listed),
  };
  const { id } = db.one(db.kysely.insertInto('imports').values(row).returning('id'));
  if (listed) merge.list({ ...record, import_id: id });
  return id;
}
