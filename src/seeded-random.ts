import { createHash } from 'node:crypto';

/** Like `Math.random`, but repeatable. Hashing keeps neighbouring seeds from drawing alike. */
export function seededRandom(seed: number): () => number {
  let calls = 0;
  return () => createHash('sha256').update(`${seed}:${calls++}`).digest().readUInt32BE() / 2 ** 32;
}
