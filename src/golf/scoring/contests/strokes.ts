import { isBegun } from '../cards/card.js';
import { cardIn, cardOf, type Side } from '../cards/side.js';
import type { Status } from '../cards/status.js';
import { alphabetically } from '../names.js';
import { sidesOf } from '../sides/sides.js';
import { lastOf, roundsShown } from '../tournament.js';
import { type Board, entrantsOf, type Kind, roundsToComeIn, type View } from './board.js';
import { type Contest, isRescored } from './contest.js';
import { byPlayoff, countBack, countbackStretches, figureOver } from './countback.js';
import { cutOf } from './cut.js';
import { groupByFigure, place } from './positions.js';
import { byScore, type Contender, hasFinished, isPlaying, lineOf, type Standing } from './standing.js';

export interface StrokesBoard extends Board<Standing> {
  /** The worst score that made the cut, once it has fallen. */
  cutScore: number | null;
}

export const STROKES: Kind<StrokesBoard> = { sidesOf, rank };

const UNRANKED_ORDER: Status[] = ['playing', 'cut', 'incomplete', 'withdrawn', 'disqualified'];

/** The standings of a field under the tournament's rules. Every report ranks through this. */
export function rank(contest: Contest, field: readonly Side[], view: View = {}): StrokesBoard {
  const shown = roundsShown(contest, view);
  const last = lastOf(shown);
  const { cutAfter } = contest.rules;
  const showsCut =
    view.round === undefined && last.number >= cutAfter && (contest.only?.at(-1) ?? Infinity) > cutAfter;
  const cut = showsCut ? cutOf(contest, field) : null;
  const lines = entrantsOf(field, view.division)
    .filter((side) => view.round === undefined || isBegun(cardOf(last, side)))
    .map((side) => lineOf(contest, shown, side, cut?.isMissedBy(side)));

  const stretches = contest.rules.ties === 'countback' ? countbackStretches(last) : [];
  const byCountback = (tie: Contender[]): Contender[][] =>
    countBack(tie, tie.every(hasFinished) ? stretches : [], ({ side }, stretch) =>
      figureOver(contest, last, cardIn(contest, last, side), stretch),
    );
  const hasPlayoff =
    shown.length === roundsShown(contest).length && (contest.name !== null || !isRescored(contest));
  const ranked = byScore(contest, lines.filter(isRanked)).flatMap((tie, at) => {
    if (at >= (view.places ?? Infinity)) return [tie];
    return at === 0 && hasPlayoff
      ? byPlayoff(tie, ({ side }) => side.wonPlayoff, byCountback)
      : byCountback(tie);
  });
  const unranked = groupByFigure(
    lines.filter((line) => !isRanked(line)),
    unrankedOrder,
  ).flatMap((group) => byScore(contest, group));
  // Sorting each tie by itself is quicker than sorting the field.
  for (const tie of [...ranked, ...unranked]) tie.sort((a, b) => alphabetically(a.side, b.side));

  const placed = place(ranked, (line, placing): Standing => Object.assign(line.standing, placing));
  const standings = placed.concat(unranked.flat().map((line) => line.standing));
  const waiting = lines.filter((line) => line.awaitsHandicap).map((line) => line.side);
  return {
    lines: standings,
    stillOut: standings.filter(({ status }) => status === 'playing').map(({ name }) => name),
    noHandicap: waiting.sort(alphabetically).map(({ name }) => name),
    roundsToCome: roundsToComeIn(contest, view),
    cutScore: cut?.score ?? null,
  };
}

function isRanked(line: Contender): boolean {
  return (isPlaying(line) || hasFinished(line)) && line.isComparable && line.standing.score !== null;
}

/** By status, except that a side with no scores is never ahead of one with scores. */
function unrankedOrder({ standing, awaitsHandicap }: Contender): number {
  if (awaitsHandicap) return -1;
  return UNRANKED_ORDER.indexOf(standing.status) + (standing.score === null ? UNRANKED_ORDER.length : 0);
}
