import { today } from '../../../clock.js';
import { NotFound, Refusal } from '../../../refusal.js';
import type { Named } from '../../scoring/names.js';
import { RoundsDiffer } from '../../scoring/sides/sides.js';
import { lastOf, roundsShown } from '../../scoring/tournament.js';
import { lastChangeTo } from '../../store/commands.js';
import { loadContests, type NamedContest } from '../../store/contests.js';
import { cardStampOf, tournamentDigest } from '../../store/digest.js';
import { tournamentsEntered } from '../../store/entries.js';
import { loadEntry } from '../../store/field.js';
import { membershipEnds } from '../../store/members.js';
import { entrantsOfAny, playersNamed, playerWithId, searchField } from '../../store/players.js';
import { loadSeries, type StoredSeries } from '../../store/series.js';
import {
  findTournament,
  type ListedTournament,
  listTournaments,
  loadTournament,
} from '../../store/tournaments.js';
import type { GolfDatabase } from '../database.js';
import { selectTournament } from '../select.js';
import { CardCache } from './card-cache.js';
import { type ContestBoard, ContestDay } from './contests.js';
import { roundOnTheTee } from './current-round.js';
import { type Groupings, groupingsOf, type StoredTournament } from './directory.js';
import { type Draw, teeSheet } from './draw.js';
import { tournamentsIn } from './events.js';
import { type Leaderboard, type LeadersOptions, leaderboard } from './leaderboard.js';
import { type MatchCard, type Matches, matchBoard, matchCard, matchNumber } from './matches.js';
import { type Profile, Profiles } from './profile.js';
import { type RunningScore, runningScore } from './running-score.js';
import { indexEntered, type Scorecard, scorecard } from './scorecard.js';
import { type Season, type SeriesTable, season, tableOfSeries } from './series.js';
import { type TeamBoard, teamBoard } from './side-games.js';
import { type Statistics, statistics } from './statistics.js';

/** Lines on a page of the leaderboard: any real field fits on one. */
export const PAGE_LENGTH = 200;

/** Above this many players, ranking everyone takes long enough to hold up other pages. */
export const HUGE_FIELD = 5000;

export type SiteTournament = StoredTournament & Named;

export type SiteContest = NamedContest;

export type SiteSeries = StoredSeries;

export interface SitePlayer extends Named {
  id: number;
}

/** How much a page has to read, from least to most. */
export const EFFORTS = [
  'ordinary',
  'many tournaments',
  'top of a huge field',
  'whole of a huge field',
] as const;
export type Effort = (typeof EFFORTS)[number];

/** A page takes more effort than this snapshot may spend. */
export class TooMuchEffort extends Error {}

/** The tournament on the front page: one that is pinned there, or else the latest, perhaps of a course. */
export interface Front {
  pinned?: { id: number; name: string };
  course?: string | undefined;
}

/** All that a page can ask, of one state of the database. What many pages share, such as a leaderboard, is worked out once. */
export class Snapshot {
  private readonly known = new Map<string, unknown>();
  private readonly knownOfClub = new Map<string, unknown>();

  constructor(
    readonly db: GolfDatabase,
    private readonly front: Front,
    private readonly mostEffort: Effort = 'whole of a huge field',
    private readonly cards = new CardCache(),
  ) {}

  /** The state that the database has come to since. */
  next(): Snapshot {
    return new Snapshot(this.db, this.front, this.mostEffort, this.cards);
  }

  /** Latest first. */
  get tournaments(): ListedTournament[] {
    return this.lasting('tournaments', () => listTournaments(this.db));
  }

  /** The one with that id, or else the front page's. */
  tournament(id?: number): SiteTournament {
    return this.once(`tournament ${id}`, () => {
      const wanted = id ?? this.frontId();
      const listed = this.tournaments.find((each) => each.id === wanted);
      if (!listed) throw new NotFound('This tournament is not stored. It may have been deleted.');
      return { ...loadTournament(this.db, wanted), key: listed.key };
    });
  }

  /** Call before reading a field, to give way if it is huge and others must not wait for it. */
  spend(effort: Effort, { entryCount }: Pick<StoredTournament, 'entryCount'>): void {
    if (entryCount > HUGE_FIELD) this.giveWay(effort);
  }

  private giveWay(effort: Effort): void {
    if (EFFORTS.indexOf(effort) > EFFORTS.indexOf(this.mostEffort)) throw new TooMuchEffort();
  }

  lastChange(tournaments: readonly { id: number }[]): string | undefined {
    const moments = tournaments.flatMap(
      ({ id }) => this.lasting(`change ${id}`, () => lastChangeTo(this.db, id)) ?? [],
    );
    return moments.sort().at(-1);
  }

  groupings(tournament: StoredTournament): Groupings {
    this.spend(
      tournament.rules.divisions === null ? 'top of a huge field' : 'whole of a huge field',
      tournament,
    );
    return this.once(`groupings ${tournament.id}`, () => groupingsOf(this.db, tournament));
  }

