import { RUNS_PER_ENTRY, type Runs } from './runs.js';

/** Each slot holds a key's hash, where its bytes are, their length (0 if free) and its value. */
const SLOT = 4;

/**
 * Maps runs of bytes to numbers, asking `define` about each distinct run once. A course file repeats
 * every name 18 times and a few shots endlessly: this spares making a string of each, which would
 * cost more than the rest of the parsing.
 */
export class Interner {
  private slots = new Int32Array(SLOT * 64);
  private keys = new Uint8Array(1024);
  private keyBytes = 0;
  private size = 0;
  private readonly fetched = new Int32Array(64);

  constructor(private readonly define: (text: string) => number) {}

  /**
   * Brings the names of the next few entries into the processor's cache, and returns the run after them.
   * Among a million names a look-up waits twice for memory, and only in tight loops do the waits overlap.
   */
  expect({ hashes, count }: Runs, from: number): number {
    const { slots, keys, fetched } = this;
    const mask = slots.length - 1;
    const few = Math.min(fetched.length, Math.ceil((count - from) / RUNS_PER_ENTRY));
    for (let at = 0; at < few; at++) {
      const hash = hashes[from + at * RUNS_PER_ENTRY] as number;
      fetched[at] = slots[((hash * SLOT) & mask) + 1] as number;
    }
    for (let at = 0; at < few; at++) fetched[at] = keys[fetched[at] as number] as number;
    return from + few * RUNS_PER_ENTRY;
  }

  /** The value for a run that is not empty. */
  lookUp(runs: Runs, run: number): number {
    const { slots, keys } = this;
    const { bytes } = runs;
    const hash = runs.hashes[run] as number;
    const start = runs.start(run);
    const length = runs.end(run) - start;
    const mask = slots.length - 1;
    for (let slot = (hash * SLOT) & mask; slots[slot + 2] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot] !== hash || slots[slot + 2] !== length) continue;
      const key = slots[slot + 1] as number;
      let same = 0;
      while (same < length && keys[key + same] === bytes[start + same]) same++;
      if (same === length) return slots[slot + 3] as number;
    }
    return this.add(hash, bytes.subarray(start, start + length));
  }

  private add(hash: number, key: Buffer): number {
    const value = this.define(key.toString());
    if (this.keyBytes + key.length > this.keys.length) {
      const keys = new Uint8Array(2 * (this.keyBytes + key.length));
      keys.set(this.keys);
      this.keys = keys;
    }
    this.keys.set(key, this.keyBytes);
    this.fill(hash, this.keyBytes, key.length, value);
    this.keyBytes += key.length;
    if (++this.size * 2 * SLOT > this.slots.length) this.grow();
    return value;
  }

  private fill(hash: number, key: number, length: number, value: number): void {
    const { slots } = this;
    let slot = (hash * SLOT) & (slots.length - 1);
    while (slots[slot + 2] !== 0) slot = (slot + SLOT) & (slots.length - 1);
    slots[slot] = hash;
    slots[slot + 1] = key;
    slots[slot + 2] = length;
    slots[slot + 3] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += SLOT) {
      const length = old[at + 2] as number;
      if (length !== 0) this.fill(old[at] as number, old[at + 1] as number, length, old[at + 3] as number);
    }
  }
}
