import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { sum } from '../arithmetic.js';
import type { Entry } from '../cards/entry.js';
import { cardOf } from '../cards/side.js';
import type { Contest } from '../contests/contest.js';
import type { Standing } from '../contests/standing.js';
import { lacksRating, seedingHandicap } from '../handicaps/handicap.js';
import { alphabetically } from '../names.js';
import { oneBallCard } from '../sides/one-ball.js';
import type { Partners } from '../sides/partners.js';
import { hasOneBall, playOf, type Round } from '../tournament.js';
import { type DrawOrder, shuffled } from './draw.js';

/** A single ball's playing handicap, or else the mean of the players'. */
export function sideHandicap(contest: Contest, round: Round, players: Partners): number {
  const cards = players.map((player) => cardOf(round, player));
  const isOneBall = hasOneBall(playOf(contest, round)) && !cards.some(lacksRating);
  return (
    (isOneBall ? oneBallCard(contest, round, players).playingHandicap : null) ??
    sum(cards.map((card) => seedingHandicap(contest, round, card))) / cards.length
  );
}

export interface Seeding {
  order: DrawOrder;
  random: () => number;
  /** Those of the rounds before, the leader first. */
  standings: () => readonly Standing[];
}

/** Sides or matches in order: the lowest handicap or the leader first, and equals by name. */
export function seeded<Party extends Partners<Entry>>(
  contest: Contest,
  round: Round,
  parties: readonly Party[],
  { order, random, standings }: Seeding,
): Party[] {
  const byName = parties.toSorted(([a], [b]) => alphabetically(a, b));
  if (order === 'random') return shuffled(byName, random);
  const figureOf =
    order === 'standings' ? placeIn(standings()) : (party: Party) => sideHandicap(contest, round, party);
  return byName
    .map((party) => ({ party, figure: figureOf(party) }))
    .sort((a, b) => a.figure - b.figure)
    .map(({ party }) => party);
}

function placeIn(standings: readonly Standing[]): (party: Partners) => number {
  if (standings.every(({ position }) => position === null)) {
    throw new Refusal('No earlier round has scores, so there are no standings to draw by.', {
      advice: [retry('draw in another order', { order: blank('handicap') })],
    });
  }
  const places = new Map(
    standings.flatMap(({ name, players = [name] }, at) => players.map((player) => [player, at] as const)),
  );
  return (party) => Math.min(...party.map(({ name }) => places.get(name) ?? standings.length));
}
