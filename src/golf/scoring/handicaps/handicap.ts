import { instead } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { type Fraction, roundFraction, tenths, thousandths } from '../arithmetic.js';
import { type Card, isHandicapped, PICKED_UP } from '../cards/card.js';
import { refuseLacking } from '../cards/lacking.js';
import type { Tee } from '../cards/tee.js';
import type { Contest } from '../contests/contest.js';
import { FORMATS, type FormatName, formatOf } from '../contests/format.js';
import { hasOneBall, playOf, type Round } from '../tournament.js';
import type { Play } from '../values.js';
import { explainLeagueHandicap } from './league-formula.js';

export const STANDARD_SLOPE = 113;

/** An index in tenths. For nine holes it is halved, and rounded to a tenth. */
const indexFor = (holes: number, index: number): number => roundFraction(tenths(index) * holes, 18);

export function handicapOffIndex(
  index: number,
  holes: number,
  { rating, slope, par }: Record<'rating' | 'slope' | 'par', number>,
): Fraction {
  return [indexFor(holes, index) * slope + tenths(rating - par) * STANDARD_SLOPE, 10 * STANDARD_SLOPE];
}

const isHalved = ({ rules }: Contest, round: Round): boolean => round.holes < rules.handicapHoles;

/** The course handicap for the round's holes, unrounded. With no handicap, it is 0. */
function courseHandicap(contest: Contest, round: Round, card: Card): Fraction {
  const { handicap, index, league, tee } = card;
  if (league) return [league.handicap, 1];
  if (lacksHoles(contest, round, card)) refuseUnsaidHoles(contest, round);
  if (handicap !== null || index === null) return [tenths(handicap ?? 0), isHalved(contest, round) ? 20 : 10];
  const { rating, slope, par } = tee;
  if (par === null) refuseLacking('A handicap index', 'pars', contest, round, tee);
  if (rating === null || slope === null) {
    refuseLacking('A handicap index', 'course rating and slope', contest, round, tee);
  }
  return handicapOffIndex(index, round.holes, { rating, slope, par });
}

/** Whether a card is off a course handicap for which nobody has said whether it is to be halved. */
export function lacksHoles({ tournament, own }: Contest, { holes }: Round, card: Card): boolean {
  const isOffHandicap = Boolean(card.handicap) && (card.playingHandicap ?? card.league) === null;
  return (
    holes === 9 && isOffHandicap && (own.handicapHoles ?? tournament.rulesGiven.handicapHoles) === undefined
  );
}

function refuseUnsaidHoles({ tournament: { name: tournament } }: Contest, { number }: Round): never {
  throw new Refusal(
    `Round ${number} of ${quote(tournament)} has nine holes. Are its handicaps for nine holes, or for eighteen?`,
    {
      advice: [
        instead('take them as they are', ['rules'], { tournament, handicapHoles: 9 }),
        instead('halve them', ['rules'], { tournament, handicapHoles: 18 }),
      ],
    },
  );
}

/** A playing handicap that was given takes no allowance, and no difference in par. */
const strokesGiven = ({ league, playingHandicap }: Card): number | null => (league ? null : playingHandicap);

/** A league's handicap takes no allowance but one that is asked for in place of the tournament's. */
const allowanceOn = ({ rules, own }: Contest, round: Round, { league }: Pick<Card, 'league'>): number =>
  own.allowance ?? round.allowance ?? (league ? 100 : rules.allowance);

/** The allowances that a field's handicaps take in these rounds. Until anyone has one, they are those set. */
export function allowancesTaken(
  contest: Contest,
  rounds: readonly Round[],
  field: readonly { cards: readonly (Card | undefined)[] }[],
): number[] {
  const taken = new Set<number>();
  for (const round of formatOf(contest).handicapped ? rounds : []) {
    if (hasOneBall(playOf(contest, round))) continue;
    let isAnyGiven = false;
    for (const { cards } of field) {
      const card = cards[round.number - 1];
      if (!card || !isHandicapped(card)) continue;
      isAnyGiven = true;
      if (strokesGiven(card) === null) taken.add(allowanceOn(contest, round, card));
    }
    if (!isAnyGiven) taken.add(allowanceOn(contest, round, { league: null }));
  }
  return [...taken].sort((a, b) => a - b);
}

/** Whether a handicap bears on a card's score. In gross play it may yet set the most that a bad hole counts. */
export function needsHandicap(contest: Contest, { totals, played, strokes, tee }: Card): boolean {
  const { handicapped, points } = formatOf(contest);
  if (handicapped) return !(points && totals);
  const isOverDoubleBogey = (onHole: number, at: number): boolean =>
    onHole === PICKED_UP || onHole > (tee.pars?.[at] ?? Infinity) + 2;
  return contest.rules.maxScore === 'net-double-bogey' && (played ?? strokes).some(isOverDoubleBogey);
}

/** Whether a card cannot be scored in the format, since it has no handicap and others have. */
export function lacksHandicap(contest: Contest, round: Round, card: Card): boolean {
  return (
    card.counted?.lacksHandicap ??
    (round.hasHandicaps && !isHandicapped(card) && needsHandicap(contest, card))
  );
}

/** Net stroke play is against the lowest par in play. This is how far a tee's own is above it. */
export function parAboveLowest({ rules }: Contest, { teesInPlay }: Round, { par }: Tee): number {
  if (rules.format !== 'net' || par === null) return 0;
  return teesInPlay.reduce((most, other) => Math.max(most, par - (other.par ?? par)), 0);
}

