import type { GroupCard, GroupCards } from '../../../operations/read/group.js';
import type { Result } from '../../../scoring/cards/result.js';
import type { Box, Draft, RoundName, State, Unsent } from './state.js';

export const keyOf = ({ tournament, round, date, player, hole }: Box): string =>
  JSON.stringify([tournament, round, date, player, hole]);

export const isSameBox = (a: Box, b: Box): boolean => keyOf(a) === keyOf(b);

export const isSameRound = (a: RoundName, b: RoundName): boolean =>
  a.tournament === b.tournament && a.round === b.round && a.date === b.date;

export function boxOf({ tournament, round, date, roundId }: RoundName, player: string, hole: number): Box {
  return { tournament, round, date, roundId, player, hole };
}

export const namesIn = ({ cards }: GroupCards): string[] => cards.map(({ name }) => name);

export const isIn = (group: GroupCards, box: Box): boolean =>
  isSameRound(group, box) && namesIn(group).includes(box.player);

export const unsentIn = ({ unsent }: State, box: Box): Unsent[] =>
  unsent.filter((score) => isSameBox(score, box));

export const draftIn = ({ drafts }: State, box: Box): Draft | undefined =>
  drafts.find((draft) => isSameBox(draft, box));

export function storedIn({ cards, holes }: GroupCards, { player, hole }: Box): Result | null {
  return cards.find(({ name }) => name === player)?.results[holes.indexOf(hole)] ?? null;
}

/** What the scorer sees in a box: their own latest entry, or else the server's. */
export function resultIn(state: State, box: Box): Result | null {
  const waiting = unsentIn(state, box)
    .filter((score) => !score.problem)
    .pop();
  return waiting ? waiting.result : state.group && storedIn(state.group, box);
}

/** Whether a card has still to be given a result on a hole. */
export function isBlank(state: State, group: GroupCards, card: GroupCard, hole: number): boolean {
  const box = boxOf(group, card.name, hole);
  return !card.totals && !card.out && (resultIn(state, box) === null || draftIn(state, box) !== undefined);
}

/** The group's cards, once the server is known to hold this in a box. */
export function withStored(group: GroupCards | null, box: Box, result: Result | null): GroupCards | null {
  if (!group || !isIn(group, box)) return group;
  const cards = group.cards.map((card) => ({
    ...card,
    results: card.results.map((old, at) =>
      card.name === box.player && group.holes[at] === box.hole ? result : old,
    ),
  }));
  return { ...group, cards };
}
