import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { parseName } from '../names.js';

const MAX_ID_LENGTH = 40;

/** What a club knows of a member. An entry takes a copy of the index and the tee. */
export interface Membership {
  id: string | null;
  index: number | null;
  /** The name of their usual tee. */
  tee: string | null;
}

export interface Member extends Membership {
  name: string;
}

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

/** How one of two members of one name is stored and shown. */
export const withId = (name: string, id: string): string => `${name} #${id}`;

/** The name without the ID that tells it from a namesake's. */
export function bareName({ name, id }: Pick<Member, 'name' | 'id'>): string {
  const tag = id === null ? undefined : withId('', id);
  return tag && name.endsWith(tag) ? name.slice(0, -tag.length) : name;
}
