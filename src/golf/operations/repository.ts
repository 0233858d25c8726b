import type { Notice } from '../../advice.js';
import type { Course } from '../scoring/course.js';
import type { Rules } from '../scoring/rules.js';
import type { GolfDatabase } from '../store/database.js';
import type { Period } from '../store/postings.js';
import { runQuery, type SqlResult, type SqlValue } from '../store/sql.js';
import { type Backups, backupsOf } from './backups.js';
import { type Noted, noted } from './notices.js';
import { parseLeaders } from './options/all.js';
import { checked } from './options/checked.js';
import { SEASON } from './options/contests.js';
import { type Account, type Accounts, type AccountsOptions, account, accounts } from './read/accounts.js';
import { type BlankCards, blankCards } from './read/blank-cards.js';
import {
  type CourseLine,
  type CourseTees,
  courseDetails,
  courseLines,
  type TournamentLine,
  tournamentLines,
} from './read/catalogue.js';
import type { CompetitionOptions } from './read/competition.js';
import { type ContestBoard, type Contests, contestBoard, contestList } from './read/contests.js';
import { type DayCards, dayCards, type ScorecardOptions } from './read/day-cards.js';
import { type Decisions, decisions } from './read/decisions.js';
import { type Draw, teeSheet } from './read/draw.js';
import { type Eclectic, type EclecticOptions, eclectic } from './read/eclectic.js';
import { type Exported, exportTournament } from './read/export.js';
import { type Fees, fees } from './read/fees.js';
import { type Handicap, handicap } from './read/handicap.js';
import { type Handicaps, type HandicapsOptions, handicaps } from './read/handicaps.js';
import {
  allHistory,
  type Change,
  type Commands,
  type History,
  type HistoryOptions,
  history,
  type LatestCommands,
  type LatestOptions,
  latestHistory,
} from './read/history.js';
import { type Leaderboard, type LeadersOptions, leaderboard } from './read/leaderboard.js';
import { loadCourse } from './read/load.js';
import { type MatchCard, type Matches, type MatchesOptions, matchBoard, matchCard } from './read/matches.js';
import { listMembers, type MemberLine, type Members, memberLine } from './read/members.js';
import { type Profile, profile } from './read/profile.js';
import { type Results, type ResultsOptions, results } from './read/results.js';
import { type Roster, type RosterLine, roster } from './read/roster.js';
import { type RoundCards, roundCards } from './read/round-cards.js';
import { type Scorecard, scorecard } from './read/scorecard.js';
import {
  type Season,
  type SeasonOptions,
  type SeriesSetup,
  type SeriesTable,
  season,
  seriesList,
  seriesTable,
} from './read/series.js';
import {
  type Prizes,
  prizes,
  type SkinsGame,
  type SkinsOptions,
  skinsGame,
  type TeamBoard,
  teamBoard,
} from './read/side-games.js';
import { type Statistics, statistics } from './read/statistics.js';
import { type RoundSelector, type Selector, selectPlayer, selectTournament } from './select.js';

export type { SqlResult };

/**
 * All that can be asked of a database. Each method is named after its command, and takes the command's
 * arguments and then its flags in camel case. It reads one snapshot, and resolves to the command's JSON.
 *
 * @example
 * const { players } = await new CourseRepository(db).leaders({ course: 'Torrey Pines', top: 5 });
 */
export class CourseRepository {
  readonly #db: GolfDatabase;

  constructor(db: GolfDatabase) {
    this.#db = db;
  }

