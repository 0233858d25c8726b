/** A player, side or team on a board. */
export interface Line {
  position: number | null;
  tied: boolean;
  name: string;
  /** Unless it is one player's. */
  players?: readonly string[];
  score: number | null;
}

export interface Placing {
  position: number;
  tied: boolean;
}

/** Items grouped by equal figures, lowest first. Each group keeps the order given. */
export function groupByFigure<Item>(items: readonly Item[], figure: (item: Item) => number): Item[][] {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const value = figure(item);
    const group = groups.get(value);
    if (group) group.push(item);
    else groups.set(value, [item]);
  }
  return [...groups.keys()].sort((a, b) => a - b).map((value) => groups.get(value) as Item[]);
}

/** Gives groups of tied items their positions: 1, 2, 2, 4. */
export function place<Item, Placed>(
  groups: readonly (readonly Item[])[],
  placed: (item: Item, placing: Placing) => Placed,
): Placed[] {
  const all: Placed[] = [];
  for (const group of groups) {
    const placing = { position: all.length + 1, tied: group.length > 1 };
    for (const item of group) all.push(placed(item, placing));
  }
  return all;
}

/** The groups that hold the top `top` plus ties. */
export function topGroups<Item>(top: number, groups: readonly Item[][]): Item[][] {
  let next = 1;
  return groups.filter((group) => {
    const position = next;
    next += group.length;
    return isInTop(top, { position });
  });
}

/** The top `top` plus ties. */
export function isInTop(top: number, { position }: { position: number | null }): boolean {
  return position !== null && position <= top;
}
