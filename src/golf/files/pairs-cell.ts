import { Refusal } from '../../refusal.js';
import { hyphenated, quote } from '../../words.js';
import type { OptionTable } from '../scoring/option.js';
import { isNone } from './cell-text.js';
import { yesIn } from './cell-values.js';
import { headingKey } from './tables/name-headings.js';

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

/** Each pair as it is written, with the name of the table's option that it gives, if any. */
function pairsIn(cell: string, table: OptionTable): { part: string; name?: string; value: string | null }[] {
  return Array.from(cell.matchAll(PAIR), ([part, label = '', quoted, bare = '']) => ({
    part: part.trim(),
    name: Object.keys(table).find((name) => headingKey(name) === headingKey(label)),
    value: quoted?.replaceAll('""', '"') ?? (isNone(bare.trim()) ? null : bare.trim()),
  })).filter(({ part }) => part !== '');
}

export const namesAnyOf = (cell: string, table: OptionTable): boolean =>
  pairsIn(cell, table).some(({ name }) => name);

/** The options that a cell gives. `problem` is said of a pair that is none of the table's. */
export function optionsIn(cell: string, table: OptionTable, problem: string): Record<string, unknown> {
  return Object.fromEntries(
    pairsIn(cell, table).map(({ part, name = '', value }) => {
      const spec = table[name];
      if (!spec) throw new Refusal(`${quote(part)} ${problem}`);
      if (!spec.parse) return [name, yesIn(value ?? 'no')];
      return [name, value === null && spec.none ? null : spec.parse(value ?? 'none')];
    }),
  );
}
