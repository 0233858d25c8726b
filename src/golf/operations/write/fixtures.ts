import { blank, instead, notice, retry } from '../../../advice.js';
import { weeksAfter } from '../../../clock.js';
import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { count, list, quote } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import { isBegun } from '../../scoring/cards/card.js';
import { subFor } from '../../scoring/cards/due.js';
import { NO_START } from '../../scoring/cards/entry.js';
import { cardOf } from '../../scoring/cards/side.js';
import type { Nine } from '../../scoring/cards/tee.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { bracketOf, inPairs, roundRobin } from '../../scoring/draw/draw.js';
import { sidesIn, whoIsOut } from '../../scoring/draw/groups.js';
import { type Seeding, seeded } from '../../scoring/draw/seeding.js';
import { stageLabels, stageWith } from '../../scoring/matches/knockout.js';
import { playMatch } from '../../scoring/matches/match.js';
import { nameKey } from '../../scoring/names.js';
import {
  givenFor,
  type Match,
  matchesIn,
  namesOf,
  type Partners,
  teamOf,
} from '../../scoring/sides/partners.js';
import { changeRound, nearestRound } from '../../scoring/tournament.js';
import { MAX_ROUNDS } from '../../scoring/values.js';
import { saveCard } from '../../store/cards.js';
import type { StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { fieldToDraw } from '../read/draw.js';
import { changeEntry, roundNumbered } from '../select.js';
import type { Job } from './command.js';
import { seatSubstitutes, withNobodyAway } from './places.js';
import { changeOrOpenRound } from './round.js';
import { storeRules } from './rules.js';
import { saveMatch, settleSides } from './sides.js';
import { describeChange } from './wording.js';

// Pairing whole rounds of matches. Each way returns the numbers of the rounds that it paired.

type Side = Partners<StoredEntry>;
type Options = { round?: number | undefined; replace?: boolean | undefined };
type SeedingFor = (round: number) => Seeding;

export interface Schedule {
  /** The day of the first fixtures, as YYYY-MM-DD. The rest are a week apart. */
  weekly?: string | undefined;
  alternateNines?: boolean | undefined;
}

/** A round that is ready to be paired, with the sides that may play it. */
interface Cleared {
  tournament: StoredTournament;
  round: StoredRound;
  field: StoredEntry[];
  sides: Side[];
}

export function drawKnockout(
  job: Job,
  stored: StoredTournament,
  options: Options,
  seeding: SeedingFor,
): number[] {
  const number = options.round ?? knockoutRound(stored, options);
  const { tournament, round, field, sides } = clearRound(job, stored, number, options);
  const before = tournament.rounds.findLast((each) => each.hasMatches && each.number < number);
  const starters = new Set(sides.flat().map(({ id }) => id));
  const goingOn = (won: StoredRound, side: Side | undefined): Side | undefined => {
    // A substitute's win is the regular's.
    const regulars = side?.map((player) => field.find(({ id }) => id === subFor(won, player)) ?? player);
    return regulars?.some(({ id }) => starters.has(id)) ? (regulars as [StoredEntry]) : undefined;
  };
  const matches = before
    ? inPairs(winnersOf(tournament, before, field).map((side) => goingOn(before, side)))
    : bracketOf(seeded(contestOf(tournament), round, twoOrMore(tournament, sides), seeding(number)));
  pairRound(job, tournament, round, matches, stageLabels(matches.length));
  return [number];
}

export function drawRoundRobin(
  job: Job,
  stored: StoredTournament,
  options: Options & Schedule,
  seeding: SeedingFor,
): number[] {
  storeRules(job, stored, { league: true });
  if (!stored.rules.league) job.say(stored.id, `Rules: ${describeChange('league', false, true)}`);
  const first =
    options.round ?? stored.rounds.find(({ hasMatches }) => hasMatches)?.number ?? firstUnplayed(stored);
  const { tournament, round, sides } = clearRound(job, stored, first, options);
  const lowestFirst = seeded(contestOf(tournament), round, sides, { ...seeding(first), order: 'handicap' });
  const teams = twoOrMore(tournament, teamsOf(job, round, lowestFirst));
  const roundsNeeded = teams.length - 1 + (teams.length % 2);
  if (first + roundsNeeded - 1 > MAX_ROUNDS) {
    throw new Refusal(
      `That takes ${roundsNeeded} rounds, and a tournament has up to ${MAX_ROUNDS}. Split the league.`,
    );
  }
  if (new Set(teams.map(({ length }) => length)).size > 1)
    job.notices.push(notice('The teams differ in size, so the highest handicaps of the larger sit out.'));
  for (const [at, fixtures] of roundRobin(teams).entries()) {
    const matches = fixtures.flatMap(([home, away]) =>
      home.slice(0, away.length).map((side, nth) => [side, away[nth] as Side]),
    );
    const cleared = clearRound(job, loadTournament(job.db, stored.id), first + at, options);
    // The first week keeps its nine, unless it is new and so follows on from another.
    const swaps = options.alternateNines && (at > 0 || !stored.rounds.some(({ number }) => number === first));
    const week = changeOrOpenRound(job, cleared.tournament, first + at, {
      date: options.weekly && weeksAfter(options.weekly, at),
      nine: swaps ? otherNine(cleared) : undefined,
    });
    pairRound(job, tournament, week, matches);
  }
  if (options.weekly) job.say(stored.id, `Dated a week apart from ${options.weekly}`);
  if (options.alternateNines) job.say(stored.id, 'On each nine in turn');
  return upTo(roundsNeeded).map((nth) => first + nth - 1);
}

/** The nine that was not played the week before. */
function otherNine({ tournament, round }: Cleared): Nine {
  const before = nearestRound(tournament, round.number) ?? round;
  const nine = before.nine === 'front' ? 'back' : 'front';
  if (before.nine === null) {
    throw new Refusal(
      `Round ${before.number} is not on the front or the back nine, so there is none to swap.`,
      {
        advice: [changeRound('put it on the front', tournament, before, { nine: 'front' })],
      },
    );
  }
  if (round.hasScores && round.nine !== nine)
    throw new Refusal(`Round ${round.number} has scores, so it cannot move to the ${nine} nine.`, {
      advice: [retry('draw from a later round', { round: blank('N') })],
    });
  return nine;
}

/** The round after the last that has matches, or that one again if it is to be replaced. */
function knockoutRound(tournament: StoredTournament, { replace }: Options): number {
  const last = tournament.rounds.findLast(({ hasMatches }) => hasMatches);
  if (!last) return firstUnplayed(tournament);
  return replace ? last.number : last.number + 1;
}

const firstUnplayed = ({ rounds }: StoredTournament): number =>
  (rounds.findLast(({ hasScores, closed }) => hasScores || closed)?.number ?? 0) + 1;

function twoOrMore<Entrant>(tournament: StoredTournament, entrants: Entrant[]): Entrant[] {
  if (entrants.length > 1) return entrants;
  throw new Refusal(`${quote(tournament.name)} has fewer than two sides to pair.`, {
    advice: [changeEntry('enter a player', tournament, { add: true })],
  });
}

/** The sides of each team, or where there are no teams each side alone. */
function teamsOf(job: Job, round: StoredRound, sides: readonly Side[]): Side[][] {
  const teams = groupBy(sides, (side) => nameKey(teamOf(round, side) ?? ''));
  const without = teams.get('') ?? [];
  if (without.length === sides.length) return sides.map((side) => [side]);
  if (teams.delete(''))
    job.notices.push(notice(`In no team, so not paired: ${list(without.map(namesOf), 10)}.`));
  return [...teams.values()];
}

/** By their places in the bracket, so that neighbours meet next. A place that nobody reached is empty. */
function winnersOf(
  tournament: StoredTournament,
  round: StoredRound,
  field: readonly StoredEntry[],
): (Side | undefined)[] {
  const winners = new Map(
    matchesIn(round, field).map((match) => [match.label, winnerOf(tournament, round, match)]),
  );
  const labels = [...winners.keys()];
  const stage = stageWith(labels[0] ?? '');
  const places = (stage && labels.every((label) => stage.includes(label)) ? stage : labels).map((label) =>
    winners.get(label),
  );
  const [champion] = places;
  if (champion && places.length === 1)
    throw new Refusal(`The knockout is over: ${namesOf(champion)} won the final.`);
  return places;
}

function winnerOf(tournament: StoredTournament, round: StoredRound, match: Match<StoredEntry>): Side {
  const { winner } = playMatch(contestOf(tournament), round, match).standing;
  const side = match.sides.find((each) => namesOf(each) === winner);
  if (side) return side;
  const result = {
    tournament: tournament.name,
    round: round.number,
    winner: blank('NAME'),
    by: blank('"3&2"'),
  };
  throw new Refusal(
    `Match ${match.label} of round ${round.number}, ${match.sides.map(namesOf).join(' v ')}, has no winner yet.`,
    { advice: [instead('record one', ['match', match.label], result)] },
  );
}

/** Opens the round if need be, and takes away any matches that have not been played, with their groups. */
function clearRound(job: Job, stored: StoredTournament, number: number, { replace }: Options): Cleared {
  const isNext = stored.rounds.some((round) => round.number === number - 1);
  if (isNext) changeOrOpenRound(job, stored, number, {});
  const tournament = loadTournament(job.db, stored.id);
  const round = roundNumbered(tournament, number);
  const field = fieldToDraw(job.db, tournament);
  const earlier = matchesIn(round, field).flatMap((match) => match.sides);
  const where = `Round ${number} of ${quote(tournament.name)}`;
  if (earlier.length > 0 && (round.hasScores || earlier.some((side) => givenFor(round, side, 'result')))) {
    throw new Refusal(`${where} has matches that have begun.`, {
      advice: [retry('draw from a later round', { round: blank('N') })],
    });
  }
  if (earlier.length > 0 && !replace) {
    throw new Refusal(`${where} has its matches already.`, {
      advice: [retry('pair it again', { replace: true })],
    });
  }
  const regulars = withNobodyAway(tournament, round, field);
  const out = whoIsOut(contestOf(tournament), round, regulars);
  // An absentee is paired all the same, and any substitute then takes the match.
  const paired = regulars.filter(
    (player) => (out.get(player) ?? 'absent') === 'absent' || isBegun(cardOf(round, player)),
  );
  const sides = sidesIn(contestOf(tournament), round, paired);
  for (const { id } of earlier.flat()) saveCard(job.db, round, id, { pairing: null, ...NO_START });
  return { tournament, round, field, sides };
}

/** Matches are numbered, unless they have `labels`. */
function pairRound(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  matches: readonly Side[][],
  labels: readonly string[] = [],
): void {
  for (const [at, sides] of matches.entries()) saveMatch(job.db, round, labels[at] ?? String(at + 1), sides);
  seatSubstitutes(job, loadTournament(job.db, tournament.id), round);
  const byes = matches.filter((sides) => sides.length === 1).length;
  const played = matches.filter((sides) => sides.length === 2).length;
  const drawn = count(played, 'match') + (byes > 0 ? ` and ${count(byes, 'bye')}` : '');
  job.say(tournament.id, `Round ${round.number}: ${drawn} drawn`);
  settleSides(job, tournament.id);
}
