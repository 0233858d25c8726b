import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';

export const MAX_NAME_LENGTH = 200;

/** Anything with a name: a player, course, tournament, team or division. */
export interface Named {
  name: string;
  /** See `nameKey`. */
  key: string;
}

/** Words of ASCII with one space or `_` between them: most names, and quick to handle. */
const SIMPLE = /^[!-^`-~]+(?:[ _][!-^`-~]+)*$/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const CONTROL = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/u;

/** Letters and marks that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ł: 'l',
  þ: 'th',
  '’': "'",
  '‘': "'",
  '–': '-',
};

/** A name as it is stored and shown. */
export function parseName(text: string): string {
  if (text.length <= MAX_NAME_LENGTH && SIMPLE.test(text)) return text;
  if (CONTROL.test(text.trim())) {
    throw new Refusal(
      `${quote(text)} has a line break or another control character. Type the name without it.`,
    );
  }
  const name = text.replace(INVISIBLE, '').normalize('NFC').replace(/\s+/g, ' ').trim();
  if (name.length > 2 * MAX_NAME_LENGTH || [...name].length > MAX_NAME_LENGTH) {
    throw new Refusal(
      `${quote(name)} is over the limit of ${MAX_NAME_LENGTH} characters for a name. Shorten it.`,
    );
  }
  if (nameKey(name) === '') throw new Refusal('A name is missing. Fill it in.');
  return name;
}

/**
 * Equal for two spellings of one name, and in alphabetical order when compared as text: the name
 * without case or accents, then, if it has accents, a tab and the name with them.
 * Keys are stored, so a change here needs a migration.
 */
export function nameKey(name: string): string {
  if (name.length <= MAX_NAME_LENGTH && SIMPLE.test(name)) return name.toLowerCase().replaceAll('_', ' ');
  const accented = name
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC')
    .replace(/[\s_]+/g, ' ')
    .trim();
  const plain = accented
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
  return plain === accented ? plain : `${plain}\t${accented}`;
}

export function withoutAccents(key: string): string {
  const tab = key.indexOf('\t');
  return tab < 0 ? key : key.slice(0, tab);
}

/** What a search looks for: the text without case or accents. */
export function searchKey(text: string): string {
  return withoutAccents(nameKey(text));
}

export function alphabetically(a: { key: string }, b: { key: string }): number {
  return a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
}

/** Those whose whole name is the text, else ignoring accents, else those with the text in their name. */
export function matching<Item extends Named>(text: string, items: readonly Item[]): Item[] {
  const key = nameKey(text);
  const plain = withoutAccents(key);
  const tests = [
    (item: Item) => item.key === key,
    (item: Item) => withoutAccents(item.key) === plain,
    (item: Item) => plain !== '' && withoutAccents(item.key).includes(plain),
  ];
  for (const test of tests) {
    const found = items.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * Equal for the keys of names that differ only in the shape of an apostrophe, a trailing `*`, or
 * `Last, First` for `First Last`.
 */
export function looseKey(key: string): string {
  if (!/[^a-z\d ]/.test(key)) return key;
  const bare = key
    .slice(key.indexOf('\t') + 1)
    .replace(/[’‘ʼ`]| \u0301/g, "'")
    .replace(/(?<=[^\s*]) ?\*+$/, '');
  const [, last, first] = /^([^,]+), ?([^,]+)$/.exec(bare) ?? [];
  return nameKey(last ? `${first} ${last}` : bare);
}

/** Whether two spellings are one name. To have none is the same only as to have none. */
export const isSameName = (one: string | null | undefined, other: string | null | undefined): boolean =>
  nameKey(one ?? '') === nameKey(other ?? '');
