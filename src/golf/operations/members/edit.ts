import { blank, instead, notice, retry } from '../../../advice.js';
import { today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { FEWEST_HOLES } from '../../scoring/handicaps/handicap-index.js';
import { bareName, hasLeft, type Membership, tagIn } from '../../scoring/handicaps/member.js';
import { parseName } from '../../scoring/names.js';
import { BEST_HANDICAP } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import {
  loadMembers,
  presentMembers,
  removeMember,
  type StoredMember,
  saveMember,
} from '../../store/members.js';
import { saveNamesakeId, shownName } from '../../store/namesakes.js';
import { storePlayers } from '../../store/players.js';
import type { Noted } from '../notices.js';
import { type MemberLine, type Members, memberLines, refuseNonMember } from '../read/members.js';
import { type Edit, type Job, record } from '../write/command.js';
import { admitNamesakes, followId, settleNames } from './namesakes.js';
import { Roll } from './roll.js';

export interface MemberOptions extends Partial<Membership> {
  add?: boolean | undefined;
  remove?: boolean | undefined;
}

/** Sets a member's details. Adding a name that a member has, with another ID, adds a namesake. */
export function editMember(
  db: GolfDatabase,
  text: string,
  options: MemberOptions,
): Noted<Edit & { member: MemberLine }> {
  return record(db, 'member', (job) => {
    const name = shownName(db, parseName(text));
    const { id, add } = options;
    const roll = new Roll(db);
    const holder = id ? roll.withId(id) : undefined;
    const named = roll.named(name);
    if (holder && !named.includes(holder)) {
      throw new Refusal(`Member ID ${id} is that of ${quote(holder.name)}. Give each member their own.`);
    }
    const isNamesake = add && id && !holder && named.length > 0 && named.every((each) => each.id !== null);
    if (add && !isNamesake && named[0]) refuseAddingAgain(holder ?? named[0], options);
    const member = isNamesake ? undefined : (holder ?? roll.only(name));
    if (!member && !add) refuseNonMember(db, name, roll.members);
    if (member && options.remove) return { tournament: null, member: takeBack(job, member) };

    const arrival =
      id && !member ? { name: isNamesake ? bareName(named[0] as StoredMember) : name, id } : undefined;
    const isTagged = arrival && (isNamesake || tagIn(arrival) || roll.guest(name, arrival.id)?.isInUse);
    const shown = (isTagged && admitNamesakes(job, [arrival]).get(arrival)) || name;
    const playerId = member?.playerId ?? (storePlayers(db, [shown])[0] as number);
    saveMember(db, playerId, options);
    if (member && id !== undefined && id !== member.id) renumber(job, roll, member, id);
    settleNames(job);
    const saved =
      loadMembers(db, [playerId])[0] ?? (new Roll(db).withId(id ?? member?.id ?? '') as StoredMember);
    return { tournament: null, member: memberLines(db, [saved])[0] as MemberLine };
  });
}

/** The player stays, with any scores and account. It gives the member as they were. */
function takeBack(job: Job, member: StoredMember): MemberLine {
  const { db } = job;
  const [line] = memberLines(db, [member]);
  // A name that keeps part of an ID must still be found by the whole of it.
  if (member.id !== null && tagIn(member)) saveNamesakeId(db, member.playerId, member.id);
  removeMember(db, member.playerId);
  settleNames(job);
  return line as MemberLine;
}

/** Two people of one name must not become one, and only IDs can tell them apart. */
function refuseAddingAgain(member: StoredMember, { id, index, tee }: MemberOptions): never {
  const stored: [string, string] = ['member', member.name];
  const hasDetails = [id, index, tee].some((detail) => detail !== undefined);
  const isPast = hasLeft(member, today());
  throw new Refusal(
    `${quote(member.name)} ${isPast ? `was a member until ${member.left}` : 'is a member already'}. Two members of one name each need their own ID.`,
    {
      advice: [
        isPast
          ? instead('have them rejoin', stored, { id, index, tee, left: null })
          : instead(
              'change that member',
              stored,
              hasDetails ? { id, index, tee } : { index: blank('INDEX') },
            ),
        member.id === null
          ? instead('give that member an ID before adding a namesake', stored, { id: blank('ID') })
          : retry('add a namesake with another ID', { id: blank('ID') }),
      ],
    },
  );
}

function renumber(job: Job, roll: Roll, member: StoredMember, id: string | null): void {
  const bare = bareName(member);
  if (bare === member.name) return;
  if (id !== null) followId(job, roll, member, id);
  else if (roll.named(bare).length > 1) {
    throw new Refusal(`Another member is named ${quote(bare)}, so this one needs an ID.`);
  }
}

/** Makes each present member's calculated index theirs. One with too few holes keeps the index that they have. */
export function reviseMembers(db: GolfDatabase, { revise }: { revise?: boolean }): Noted<Edit & Members> {
  return record(db, 'members --revise', ({ notices }) => {
    const stored = presentMembers(db);
    const members = memberLines(db, stored).map((line, at) => {
      if (!revise || line.calculated === null) return line;
      const index = Math.max(line.calculated, BEST_HANDICAP);
      saveMember(db, (stored[at] as StoredMember).playerId, { index });
      return { ...line, index };
    });
    const waiting = members.filter(({ calculated }) => calculated === null);
    if (revise && waiting[0]) {
      const text = `Not revised, for want of ${FEWEST_HOLES} holes from rated tees: ${count(waiting.length, 'member')}.`;
      notices.push(notice(text, instead('see a record', ['handicap', waiting[0].name])));
    }
    return { tournament: null, members };
  });
}
