import { blank, instead } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count } from '../../../words.js';
import { roundFraction, sum, tenths } from '../arithmetic.js';
import { addedUp, type Card, isBegun, isHandicapped, NO_HANDICAPS, PICKED_UP } from '../cards/card.js';
import type { Entry } from '../cards/entry.js';
import { cardOf, isAbsent } from '../cards/side.js';
import { holeNumbers, type Tee } from '../cards/tee.js';
import type { Contest } from '../contests/contest.js';
import { formatOf } from '../contests/format.js';
import { exactCourseHandicap, PARTS, parAboveLowest } from '../handicaps/handicap.js';
import { weightsIn } from '../matches/match-values.js';
import { playOf, type Round } from '../tournament.js';
import type { Play } from '../values.js';
import { givenFor, namesOf, type Partners } from './partners.js';

// Foursomes, greensomes and scrambles: one ball and one handicap for a side.

/** Percentages of the players' course handicaps, lowest first, for each size of side. */
const WEIGHTS: Partial<Record<Play, number[][]>> = {
  foursomes: [[50, 50]],
  greensomes: [[60, 40]],
  scramble: [
    [35, 15],
    [30, 20, 10],
    [25, 20, 15, 10],
  ],
};

function weightsFor(contest: Contest, round: Round, size: number): number[] | undefined {
  const { sideAllowance } = contest.rules;
  if (size === 1) return [100];
  if (sideAllowance === null) return WEIGHTS[playOf(contest, round)]?.find(({ length }) => length === size);
  const weights = weightsIn(sideAllowance);
  return weights.length < size ? undefined : weights;
}

const lowestFirst = (contest: Contest, round: Round, players: Partners): number[] =>
  players.map((player) => exactCourseHandicap(contest, round, cardOf(round, player))).sort((a, b) => a - b);

/** A ball is scored on the partners' tee with the lowest par, whoever holds the card. */
function teeOfBall(round: Round, players: Partners): Tee {
  if (players.length === 1) return cardOf(round, players[0]).tee;
  const own = players.map((player) => cardOf(round, player).tee);
  const tees = round.tees.flatMap(({ name }) => own.find((tee) => tee.name === name) ?? []);
  return tees.reduce((low, tee) => ((tee.par ?? Infinity) < (low.par ?? Infinity) ? tee : low));
}

/** In `PARTS`: the mean of how far the partners' pars are above their ball's, and how far that is above the lowest. */
function forHigherPars(contest: Contest, round: Round, players: Partners): number {
  const tee = teeOfBall(round, players);
  const above = players.map((player) => (cardOf(round, player).tee.par ?? tee.par ?? 0) - (tee.par ?? 0));
  return (sum(above) * PARTS) / players.length + parAboveLowest(contest, round, tee) * PARTS;
}

/** The side's handicap in `PARTS` of a stroke, before it is rounded. */
export function exactSideHandicap(contest: Contest, round: Round, players: Partners): number {
  const given = givenFor(round, players, 'handicap');
  if (given !== null) return given * PARTS;
  const cards = players.map((player) => cardOf(round, player));
  const weights = cards.some(isHandicapped) ? weightsFor(contest, round, players.length) : [];
  if (!weights) {
    throw new Refusal(
      `There is no allowance for ${count(players.length, 'player')} in ${playOf(contest, round)} play, as ${namesOf(players)} are in round ${round.number}. Check their teams.`,
      {
        advice: [
          instead("give each player's share", ['rules'], {
            tournament: contest.tournament.name,
            sideAllowance: blank('25,20,...'),
          }),
        ],
      },
    );
  }
  const handicaps = lowestFirst(contest, round, players);
  return (
    sum(handicaps.map((handicap, at) => (handicap * tenths(weights[at] ?? 0)) / 1000)) +
    forHigherPars(contest, round, players)
  );
}

