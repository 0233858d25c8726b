import { upTo } from '../arithmetic.js';
import { isBegun } from '../cards/card.js';
import type { Entry } from '../cards/entry.js';
import { cardOf, isDisqualified, type Side } from '../cards/side.js';
import { lacksHandicap } from '../handicaps/handicap.js';
import { alphabetically, type Named, nameKey } from '../names.js';
import { isShut, lastOf, type Round, type Span } from '../tournament.js';
import type { Contest } from './contest.js';
import { whoCanStillPlay } from './cut.js';
import type { Line, Placing } from './positions.js';

export interface View extends Span {
  /** `null` for those who have none. */
  division?: string | null | undefined;
  /** How many places matter, if not all. A tie below them need not be separated. */
  places?: number;
}

/** What a board is waiting for. */
export interface Waiting {
  /** Those who have holes to play. */
  stillOut: string[];
  /** Those who would be ranked if they had a handicap. */
  noHandicap: string[];
  /** Rounds with no scores that are not closed or void. A cut needs one after it, opened or not. */
  roundsToCome: number[];
}

/** What every kind of contest gives. */
export interface Board<L extends Line = Line> extends Waiting {
  /** In order, the unranked last. */
  lines: L[];
}

/** A kind of contest: who is compared over the rounds shown, and how. */
export interface Kind<B extends Board = Board> {
  sidesOf(contest: Contest, field: readonly Entry[], shown: readonly Round[]): readonly Side[];
  /** It takes all the sides, whatever the view, since the cut is of the whole field. */
  rank(contest: Contest, sides: readonly Side[], view: View): B;
}

export const isComplete = ({ stillOut, noHandicap, roundsToCome }: Waiting): boolean =>
  stillOut.length + noHandicap.length + roundsToCome.length === 0;

/** The sides that take part, of one division or of all. */
export function entrantsOf<S extends Side>(sides: readonly S[], division: View['division']): readonly S[] {
  const field = sides.some(({ isOut }) => isOut) ? sides.filter(({ isOut }) => !isOut) : sides;
  if (division === undefined) return field;
  if (division === null) return field.filter((side) => side.division === null);
  const key = nameKey(division);
  const written = [...new Set(field.map((side) => side.division))];
  const spellings = new Set(written.filter((name) => name !== null && nameKey(name) === key));
  return field.filter((side) => spellings.has(side.division));
}

export function roundsToComeIn({ rounds, rules, only }: Contest, { round, through }: Span): number[] {
  const begunOrClosed = rounds.filter((each) => each.hasScores || isShut(each));
  const afterCut = rules.cut === null ? 0 : rules.cutAfter + 1;
  const numbers = upTo(round ?? through ?? only?.at(-1) ?? Math.max(lastOf(rounds).number, afterCut)).filter(
    (number) => only?.includes(number) ?? true,
  );
  return numbers.filter((number) => !begunOrClosed.some((each) => each.number === number));
}

/**
 * What a board of holes waits for. Even with a pick-up or a missed round behind them, players may yet
 * play the blanks on a card.
 */
export function waitingOn(
  contest: Contest,
  field: readonly Side[],
  view: View,
  rounds: readonly Round[],
): Waiting {
  const canStillPlay = whoCanStillPlay(contest, field);
  const sides = entrantsOf(field, view.division).toSorted(alphabetically);
  const those = (test: (round: Round, side: Side) => boolean): string[] =>
    sides
      .filter((side) => rounds.some((round) => !isDisqualified(round, side) && test(round, side)))
      .map(({ name }) => name);
  return {
    stillOut: those(canStillPlay),
    noHandicap: those(
      (round, side) => isBegun(cardOf(round, side)) && lacksHandicap(contest, round, cardOf(round, side)),
    ),
    roundsToCome: roundsToComeIn(contest, view),
  };
}

export const lineFor = <Score>(
  { name, players }: Side,
  placing: Placing,
  score: Score,
): Omit<Line, 'score'> & { score: Score } => ({
  ...placing,
  name,
  ...(players && { players }),
  score,
});

export function divisionsOf(field: readonly Pick<Side, 'division'>[]): Named[] {
  const spellings = [...new Set(field.map((player) => player.division))].filter((name) => name !== null);
  const byKey = new Map(spellings.sort().map((name) => [nameKey(name), name]));
  return Array.from(byKey, ([key, name]) => ({ key, name })).sort(alphabetically);
}
