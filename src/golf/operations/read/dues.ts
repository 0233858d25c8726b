import { type Advice, blank, instead, type Notice, notice, retry } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { isEachRound, paysMoney } from '../../scoring/contests/contest.js';
import { equalParts } from '../../scoring/contests/prizes.js';
import { alphabetically, nameKey } from '../../scoring/names.js';
import type { NamedContest } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { entrants } from '../../store/players.js';
import { changedSincePosting, type Due, isChangedSincePosting, standingDues } from '../../store/postings.js';
import { loadSeries, type StoredSeries } from '../../store/series.js';
import { loadTournaments, type StoredTournament } from '../../store/tournaments.js';
import { ContestDay } from './contests.js';
import { tournamentsIn } from './events.js';
import { tableOfSeries } from './series.js';

// What ought to stand in the accounts, beside what does.

/** What is wanted, and what stands posted in its place. */
export interface Dues {
  wanted: Due[];
  standing: Due[];
}

/** The contests that have money: all; or with `round`, those played in each round, or with 0 the others. */
export const contestsToPost = (contests: readonly NamedContest[], round?: number): NamedContest[] =>
  contests.filter(
    (contest) => paysMoney(contest) && (round === undefined || isEachRound(contest) === round > 0),
  );

/** The round that money is for, or 0. */
export const roundOfDue = ({ source }: Due): number => ('round' in source ? source.round : 0);

/** The fees and prizes of a tournament's `contestsToPost`. */
export function duesOf(db: GolfDatabase, tournament: StoredTournament, round?: number): Dues {
  const day = new ContestDay(db, tournament);
  const ids = new Map(day.field.map(({ name, id }) => [name, id]));
  const wanted = contestsToPost(day.contests, round).flatMap((contest) =>
    day.pots(contest, round).flatMap((pot) => {
      const part = pot.round > 0 && tournament.rounds.length > 1 ? `, round ${pot.round}` : '';
      if (pot.reason !== null) {
        throw new Refusal(
          `${quote(contest.name)}${part} of ${quote(tournament.name)} cannot be posted yet. ${pot.reason}`,
          {
            advice:
              part && round === undefined
                ? [retry('post one round', { round: blank('N') })]
                : [
                    instead('see what it waits for', ['contest', contest.name], {
                      tournament: tournament.name,
                    }),
                  ],
          },
        );
      }
      const source = {
        tournamentId: tournament.id,
        contest: contest.number,
        contestName: contest.name,
        round: pot.round,
      };
      const title = `${tournament.name}${part}${contest.number > 0 ? `, ${contest.name}` : ''}`;
      const due = (purpose: Due['purpose'], name: string, cents: number): Due => ({
        playerId: ids.get(name) ?? 0,
        source,
        purpose,
        title,
        cents,
      });
      return [
        ...pot.entrants.map((name) => due('fee', name, -contest.fee)),
        ...pot.shares.map(([name, cents]) => due('prize', name, cents)),
      ];
    }),
  );
  // A contest that has come to be paid by the round must not also stay paid as a whole.
  const byRound = new Set(
    day.contests.filter((contest) => round && isEachRound(contest)).map(({ number }) => number),
  );
  const standing = standingDues(db, { tournamentId: tournament.id }).filter(
    ({ source }) =>
      'round' in source &&
      (source.round === (round ?? source.round) || (source.round === 0 && byRound.has(source.contest))),
  );
  return { wanted, standing };
}

export function duesOfSeries(db: GolfDatabase, series: StoredSeries): Dues {
  const { name: title, complete, incomplete, players, to } = tableOfSeries(db, series);
  if (!complete) {
    const why =
      incomplete.length > 0 ? `It waits for ${list(incomplete.map(quote))}.` : `It runs until ${to}.`;
    throw new Refusal(`${quote(title)} cannot be posted yet. ${why}`);
  }
  const source = { seriesId: series.id };
  const wanted = players.flatMap(({ name, prize }) => {
    if (!prize) return [];
    const ids = entrants(db, undefined, name).map(({ id }) => id);
    const paid = ids.length > 0 ? ids : playersOfTeam(db, tournamentsIn(db, series), name);
    return equalParts(Math.round(100 * prize), paid.length).map(
      (cents, at): Due => ({ playerId: paid[at] ?? 0, source, purpose: 'prize', title, cents }),
    );
  });
  return { wanted, standing: standingDues(db, source) };
}

/** Those who have a card for a team, in alphabetical order. */
function playersOfTeam(db: GolfDatabase, tournamentIds: readonly number[], team: string): number[] {
  const players = loadTournaments(db, tournamentIds).flatMap((tournament) =>
    loadField(db, tournament, []).filter(({ cards }) =>
      cards.some((card) => card?.team && nameKey(card.team) === nameKey(team)),
    ),
  );
  return [...new Set(players.sort(alphabetically).map(({ id }) => id))];
}

/** What must be posted to get from what stands to what is wanted, fees first. One that changes a sum `corrects` it. */
export function differences({ wanted, standing }: Dues): (Due & { corrects: boolean })[] {
  const keyOf = ({ playerId, purpose, source }: Due): string =>
    [playerId, purpose, 'round' in source && [source.contest, source.round]].join();
  const posted = new Set(standing.map(keyOf));
  const all = [...wanted, ...standing.map((due) => ({ ...due, cents: -due.cents }))];
  return Array.from(groupBy(all, keyOf), ([key, dues]) => ({
    ...dues[0],
    cents: sum(dues.map(({ cents }) => cents)),
    corrects: posted.has(key),
  }))
    .filter(({ cents }) => cents !== 0)
    .sort((a, b) => a.purpose.localeCompare(b.purpose));
}

function differ(dues: () => Dues): boolean {
  try {
    return differences(dues()).length > 0;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

const repost = (name: string, options: Advice['options']): Notice =>
  notice(
    `The money that was posted for ${quote(name)} differs from its results as they now stand.`,
    instead('post the differences', ['post'], options),
  );

/** Says so where a part of a tournament that has been posted would now be paid otherwise. */
export function repostNotices(db: GolfDatabase, tournament: StoredTournament): Notice[] {
  const posted = standingDues(db, { tournamentId: tournament.id }).map(roundOfDue);
  const isSingle = tournament.rounds.length === 1;
  const parts = isSingle && posted.length > 0 ? [undefined] : [...new Set(posted)];
  return parts
    .filter((round) => differ(() => duesOf(db, tournament, round)))
    .map((round) =>
      repost(round ? `${tournament.name}, round ${round}` : tournament.name, {
        tournament: tournament.name,
        round: round || undefined,
      }),
    );
}

/** The same for all that has been posted. */
export function allRepostNotices(db: GolfDatabase): Notice[] {
  const series = loadSeries(db).filter(
    (each) =>
      standingDues(db, { seriesId: each.id }).length > 0 &&
      isChangedSincePosting(db, each.id, tournamentsIn(db, each)) &&
      differ(() => duesOfSeries(db, each)),
  );
  return [
    ...loadTournaments(db, changedSincePosting(db)).flatMap((tournament) => repostNotices(db, tournament)),
    ...series.map(({ name }) => repost(name, { series: name })),
  ];
}
