import type { Groupings, ListedTournament, StoredTournament } from '../../operations/read/directory.js';
import type { Draw } from '../../operations/read/draw.js';
import type { Handicap } from '../../operations/read/handicap.js';
import type { Leaderboard } from '../../operations/read/leaderboard.js';
import type { MatchCard, Matches } from '../../operations/read/matches.js';
import type { Profile } from '../../operations/read/profile.js';
import type { RunningScore } from '../../operations/read/running-score.js';
import type { Scorecard } from '../../operations/read/scorecard.js';
import type { Season } from '../../operations/read/season.js';
import type { TeamBoard } from '../../operations/read/side-games.js';
import type { Statistics } from '../../operations/read/statistics.js';
import type { Named } from '../../scoring/names.js';

/** Lines on a page of the leaderboard: any real field fits on one. */
export const PAGE_LENGTH = 200;

/** Above this many players, ranking everyone takes long enough to hold up other pages. */
export const HUGE_FIELD = 5000;

export type SiteTournament = StoredTournament & Named;

export interface SitePlayer extends Named {
  id: number;
}

/** All that a page can ask for. Every answer is of the same state of the database. */
export interface SiteData {
  /** Latest first. */
  readonly tournaments: ListedTournament[];
  /** The tournament with that id, or else the front page's. */
  tournament(id?: number): SiteTournament;
  /** The moment of the latest change to any of these. */
  lastChange(tournaments: readonly { id: number }[]): string | undefined;
  groupings(tournament: SiteTournament): Groupings;
  /** Everyone, the unranked last. */
  board(tournament: SiteTournament, division?: Named): Leaderboard;
  /** The board, which for a huge field may stop after its first page. */
  topOfBoard(tournament: SiteTournament, division?: Named): Leaderboard;
  matches(tournament: SiteTournament): Matches;
  /** By the number in its address. */
  match(tournament: SiteTournament, number: number): MatchCard;
  /** The order of merit over a tournament's own rounds. */
  merit(tournament: SiteTournament): Season;
  draw(tournament: SiteTournament, round: number): Draw;
  teams(tournament: SiteTournament): TeamBoard;
  /** Of one round, or else of all. */
  statistics(tournament: SiteTournament, round?: number): Statistics;
  /** The names in a field that have this text in them. */
  search(tournament: SiteTournament, text: string): string[];
  player(id: number): SitePlayer | undefined;
  playersNamed(names: readonly string[]): Map<string, SitePlayer>;
  isEntered(tournament: SiteTournament, player: SitePlayer): boolean;
  /** Latest first. */
  tournamentsOf(player: SitePlayer): ListedTournament[];
  scorecard(tournament: SiteTournament, name: string): Scorecard;
  runningScore(tournament: SiteTournament, name: string): RunningScore;
  season(year: string): Season;
  profile(player: SitePlayer): Profile;
  handicap(player: SitePlayer): Handicap;
}
