import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { bareName, memberIdKey, tagIn } from '../../scoring/handicaps/member.js';
import { looseKey, nameKey } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadMembers, type StoredMember } from '../../store/members.js';
import { type Guest, loadGuests, playersWithKeys } from '../../store/players.js';

/** Equal for the names of namesakes, however each is written. */
export const namesakeKey = (member: Pick<StoredMember, 'name' | 'id'>): string =>
  looseKey(nameKey(bareName(member)));

/** The members as they stand, to be found by ID or by name. */
export class Roll {
  readonly members: StoredMember[];
  /** Those of each name. */
  readonly namesakes: Map<string, StoredMember[]>;
  /** Those of each name who have part of an ID in it, but no such membership. */
  readonly guests: Map<string, Guest[]>;
  private readonly byId = new Map<string, StoredMember>();
  private readonly byKey = new Map<string, StoredMember>();

  constructor(private readonly db: GolfDatabase) {
    this.members = loadMembers(db);
    this.namesakes = groupBy(this.members, namesakeKey);
    this.guests = groupBy(loadGuests(db).filter(tagIn), namesakeKey);
    for (const member of this.members) {
      if (member.id !== null) this.byId.set(memberIdKey(member.id), member);
      this.byKey.set(member.key, member);
    }
  }

  withId(id: string): StoredMember | undefined {
    return this.byId.get(memberIdKey(id));
  }

  guest(name: string, id: string): Guest | undefined {
    return this.guests
      .get(namesakeKey({ name, id }))
      ?.find((each) => memberIdKey(each.id) === memberIdKey(id));
  }

  /** The member who is shown by that whole name, or else all who bear it, with more or less of their ID or none. */
  named(name: string, key = nameKey(name)): StoredMember[] {
    const shown = this.byKey.get(key);
    if (shown) return [shown];
    const bearers = this.namesakes.get(looseKey(key));
    const [, bare] = /^(.+?) #/.exec(name) ?? [];
    if (bearers || !bare) return bearers ?? [];
    const fitting =
      this.namesakes.get(looseKey(nameKey(bare)))?.filter(({ id }) => tagIn({ name, id })) ?? [];
    return fitting.length > 0 && playersWithKeys(this.db, [key]).length > 0 ? [] : fitting;
  }

  /** The member of a name that comes with no ID, if there is one. Namesakes are refused. */
  only(name: string, key?: string): StoredMember | undefined {
    const found = this.named(name, key);
    if (found.length < 2) return found[0];
    const names = list(
      found.map((member) => quote(member.name)),
      10,
    );
    throw new Refusal(
      `${quote(name)} is the name of ${found.length} members: ${names}. Write one of those, or give the Member ID.`,
    );
  }

  /** The member with an ID, however their name is spelled, unless it is another member's. */
  identified(name: string, id: string): StoredMember | undefined {
    const member = this.withId(id);
    const named = this.named(name);
    if (!member || named.length === 0 || named.includes(member)) return member;
    throw new Refusal(
      `Member ID ${id} is that of ${quote(member.name)}, but ${quote(name)} is another member. Mend the ID or the name.`,
    );
  }
}