function afterAllowance(contest: Contest, round: Round, card: Card): Fraction {
  const [numerator, denominator] = courseHandicap(contest, round, card);
  return [numerator * tenths(allowanceOn(contest, round, card)), denominator * 1000];
}

/** As given, or else the course handicap times the allowance, rounded once, and any difference in par. */
export function playingHandicap(contest: Contest, round: Round, card: Card): number {
  return (
    strokesGiven(card) ??
    roundFraction(...afterAllowance(contest, round, card)) + parAboveLowest(contest, round, card.tee)
  );
}

/** Whether a card is off an index, on a tee whose figures cannot turn that into a handicap. */
export function lacksRating({ handicap, index, playingHandicap, league, tee }: Card): boolean {
  const isOffIndex = index !== null && (handicap ?? playingHandicap ?? league) === null;
  return isOffIndex && [tee.par, tee.rating, tee.slope].includes(null);
}

/** What places a player in a draw or a division: the playing handicap, or on an unrated tee the index. */
export function seedingHandicap(contest: Contest, round: Round, card: Card): number {
  return lacksRating(card) ? (card.index ?? 0) : playingHandicap(contest, round, card);
}

/** Every handicap, at any allowance, is a whole number of these parts of a stroke. */
export const PARTS = 20 * STANDARD_SLOPE * 1000;

const inParts = ([numerator, denominator]: Fraction): number => numerator * (PARTS / denominator);

/** What a player brings to a side's handicap, in `PARTS`. A playing handicap that was given wins here too. */
export function exactCourseHandicap(contest: Contest, round: Round, card: Card): number {
  const given = strokesGiven(card);
  return inParts(given === null ? courseHandicap(contest, round, card) : [given, 1]);
}

/** The playing handicap before it is rounded, in `PARTS`. */
export function exactPlayingHandicap(contest: Contest, round: Round, card: Card): number {
  const given = strokesGiven(card);
  if (given !== null) return given * PARTS;
  return inParts(afterAllowance(contest, round, card)) + parAboveLowest(contest, round, card.tee) * PARTS;
}

/** How the playing handicap came about, for a player to check. */
export function explainHandicap(contest: Contest, round: Round, card: Card): string {
  if (strokesGiven(card) !== null) return 'as given';
  const extra = parAboveLowest(contest, round, card.tee);
  const addition = extra > 0 ? `, and ${extra} more for the tee's higher par` : '';
  if (!isHandicapped(card))
    return `no handicap given${round.hasHandicaps ? '' : `, so plays off 0${addition}`}`;
  const allowance = allowanceOn(contest, round, card);
  const league = card.league && explainLeagueHandicap(contest.rules, card.league);
  if (league && allowance === 100) return league + addition;

  const fraction = afterAllowance(contest, round, card);
  const [exact, rounded] = [thousandths(fraction), roundFraction(...fraction)];
  const rounding = exact === rounded ? '' : `, which rounds to ${rounded}`;
  const sign = exact < 0 ? ' (below 0 is a plus handicap)' : '';
  const source = league ? `${league},` : explainCourseHandicap(contest, round, card);
  return `${source} × ${allowance}% = ${exact}${rounding}${sign}${addition}`;
}

function explainCourseHandicap(contest: Contest, round: Round, card: Card): string {
  const { handicap, index, tee } = card;
  if (handicap !== null || index === null) {
    return `handicap ${handicap}${isHalved(contest, round) ? ' ÷ 2 for nine holes' : ''}`;
  }
  const half = round.holes === 9 ? ` ÷ 2 for nine holes = ${indexFor(9, index) / 10},` : '';
  return (
    `index ${index}${half} × slope ${tee.slope} ÷ ${STANDARD_SLOPE} + (rating ${tee.rating} − par ${tee.par}) ` +
    `= ${thousandths(courseHandicap(contest, round, card))},`
  );
}

/** The strokes received on each hole; a plus handicap gives them back from the easiest hole. */
export function allocateStrokes(handicap: number, strokeIndexes: readonly number[]): number[] {
  const holes = strokeIndexes.length;
  return strokeIndexes.map((index) => {
    // Eighteen holes use every index. Nine may use any of them, and only their order counts.
    const order = holes === 18 ? index : strokeIndexes.filter((other) => other <= index).length;
    return Math.floor((handicap + holes - order) / holes);
  });
}

/** The strokes received on each hole from a tee, which needs stroke indexes unless the player is off 0. */
export function strokesReceived(contest: Contest, round: Round, tee: Tee, handicap: number): number[] {
  if (handicap === 0) return Array(round.holes).fill(0);
  if (tee.strokeIndexes) return allocateStrokes(handicap, tee.strokeIndexes);
  return refuseLacking('Giving strokes hole by hole', 'stroke indexes', contest, round, tee);
}

/** The allowance that the Rules of Handicapping recommend. It is offered, and never assumed. */
export function usualAllowance(
  format: FormatName,
  play: Play,
  isMatchPlay: boolean,
  /** For a team that counts its best so many on each hole. */
  team?: { best: number; size: number },
): number {
  if (!FORMATS[format].handicapped || hasOneBall(play)) return 100;
  if (team && !isMatchPlay) return team.best > 2 ? 100 : team.best === 1 && team.size > 2 ? 75 : 85;
  if (play === 'four-ball') return isMatchPlay ? 90 : 85;
  return isMatchPlay ? 100 : 95;
}
