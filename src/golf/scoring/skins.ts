import { netHoles } from './format.js';
import { alphabetically } from './names.js';
import { cutOf, inDivision } from './ranking.js';
import { canStillPlay } from './status.js';
import { type Competitor, isVoid, type Round, roundsShown, type Tournament } from './tournament.js';

export interface SkinsHole {
  hole: number;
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
}

export function playSkins(
  tournament: Tournament,
  field: readonly Competitor[],
  round: Round,
  { carry, division }: { carry: boolean; division?: string | undefined },
): Skins {
  const shown = roundsShown(tournament);
  const { missed } = cutOf(tournament, field, round);
  const cards = inDivision(field, division)
    .filter((player) => !isVoid(round, player))
    .sort(alphabetically)
    .map((player) => ({
      name: player.name,
      scores: netHoles(tournament, round, player),
      stillPlaying: canStillPlay(tournament, shown, round, player, missed.has(player)),
      skins: 0,
    }));

  let carried = 0;
  let waiting = false;
  const holes = round.pars.map((par, at): SkinsHole => {
    const lowest = cards.reduce((low, card) => Math.min(low, card.scores[at] ?? Infinity), Infinity);
    const hole = { hole: at + 1, winner: null, skins: 0, low: lowest === Infinity ? null : par + lowest };
    waiting = (carry && waiting) || cards.some((card) => card.stillPlaying && card.scores[at] === null);
    if (waiting) return { ...hole, outcome: 'waiting' };

    const [winner, rival] = cards.filter((card) => card.scores[at] === lowest);
    if (!winner || rival || lowest === Infinity) {
      if (carry) carried++;
      return { ...hole, outcome: 'tied' };
    }
    const skins = 1 + carried;
    carried = 0;
    winner.skins += skins;
    return { ...hole, winner: winner.name, skins, outcome: 'won' };
  });

  const winners = cards.filter((card) => card.skins > 0).sort((a, b) => b.skins - a.skins);
  return { holes, players: winners.map(({ name, skins }) => ({ name, skins })), carried };
}
