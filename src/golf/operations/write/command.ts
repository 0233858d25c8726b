import type { Notice } from '../../../advice.js';
import { count } from '../../../words.js';
import { type Change, detailChanges, lastChange } from '../../store/changes.js';
import type { GolfDatabase } from '../../store/database.js';
import { countScoreChanges, saveNotes, scoreChanges } from '../../store/history.js';
import { beginCommand, endCommand } from '../../store/journal.js';
import type { CommandKind } from '../../store/schema.js';
import { refreshCaches } from '../../store/totals.js';
import { type Noted, noted } from '../notices.js';
import { reworkNotices } from './league.js';
import { describeChanges, describeScores, type Wording } from './wording.js';

/** A command that is writing. */
export interface Job {
  db: GolfDatabase;
  /** Its ID in the history. */
  command: number;
  /** Receives what the user should know. */
  notices: Notice[];
  /** Puts a sentence in a tournament's history, or with `null` in the database's. */
  say(tournamentId: number | null, text: string): void;
  /** Brings the cached totals and counts up to date, for work that reads them. The end does so too. */
  settle(): void;
  /** Does work that follows from the command's own, and that the history need not put into words. */
  quietly(work: () => void): void;
}

/** What a command changed, in words. */
export interface Edit {
  /** What `undo` takes, or `null` if nothing changed. */
  id: number | null;
  tournament: string | null;
  changes: string[];
}

export interface RecordOptions {
  undoes?: { id: number; origin: number };
  /** The journal's entries that the history is to word. A command that says it all itself keeps none. */
  worded?: (changes: Iterable<Change>, job: Job) => Change[];
  /** Leaves the holes out of the words that are returned. */
  skipsHoles?: boolean;
}

export const SAYS_IT_ITSELF: RecordOptions = { worded: () => [], skipsHoles: true };

const HOLE_LINES = 10;

/** Runs work as one command of the history. Every write goes through here, inside a transaction. */
export function record<Outcome extends { tournament: string | null }>(
  db: GolfDatabase,
  kind: CommandKind,
  work: (job: Job) => Outcome,
  { undoes, worded = (all) => [...all], skipsHoles }: RecordOptions = {},
): Noted<Omit<Edit, keyof Outcome> & Outcome> {
  const start = lastChange(db);
  const said: Wording[] = [];
  const quiet: [after: number, last: number][] = [];
  const job: Job = {
    db,
    command: beginCommand(db, kind, undoes),
    notices: [],
    say: (tournamentId, text) => void said.push([tournamentId, text]),
    settle: () => refreshCaches(db),
    quietly(step) {
      const after = lastChange(db);
      step();
      if (lastChange(db) > after) quiet.push([after, lastChange(db)]);
    },
  };
  const outcome = work(job);
  job.settle();
  job.notices.push(...reworkNotices(db, start));
  function* told(): Generator<Change> {
    for (const change of detailChanges(db, job.command))
      if (!quiet.some(([after, last]) => change.id > after && change.id <= last)) yield change;
  }
  // First, since `worded` may say more.
  const described = describeChanges(db, worded(told(), job));
  const notes = [...said, ...described];
  saveNotes(db, job.command, notes);
  const changes = [
    ...(skipsHoles ? [] : describeHoles(db, job.command)),
    ...new Set(notes.map(([, text]) => text)),
  ];
  const edit: Edit = { id: endCommand(db, job.command) ? job.command : null, tournament: null, changes };
  return noted({ ...edit, ...outcome }, job.notices);
}

/** More than a card's holes, or than `most` lines, are only counted. */
export function describeHoles(db: GolfDatabase, command: number, most = HOLE_LINES): string[] {
  const holes = countScoreChanges(db, command);
  if (holes === 0) return [];
  const lines = holes > 18 ? undefined : [...describeScores(scoreChanges(db, { command }))];
  return lines && lines.length <= most ? lines.map(({ text }) => text) : [`${count(holes, 'hole')} changed`];
}
