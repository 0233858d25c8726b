import { basename } from 'node:path';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import type { FileRound } from '../../formats/score-file.js';
import type { GolfDatabase } from '../database.js';
import { enterPlayers } from '../edit/entry.js';
import { describeChanges, recordNotes } from '../edit/journal.js';
import { SETUP_LABELS, saveRound } from '../edit/round.js';
import type { ReplacedSetup } from '../edit/undo.js';
import { eachEntry } from '../field.js';
import { storePlayers } from '../players.js';
import { courseId, type RoundSetup, type StoredRound } from '../rounds.js';
import type { StoredTournament } from '../tournaments.js';
import { Merge, Tally } from './merge.js';
import { changedSetup, newSetup, setupDifferences, setupOf } from './setup.js';
import type { ImportOptions, OnProgress, Source } from './sources.js';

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

export interface RoundImport {
  db: GolfDatabase;
  command: number;
  options: ImportOptions;
  source: Source;
  tournament: StoredTournament;
  number: number;
  given: FileRound;
  /** Receives what the user should know. */
  notes: string[];
  onProgress: OnProgress;
}

/** Brings one round of a file into a tournament. Returns what it did, and the id of each of its players. */
export function importRound(job: RoundImport): { imported: ImportedRound; ids: Uint32Array } {
  const { db, command, options, source, tournament, number, given, notes } = job;
  const stored = tournament.rounds.find((round) => round.number === number);
  const setup = placed(given, () =>
    stored ? changedSetup(stored, given) : newSetup(db, tournament, number, given),
  );
  const ids = storePlayers(db, given.cards.names, given.cards.keys);
  const replaces = Boolean(options.replace) && !given.namesOnly;
  const merge = new Merge(db, stored, setup.pars.length, given.cards, ids, replaces);
  if (stored && options.tournament === undefined) refuseOtherEvent(job, merge, ids);
  if (stored && !options.replace) refuseDifferences(job, merge, setupDifferences(stored, setup));

  if (courseId(db, setup.course) === undefined) notes.push(`Created the course ${quote(setup.course)}.`);
  const listed = stored !== undefined && (hasHistory(db, stored) || Boolean(options.replace));
  const round = placed(given, () => saveRound(db, tournament.id, number, setup));
  const changes = stored
    ? describeChanges(SETUP_LABELS, stored, round).map((text) => `Round ${number}: ${text}`)
    : [];
  recordNotes(db, command, tournament.id, changes);
  notes.push(...changes.map((change) => `${change}.`), ...warnings(given, round, merge));

  enterPlayers(db, tournament.id, ids.toSorted(), command);
  merge.write(round, job.onProgress);
  const counts = {
    added: merge.added,
    changed: merge.differing.count,
    removed: replaces ? merge.lacking.count : 0,
  };
  const record = { command_id: command, round_id: round.id };
  const row = {
    ...record,
    file: basename(source.path),
    sha256: source.sha256,
    scores: counts.added + counts.changed + counts.removed,
    listed: Number(listed),
    replaced:
      stored && options.replace && changes.length > 0 ? replacedSetup(setupOf(stored), setupOf(round)) : null,
  };
  const { id } = db.one(db.kysely.insertInto('imports').values(row).returning('id'));
  if (listed) merge.list({ ...record, import_id: id });

  const where = { file: source.path, tournament: tournament.name, round: number, course: round.course };
  return { imported: { ...where, players: ids.length, ...counts }, ids };
}

function replacedSetup(before: RoundSetup, after: RoundSetup): string {
  return JSON.stringify({ before, after } satisfies ReplacedSetup);
}

/** Names the file in a refusal that does not know it. */
function placed<Value>({ place }: FileRound, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
  }
}

function hasHistory(db: GolfDatabase, round: StoredRound): boolean {
  return (
    round.hasScores ||
    db.get(db.kysely.selectFrom('changes').select('id').where('round_id', '=', round.id)) !== undefined
  );
}

function indented({ count, examples }: Pick<Tally, 'count' | 'examples'>): string {
  const more = count > examples.length ? [`and ${count - examples.length} more`] : [];
  return [...examples, ...more].map((line) => `  ${line}\n`).join('');
}

/** A file that only shares a tournament's name must not be mixed into it. */
function refuseOtherEvent(
  { db, options, tournament, number, given }: RoundImport,
  merge: Merge,
  ids: Uint32Array,
): void {
  const absent = new Tally();
  for (const { name } of eachEntry(db, tournament, { playerIds: merge.absent })) absent.add(() => name);
  const [anyEntered] = eachEntry(db, tournament, { playerIds: [...ids] });
  const lacking = options.replace ? new Tally() : merge.lacking;
  const isStrangers = tournament.entryCount > 0 && ids.length > 0 && !anyEntered;
  if (absent.count === 0 && lacking.count === 0 && !isStrangers) return;

  const what = absent.count > 0 || isStrangers ? 'players' : 'scores';
  throw new Refusal(
    `${given.place} lacks ${what} that round ${number} of ${quote(tournament.name)} has, so it may be another event:\n` +
      indented(what === 'players' ? absent : lacking) +
      `Use --tournament with a new name to keep both, or with ${quote(tournament.name)} to add to it.` +
      (what === 'scores' ? " Use --replace to take the file's cards." : ''),
  );
}

function refuseDifferences(
  { tournament, number, given }: RoundImport,
  { differing }: Merge,
  setup: string[],
): void {
  if (setup.length === 0 && differing.count === 0) return;
  throw new Refusal(
    `${given.place}: Round ${number} of ${quote(tournament.name)} already has other ${setup.length ? 'details' : 'scores'}:\n` +
      indented({ count: setup.length + differing.count, examples: [...setup, ...differing.examples] }) +
      "Use --replace to take the file's side, or --tournament with a new name to keep both.",
  );
}

function warnings(
  { place }: FileRound,
  round: StoredRound,
  { unfinished, notBegun, added }: Merge,
): string[] {
  const warning = ({ count: players, examples }: Tally, what: string): string[] => {
    const names = examples.slice(0, 5).join(', ') + (players > 5 ? ', ...' : '');
    return players > 0
      ? [`${place}: Round ${round.number} has ${count(players, 'player')} with ${what}: ${names}`]
      : [];
  };
  return [...warning(unfinished, 'an unfinished card'), ...(added > 0 ? warning(notBegun, 'no scores') : [])];
}
