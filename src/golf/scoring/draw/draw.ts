import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { upTo } from '../arithmetic.js';
import type { Start } from '../cards/entry.js';

// Who plays with whom, and when. Each rule takes those who play in the order that they were drawn.

export const DRAW_ORDERS = { random: 'At random', handicap: 'By handicap', standings: 'By the standings' };

export type DrawOrder = keyof typeof DRAW_ORDERS;

/** Groups as even as can be, the smaller first. A party, such as a pair or a match, is never split. */
export function groupsOf<Player>(parties: readonly (readonly Player[])[], size: number): Player[][] {
  // The fewest groups that the first so many parties fit into.
  const fewest = [0];
  let room = 0;
  for (const { length } of parties) {
    const isNew = length > room;
    room = (isNew ? size : room) - length;
    fewest.push((fewest.at(-1) ?? 0) + Number(isNew));
  }

  const groups: Player[][] = [];
  let left = parties.reduce((players, party) => players + party.length, 0);
  for (let next = parties.length; next > 0; ) {
    const groupsLeft = fewest[next] ?? 1;
    const group = [...(parties[--next] ?? [])];
    const isShort = (): boolean => group.length < left / groupsLeft || fewest[next] === groupsLeft;
    while (next > 0 && isShort() && group.length + (parties[next - 1]?.length ?? 0) <= size) {
      group.unshift(...(parties[--next] ?? []));
    }
    groups.push(group);
    left -= group.length;
  }
  return groups.reverse();
}

export interface Starts {
  /** HH:MM. */
  start?: string | undefined;
  /** Minutes between groups. */
  every: number;
}

/** Groups that go off the first tee in turn. */
export function startsInTurn(groups: number, { start, every }: Starts): Start[] {
  const [hours = 0, minutes = 0] = start?.split(':').map(Number) ?? [];
  return upTo(groups).map((number) => ({
    group: String(number),
    time: start === undefined ? null : clockTime(hours * 60 + minutes + (number - 1) * every),
    startHole: null,
  }));
}

/** A shotgun fills the holes, and then doubles up from the longest, where a second group waits least. */
export function shotgunStarts(
  groups: number,
  holes: readonly { number: number; par: number | undefined }[],
  time: string | null,
): Start[] {
  const longestFirst = holes.toSorted((a, b) => (b.par ?? 0) - (a.par ?? 0));
  return upTo(groups).map((_, at) => {
    const [wave, place] = [Math.floor(at / holes.length), at % holes.length];
    const hole = (wave === 0 ? holes : longestFirst)[place] as (typeof holes)[number];
    const isShared = holes.length + longestFirst.indexOf(hole) < groups;
    return { group: `${hole.number}${isShared ? letterOf(wave) : ''}`, time, startHole: hole.number };
  });
}

/** A to Z, and then Z2, Z3 and so on. */
const letterOf = (at: number): string => (at < 26 ? String.fromCharCode(65 + at) : `Z${at - 24}`);

const MINUTES_A_DAY = 24 * 60;

function clockTime(minutes: number): string {
  if (minutes >= MINUTES_A_DAY) {
    throw new Refusal('The last group would start after midnight. Start earlier, or in a shotgun.');
  }
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** `8:05`, `08.05`, `0805`, `8h05`, `1:30 PM` or `9am`, as HH:MM. */
export function parseTime(text: string): string {
  const [, hours, minutes, half] =
    /^(\d\d?)(?:[:.h]?([0-5]\d)(?::00)?)? ?(?:([ap])\.?m?\.?)?$/i.exec(text.normalize('NFKC').trim()) ?? [];
  if (!(minutes ?? half) || Number(hours) > (half ? 12 : 23)) {
    throw new Refusal(`${quote(text)} is not a time of day. Write it as in 08:30 or 1:30 pm.`);
  }
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return clockTime(hour * 60 + Number(minutes ?? 0));
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

/**
 * A knockout's first round, from the top of the bracket, so that neighbours' winners meet next. The first
 * seed meets the last, the top seeds take the byes, and the first two can meet only in the final.
 */
export function bracketOf<Side>(seeds: readonly Side[]): Side[][] {
  let places = [1];
  while (places.length < seeds.length)
    places = places.flatMap((seed, _, { length }) => [seed, 2 * length + 1 - seed]);
  return inPairs(places.map((seed) => seeds[seed - 1]));
}

/** Neighbours, of whom either may be missing. */
export function inPairs<Side>(places: readonly (Side | undefined)[]): Side[][] {
  return upTo(Math.ceil(places.length / 2)).map((pair) =>
    places.slice(2 * pair - 2, 2 * pair).filter((side) => side !== undefined),
  );
}

/** Each meets every other once, in the fewest rounds. With an odd number, one rests in each. */
export function roundRobin<Side>(sides: readonly Side[]): [Side, Side][][] {
  const seats = sides.length + (sides.length % 2);
  // One seat stays put while the others move round it.
  return upTo(seats - 1).map((round) => {
    const at = (seat: number): Side | undefined =>
      sides[seat === 0 ? 0 : 1 + ((seat + seats - 1 - round) % (seats - 1))];
    return upTo(seats / 2).flatMap((table): [Side, Side][] => {
      const [home, away] = [at(table - 1), at(seats - table)];
      return home === undefined || away === undefined ? [] : [[home, away]];
    });
  });
}