  #read<Data>(query: (db: GolfDatabase) => Data): Data {
    return this.#db.read(() => query(this.#db));
  }

  /** One round, the last by default, for the specification's functions. Changes to it stay in memory. */
  async load(selector: RoundSelector = {}): Promise<Course> {
    return (await this.lazily.load(selector)).course;
  }

  async leaders(options?: LeadersOptions): Promise<Noted<Leaderboard>>;
  async leaders(top: number, options?: LeadersOptions): Promise<Noted<Leaderboard>>;
  async leaders(first?: number | LeadersOptions, options: LeadersOptions = {}): Promise<Noted<Leaderboard>> {
    const given = typeof first === 'object' ? first : { ...options, top: first ?? options.top };
    return this.#read((db) =>
      leaderboard(db, checked(given, { top: { takes: 'top', parse: parseLeaders } })),
    );
  }

  async players(selector: RoundSelector = {}): Promise<Noted<Roster & { players: RosterLine[] }>> {
    return this.#read((db) => {
      const lines = roster(db, checked(selector));
      return Object.assign(lines, { players: [...lines.players] });
    });
  }

  async scorecard(
    name: string,
    options?: CompetitionOptions & { date?: undefined },
  ): Promise<Noted<Scorecard>>;
  async scorecard(name: string, options: ScorecardOptions): Promise<Noted<DayCards>>;
  async scorecard(name: string, options: ScorecardOptions = {}): Promise<Noted<DayCards>> {
    const { date, ...others } = checked(options);
    return this.#read((db) =>
      date === undefined ? scorecard(db, name, others) : dayCards(db, name, { ...others, date }),
    );
  }

  async stats(selector: RoundSelector = {}): Promise<Noted<Statistics>> {
    return this.#read((db) => statistics(db, checked(selector)));
  }

  async tournaments(): Promise<{ tournaments: TournamentLine[] }> {
    return this.#read((db) => ({ tournaments: tournamentLines(db) }));
  }

  async courses(): Promise<{ courses: CourseLine[] }> {
    return this.#read((db) => ({ courses: courseLines(db) }));
  }

  async course(name: string): Promise<CourseTees> {
    return this.#read((db) => courseDetails(db, name));
  }

  async teams(options: CompetitionOptions = {}): Promise<Noted<TeamBoard>> {
    return this.#read((db) => teamBoard(db, checked(options)));
  }

  async skins(options: SkinsOptions = {}): Promise<Noted<SkinsGame>> {
    return this.#read((db) => skinsGame(db, checked(options)));
  }

  async contests(selector: RoundSelector = {}): Promise<Noted<Contests>> {
    return this.#read((db) => contestList(db, checked(selector)));
  }

  async contest(name: string, selector: RoundSelector = {}): Promise<Noted<ContestBoard>> {
    return this.#read((db) => contestBoard(db, name, checked(selector)));
  }

  /** Who is in which contest, and what each player owes. */
  async fees(selector: Selector = {}): Promise<Noted<Fees>> {
    return this.#read((db) => fees(db, checked(selector)));
  }

  /** The first places that are level, and the contests whose winners are to be named. */
  async decisions(selector: RoundSelector = {}): Promise<Decisions> {
    return this.#read((db) => decisions(db, checked(selector)));
  }

  /** With no name, how each is set up. */
  async series(): Promise<{ series: SeriesSetup[] }>;
  async series(name: string): Promise<Noted<SeriesTable>>;
  async series(name?: string): Promise<{ series: SeriesSetup[] } | SeriesTable> {
    return this.#read((db) => (name === undefined ? seriesList(db) : seriesTable(db, name)));
  }

  async account(name: string): Promise<Account> {
    return this.#read((db) => account(db, name));
  }

  async accounts(options: AccountsOptions = {}): Promise<Noted<Accounts>> {
    return this.#read((db) => accounts(db, checked(options)));
  }

  async matches(options: MatchesOptions = {}): Promise<Noted<Matches>> {
    return this.#read((db) => matchBoard(db, checked(options)));
  }

  async match(label: string | number, options: MatchesOptions = {}): Promise<Noted<MatchCard>> {
    return this.#read((db) => matchCard(db, String(label), checked(options)));
  }

  async draw(selector: RoundSelector = {}): Promise<Noted<Draw>> {
    return this.#read((db) => teeSheet(db, checked(selector)));
  }

  /** What `draw` prints as cards: one for each player or side, with the strokes received on each hole. */
  async blankCards(selector: RoundSelector = {}): Promise<Noted<BlankCards>> {
    return this.#read((db) => blankCards(db, checked(selector)));
  }

  async results(options: ResultsOptions = {}): Promise<Noted<Results>> {
    return this.#read((db) => results(db, checked(options)));
  }

  async eclectic(options: EclecticOptions = {}): Promise<Noted<Eclectic>> {
    return this.#read((db) => eclectic(db, checked(options)));
  }

  /** `purse` is the path of a file with an amount for each place. */
  async prizes(purse: string, options: CompetitionOptions = {}): Promise<Noted<Prizes>> {
    const cents = (await import('../files/purse.js')).readPurse(purse);
    return this.#read((db) => prizes(db, cents, checked(options)));
  }

  async season(options: SeasonOptions = {}): Promise<Noted<Season>> {
    return this.#read((db) => season(db, checked(options, SEASON)));
  }

  async profile(name: string, options: Period = {}): Promise<Profile> {
    return this.#read((db) => profile(db, name, checked(options)));
  }

  /** The present members, and with `all` the past ones too. */
  async members(options: { all?: boolean | undefined } = {}): Promise<Members> {
    return this.#read((db) => listMembers(db, checked(options)));
  }

  async member(name: string): Promise<MemberLine> {
    return this.#read((db) => memberLine(db, name));
  }

  async handicap(name: string): Promise<Handicap> {
    return this.#read((db) => handicap(db, selectPlayer(db, undefined, name)));
  }

  async handicaps(options: HandicapsOptions = {}): Promise<Noted<Handicaps>> {
    return this.#read((db) => handicaps(db, checked(options)));
  }

  async rules(selector: Selector = {}): Promise<Noted<{ tournament: string } & Rules>> {
    const notices: Notice[] = [];
    const { name, rules } = this.#read((db) => selectTournament(db, checked(selector), notices));
    return noted({ tournament: name, ...rules }, notices);
  }

  async history(options: HistoryOptions & { all: true }): Promise<Commands>;
  async history(options?: HistoryOptions): Promise<Noted<History & { changes: Change[] }>>;
  async history(options: HistoryOptions & { all?: boolean } = {}): Promise<Commands | History> {
    return this.#read((db) => {
      if (options.all) return allHistory(db, checked(options));
      const listed = history(db, checked(options));
      return Object.assign(listed, { changes: [...listed.changes] });
    });
  }

  /** A page of the history, newest first, with what can be undone. */
  async latest(options: LatestOptions = {}): Promise<LatestCommands> {
    return this.#read((db) => latestHistory(db, checked(options)));
  }

  /** Everyone who is entered, with their details and their card in one round. */
  async cards(selector: RoundSelector = {}): Promise<Noted<RoundCards>> {
    return this.#read((db) => roundCards(db, checked(selector)));
  }

  /** The copies that were made by themselves, newest first. */
  async backups(): Promise<Noted<Backups>> {
    return backupsOf(this.#db);
  }

  /** Runs one statement that only reads, and resolves to an object for each row. */
  async sql(query: string): Promise<Record<string, SqlValue>[]> {
    const { columns, rows, close } = runQuery(this.#db, query);
    try {
      return Array.from(rows, (row) =>
        Object.fromEntries(columns.map((name, at) => [name, row[at] ?? null])),
      );
    } finally {
      close();
    }
  }

  /** Writes a tournament to a `.csv` or `.xlsx` file. */
  async export(file: string, selector: Selector = {}): Promise<Noted<Exported>> {
    return this.#db.readSlowly(() => exportTournament(this.#db, file, checked(selector)));
  }

  /** The same, with long lists read only as they are printed. They keep the connection busy meanwhile. @internal */
  readonly lazily = {
    load: async (selector: RoundSelector) => this.#read((db) => loadCourse(db, checked(selector))),
    players: async (selector: RoundSelector) => this.#read((db) => roster(db, checked(selector))),
    history: async (options: HistoryOptions) => this.#read((db) => history(db, checked(options))),
    sql: (query: string): SqlResult => runQuery(this.#db, query),
  };
}
