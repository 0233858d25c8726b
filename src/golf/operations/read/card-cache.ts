/** Enough for every scorecard of a real field. */
const MOST_KEPT = 2000;

/** Keeps work on a player's card for as long as the facts behind it stay the same, whatever else changes. */
export class CardCache {
  private readonly kept = new Map<string, { facts: string; value: unknown }>();

  get<Value>(key: string, facts: string, work: () => Value): Value {
    const kept = this.kept.get(key);
    if (kept?.facts === facts) return kept.value as Value;
    if (this.kept.size >= MOST_KEPT) this.kept.clear();
    const value = work();
    this.kept.set(key, { facts, value });
    return value;
  }
}
