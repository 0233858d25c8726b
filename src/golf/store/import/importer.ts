import { parse } from 'node:path';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import type { FileRound } from '../../formats/score-file.js';
import { nameKey, parseName } from '../../scoring/names.js';
import { DEFAULT_RULES, type EntryDetails, MAX_ROUNDS } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../database.js';
import { changeDetails } from '../edit/entry.js';
import { recordCommand, recordNotes } from '../edit/journal.js';
import { createTournament, saveRules } from '../edit/rules.js';
import { entrants } from '../players.js';
import { findTournament, loadTournament, type StoredTournament } from '../tournaments.js';
import { type ImportedRound, importRound } from './import-round.js';
import {
  type Batch,
  type ImportOptions,
  type OnProgress,
  readBatch,
  type Source,
  shareProgress,
} from './sources.js';

/** Where a file's bytes were imported before. */
export interface EarlierImport {
  file: string;
  tournament: string;
  rounds: number[];
}

export interface ImportSummary {
  dryRun: boolean;
  imported: ImportedRound[];
  skipped: EarlierImport[];
  /** Warnings, and what was created or overwritten. */
  notes: string[];
}

/**
 * Imports course files and spreadsheets as `golf import` does: all of them, or none.
 *
 * @example
 * await importFiles(db, ['saturday.csv', 'sunday.csv'], { tournament: 'Club Championship', cut: 8 });
 */
