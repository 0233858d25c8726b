import { Refusal } from '../../refusal.js';
import { backUp } from '../../sqlite/backup.js';
import type { Rules } from '../scoring/rules.js';
import type { Round } from '../scoring/tournament.js';
import { parseRoundNumber } from '../scoring/values.js';
import type { GolfDatabase } from '../store/database.js';
import { describeBackup, type Restored, restoreDatabase } from './backups.js';
import { type CheckOptions, check } from './check.js';
import type { ImportSummary } from './import/importer.js';
import { answersIn } from './import/remembered.js';
import type { Batch, ImportOptions, OnProgress } from './import/sources.js';
import { type Keys, type KeysOptions, keys } from './keys.js';
import { editMember, type MemberOptions, reviseMembers } from './members/edit.js';
import type { Noted } from './notices.js';
import { parseChangeId } from './options/all.js';
import { ENTRY_DETAILS, ROUND_DETAILS } from './options/cards.js';
import { checked } from './options/checked.js';
import { CONTEST, OWN_RULES, SERIES } from './options/contests.js';
import { MATCH_CHANGES, RETIMING, SUBSTITUTION } from './options/draw.js';
import { ACCOUNT_ENTRY, MEMBERSHIP, POSTING } from './options/members.js';
import type { CourseTees } from './read/catalogue.js';
import type { MemberLine, Members } from './read/members.js';
import type { Selector } from './select.js';
import { type CardOptions, enterCard } from './write/card.js';
import type { Deletion } from './write/casual.js';
import type { Edit } from './write/command.js';
import { type ContestOptions, editContest } from './write/contest.js';
import { type CourseOptions, editCourse } from './write/course.js';
import { type Deleted, describeDeletion, remove } from './write/delete.js';
import { type Drawn, type DrawOptions, makeDraw } from './write/draw.js';
import { type EntryOptions, editEntry } from './write/entry.js';
import { editMatch, type MatchOptions } from './write/match.js';
import { type NewOptions, newTournament } from './write/new.js';
import { NEW_LEAGUE, type NewLeagueOptions, newLeague } from './write/new-league.js';
import { type PlayoffOptions, recordPlayoff } from './write/playoff.js';
import { type AccountOptions, addToAccount, type Posting, type PostOptions, post } from './write/post.js';
import { type Renameable, type Renaming, rename } from './write/rename.js';
import { editRound, type RoundOptions } from './write/round.js';
import { editRules, reworkHandicaps } from './write/rules.js';
import { enterScore, type ScoreOptions } from './write/score.js';
import { type Receipt, receiptForRefusal, type SentScore, storeSentScore } from './write/sent-score.js';
import { editSeries, type SeriesOptions } from './write/series.js';
import { type SubstituteOptions, substitute } from './write/substitute.js';
import { undo } from './write/undo.js';

/**
 * All that can be done to a database. Each method is named after its command, and takes the command's
 * arguments and then its flags in camel case. It is one transaction, and one entry of the history.
 *
 * @example
 * await new Committee(db).score('Ann Albatross', 7, '4', { tournament: 'Medal' });
 */
export class Committee {
  readonly #db: GolfDatabase;

  constructor(db: GolfDatabase) {
    this.#db = db;
  }

