import { netHoles } from '../cards/card-score.js';
import { refuseLacking } from '../cards/lacking.js';
import { cardIn, cardOf, isDisqualified, type Side } from '../cards/side.js';
import { holeNumbers } from '../cards/tee.js';
import { alphabetically } from '../names.js';
import { ballsOf } from '../sides/sides.js';
import { lastOf, type Round, roundsShown } from '../tournament.js';
import { type Board, entrantsOf, type Kind, lineFor, type View, waitingOn } from './board.js';
import type { Contest } from './contest.js';
import { groupByFigure, type Line, place } from './positions.js';

export interface SkinsHole {
  hole: number;
  /** The number on the flag. */
  number: number;
  /** From the first tee in play. Players from others are compared by their own. */
  par: number;
  winner: string | null;
  skins: number;
  outcome: 'won' | 'tied' | 'waiting';
  /** The lowest score, net where the format is. */
  low: number | null;
}

/** Its lines are the winners, most skins first. */
export interface Skins extends Board<Line & { score: number }> {
  holes: SkinsHole[];
  /** Skins that were carried and have not been won. */
  carried: number;
}

/** They are played in the last round shown. */
export const SKINS: Kind<Skins> = {
  sidesOf: (contest, field, shown) => ballsOf(contest, field, [lastOf(shown)]),
  rank: (contest, sides, view) => playSkins(contest, sides, lastOf(roundsShown(contest, view)), view),
};

export function playSkins(contest: Contest, field: readonly Side[], round: Round, view: View = {}): Skins {
  const { carry } = contest;
  const waits = { ...waitingOn(contest, field, view, [round]), roundsToCome: [] };
  const stillOut = new Set(waits.stillOut);
  const cards = entrantsOf(field, view.division)
    .filter((player) => !isDisqualified(round, player))
    .sort(alphabetically)
    .map((player) => ({
      side: player,
      name: player.name,
      scores: netHoles(contest, round, cardIn(contest, round, player)),
      tee: cardOf(round, player).tee,
      stillPlaying: stillOut.has(player.name),
      skins: 0,
    }));

  let carried = 0;
  let waiting = false;
  const [tee = round.tees[0]] = round.teesInPlay;
  const pars = tee.pars ?? refuseLacking('Playing for skins', 'pars', contest, round, tee);
  const holes = holeNumbers(round).map((number, at): SkinsHole => {
    const par = pars[at] ?? 0;
    const lowest = cards.reduce((low, card) => Math.min(low, card.scores[at] ?? Infinity), Infinity);
    const [winner, rival] = cards.filter((card) => card.scores[at] === lowest);
    const low = lowest === Infinity ? null : (winner?.tee.pars?.[at] ?? par) + lowest;
    const hole = { hole: at + 1, number, par, low, winner: null, skins: 0 };
    waiting =
      waits.noHandicap.length > 0 ||
      (carry && waiting) ||
      cards.some((card) => card.stillPlaying && card.scores[at] === null);
    if (waiting) return { ...hole, outcome: 'waiting' };

    if (!winner || rival || low === null) {
      if (carry && !round.void) carried++;
      return { ...hole, outcome: 'tied' };
    }
    const skins = 1 + carried;
    carried = 0;
    winner.skins += skins;
    return { ...hole, winner: winner.name, skins, outcome: 'won' };
  });

  const winners = groupByFigure(
    cards.filter((card) => card.skins > 0),
    (card) => -card.skins,
  );
  const lines = place(winners, ({ side, skins }, placing) => lineFor(side, placing, skins));
  return { lines, holes, carried, ...waits };
}
