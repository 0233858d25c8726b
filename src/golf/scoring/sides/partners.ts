import { groupBy } from '../../../group-by.js';
import type { Pairing } from '../cards/card.js';
import { subFor } from '../cards/due.js';
import type { Entry } from '../cards/entry.js';
import { cardOf } from '../cards/side.js';
import { alphabetically, isSameName, nameKey } from '../names.js';
import type { Round } from '../tournament.js';

// Who plays with whom in a round, and against whom.

/** The players of one side, in the order in which they were given. */
export type Partners<E extends Entry = Entry> = readonly [E, ...E[]];

export interface Match<E extends Entry = Entry> {
  label: string;
  /** Two, or one that has a bye. */
  sides: Partners<E>[];
}

export const namesOf = (players: readonly { name: string }[]): string =>
  players.map(({ name }) => name).join(' & ');

export const pairingIn = (round: Pick<Round, 'number'>, player: Entry): Pairing | null =>
  cardOf(round, player).pairing;

/** The team that all of a side's players share, leaving aside a substitute who has none. */
export function teamOf(round: Round, players: readonly Entry[]): string | null {
  const [team = null, ...others] = players.flatMap((player) => cardOf(round, player).team ?? []);
  return team !== null && others.every((other) => isSameName(other, team)) ? team : null;
}

function sideKey(round: Round, player: Entry): string {
  const pairing = pairingIn(round, player);
  if (pairing) return `side\n${nameKey(pairing.match ?? '')}\n${nameKey(pairing.side)}`;
  const { team } = cardOf(round, player);
  return team === null ? `player\n${player.key}` : `team\n${nameKey(team)}`;
}

/** The sides of a round: those that were named as such, else each team, else each player alone. */
export function partnersIn<E extends Entry>(round: Round, field: readonly E[]): Partners<E>[] {
  const seat = (player: E): number => pairingIn(round, player)?.seat ?? 0;
  // One who has a substitute has left their side to them.
  const replaced = new Set(field.map((player) => subFor(round, player)));
  const sides = groupBy(field, (player) =>
    replaced.has(player.id ?? 0) ? `replaced\n${player.key}` : sideKey(round, player),
  );
  return Array.from(sides.values(), (side) => side.sort((a, b) => seat(a) - seat(b) || alphabetically(a, b)));
}

/** Label 9 comes before label 10. */
export const inOrder = (label: string): { key: string } => ({
  key: nameKey(label).replace(/\d+/g, (digits) => digits.padStart(12, '0')),
});

export function matchesIn<E extends Entry>(round: Round, field: readonly E[]): Match<E>[] {
  const matches = new Map<string, Match<E>>();
  const paired = field.filter((player) => player.given[round.number - 1]?.pairing?.match);
  for (const side of partnersIn(round, paired)) {
    const { match, side: place } = pairingIn(round, side[0]) as Pairing & { match: string };
    const found = matches.get(nameKey(match)) ?? { label: match, sides: [] };
    matches.set(nameKey(match), found);
    found.sides[place === '1' ? 'unshift' : 'push'](side);
  }
  return Array.from(matches.values(), (match) => ({ match, ...inOrder(match.label) }))
    .sort(alphabetically)
    .map(({ match }) => match);
}

/** What was given for a side, on the card of any of its players. */
export function givenFor<Name extends 'result' | 'points' | 'handicap'>(
  round: Round,
  players: readonly Entry[],
  name: Name,
): Pairing[Name] | null {
  return (
    players.map((player) => pairingIn(round, player)?.[name] ?? null).find((each) => each !== null) ?? null
  );
}
