import { Refusal } from '../../refusal.js';
import { quote, shellWord } from '../../words.js';
import { roundFraction, sum } from './arithmetic.js';
import type { EntryDetails, Round, Tournament } from './tournament.js';

type Handicapped = Pick<EntryDetails, 'handicap' | 'index'>;

const STANDARD_SLOPE = 113;

const tenths = (value: number): number => Math.round(value * 10);

/** The course handicap for the round's holes, unrounded, as a fraction of two integers. */
function courseHandicap(tournament: Tournament, round: Round, player: Handicapped): [number, number] {
  const parts = 10 * (18 / round.pars.length);
  if (player.handicap !== null || player.index === null) return [tenths(player.handicap ?? 0), parts];
  if (round.rating === null || round.slope === null) {
    throw new Refusal(
      `A handicap index needs the course rating and slope, which round ${round.number} of ` +
        `${quote(tournament.name)} lacks. Give them with:\n` +
        `  ${roundCommand(tournament, round)} --rating RATING --slope SLOPE`,
    );
  }
  const ratingOverPar = tenths(round.rating - sum(round.pars)) * (parts / 10);
  return [tenths(player.index) * round.slope + ratingOverPar * STANDARD_SLOPE, parts * STANDARD_SLOPE];
}

/** The course handicap times the allowance, rounded once. A player with no handicap plays off 0. */
export function playingHandicap(tournament: Tournament, round: Round, player: Handicapped): number {
  const [numerator, denominator] = courseHandicap(tournament, round, player);
  return roundFraction(numerator * tenths(tournament.rules.allowance), denominator * 1000);
}

/** How the playing handicap came about, for a player to check. */
export function explainHandicap(tournament: Tournament, round: Round, player: Handicapped): string {
  if (player.handicap === null && player.index === null) return 'no handicap given, so plays off 0';
  const { allowance } = tournament.rules;
  const [numerator, denominator] = courseHandicap(tournament, round, player);
  const exact = thousandths(numerator * tenths(allowance), denominator * 1000);
  const playing = playingHandicap(tournament, round, player);

  const half = round.pars.length === 9 ? ' ÷ 2 for nine holes' : '';
  const source =
    player.handicap !== null
      ? `handicap ${player.handicap}${half}`
      : `index ${player.index}${half} × slope ${round.slope} ÷ ${STANDARD_SLOPE} + ` +
        `(rating ${round.rating} − par ${sum(round.pars)}) = ${thousandths(numerator, denominator)},`;
  const rounding = exact === playing ? '' : `, which rounds to ${playing}`;
  const sign = exact < 0 ? ' (below 0 is a plus handicap)' : '';
  return `${source} × ${allowance}% = ${exact}${rounding}${sign}`;
}

/** Rounded down, or 10.4996 would be shown as a half that then rounds the wrong way. */
function thousandths(numerator: number, denominator: number): number {
  return Math.floor((1000 * numerator) / denominator) / 1000;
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

/** The strokes received on each hole of a round, which needs stroke indexes unless the player is off 0. */
export function strokesReceived(tournament: Tournament, round: Round, handicap: number): number[] {
  if (handicap === 0) return round.pars.map(() => 0);
  if (round.strokeIndexes) return allocateStrokes(handicap, round.strokeIndexes);
  throw new Refusal(
    `Giving strokes hole by hole needs the stroke indexes, which round ${round.number} of ` +
      `${quote(tournament.name)} lacks. Give them, in the order of the holes, with:\n` +
      `  ${roundCommand(tournament, round)} --stroke-index 7,3,15,...`,
  );
}

export function roundCommand(tournament: { name: string }, round: { number: number }): string {
  return `golf round ${round.number} --tournament ${shellWord(tournament.name)}`;
}
