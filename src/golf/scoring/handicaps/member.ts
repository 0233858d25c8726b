import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { nameKey, parseName } from '../names.js';

const MAX_ID_LENGTH = 40;

/** What a club knows of a member. An entry takes a copy of the index and the tee. */
export interface Membership {
  id: string | null;
  index: number | null;
  /** The name of their usual tee. */
  tee: string | null;
  /** The last day of the membership, or `null` while none is set. */
  left: string | null;
}

export interface Member extends Membership {
  name: string;
}

/** One who has given notice for a later day is still a member. */
export const hasLeft = ({ left }: Pick<Membership, 'left'>, day: string): boolean =>
  left !== null && left <= day;

/** A spreadsheet may keep 17 as 17.0. */
export function parseMemberId(text: string): string {
  const id = text
    .trim()
    .replace(/^# ?/, '')
    .replace(/^(\d+)[.,]0+$/, '$1');
  if (/^\d[.,]\d+e\+\d+$/i.test(id)) {
    throw new Refusal(`${quote(text)} is a number that has lost its last digits. Write the whole member ID.`);
  }
  if (id.length <= MAX_ID_LENGTH && /[\p{L}\p{N}]/u.test(id)) return parseName(id);
  throw new Refusal(`${quote(text)} is not a member ID. Write up to ${MAX_ID_LENGTH} letters and digits.`);
}

/** Equal for two spellings of an ID: a spreadsheet drops leading zeros. */
export const memberIdKey = (id: string): string => id.replace(/^0+/, '').toLowerCase();

const SHORTEST_TAG = 3;

/** An ID of this many characters is shown to no viewer. */
const PRIVATE_FROM = 5;

/** A name with an ID in it, or the part of one that is shown: its tag. */
export const withId = (name: string, id: string): string => `${name} #${id}`;

/**
 * The tags that may be shown for an ID, best first: its endings. In place of the whole of a private ID, its first
 * character goes before each, as in `1..001`.
 */
function tagsOf(id: string): string[] {
  const letters = [...id];
  const shorter = letters.slice(SHORTEST_TAG).map((_, at) => letters.slice(-SHORTEST_TAG - at).join(''));
  if (letters.length < PRIVATE_FROM) return [...shorter, id];
  return [...shorter, ...shorter.map((ending) => `${letters[0]}..${ending}`)];
}

/** The tag or the whole ID that a name ends in, if it is of that ID. */
export function tagIn({ name, id }: Pick<Member, 'name' | 'id'>): string | undefined {
  if (id === null || !name.includes(' #')) return undefined;
  return [id, ...tagsOf(id)].find((tag) => name.endsWith(withId('', tag)));
}

/** The name without the tag that tells it from a namesake's. */
export function bareName(member: Pick<Member, 'name' | 'id'>): string {
  const tag = tagIn(member);
  return tag === undefined ? member.name : member.name.slice(0, -withId('', tag).length);
}

/** For the IDs of all who share a name, gives each the shortest tag that fits no other, or `kept` if that will do. */
export function tagsAmong(ids: readonly string[]): (id: string, kept?: string) => string {
  const fitted = new Map<string, Set<string>>();
  for (const id of ids) {
    for (const tag of [id, ...tagsOf(id)].map(nameKey))
      fitted.set(tag, (fitted.get(tag) ?? new Set<string>()).add(memberIdKey(id)));
  }
  return (id, kept) => {
    const tags = tagsOf(id);
    const own = tags.filter((tag) =>
      [...(fitted.get(nameKey(tag)) ?? [])].every((other) => other === memberIdKey(id)),
    );
    return own.find((tag) => tag === kept) ?? own[0] ?? tags.at(-1) ?? id;
  };
}
