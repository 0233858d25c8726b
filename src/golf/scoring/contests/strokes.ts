import { isBegun } from '../cards/card.js';
import { hasFixtures } from '../cards/due.js';
import { cardIn, cardOf, isAbsent, type Side, statusIn } from '../cards/side.js';
import type { Status } from '../cards/status.js';
import { alphabetically } from '../names.js';
import { sidesOf } from '../sides/sides.js';
import { lastOf, type Round, roundsShown } from '../tournament.js';
import { type Board, entrantsOf, type Kind, roundsToComeIn, type View, waitingOn } from './board.js';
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

const UNRANKED_ORDER: Status[] = ['playing', 'cut', 'incomplete', 'withdrawn', 'disqualified', 'absent'];

/** The standings of a field under the tournament's rules. Every report ranks through this. */
export function rank(contest: Contest, field: readonly Side[], view: View = {}): StrokesBoard {
  const shown = roundsShown(contest, view);
  const last = lastOf(shown);
  const { cutAfter } = contest.rules;
  const showsCut =
    view.round === undefined && last.number >= cutAfter && (contest.only?.at(-1) ?? Infinity) > cutAfter;
  const cut = showsCut ? cutOf(contest, field) : null;
  const lines = entrantsOf(field, view.division)
    .filter((side) => view.round === undefined || isListedIn(contest, last, side))
    .map((side) => lineOf(contest, shown, side, cut?.isMissedBy(side)));

  const stretches = contest.rules.ties === 'countback' ? countbackStretches(last) : [];
  const byCountback = (tie: Contender[]): Contender[][] =>
    countBack(
      tie,
      tie.every((line) => hasFinished(line) && line.standing.today !== null) ? stretches : [],
      ({ side }, stretch) => figureOver(contest, last, cardIn(contest, last, side), stretch),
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

  const placed = place(ranked, ({ standing }, { position, tied }): Standing => {
    standing.position = position;
    standing.tied = tied;
    return standing;
  });
  const standings = placed.concat(unranked.flat().map((line) => line.standing));
  const waiting = lines.filter((line) => line.awaitsHandicap).map((line) => line.side);
  // Fixtures say who else is to come.
  const awaited =
    view.round !== undefined && last.hasScores && hasFixtures(contest.rules, last)
      ? waitingOn(contest, field, view, shown).stillOut.filter(
          (name) => !standings.some((line) => line.name === name),
        )
      : [];
  return {
    lines: standings,
    stillOut: [...standings.filter(({ status }) => status === 'playing').map(({ name }) => name), ...awaited],
    noHandicap: waiting.sort(alphabetically).map(({ name }) => name),
    roundsToCome: roundsToComeIn(contest, view),
    cutScore: cut?.score ?? null,
  };
}

/** One round's board has those who began it. A league's week also has those who came and handed in nothing. */
const isListedIn = ({ rules }: Contest, round: Round, side: Side): boolean =>
  isBegun(cardOf(round, side)) || (rules.league && statusIn(round, side) !== null && !isAbsent(round, side));

function isRanked(line: Contender): boolean {
  return (isPlaying(line) || hasFinished(line)) && line.isComparable && line.standing.score !== null;
}

/** By status, except that a side with no scores is never ahead of one with scores. */
function unrankedOrder({ standing, awaitsHandicap }: Contender): number {
  if (awaitsHandicap) return -1;
  return UNRANKED_ORDER.indexOf(standing.status) + (standing.score === null ? UNRANKED_ORDER.length : 0);
}
