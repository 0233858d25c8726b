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

  constructor(private readonly define: (text: string) => number) {}

  /** The value for the bytes from `start` up to `end`, of which there is at least one. */
  lookUp(bytes: Buffer, start: number, end: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
    hash ^= hash >>> 15;

    const { slots, keys } = this;
    const length = end - start;
    const mask = slots.length - 1;
    for (let slot = (hash * SLOT) & mask; slots[slot + 2] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot] !== hash || slots[slot + 2] !== length) continue;
      const key = slots[slot + 1] as number;
      let same = 0;
      while (same < length && keys[key + same] === bytes[start + same]) same++;
      if (same === length) return slots[slot + 3] as number;
    }
    return this.add(hash, bytes.subarray(start, end));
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
