import { sum } from '../arithmetic.js';
import { isBegun } from '../cards/card.js';
import { isDue, isOnlySubstitute } from '../cards/due.js';
import { cardOf, type Side } from '../cards/side.js';
import { isShut, roundsShown } from '../tournament.js';
import {
  type Board,
  divisionsOf,
  entrantsOf,
  type Kind,
  type View,
  type Waiting,
  waitingOn,
} from './board.js';
import { type Contest, hasSeveralPots, isEachRound, type Settings } from './contest.js';
import { NAMED } from './named.js';
import { amountsFor } from './pay.js';
import type { Line } from './positions.js';
import { payPlaces, sharePot } from './prizes.js';
import { SKINS } from './skins.js';
import { STROKES } from './strokes.js';
import { TEAMS } from './teams.js';
import { TWOS } from './twos.js';

// A stored contest's board: that of its kind, for each of its divisions, with its money.

export const KINDS: Record<Settings['kind'], Kind> = {
  strokes: STROKES,
  teams: TEAMS,
  skins: SKINS,
  twos: TWOS,
  named: NAMED,
};

export interface PaidLine extends Line {
  players: readonly string[];
  division: string | null;
  /** It has a prize in an earlier contest, and so takes none here. */
  passedOver: boolean;
  /** The whole line's, in cents, as the board stands. */
  prize: number;
}

export interface PaidBoard extends Board<PaidLine> {
  /** The players who pay the fee. */
  entrants: string[];
  /** In cents. */
  pot: number;
}

/** `passedOver` are the players who have a prize already, and may have no other. */
export const paid = (kind: Kind, passedOver: ReadonlySet<string>): Kind<PaidBoard> => ({
  sidesOf: (contest, field, shown) =>
    kind
      .sidesOf(contest, field, shown)
      // A substitute's card counts for the team all the same.
      .map((side) =>
        contest.kind !== 'teams' && isVisitor(contest, side) ? { ...side, isOut: true } : side,
      ),
  rank(contest, sides, view) {
    const divisions =
      contest.byDivision && contest.division === null
        ? divisionsWithin(entrantsOf(sides, undefined))
        : [contest.division ?? undefined];
    const boards = divisions.map((division) =>
      payDivision(contest, kind, sides, { ...view, division }, passedOver),
    );
    return {
      lines: boards.flatMap(({ lines }) => lines),
      entrants: boards.flatMap(({ entrants }) => entrants),
      pot: sum(boards.map(({ pot }) => pot)),
      stillOut: boards.flatMap(({ stillOut }) => stillOut),
      noHandicap: boards.flatMap(({ noHandicap }) => noHandicap),
      roundsToCome: [...new Set(boards.flatMap(({ roundsToCome }) => roundsToCome))],
    };
  },
});

/** A substitute has no part in what is paid once for several rounds. */
const isVisitor = (contest: Contest, side: Side): boolean =>
  !isEachRound(contest) && contest.rounds.length > 1 && isOnlySubstitute(side);

/** Those who have none are one more, and come last. */
function divisionsWithin(entrants: readonly Side[]): (string | null)[] {
  const named = divisionsOf(entrants).map(({ name }) => name);
  return named.length === 0 || entrants.some(({ division }) => division === null) ? [...named, null] : named;
}

const playersOn = ({ name, players = [name] }: Pick<Line, 'name' | 'players'>): readonly string[] => players;

function payDivision(
  contest: Contest,
  kind: Kind,
  sides: readonly Side[],
  view: View,
  passedOver: ReadonlySet<string>,
): PaidBoard {
  const board = kind.rank(contest, sides, view);
  const shown = roundsShown(contest, view);
  const isPlaying = (side: Side): boolean =>
    !hasSeveralPots(contest) || shown.some((round) => isBegun(cardOf(round, side)));
  const paysFee = (player: Side): boolean =>
    !isVisitor(contest, player) &&
    contest.rounds.some((round) => !round.void && isDue(contest, round, player));
  const entrants = entrantsOf(sides, view.division).filter(isPlaying);
  const players = entrants.flatMap((side) =>
    (side.partners ?? [side]).filter(paysFee).map(({ name }) => name),
  );
  const pot = contest.fee * players.length + contest.added;

  const bySide = new Map(entrants.map((side) => [side.name, side]));
  // A team's members are sides themselves, where partners share a ball.
  const lines = board.lines
    .map((line) => ({
      ...line,
      players:
        contest.kind === 'teams'
          ? playersOn(line).flatMap((name) => playersOn(bySide.get(name) ?? { name }))
          : playersOn(line),
      division: view.division ?? bySide.get(line.name)?.division ?? null,
    }))
    .map((line) => ({ ...line, passedOver: line.players.some((name) => passedOver.has(name)) }));
  const prizes = prizesOf(
    contest,
    pot,
    lines.filter((line) => !line.passedOver),
  );
  return {
    ...waitsOf(contest, board, sides, view),
    lines: lines.map((line) => ({ ...line, prize: prizes.get(line) ?? 0 })),
    entrants: players,
    pot,
  };
}

function prizesOf<L extends Line>({ kind, pay }: Contest, pot: number, lines: readonly L[]): Map<L, number> {
  if (kind !== 'skins' && kind !== 'twos') return payPlaces(lines, amountsFor(pay, pot));
  const shares = sharePot(
    pot,
    lines.map(({ score }) => score ?? 0),
  );
  return new Map(lines.map((line, at) => [line, shares[at] ?? 0]));
}

/** One round's board lists only those who have begun it, but its money must wait for those who still may. */
function waitsOf(contest: Contest, board: Board, sides: readonly Side[], view: View): Waiting {
  if (contest.kind === 'named' || !isEachRound(contest)) return board;
  const shown = roundsShown(contest, view);
  const unplayed = shown.filter((round) => !round.hasScores && !isShut(round)).map(({ number }) => number);
  const stillOut =
    view.round === undefined ? board.stillOut : waitingOn(contest, sides, view, shown).stillOut;
  return { stillOut, noHandicap: board.noHandicap, roundsToCome: unplayed };
}