  board(tournament: StoredTournament, division?: Named): Leaderboard {
    this.spend('whole of a huge field', tournament);
    return this.once(`board ${tournament.id} ${division?.key ?? ''}`, () =>
      this.latestBoard(tournament, { division: division?.name, all: true }),
    );
  }

  /** The board, which for a huge field may stop after its first page. */
  topOfBoard(tournament: StoredTournament, division?: Named): Leaderboard {
    if (tournament.entryCount <= HUGE_FIELD || division) return this.board(tournament, division);
    this.spend('top of a huge field', tournament);
    const top = this.once(`top ${tournament.id}`, () => this.latestBoard(tournament, { top: PAGE_LENGTH }));
    return top.players.length >= PAGE_LENGTH ? top : this.board(tournament);
  }

  matches(tournament: StoredTournament): Matches {
    this.spend('whole of a huge field', tournament);
    return this.once(`matches ${tournament.id}`, () => matchBoard(this.db, { tournament: tournament.name }));
  }

  match(tournament: StoredTournament, number: number): MatchCard {
    const { matches } = this.matches(tournament);
    const found = this.once(
      `match numbers ${tournament.id}`,
      () => new Map(matches.map((each) => [matchNumber(each), each])),
    ).get(number);
    if (!found) throw new NotFound('There is no such match. It may have been taken away.');
    return matchCard(this.db, found.match, { tournament: tournament.name, round: found.round });
  }

  merit(tournament: StoredTournament): Season {
    this.spend('whole of a huge field', tournament);
    return this.once(`merit ${tournament.id}`, () => season(this.db, { tournament: tournament.name }));
  }

  draw(tournament: StoredTournament, round: number): Draw {
    this.spend('whole of a huge field', tournament);
    return this.once(`draw ${tournament.id} ${round}`, () =>
      teeSheet(this.db, { tournament: tournament.name, round }),
    );
  }

  /** The number of the drawn round whose times are wanted now. A knockout's stage is drawn once the one before is over. */
  roundOnTheTee(tournament: StoredTournament): number | undefined {
    const { drawnRounds, isKnockout } = this.groupings(tournament);
    return this.once(`on the tee ${tournament.id}`, () =>
      isKnockout ? drawnRounds.at(-1) : roundOnTheTee(this.db, tournament, drawnRounds)?.number,
    );
  }

  teams(tournament: StoredTournament): TeamBoard {
    this.spend('whole of a huge field', tournament);
    return this.once(`teams ${tournament.id}`, () => teamBoard(this.db, { tournament: tournament.name }));
  }

  /** Main first. This reads no cards. */
  contests(tournament: StoredTournament): [NamedContest, ...NamedContest[]] {
    return this.once(`contests ${tournament.id}`, () => loadContests(this.db, tournament));
  }

  /** One that cannot be ranked has no lines, and the reason. */
  contest(contest: NamedContest, round?: number): ContestBoard {
    const { tournament } = contest;
    this.spend('whole of a huge field', tournament);
    const day = this.once(`day ${tournament.id}`, () => new ContestDay(this.db, tournament));
    return this.once(`contest ${tournament.id} ${contest.number} ${round}`, () =>
      day.boardOrReason(contest, round),
    );
  }

  statistics(tournament: StoredTournament, round?: number): Statistics {
    this.spend('top of a huge field', tournament);
    return statistics(this.db, { tournament: tournament.name, round });
  }

  search(tournament: StoredTournament, text: string): string[] {
    return searchField(this.db, tournament, text);
  }

  player(id: number): SitePlayer | undefined {
    return playerWithId(this.db, id);
  }

  /** Those entered in a tournament, in alphabetical order. A huge field is left to its own leaderboard. */
  get players(): SitePlayer[] {
    this.giveWay('many tournaments');
    const listed = this.tournaments.filter(({ players }) => players <= HUGE_FIELD);
    return this.once('players', () => entrantsOfAny(this.db, listed));
  }

  playersNamed(names: readonly string[]): Map<string, SitePlayer> {
    return playersNamed(this.db, names);
  }

  isEntered({ id }: StoredTournament, player: SitePlayer): boolean {
    return tournamentsEntered(this.db, player).includes(id);
  }

  tournamentsOf(player: SitePlayer): ListedTournament[] {
    const ids = new Set(tournamentsEntered(this.db, player));
    return this.tournaments.filter(({ id }) => ids.has(id));
  }

  season(year: string): Season {
    this.giveWay('many tournaments');
    for (const { date, players } of this.tournaments) {
      if (date.startsWith(year)) this.spend('whole of a huge field', { entryCount: players });
    }
    return this.once(`season ${year}`, () => season(this.db, { from: `${year}-01-01`, to: `${year}-12-31` }));
  }

