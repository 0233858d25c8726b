import { distance } from 'fastest-levenshtein';
import type { Advice } from '../../advice.js';
import { NotFound, Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { alphabetically, matching, type Named, searchKey, withoutAccents } from '../scoring/names.js';

const quoted = (items: readonly Named[]): string[] => items.map((item) => quote(item.name));

/** The one item that the text names, in whole or in part. `what` is `course`, or `player in "Medal"`. */
export function pick<Item extends Named>(text: string, items: readonly Item[], what: string): Item {
  const found = matching(text, items).sort(alphabetically);
  if (found.length > 1) {
    throw new Refusal(
      `${quote(text)} matches more than one ${what}: ${list(quoted(found), 10)}. Give more of the name.`,
    );
  }
  return found[0] ?? refuseUnknown(text, items, what);
}

/** Refuses a name that is not the whole name of any item, with the nearest that are. */
export function refuseUnknown(
  text: string,
  items: readonly Named[],
  what: string,
  advice: Advice[] = [],
): never {
  throw new NotFound(`There is no ${what} named ${quote(text)}.${hint(text, items)}`, { advice });
}

function hint(text: string, items: readonly Named[]): string {
  const partly = matching(text, items).sort(alphabetically);
  if (partly.length > 0) return ` Give the whole name: ${list(quoted(partly))}.`;
  return items.length > 0 ? ` The nearest: ${list(quoted(nearest(text, items)))}.` : '';
}

function nearest(text: string, items: readonly Named[]): Named[] {
  const wanted = searchKey(text).slice(0, 200);
  // A slip in the first or last words of a long name is still near.
  const apart = (name: string): number =>
    Math.min(
      distance(wanted, name),
      distance(wanted, name.slice(0, wanted.length)) + 0.5,
      distance(wanted, name.slice(-wanted.length)) + 0.5,
    );
  return items
    .map((item) => ({ item, apart: apart(withoutAccents(item.key)) }))
    .sort((a, b) => a.apart - b.apart)
    .slice(0, 3)
    .map(({ item }) => item);
}
