import type { Notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { ignoredNotices } from '../../files/ignored.js';
import type { TableReading } from '../../files/score-file.js';
import { saveAnswers } from '../../store/answers.js';
import type { Change } from '../../store/changes.js';
import type { GolfDatabase } from '../../store/database.js';
import { getRow } from '../../store/rows.js';
import { identified } from '../members/identify.js';
import { type ImportedMembers, importMembers } from '../members/list.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { type Job, record } from '../write/command.js';
import { CasualImport, type ImportedCasual } from './casual.js';
import { contestHeadings, unenteredNotices } from './contest-entries.js';
import { type ImportedCourse, importCourses } from './courses.js';
import { type Event, eventsOf } from './events.js';
import { importFile, overwrittenNotices } from './import-file.js';
import type { ImportedRound } from './job.js';
import { numberRounds } from './numbers.js';
import { withParWarningsJoined } from './objections.js';
import { type EarlierImport, planImport } from './plan.js';
import { type Batch, type ImportOptions, type OnProgress, type Source, shareProgress } from './sources.js';
import { likelyMisspellings, newcomersIn, respelt } from './spellings.js';

interface Stored {
  imported: ImportedRound[];
  skipped: EarlierImport[];
  casual: ImportedCasual[];
  courses: ImportedCourse[];
  members: ImportedMembers[];
}

export interface ImportSummary extends Stored {
  dryRun: boolean;
  /** In a dry run, the players who would be new to the database. Like the notices, it is not in the JSON. */
  readonly newPlayers?: string[];
  /** Warnings, and what was created or overwritten. */
  notes: string[];
  /** How each table of each spreadsheet was read. */
  tables: TableReading[];
}

/** Stores files that have been read, as one command: all of them, or none. */
export function storeBatch(db: GolfDatabase, batch: Batch, onProgress: OnProgress): Noted<ImportSummary> {
  const { sources, options } = batch;
  const sizes = sources.map((source) => source.bytes);
  const storing = new Storing(options);
  let overwritten: Notice[] = [];

  const work = (job: Job) => {
    for (const [at, source] of sources.entries())
      storing.file(job, source, shareProgress(sizes, at, onProgress));
    return { tournament: null };
  };
  const worded = (changes: Iterable<Change>, { command }: Job): Change[] => {
    const { created, opened } = storing;
    const kept = withoutNewcomers(
      db,
      [...changes].filter(({ round_id }) => !opened.has(round_id ?? 0)),
      command,
    );
    const isNew = ({ tournament_id, round_id, before }: Change): boolean =>
      created.has(tournament_id ?? 0) || (tournament_id === null && round_id === null && !before);
    overwritten = overwrittenNotices(
      db,
      kept.filter((change) => !isNew(change)),
    );
    return kept;
  };
  const edit = record(db, options.replace ? 'import --replace' : 'import', work, {
    worded,
    skipsHoles: true,
  });
  if (edit.id !== null)
    saveAnswers(
      db,
      edit.id,
      sources.flatMap(({ answers = [] }) => answers),
    );
  const { notices } = noted({}, [...withParWarningsJoined(edit.notices), ...overwritten]);
  const tables = sources.flatMap((source) => tablesOf(source, storing.contestHeadings.get(source)));
  const summary = { dryRun: options.dryRun ?? false, ...storing.stored, notes: textsOf(notices), tables };
  return noted(Object.defineProperty(summary, 'newPlayers', { value: storing.newPlayers }), notices);
}

/** How a file's tables were read, now that its contests' columns are known. */
function tablesOf({ tables }: Source, ofContests: ReadonlySet<string> | undefined): TableReading[] {
  return tables.map((table) => ({
    ...table,
    columns: table.columns.map((column) =>
      ofContests?.has(column.heading) ? { ...column, meaning: 'Contest', why: null } : column,
    ),
  }));
}

/** Sends each file's courses, casual cards and tournaments where they go. */
class Storing {
  readonly stored: Stored = { imported: [], skipped: [], casual: [], courses: [], members: [] };
  /** The ids of the new tournaments, and of the new casual rounds. */
  readonly created = new Set<number>();
  readonly opened = new Set<number>();
  readonly newPlayers: string[] = [];
  /** By file, the headings of the columns that were contests'. */
  readonly contestHeadings = new Map<Source, Set<string>>();
  private nextRound: number;

  constructor(private readonly options: ImportOptions) {
    this.nextRound = options.round ?? 1;
  }

  file(job: Job, read: Source, onProgress: OnProgress): void {
    const { options, stored } = this;
    if (read.members) {
      job.notices.push(...ignoredNotices(read), ...read.notices);
      stored.members.push(importMembers(job, read.path, read.members));
      return;
    }
    const notices = [...read.notices];
    const source = respelt(job.db, identified(job, read, notices), notices);
    notices.push(...likelyMisspellings(job.db, source));
    if (options.dryRun) this.newPlayers.push(...newcomersIn(job.db, source));
    const [start, skipped] = [job.notices.length, stored.skipped.length];
    const isCasual = source.rounds.some(({ casual }) => casual);
    if (source.rounds.length + source.courses.length === 0) {
      throw new Refusal(`${source.path} has a header, but no cards under it.`);
    }
    stored.courses.push(...importCourses(job, source, options));
    if (isCasual) stored.casual.push(new CasualImport({ ...job, options, source }, this.opened).run());
    const events = isCasual || source.rounds.length === 0 ? [] : eventsOf(job.db, source, options);
    const shares = events.map(() => 1);
    for (const [at, event] of events.entries()) this.event(job, event, shareProgress(shares, at, onProgress));
    const headings = new Set(events.flatMap((event) => contestHeadings(job.db, read, event.tournament)));
    this.contestHeadings.set(read, headings);
    const isAllSkipped = events.length > 0 && stored.skipped.length - skipped === events.length;
    if (!isAllSkipped) job.notices.splice(start, 0, ...ignoredNotices(read, headings), ...notices);
  }

  private event(job: Job, event: Event, onProgress: OnProgress): void {
    const { options, stored, created } = this;
    // In a tournament that is named, the files follow on from each other.
    const followsOn = options.tournament !== undefined && !event.isOneOfSeveral;
    const first = followsOn ? this.nextRound : (options.round ?? 1);
    const source = numberRounds(job, event, { first, isNamed: options.tournament !== undefined });
    if (followsOn) this.nextRound = Math.max(...source.numbers.values()) + 1;
    const plan = planImport(job.db, source, options);
    job.notices.push(...plan.notices);
    if (plan.skipped) job.notices.push(...unenteredNotices(job.db, source, plan.skipped.tournament));
    if (plan.skipped) stored.skipped.push(plan.skipped);
    else stored.imported.push(...importFile({ ...job, options, source, created }, plan, onProgress));
  }
}

/** The details of a player whom the import entered have overwritten nothing. */
function withoutNewcomers(db: GolfDatabase, changes: Change[], command: number): Change[] {
  return changes.filter(({ subject, tournament_id, player_id }) => {
    if (subject === 'players') return false;
    return player_id === null || getRow(db, 'entries', { player_id, tournament_id })?.entered_by !== command;
  });
}
