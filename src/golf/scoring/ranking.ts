import { upTo } from './arithmetic.js';
import { isBegun } from './card.js';
import { countBack, countbackStretches, figureOver } from './countback.js';
import { cutOf } from './cut.js';
import { alphabetically, nameKey } from './names.js';
import { groupByFigure, place } from './positions.js';
import { isRescored } from './replay.js';
import { cardIn, cardOf, type Side } from './side.js';
import { byScore, hasFinished, isPlaying, type Line, lineOf, type Standing } from './standing.js';
import type { Status } from './status.js';
import { lastOf, roundsShown, type Span, type Tournament } from './tournament.js';

export type { Standing };

export interface View extends Span {
  /** `null` for those who have none. */
  division?: string | null | undefined;
  /** How many places matter, if not all. A tie below them need not be separated. */
  places?: number;
}

export interface Board {
  /** Everyone, the unranked last. */
  standings: Standing[];
  /** Nobody is playing or waits for a handicap, and no round is to come. */
  complete: boolean;
  /** The names of those who would be ranked if they had a handicap. */
  noHandicap: string[];
  /** Rounds with no scores that are not closed. A cut needs one after it, opened or not. */
  roundsToCome: number[];
  /** The worst score that made the cut, once it has fallen. */
  cutScore: number | null;
}

const UNRANKED_ORDER: Status[] = ['playing', 'cut', 'incomplete', 'withdrawn', 'disqualified'];

/** The standings of a field under the tournament's rules. Every report ranks through this. */
export function rank(tournament: Tournament, field: readonly Side[], view: View = {}): Board {
  const shown = roundsShown(tournament, view);
  const last = lastOf(shown);
  const showsCut = view.round === undefined && last.number >= tournament.rules.cutAfter;
  const cut = showsCut ? cutOf(tournament, field) : null;
  const lines = inDivision(field, view.division)
    .filter((side) => view.round === undefined || isBegun(cardOf(last, side)))
    .map((side) => lineOf(tournament, shown, side, cut?.isMissedBy(side)));

  const stretches = tournament.rules.ties === 'countback' ? countbackStretches(last) : [];
  const byCountback = (tie: Line[]): Line[][] =>
    countBack(tie, tie.every(hasFinished) ? stretches : [], ({ side }, stretch) =>
      figureOver(tournament, last, cardIn(tournament, last, side), stretch),
    );
  const hasPlayoff = shown.length === roundsShown(tournament).length && !isRescored(tournament);
  const ranked = byScore(tournament, lines.filter(isRanked)).flatMap((tie, at) => {
    if (at >= (view.places ?? Infinity)) return [tie];
    return at === 0 && hasPlayoff ? byPlayoff(tie, byCountback) : byCountback(tie);
  });
  const unranked = groupByFigure(
    lines.filter((line) => !isRanked(line)),
    unrankedOrder,
  ).flatMap((group) => byScore(tournament, group));
  // Sorting each tie by itself is quicker than sorting the field.
  for (const tie of [...ranked, ...unranked]) tie.sort((a, b) => alphabetically(a.side, b.side));

  const placed = place(ranked, (line, placing): Standing => Object.assign(line.standing, placing));
  const roundsToCome = roundsToComeIn(tournament, view);
  const waiting = lines.filter((line) => line.awaitsHandicap).map((line) => line.side);
  return {
    standings: placed.concat(unranked.flat().map((line) => line.standing)),
    complete: roundsToCome.length === 0 && waiting.length === 0 && !lines.some(isPlaying),
    noHandicap: waiting.sort(alphabetically).map(({ name }) => name),
    roundsToCome,
    cutScore: cut?.score ?? null,
  };
}

export function inDivision<S extends Side>(field: readonly S[], division: View['division']): readonly S[] {
  if (division === undefined) return field;
  if (division === null) return field.filter((side) => side.division === null);
  const key = nameKey(division);
  const written = [...new Set(field.map((side) => side.division))];
  const spellings = new Set(written.filter((name) => name !== null && nameKey(name) === key));
  return field.filter((side) => spellings.has(side.division));
}

function isRanked(line: Line): boolean {
  return (isPlaying(line) || hasFinished(line)) && line.isComparable && line.standing.score !== null;
}

/** By status, except that a side with no scores is never ahead of one with scores. */
function unrankedOrder({ standing }: Line): number {
  return UNRANKED_ORDER.indexOf(standing.status) + (standing.score === null ? UNRANKED_ORDER.length : 0);
}

function roundsToComeIn({ rounds, rules }: Tournament, { round, through }: Span): number[] {
  const begunOrClosed = rounds.filter(({ hasScores, closed }) => hasScores || closed);
  const afterCut = rules.cut === null ? 0 : rules.cutAfter + 1;
  const numbers = upTo(round ?? through ?? Math.max(lastOf(rounds).number, afterCut));
  return numbers.filter((number) => !begunOrClosed.some((each) => each.number === number));
}

/** The winner, then the others tied. Two divisions' winners may meet here, and still need separating. */
function byPlayoff(tie: Line[], otherwise: (tie: Line[]) => Line[][]): Line[][] {
  const highest = tie.reduce((won, { side }) => Math.max(won, side.wonPlayoff), 0);
  const [winners, others] = groupByFigure(tie, ({ side }) => (side.wonPlayoff === highest ? 0 : 1));
  if (!winners || !others) return otherwise(tie);
  for (const { standing } of tie) standing.decidedBy = 'playoff';
  return [...otherwise(winners), others];
}
