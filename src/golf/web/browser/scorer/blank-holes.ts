import { groupBy } from '../../../../group-by.js';
import type { GroupCards } from '../../../operations/read/group.js';
import { boxOf, isBlank, resultIn } from './boxes.js';
import type { State } from './state.js';

/** The holes that the group has passed with no result for one of its sides. A partner's alone may stay blank. */
export function holesLeftBlank(state: State, group: GroupCards): number[] {
  const { holes, cards } = group;
  const isBegun = (hole: number): boolean =>
    cards.some(({ name }) => resultIn(state, boxOf(group, name, hole)) !== null);
  if (!holes.some(isBegun)) return [];
  // A group that is not drawn may have gone off the tenth.
  const start = cards.find(({ startHole }) => startHole)?.startHole ?? (isBegun(10) && !isBegun(9) ? 10 : 1);
  const order = [...holes.filter((hole) => hole >= start), ...holes.filter((hole) => hole < start)];
  const reached = Math.max(order.indexOf(state.hole), order.map(isBegun).lastIndexOf(true));
  const sides = [
    ...groupBy(
      cards.filter(({ out }) => !out),
      ({ partners }) => partners,
    ).values(),
  ];
  return order
    .slice(0, reached)
    .filter(
      (hole) =>
        hole !== state.hole && sides.some((side) => side.every((card) => isBlank(state, group, card, hole))),
    );
}