  /** In alphabetical order. This reads no cards. */
  get series(): SiteSeries[] {
    return this.lasting('series', () => loadSeries(this.db));
  }

  /** Those with an event in a year. One that has none yet goes under the latest. */
  seriesIn(year: string): SiteSeries[] {
    return this.series.filter((series) => {
      const events = this.eventsIn(series);
      return (events.length > 0 ? events : this.tournaments.slice(0, 1)).some(({ date }) =>
        date.startsWith(year),
      );
    });
  }

  /** The tournaments that a series chooses, whether or not they count. */
  eventsIn(series: SiteSeries): ListedTournament[] {
    const ids = this.lasting(`events ${series.id}`, () => new Set(tournamentsIn(this.db, series)));
    return this.tournaments.filter(({ id }) => ids.has(id));
  }

  /** Its table, or why it cannot be added up. */
  seriesTable(series: SiteSeries): SeriesTable | Refusal {
    this.giveWay('many tournaments');
    for (const { players } of this.eventsIn(series))
      this.spend('whole of a huge field', { entryCount: players });
    return this.once(`series ${series.id}`, () => {
      try {
        return tableOfSeries(this.db, series);
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    });
  }

  /** All that a series' table rests on, beside its tournaments. */
  protected termsOf(series: SiteSeries): unknown[] {
    return [series, (series.to ?? '') < today(), series.membersOnly && [...membershipEnds(this.db)]];
  }

  /** Of this site's tournaments alone: a casual round is the player's own business. */
  profile(player: SitePlayer): Profile {
    this.giveWay('many tournaments');
    const entered = this.tournamentsOf(player);
    for (const { players } of entered) this.spend('top of a huge field', { entryCount: players });
    const ids = new Set<number | null>(entered.map(({ id }) => id));
    const profiles = this.lasting('profiles', () => new Profiles(this.db));
    return profiles.of(player, ({ round }) => ids.has(round.tournamentId));
  }

  scorecard(tournament: StoredTournament, name: string): Scorecard {
    return this.fromCard('scorecard', tournament, name, () =>
      scorecard(this.db, name, { tournament: tournament.name }),
    );
  }

  /** The index that a player is entered with. */
  index(tournament: StoredTournament, player: SitePlayer): number | null {
    return this.fromCard('index', tournament, player.name, () => this.loadIndex(tournament, player));
  }

  /** That of the latest of their tournaments. Their handicap record counts casual rounds, and is not shown. */
  latestIndex(player: SitePlayer): number | null {
    const [latest] = this.tournamentsOf(player);
    return latest ? this.loadIndex(this.tournament(latest.id), player) : null;
  }

  private loadIndex(tournament: StoredTournament, player: SitePlayer): number | null {
    return indexEntered(loadEntry(this.db, tournament, player.id));
  }

  runningScore(tournament: StoredTournament, name: string): RunningScore {
    return this.fromCard('running score', tournament, name, () => runningScore(this.db, tournament, name));
  }

  /** Text that differs whenever the facts of a tournament do. */
  protected digest(id: number): string {
    return tournamentDigest(this.db, id);
  }

  /** Rounds that cannot be added up leave a page the last of them to show. */
  private latestBoard(tournament: StoredTournament, options: LeadersOptions): Leaderboard {
    const whole = { ...options, tournament: tournament.name };
    try {
      return leaderboard(this.db, whole);
    } catch (error) {
      if (!(error instanceof RoundsDiffer)) throw error;
      return leaderboard(this.db, { ...whole, round: lastOf(roundsShown(tournament)).number });
    }
  }

  /** Work on one player's card alone. A score changes one card, so the others outlast the snapshot. */
  private fromCard<Value>(
    what: string,
    tournament: StoredTournament,
    name: string,
    work: () => Value,
  ): Value {
    const card = `${tournament.id} ${name}`;
    const stamp = this.once(`stamp ${card}`, () => cardStampOf(this.db, tournament, name));
    return this.cards.get(`${what} ${card}`, stamp, work);
  }

  /** The name finds a tournament that was deleted and imported again, and the id one that was renamed. */
  private frontId(): number {
    const { pinned, course } = this.front;
    if (pinned) return (findTournament(this.db, pinned.name) ?? pinned).id;
    try {
      return selectTournament(this.db, { course }).id;
    } catch (error) {
      if (course === undefined || !(error instanceof Refusal)) throw error;
      // The refusal may name other courses, where only casual rounds were played.
      throw new NotFound('No tournament is stored at this course.');
    }
  }

  protected once<Value>(key: string, work: () => Value, known = this.known): Value {
    if (!known.has(key)) known.set(key, work());
    return known.get(key) as Value;
  }

  /** Like `once`, for what is small and serves the whole site. */
  protected lasting<Value>(key: string, work: () => Value): Value {
    return this.once(key, work, this.knownOfClub);
  }

  /** Frees the memory of boards and fields whose pages are done. */
  forget(): void {
    this.known.clear();
  }
}