export async function importFiles(
  db: GolfDatabase,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportSummary> {
  return storeBatch(db, await readBatch(paths, options, () => {}), () => {});
}

export function storeBatch(
  db: GolfDatabase,
  { sources, options }: Batch,
  onProgress: OnProgress,
): Promise<ImportSummary> {
  const summary: ImportSummary = { dryRun: options.dryRun ?? false, imported: [], skipped: [], notes: [] };
  const sizes = sources.map((source) => source.bytes);
  const store = (): ImportSummary => {
    let command: number | undefined;
    let next = options.round ?? 1;
    for (const [at, source] of sources.entries()) {
      const numbers = new Map<FileRound, number>();
      if (options.tournament === undefined) next = options.round ?? 1;
      for (const round of source.rounds) {
        numbers.set(round, round.number ?? next);
        next = (round.number ?? next) + 1;
      }
      if (Math.max(...numbers.values()) > MAX_ROUNDS) {
        throw new Refusal(
          `${source.path} goes past the limit of ${MAX_ROUNDS} rounds. Start another tournament.`,
        );
      }
      if (skips(db, source, [...numbers.values()], options, summary)) continue;
      command ??= recordCommand(db, options.replace ? 'import --replace' : 'import');
      importSource({ db, command, options, source, summary }, numbers, shareProgress(sizes, at, onProgress));
    }
    return summary;
  };
  return db.write(store, { dryRun: summary.dryRun });
}

/** Whether the file's bytes are already where this import would put them. */
function skips(
  db: GolfDatabase,
  source: Source,
  numbers: number[],
  options: ImportOptions,
  summary: ImportSummary,
): boolean {
  const earlier = earlierImports(db, source);
  const [first] = earlier;
  if (!first || options.replace) return false;
  const hasFlags = ['course', 'date', ...Object.keys(DEFAULT_RULES)].some(
    (flag) => options[flag as keyof ImportOptions] !== undefined,
  );
  if (options.tournament === undefined) {
    if (hasFlags)
      summary.notes.push(`${source.path}: Its flags were not applied. Use golf round or golf rules.`);
    summary.skipped.push(first);
    return true;
  }
  const key = nameKey(options.tournament);
  const same = earlier.find(
    ({ tournament, rounds }) => nameKey(tournament) === key && numbers.every((n) => rounds.includes(n)),
  );
  if (!same)
    summary.notes.push(
      `${source.path}: The same file is also round ${list(first.rounds)} of ${quote(first.tournament)}.`,
    );
  else if (!hasFlags) summary.skipped.push(same);
  return same !== undefined && !hasFlags;
}

function earlierImports(db: GolfDatabase, source: Source): EarlierImport[] {
  const rows = db.all(
    db.kysely
      .selectFrom('imports as i')
      .innerJoin('rounds as r', 'r.id', 'i.round_id')
      .innerJoin('tournaments as t', 't.id', 'r.tournament_id')
      .leftJoin('commands as undo', (join) =>
        join.onRef('undo.undoes', '=', 'i.command_id').on('i.listed', '=', 1),
      )
      .select(['t.name', 'r.number'])
      .distinct()
      .where('i.sha256', '=', source.sha256)
      .where('undo.id', 'is', null)
      .orderBy('t.id')
      .orderBy('r.number'),
  );
  return [...new Set(rows.map((row) => row.name))].map((tournament) => ({
    file: source.path,
    tournament,
    rounds: rows.filter((row) => row.name === tournament).map((row) => row.number),
  }));
}

interface SourceImport {
  db: GolfDatabase;
  command: number;
  options: ImportOptions;
  source: Source;
  summary: ImportSummary;
}

function importSource(job: SourceImport, numbers: Map<FileRound, number>, onProgress: OnProgress): void {
  const { db, command, options, source, summary } = job;
  const { notes } = summary;
  notes.push(...source.notes);
  if (
    options.round !== undefined &&
    source.rounds.some((round) => (round.number ?? options.round) !== options.round)
  ) {
    notes.push(`${source.path}: Its Round column numbers the rounds, not --round.`);
  }
  const target = tournamentFor(db, source, options);
  const ruleChanges = saveRules(db, target, options);
  recordNotes(db, command, target.id, ruleChanges);
  if (target.rounds.length > 0) notes.push(...ruleChanges.map((change) => `${change}.`));

  const entered = new Set(source.entries.size > 0 ? entrants(db, target).map((player) => player.id) : []);
  const details = new Map<number, Partial<EntryDetails>>();
  const sizes = source.rounds.map((round) => round.cards.names.length);
  for (const [at, [round, number]] of [...numbers].entries()) {
    const { imported, ids } = importRound({
      ...job,
      tournament: loadTournament(db, target.id),
      number,
      given: { ...round, course: options.course ?? round.course, date: options.date ?? round.date },
      notes,
      onProgress: shareProgress(sizes, at, onProgress),
    });
    summary.imported.push(imported);
    for (const [row, key] of source.entries.size > 0 ? round.cards.keys.entries() : []) {
      const entry = source.entries.get(key);
      const { status, round: statusRound } = entry?.status ?? {};
      if (entry)
        details.set(ids[row] ?? 0, {
          ...entry,
          status,
          statusRound: statusRound && numbers.get(statusRound),
        });
    }
  }

  const overwritten = [...changeDetails(db, target, details)].flatMap(([id, change]) =>
    entered.has(id) ? [change] : [],
  );
  recordNotes(db, command, target.id, overwritten);
  notes.push(...overwritten.slice(0, 20).map((change) => `${change}.`));
  if (overwritten.length > 20)
    notes.push(`The entries of ${overwritten.length - 20} more changed: see golf history.`);
}

/** The tournament that was named, or else the one named after the file that is on the file's course. */
function tournamentFor(db: GolfDatabase, source: Source, options: ImportOptions): StoredTournament {
  if (options.tournament !== undefined)
    return findTournament(db, options.tournament) ?? createTournament(db, options.tournament);
  const courses = source.rounds.flatMap((round) => options.course ?? round.course ?? []).map(nameKey);
  for (let copy = 1; ; copy++) {
    const name = nameAfter(source.path, copy);
    const taken = findTournament(db, name);
    if (!taken) return createTournament(db, name);
    if (courses.length === 0 || taken.rounds.some((round) => courses.includes(nameKey(round.course))))
      return taken;
  }
}

function nameAfter(path: string, copy: number): string {
  try {
    return parseName(parse(path).name + (copy > 1 ? ` (${copy})` : ''));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${path}: ${error.message} Or name the tournament with --tournament.`);
  }
}
