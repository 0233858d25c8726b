import { divisionsOf } from '../../scoring/contests/board.js';
import { asGross, bestGross, type HoleMade, holesMadeIn } from '../../scoring/contests/notice-board.js';
import { isInTop, type Line } from '../../scoring/contests/positions.js';
import type { Standing } from '../../scoring/contests/standing.js';
import { TEAMS, type TeamStanding } from '../../scoring/contests/teams.js';
import { tableThrough } from '../../scoring/current-round.js';
import { replaysLeague } from '../../scoring/handicaps/league.js';
import { FINAL, stageWith } from '../../scoring/matches/knockout.js';
import type { MatchStanding } from '../../scoring/matches/match.js';
import type { TableRow } from '../../scoring/matches/match-table.js';
import { alphabetically, nameKey } from '../../scoring/names.js';
import { ballsOf, sidesOf } from '../../scoring/sides/sides.js';
import { hasMatches, lastOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadContestField } from '../../store/field.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { boardOf, mainBoard, type Posted } from './board.js';
import { type CompetitionOptions, competitionOf, selectStandings } from './competition.js';
import { type ContestBoard, ContestDay } from './contests.js';
import { repostNotices } from './dues.js';
import type { Leaderboard } from './leaderboard.js';
import { areSettled, matchBoard } from './matches.js';

export interface ResultsOptions extends Omit<CompetitionOptions, 'division'> {
  /** The first this many of each division, plus ties: 3, unless set. */
  top?: number | undefined;
}

export interface Results extends Posted, Pick<Leaderboard, 'cutScore'> {
  /** How many places of each division it lists. */
  top: number;
  /** How many played the one round that was asked for, or a league's week. Otherwise, `entered`. */
  field: number;
  /** Those who have no division come last, under the name `null`. */
  divisions: { name: string | null; players: Standing[] }[];
  bestGross: Standing[];
  twos: HoleMade[];
  aces: HoleMade[];
  teams: TeamStanding[];
  /** The table of points, where there are matches. */
  matchPoints: TableRow[];
  /** The matches of the last stage that a knockout has come to. */
  knockout: MatchStanding[];
  /** Each as it is stored, whatever rules the notice is asked for under.  */
  contests: ContestBoard[];
  /** Those who have handed in no whole card, in alphabetical order. */
  noReturns: string[];
}

export function results(db: GolfDatabase, options: ResultsOptions): Noted<Results> {
  const { top = 3 } = options;
  const { tournament, contest, shown: scored, notices, span: asked } = selectStandings(db, options);
  // Where matches decide, strokes are not added up from round to round.
  const span = hasMatches(tournament) ? { round: lastOf(scored).number } : asked;
  const competition = competitionOf(contest, span, notices);
  const { shown } = competition;
  const field = loadContestField(db, contest);
  const posted = mainBoard(db, competition, span, field);
  const { lines, ...board } = posted;
  const first = <L extends Line>(all: readonly L[]): L[] => all.filter((line) => isInTop(top, line));
  const named = divisionsOf(lines).map(({ name }) => name);
  const divisions = [...named, null].map((name) => ({
    name,
    players: first(
      named.length > 0 ? mainBoard(db, competition, { ...span, division: name }, field).lines : lines,
    ),
  }));
  const counting = lastOf(shown).void ? [] : field;
  const balls = ballsOf(contest, counting, shown);
  const made = (strokes: number): HoleMade[] =>
    shown.flatMap((round) => holesMadeIn([strokes], round, balls));
  const hasTeams = contest.rules.teamBest !== null && board.play === 'individual';
  // A league's notice has the table as the week left it, and waits for that week alone.
  const week = contest.rules.league
    ? { round: undefined, through: options.through ?? tableThrough(tournament, lastOf(shown)) }
    : {};
  const matches = hasMatches(tournament)
    ? matchBoard(db, { ...options, tournament: tournament.name, ...week })
    : undefined;
  const last = lastOf(shown);
  const isWeekOver = (): boolean =>
    matches && last.hasMatches ? areSettled(matches, last.number) : board.complete;
  const isOver = contest.rules.league ? isWeekOver() : (matches ?? board).complete;
  const staged = matches?.matches.filter(({ match }) => stageWith(match)) ?? [];
  const awaitsFinal = staged.length > 0 && staged.at(-1)?.match !== FINAL;
  const sheet: Results = {
    ...board,
    complete: isOver && !awaitsFinal,
    top,
    field:
      asked.round === undefined
        ? board.entered
        : lines.flatMap(({ name, players }) => players ?? name).length,
    divisions: divisions.filter(
      ({ name, players }) => name !== null || players.length > 0 || named.length === 0,
    ),
    bestGross: bestGross(contest, sidesOf(asGross(contest), counting, shown), span),
    twos: made(2),
    contests: new ContestDay(
      db,
      tournament,
      replaysLeague(contest) ? undefined : field,
      contest.rules.onePrize,
    ).all(options.round ?? options.through),
    noReturns: lines
      .filter(({ status }) => status === 'incomplete')
      .map(({ name }) => ({ name, key: nameKey(name) }))
      .sort(alphabetically)
      .map(({ name }) => name),
    aces: made(1),
    teams: hasTeams ? first(boardOf(db, competition, TEAMS, span, field).lines) : [],
    knockout: staged.filter(({ round }) => round === staged.at(-1)?.round),
    matchPoints: matches?.standings.filter((row) => contest.rules.league || isInTop(top, row)) ?? [],
  };
  const reposts = repostNotices(db, tournament);
  return noted({ ...sheet, warnings: [...sheet.warnings, ...textsOf(reposts)] }, [
    ...posted.notices,
    ...reposts,
  ]);
}
