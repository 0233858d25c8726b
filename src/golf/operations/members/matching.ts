import { blank, instead, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { Faults } from '../../files/faults.js';
import type { GivenMember } from '../../files/score-file.js';
import { bareName, memberIdKey, withId } from '../../scoring/handicaps/member.js';
import { nameKey, parseName } from '../../scoring/names.js';
import type { StoredMember } from '../../store/members.js';
import { playersWithKeys } from '../../store/players.js';
import type { Job } from '../write/command.js';
import { namesakeKey, type Roll } from './roll.js';

/** A row, with the member whom it is of, or else the name of the player who is to become one. */
export type Match = { row: GivenMember } & ({ member: StoredMember } | { name: string; isNamesake?: true });

const keyOf = ({ name, id }: GivenMember): string => namesakeKey({ name, id: id ?? null });

/** Works out whom each row is of, before anything is stored, so that every fault can be named. */
export class Matching {
  /** For each name, the IDs that the list has for it and that no member has yet. */
  private readonly newIds = new Map<string, Set<string>>();
  private readonly claimed = new Map<string, GivenMember>();

  constructor(
    private readonly job: Job,
    private readonly roll: Roll,
    private readonly rows: readonly GivenMember[],
  ) {
    for (const row of rows) {
      if (row.id === undefined || this.roll.withId(row.id)) continue;
      this.newIds.set(
        keyOf(row),
        (this.newIds.get(keyOf(row)) ?? new Set<string>()).add(memberIdKey(row.id)),
      );
    }
  }

  all(): Match[] {
    const faults = new Faults();
    const matches = this.rows.flatMap((row) => {
      try {
        const match = this.match(row);
        return this.claim(match) ? [match] : [];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        faults.add(row.place, error.message, '', error.advice);
        return [];
      }
    });
    faults.refuseAny();
    return matches;
  }

  private match(row: GivenMember): Match {
    const { name, id } = row;
    if (id === undefined) {
      if (this.newIds.has(keyOf(row)))
        throw new Refusal(`${quote(name)} is on another row too. Give each their own Member ID.`);
      const member = this.roll.only(name);
      return member ? { row, member } : { row, name };
    }
    const member = this.roll.identified(name, id);
    if (!member) return this.withNewId(row, id);
    if (keyOf(row) !== namesakeKey(member)) {
      const text = `${row.place}: Member ID ${id} is that of ${quote(member.name)}, who keeps that name.`;
      this.job.notices.push(
        notice(text, instead("take the list's spelling", ['rename', 'player', member.name, name])),
      );
    }
    return { row, member };
  }

  /** A member of that name who has no ID takes it. One who has another is someone else. */
  private withNewId(row: GivenMember, id: string): Match {
    const { db, notices } = this.job;
    const bare = bareName({ name: row.name, id });
    const tagged = parseName(withId(bare, id));
    const [member] = this.roll.named(bare);
    const isShared = (this.newIds.get(keyOf(row))?.size ?? 0) > 1;
    if (member?.id === null) {
      if (!isShared) return { row, member };
      throw new Refusal(`The list has more than one ${quote(bare)}, and the member of that name has no ID.`, {
        advice: [instead('say which they are', ['member', member.name], { id: blank('ID') })],
      });
    }
    if (this.roll.guest(bare, id)?.isInUse) return { row, name: tagged, isNamesake: true };
    if (!member && !isShared) return { row, name: row.name };
    const [other] = member
      ? [withId(bareName(member), member.id ?? '')]
      : playersWithKeys(db, [nameKey(bare)]).map(({ name }) => name);
    if (other !== undefined) {
      const text = `${row.place}: ${quote(tagged)} is taken to be another player than ${quote(other)}.`;
      notices.push(
        notice(
          text,
          instead('join them, if they are one', ['rename', 'player', other, tagged], { merge: true }),
        ),
      );
    }
    return { row, name: tagged, isNamesake: true };
  }

  /** Whether the row is the first of its member. A second may only repeat it, ID and all. */
  private claim(match: Match): boolean {
    const { row } = match;
    const who = 'member' in match ? match.member.key : namesakeKey({ name: match.name, id: null });
    const keys = [who, ...(row.id === undefined ? [] : [`\n${memberIdKey(row.id)}`])];
    const earlier = keys.map((key) => this.claimed.get(key)).find(Boolean);
    if (!earlier) {
      for (const key of keys) this.claimed.set(key, row);
      return true;
    }
    const isSameId = row.id !== undefined && row.id === earlier.id;
    if (isSameId && keyOf(row) === keyOf(earlier) && row.index === earlier.index && row.tee === earlier.tee)
      return false;
    const what = isSameId ? `Member ID ${row.id}` : quote(row.name);
    throw new Refusal(
      `${what} is on row ${earlier.row} too. Remove one row, or give each their own Member ID.`,
    );
  }
}