/** How the side's handicap came about, for its players to check. */
export function explainSideHandicap(contest: Contest, round: Round, players: Partners): string {
  if (givenFor(round, players, 'handicap') !== null) return 'as given for the side';
  const shown = (parts: number): number => Math.floor((1000 * parts) / PARTS) / 1000;
  const weights = weightsFor(contest, round, players.length) ?? [];
  const shares = lowestFirst(contest, round, players).map(
    (parts, at) => `${weights[at] ?? 0}% of ${shown(parts)}`,
  );
  const extra = shown(forHigherPars(contest, round, players));
  return `${shares.join(' + ')}${extra ? ` + ${extra} for higher pars` : ''}, which comes to ${shown(exactSideHandicap(contest, round, players))} for the side`;
}

/** Where two partners' cards give their ball different scores, in words. */
function twoScores(round: Round, players: Partners): string | undefined {
  const begun = players.filter((player) => isBegun(cardOf(round, player)));
  const differing = (what: string, figure: (card: Card) => number | null | undefined): string | undefined => {
    const given = begun.flatMap((player) => {
      const value = figure(cardOf(round, player));
      return value ? [{ value, text: `${value === PICKED_UP ? 'X' : value} for ${player.name}` }] : [];
    });
    const other = given.find(({ value }) => value !== given[0]?.value);
    return other && `${what} is ${given[0]?.text} but ${other.text}`;
  };
  if (begun.length < 2) return undefined;
  return [
    ...holeNumbers(round).map((number, at) => differing(`hole ${number}`, ({ strokes }) => strokes[at])),
    differing('the total', ({ totals, strokes }) => totals?.total ?? addedUp(strokes)),
    differing('the number of points', ({ totals }) => totals?.points),
  ].find(Boolean);
}

export function refuseTwoScores(contest: Contest, round: Round, players: Partners, where = ''): void {
  const difference = twoScores(round, players);
  if (!difference) return;
  throw new Refusal(
    `${where}${namesOf(players)} have one ball in round ${round.number} (${playOf(contest, round)}), and ${difference}. ` +
      "Keep the side's scores on one card, or the same on each.",
  );
}

/** The players on whose cards the side's scores stand: those who have any, or else the first. */
export function holdersOf<E extends Entry>(round: Round, players: Partners<E>): Partners<E> {
  const present = players.find((player) => !isAbsent(round, player)) ?? players[0];
  const [first = present, ...others] = players.filter((player) => isBegun(cardOf(round, player)));
  return [first, ...others];
}

/** The side's scores, from whichever of its players' cards they stand on. It has no handicap. */
export function ballOf(round: Round, players: Partners): Card {
  const cards = players.map((player) => cardOf(round, player));
  const first = cards.find(isBegun) ?? cardOf(round, players[0]);
  const strokes = first.strokes.map((_, at) => cards.find((card) => card.strokes[at])?.strokes[at] ?? 0);
  const totals = addedUp(strokes) === null ? (cards.find((card) => card.totals)?.totals ?? null) : null;
  return { ...first, ...NO_HANDICAPS, league: null, tee: teeOfBall(round, players), strokes, totals };
}

/** The side's card, off the side's handicap. It has none while a partner lacks one. */
export function oneBallCard(contest: Contest, round: Round, players: Partners): Card {
  refuseTwoScores(contest, round, players);
  const ball = ballOf(round, players);
  const cards = players.map((player) => cardOf(round, player));
  const isScratch = !round.hasHandicaps && cards.some(({ tee }) => tee.par !== ball.tee.par);
  const isKnown = givenFor(round, players, 'handicap') !== null || cards.every(isHandicapped) || isScratch;
  if (!formatOf(contest).handicapped || !isKnown) return ball;
  try {
    return { ...ball, playingHandicap: roundFraction(exactSideHandicap(contest, round, players), PARTS) };
  } catch (error) {
    // Those who sit a round out need no handicap, and must not hold up the board.
    if (error instanceof Refusal && !isBegun(ball)) return ball;
    throw error;
  }
}
