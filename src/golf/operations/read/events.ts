import { instead, type Notice, notice } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { entrantsOf } from '../../scoring/contests/board.js';
import { hasSeveralPots, isEachRound, MAIN, paysMoney } from '../../scoring/contests/contest.js';
import type { FormatName } from '../../scoring/contests/format.js';
import { KINDS } from '../../scoring/contests/paid.js';
import { DEFAULT_POINTS, type EventResults, resultsOf, type Series } from '../../scoring/contests/series.js';
import { dividedByHandicap } from '../../scoring/handicaps/divisions.js';
import { nameKey, searchKey, withoutAccents } from '../../scoring/names.js';
import { RoundsDiffer } from '../../scoring/sides/sides.js';
import { hasMatches } from '../../scoring/tournament.js';
import { loadContests, type NamedContest } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { membershipEnds } from '../../store/members.js';
import type { StoredRound } from '../../store/rounds.js';
import { listTournaments, loadTournaments } from '../../store/tournaments.js';
import { boardOf } from './board.js';
import { ContestDay } from './contests.js';
import { matchBoard } from './matches.js';

// The boards that a series is made of.

/** A tournament, or one round of it. */
export interface SeriesEvent {
  name: string;
  tournament: string;
  /** Set where it is one round. */
  round?: number;
  date: string;
  format: FormatName;
}

/** What an event gives, or else why it is left out. One that `isAwaited` may still come to count. */
export type Outcome = { event: SeriesEvent; notices: Notice[] } & (
  | { results: EventResults }
  | { reason: string; isAwaited: boolean }
);

/** The ids of a series' tournaments, oldest first. */
export function tournamentsIn(db: GolfDatabase, series: Series): number[] {
  if (series.tournament !== null) return [series.tournament];
  const part = searchKey(series.match ?? '');
  return listTournaments(db)
    .filter(
      ({ id, date, key }) =>
        series.with.includes(id) || (isWithin(series, date) && withoutAccents(key).includes(part)),
    )
    .map(({ id }) => id)
    .reverse();
}

const isWithin = ({ from, to }: Series, date: string): boolean =>
  date >= (from ?? date) && date <= (to ?? date);

/** One tournament at a time, since twenty years of cards are too many to keep. */
export function* outcomesOf(db: GolfDatabase, series: Series): Generator<Outcome> {
  const members = series.membersOnly ? membershipEnds(db) : undefined;
  for (const tournament of loadTournaments(db, tournamentsIn(db, series))) {
    const { name, rounds, rules } = tournament;
    const whole = { name, tournament: name, date: rounds[0]?.date ?? '', format: rules.format };
    const contest = loadContests(db, tournament).find(({ key }) => key === nameKey(series.contest ?? MAIN));
    if (series.without.includes(tournament.id)) yield leftOut(whole, 'it was taken out');
    else if (!contest) yield leftOut(whole, `it has no contest ${quote(series.contest ?? MAIN)}`);
    else {
      const day = new ContestDay(db, tournament);
      const events = new Events(db, series, day, contest, members);
      const numbers =
        series.tournament === null
          ? undefined
          : (series.rounds ?? contest.rounds.map(({ number }) => number));
      if (!numbers) yield* events.ofWhole({ ...whole, format: contest.rules.format });
      for (const number of numbers ?? []) yield* events.ofRound(number, `Round ${number}`);
    }
  }
}

const leftOut = (event: SeriesEvent, reason: string, ...notices: Notice[]): Outcome => ({
  event,
  reason,
  isAwaited: false,
  notices,
});
const awaited = (event: SeriesEvent, reason = 'it is not complete', ...notices: Notice[]): Outcome => ({
  event,
  reason,
  isAwaited: true,
  notices,
});

/** One tournament's part in a series. */
class Events {
  constructor(
    private readonly db: GolfDatabase,
    private readonly series: Series,
    private readonly day: ContestDay,
    private readonly contest: NamedContest,
    private readonly members: ReadonlyMap<number, string | null> | undefined,
  ) {}

  ofWhole(event: SeriesEvent): Outcome[] {
    const { contest, series } = this;
    const isOfBoards = series.sum === 'points' || series.sum === 'score';
    if (isOfBoards && contest.number > 0 && hasSeveralPots(contest))
      return contest.rounds.flatMap(({ number }) => this.ofRound(number, `${event.name}, round ${number}`));
    if (isOfBoards && contest.number === 0 && hasMatches(contest))
      return [leftOut(event, 'matches decide it')];
    if (
      isOfBoards &&
      contest.number === 0 &&
      contest.rules.league &&
      !series.with.includes(contest.tournament.id)
    )
      return [leftOut(event, 'it is a league, whose weeks stand alone')];
    if (series.sum === 'match-points' && !hasMatches(contest.tournament))
      return [leftOut(event, 'it has no matches')];
    return this.outcome(event, contest.rounds, undefined);
  }

