import { isBegun } from './card.js';
import { netHoles } from './card-score.js';
import { lacksHandicap } from './handicap.js';
import { refuseLacking } from './lacking.js';
import { alphabetically } from './names.js';
import { inDivision } from './ranking.js';
import { cardIn, cardOf, isVoid, type Side } from './side.js';
import { whoCanStillPlay } from './still-playing.js';
import { holeNumbers } from './tee.js';
import type { Round, Tournament } from './tournament.js';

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

export interface Skins {
  holes: SkinsHole[];
  /** The winners, most skins first. */
  players: { name: string; skins: number }[];
  /** Skins that were carried and have not been won. */
  carried: number;
  /** Those who have holes to play, in alphabetical order. */
  stillOut: string[];
}

export function playSkins(
  tournament: Tournament,
  field: readonly Side[],
  round: Round,
  { carry, division }: { carry: boolean; division?: string | undefined },
): Skins {
  const canStillPlay = whoCanStillPlay(tournament, field);
  const cards = inDivision(field, division)
    .filter((player) => !isVoid(round, player))
    .sort(alphabetically)
    .map((player) => ({
      name: player.name,
      scores: netHoles(tournament, round, cardIn(tournament, round, player)),
      tee: cardOf(round, player).tee,
      stillPlaying: canStillPlay(round, player),
      awaitsHandicap:
        isBegun(cardOf(round, player)) && lacksHandicap(tournament, round, cardOf(round, player)),
      skins: 0,
    }));

  let carried = 0;
  let waiting = false;
  const [tee = round.tees[0]] = round.teesInPlay;
  const pars = tee.pars ?? refuseLacking('Playing for skins', 'pars', tournament, round, tee);
  const holes = holeNumbers(round).map((number, at): SkinsHole => {
    const par = pars[at] ?? 0;
    const lowest = cards.reduce((low, card) => Math.min(low, card.scores[at] ?? Infinity), Infinity);
    const [winner, rival] = cards.filter((card) => card.scores[at] === lowest);
    const low = lowest === Infinity ? null : (winner?.tee.pars?.[at] ?? par) + lowest;
    const hole = { hole: at + 1, number, par, low, winner: null, skins: 0 };
    waiting =
      (carry && waiting) ||
      cards.some((card) => card.awaitsHandicap || (card.stillPlaying && card.scores[at] === null));
    if (waiting) return { ...hole, outcome: 'waiting' };

    if (!winner || rival || low === null) {
      if (carry) carried++;
      return { ...hole, outcome: 'tied' };
    }
    const skins = 1 + carried;
    carried = 0;
    winner.skins += skins;
    return { ...hole, winner: winner.name, skins, outcome: 'won' };
  });

  const winners = cards.filter((card) => card.skins > 0).sort((a, b) => b.skins - a.skins);
  const stillOut = cards.filter((card) => card.stillPlaying).map((card) => card.name);
  return { holes, players: winners.map(({ name, skins }) => ({ name, skins })), carried, stillOut };
}