  #write<Outcome>(work: (db: GolfDatabase) => Outcome): Promise<Outcome> {
    return this.#db.write(() => work(this.#db));
  }

  /** Stores course files and spreadsheets: all of them, or none. */
  async import(
    files: string | readonly string[],
    options: ImportOptions = {},
  ): Promise<Noted<ImportSummary>> {
    const { readBatch } = await import('./import/sources.js');
    const paths = typeof files === 'string' ? [files] : files;
    return this.importRead(await readBatch(paths, options, () => {}, answersIn(this.#db)), () => {});
  }

  /** For files that were read before the database was opened. @internal */
  async importRead(batch: Batch, onProgress: OnProgress): Promise<Noted<ImportSummary>> {
    const { storeBatch } = await import('./import/importer.js');
    const options = { dryRun: batch.options.dryRun, unchecked: batch.isHuge };
    return this.#db.write(() => storeBatch(this.#db, batch, onProgress), options);
  }

  async course(name: string, options: CourseOptions = {}): Promise<Noted<Edit & CourseTees>> {
    return this.#write((db) => editCourse(db, name, checked(options)));
  }

  async member(name: string, options: MemberOptions = {}): Promise<Noted<Edit & { member: MemberLine }>> {
    return this.#write((db) => editMember(db, name, checked(options, MEMBERSHIP)));
  }

  /** Without `revise` it changes nothing. */
  async members(options: { revise?: boolean } = {}): Promise<Noted<Edit & Members>> {
    return this.#write((db) => reviseMembers(db, checked(options)));
  }

  async new(name: string, options: NewOptions = {}): Promise<Noted<Edit & { round: Round }>> {
    return this.#write((db) => newTournament(db, name, checked(options)));
  }

  /** Makes a league with its teams and a week for each round of fixtures. No one command does as much. */
  async newLeague(name: string, options: NewLeagueOptions): Promise<Noted<Edit>> {
    return this.#write((db) => newLeague(db, name, checked(options, NEW_LEAGUE)));
  }

  async round(number: number, options: RoundOptions = {}): Promise<Noted<Edit & { round: Round }>> {
    return this.#write((db) =>
      editRound(db, parseRoundNumber(String(number)), checked(options, ROUND_DETAILS)),
    );
  }

  async entry(name: string, options: EntryOptions = {}): Promise<Noted<Edit>> {
    return this.#write((db) => editEntry(db, name, checked(options, ENTRY_DETAILS)));
  }

  async rules(
    options: Selector & Partial<Rules>,
  ): Promise<Noted<Edit & { tournament: string; rules: Rules }>> {
    return this.#write((db) => editRules(db, checked(options)));
  }

  /** With `rework`, works a league's handicaps out again from the cards as they now stand. */
  async handicaps(options: Selector & { rework: true }): Promise<Noted<Edit>> {
    if (!options.rework) throw new Refusal('Only rework changes the handicaps. The repository shows them.');
    return this.#write((db) => reworkHandicaps(db, checked(options)));
  }

  /** Makes a round's groups and times, the next round of a knockout, or a league's fixtures. */
  async draw(options: DrawOptions = {}): Promise<Noted<Drawn>> {
    return this.#write((db) => makeDraw(db, checked(options, RETIMING)));
  }

  /** Gives a regular's team, match and group to another player for one round, or takes that back. */
  async substitute(name: string, options: SubstituteOptions): Promise<Noted<Edit>> {
    return this.#write((db) => substitute(db, name, checked(options, SUBSTITUTION)));
  }

  /** Adds, changes or removes a contest, or names its winners. */
  async contest(name: string, options: ContestOptions): Promise<Noted<Edit>> {
    return this.#write((db) => editContest(db, name, checked(options, { ...OWN_RULES, ...CONTEST })));
  }

  /** Adds, changes or removes a series. */
  async series(name: string, options: SeriesOptions): Promise<Noted<Edit>> {
    return this.#write((db) => editSeries(db, name, checked(options, SERIES)));
  }

  /** Puts a tournament's fees and prizes, or a series' prizes, into the players' accounts. */
  async post(options: PostOptions = {}): Promise<Noted<Posting>> {
    const db = this.#db;
    return db.write(() => post(db, checked(options, POSTING)), { dryRun: options.dryRun });
  }

  async account(name: string, options: AccountOptions): Promise<Noted<Edit & { balance: number }>> {
    return this.#write((db) => addToAccount(db, name, checked(options, ACCOUNT_ENTRY)));
  }

  async playoff(name: string, options: PlayoffOptions = {}): Promise<Noted<Edit>> {
    return this.#write((db) => recordPlayoff(db, name, checked(options)));
  }

  /** Pairs two sides, each a player, a team or players joined by ` & `, or records how their match came out. */
  async match(label: string | number, options: MatchOptions): Promise<Noted<Edit>>;
  async match(label: string | number, side: string, options: MatchOptions): Promise<Noted<Edit>>;
  async match(
    label: string | number,
    side: string,
    other: string,
    options?: MatchOptions,
  ): Promise<Noted<Edit>>;
  async match(label: string | number, ...rest: (string | MatchOptions | undefined)[]): Promise<Noted<Edit>> {
    const sides = rest.filter((each) => typeof each === 'string');
    const options = rest.find((each) => typeof each === 'object') ?? {};
    return this.#write((db) => editMatch(db, String(label), sides, checked(options, MATCH_CHANGES)));
  }

  /** `result` is strokes, shot letters, `X` for a pick-up, or `-` to clear the hole. */
  async score(
    name: string,
    hole: number,
    result: string | number,
    options: ScoreOptions = {},
  ): Promise<Noted<Edit>> {
    return this.#write((db) => enterScore(db, name, hole, String(result), checked(options)));
  }

  /** A score from the scorer's page. @internal */
  async sentScore(score: SentScore): Promise<Receipt> {
    return this.#write((db) => storeSentScore(db, score)).catch(receiptForRefusal);
  }

  async card(
    name: string,
    results: readonly (string | number)[] = [],
    options: CardOptions = {},
  ): Promise<Noted<Edit>> {
    if (!Array.isArray(results)) throw new TypeError("A card's results must be an array.");
    return this.#write((db) => enterCard(db, name, results, checked(options)));
  }

  async undo(id?: number, selector: Selector = {}): Promise<Noted<Edit & { undone: number }>> {
    return this.#write((db) => undo(db, id === undefined ? id : parseChangeId(String(id)), selector));
  }

  async rename(
    kind: Renameable,
    old: string,
    name: string,
    options: { merge?: boolean } = {},
  ): Promise<Noted<Renaming>> {
    return this.#write((db) => rename(db, kind, old, name, checked(options)));
  }

  /** It does not ask first. */
  async delete(deletion: Deletion): Promise<Noted<Deleted>> {
    return this.#write((db) => remove(db, checked(deletion)));
  }

  /** What `delete` would remove, in words, to ask about. */
  async wouldDelete(deletion: Deletion): Promise<string> {
    return this.#db.read(() => describeDeletion(this.#db, checked(deletion)));
  }

  /** Refuses a database that is not sound. Resolves to the totals that `repair` mended. */
  async check(options: CheckOptions = {}): Promise<{ repaired: string[] }> {
    const work = (): string[] => check(this.#db, checked(options));
    return { repaired: options.repair ? await this.#db.write(work) : this.#db.read(work) };
  }

  async backup(file: string): Promise<void> {
    backUp(this.#db, file);
  }

  /** Puts a backup's state in place, and keeps the present one among the backups. It does not ask first. */
  async restore(file: string): Promise<Restored> {
    return restoreDatabase(this.#db.sqlite.name, file, { onNote: this.#db.note });
  }

  /** Checks a backup, and says in words what it holds, to ask about. */
  async wouldRestore(file: string): Promise<string> {
    return describeBackup(this.#db.sqlite.name, file);
  }

  /** The desk's key and the scorers' token. `new` replaces one, which no history records and nothing undoes. */
  async keys(options: KeysOptions = {}): Promise<Noted<Keys>> {
    return keys(this.#db, checked(options));
  }
}

/**
 * Imports course files and spreadsheets, as the committee does.
 *
 * @example
 * await importFiles(db, ['saturday.csv', 'sunday.csv'], { tournament: 'Club Championship', cut: 8 });
 */
export function importFiles(
  db: GolfDatabase,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<Noted<ImportSummary>> {
  return new Committee(db).import(paths, options);
}
