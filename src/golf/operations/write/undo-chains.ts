import type { GolfDatabase } from '../../store/database.js';

/** Which commands undid which. An undo can itself be undone, so each command begins a chain. */
export class UndoChains {
  private readonly undoers = new Map<number, number>();
  private readonly targets = new Map<number, number>();

  constructor(db: GolfDatabase) {
    const undos = db.kysely.selectFrom('commands').select(['id', 'undoes']).where('undoes', 'is not', null);
    for (const { id, undoes } of db.all(undos.$narrowType<{ undoes: number }>())) {
      this.undoers.set(undoes, id);
      this.targets.set(id, undoes);
    }
  }

  /** The command that began the chain, which is no undo. */
  first(id: number): number {
    return follow(this.targets, id).end;
  }

  last(id: number): number {
    return follow(this.undoers, id).end;
  }

  /** Undone, and not brought back. */
  isUndone(id: number): boolean {
    return follow(this.undoers, id).links % 2 === 1;
  }

  /** Whether the command made a change of its own, which still holds. */
  stands(id: number): boolean {
    return !this.targets.has(id) && !this.isUndone(id);
  }
}

function follow(links: ReadonlyMap<number, number>, start: number): { end: number; links: number } {
  const walk = { end: start, links: 0 };
  for (let next = links.get(start); next !== undefined; next = links.get(next)) {
    walk.end = next;
    walk.links++;
  }
  return walk;
}