  ofRound(number: number, name: string): Outcome[] {
    const { tournament, rules, only } = this.contest;
    const round = tournament.rounds.find((each) => each.number === number);
    const event = {
      name,
      tournament: tournament.name,
      round: number,
      date: round?.date ?? '',
      format: rules.format,
    };
    if (!round) return [awaited(event, 'it is not open yet')];
    if (this.series.tournament !== null && !isWithin(this.series, round.date)) return [];
    if (only && !only.includes(number))
      return [leftOut(event, `${quote(this.contest.name)} is not played in it`)];
    if (this.series.sum === 'match-points' && !round.hasMatches) return [leftOut(event, 'it has no matches')];
    return this.outcome(event, [round], round);
  }

  private outcome(
    event: SeriesEvent,
    all: readonly StoredRound[],
    round: StoredRound | undefined,
  ): Outcome[] {
    const rounds = all.filter((each) => !each.void);
    if (rounds.length === 0 && all.length > 0) return [leftOut(event, 'it is void')];
    // One that has not begun may still lack what its format needs. A match may have a result and no scores.
    if (!rounds.some(({ hasScores }) => hasScores) && this.series.sum !== 'match-points')
      return [
        rounds.length > 0 && rounds.every(({ closed }) => closed)
          ? leftOut(event, 'it was closed with no scores')
          : awaited(event),
      ];
    try {
      const [results, notices] = this.resultsIn(event, round);
      if (!results) return [awaited(event)];
      return [
        results.size > 0 || this.series.sum === 'prizes'
          ? { event, results, notices }
          : leftOut(event, 'nobody in it is ranked'),
      ];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!(error instanceof RoundsDiffer))
        return [awaited(event, 'it cannot be ranked', notice(error.message, ...error.advice))];
      const reason = 'its play or its sides differ between rounds';
      const advice = instead('count its rounds by themselves', ['season'], { tournament: event.tournament });
      return [leftOut(event, reason, notice(`${quote(event.name)} is left out, since ${reason}.`, advice))];
    }
  }

  /** None while it is incomplete. */
  private resultsIn(
    { date, tournament }: SeriesEvent,
    round: StoredRound | undefined,
  ): [EventResults | undefined, Notice[]] {
    const { db, series, day, contest } = this;
    const isGuest = ({ id }: { id: number }): boolean =>
      this.members !== undefined && (!this.members.has(id) || (this.members.get(id) ?? date) < date);
    if (series.sum === 'points' || series.sum === 'score') {
      const eachRound = round !== undefined && contest.tournament.rounds.length > 1;
      const { competition, view, field } = day.entered({ ...contest, eachRound }, round?.number);
      const players = this.members
        ? field.map((entry) => (isGuest(entry) ? { ...entry, isOut: true } : entry))
        : field;
      const places = series.sum === 'points' ? (series.points ?? DEFAULT_POINTS).length : 0;
      const division = series.division ?? contest.division ?? undefined;
      const board = boardOf(db, competition, KINDS[contest.kind], { ...view, division, places }, players);
      return [board.complete ? resultsOf(series, board.lines) : undefined, board.notices];
    }

    const wanted =
      series.division === null
        ? day.field
        : entrantsOf(dividedByHandicap(contest, day.field), series.division);
    const others = new Set(day.field.map(({ name }) => name));
    for (const entry of wanted) if (!isGuest(entry)) others.delete(entry.name);
    const kept = (results: Iterable<readonly [string, number]>): EventResults =>
      new Map([...results].filter(([name]) => !others.has(name)));
    if (series.sum === 'match-points') {
      const { complete, standings, notices } = matchBoard(db, { tournament, round: round?.number });
      return [complete ? kept(standings.map(({ name, points }) => [name, points])) : undefined, notices];
    }
    const contests = (series.contest === null ? day.contests : [contest]).filter(
      (each) => paysMoney(each) && (!round || isEachRound(each)),
    );
    const pots = contests.flatMap((each) => day.pots(each, round?.number));
    const won = Array.from(
      groupBy(
        pots.flatMap(({ shares }) => shares),
        ([name]) => name,
      ),
      ([name, shares]) => [name, sum(shares.map(([, cents]) => cents)) / 100] as const,
    );
    return [pots.every(({ reason }) => reason === null) ? kept(won) : undefined, []];
  }
}
