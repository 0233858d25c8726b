import { nameKey } from '../scoring/names.js';

const [NEWLINE, SPACE, COLON, UNDERSCORE, TILDE] = [10, 32, 58, 95, 126];

/**
 * The line of a course file that names one player more than `most`, if any does. It keeps only a hash of
 * each name, so 5,000,000 take 64 MB. Two names with one hash count once, so
 * a file is never wrongly found too large.
 */
export function lineOverLimit(pieces: Iterable<Buffer>, firstLine: number, most: number): number | undefined {
  const seen = new Float64Array(2 ** Math.ceil(Math.log2(1.5 * (most + 1))));
  let [line, players] = [1, 0];
  for (const bytes of pieces) {
    for (let at = 0, start = 0, isNamed = false; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      if (byte <= SPACE) {
        if (byte === NEWLINE) line++;
        start = at + 1;
        isNamed = false;
      } else if (byte === COLON && !isNamed && line >= firstLine) {
        isNamed = true;
        const hash = hashOfName(bytes, start, at);
        let slot = hash & (seen.length - 1);
        while (seen[slot] !== 0 && seen[slot] !== hash) slot = (slot + 1) & (seen.length - 1);
        if (seen[slot] === 0 && ++players > most) return line;
        seen[slot] = hash;
      }
    }
  }
  return undefined;
}

/** Equal for two spellings of a name. Plain ASCII is its own key but for case, and needs no string. */
function hashOfName(bytes: Buffer, start: number, end: number): number {
  for (let at = start; at < end; at++) {
    const isStray =
      bytes[at] === UNDERSCORE && (at === start || at === end - 1 || bytes[at + 1] === UNDERSCORE);
    if (isStray || (bytes[at] as number) > TILDE) {
      const key = Buffer.from(nameKey(bytes.toString('utf8', start, end)));
      return hashOf(key, 0, key.length);
    }
  }
  return hashOf(bytes, start, end);
}

/** 52 bits, and never 0. */
function hashOf(bytes: Buffer, start: number, end: number): number {
  let [low, high] = [0x811c9dc5 | 0, 0];
  for (let at = start; at < end; at++) {
    const byte = bytes[at] as number;
    const folded = byte === UNDERSCORE ? SPACE : byte >= 65 && byte <= 90 ? byte + 32 : byte;
    low = Math.imul(low ^ folded, 0x01000193);
    high = Math.imul(high ^ (high >>> 13) ^ folded, 0x5bd1e995);
  }
  return ((high >>> 12) + 1) * 2 ** 32 + ((low ^ (low >>> 15)) >>> 0);
}
