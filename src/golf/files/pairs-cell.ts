import { hyphenated } from '../../words.js';
import { isNone } from './cell-text.js';

// Options in one cell, named as their flags are: `format: net; handicap-holes: 9`.

const PAIR = /([^:;\n]*):[ \t]*(?:"((?:[^"]|"")*)"(?=\s*(?:[;\n]|$))|([^;\n]*))|[^;\n]+/g;

/** Quotes keep a user's text whole, and apart from the `none` that stands for `null`. */
function written(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null) return 'none';
  const text = String(value);
  return /[;"]/.test(text) || isNone(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function pairsCell(pairs: readonly (readonly [name: string, value: unknown])[]): string {
  return pairs.map(([name, value]) => `${hyphenated(name)}: ${written(value)}`).join('; ');
}

export interface Pair {
  /** As it is written. */
  part: string;
  label: string;
  value: string | null;
}

export function pairsIn(cell: string): Pair[] {
  return Array.from(cell.matchAll(PAIR), ([part, label = '', quoted, bare = '']) => ({
    part: part.trim(),
    label,
    value: quoted?.replaceAll('""', '"') ?? (isNone(bare.trim()) ? null : bare.trim()),
  })).filter(({ part }) => part !== '');
}
