import { blank, instead, notice } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { bareName, tagIn, tagsAmong, withId } from '../../scoring/handicaps/member.js';
import { nameKey, parseName } from '../../scoring/names.js';
import { unrecorded } from '../../store/journal.js';
import { loadMembers, type StoredMember } from '../../store/members.js';
import { saveNamesakeId } from '../../store/namesakes.js';
import { loadGuests, playersWithKeys, storePlayers } from '../../store/players.js';
import { holderOf, saveName } from '../../store/tournaments.js';
import type { Job } from '../write/command.js';
import { mergePlayers } from '../write/merge-players.js';
import { namesakeKey, Roll } from './roll.js';

// Two players of one name have the endings of their IDs in their stored names, which keeps them apart in every
// report, page and view. No step stores a whole ID in a name, so no undo can bring one back.

/** Someone who is about to be stored. */
export interface Arrival {
  name: string;
  id: string;
}

type Bearer = Pick<StoredMember, 'playerId' | 'name' | 'key' | 'id'>;

const idsOf = (bearers: readonly { id: string | null }[]): string[] => bearers.flatMap(({ id }) => id ?? []);

/** Puts tags in the names of members who share one, and takes it out of a name that is no longer shared. */
export function settleNames(job: Job): void {
  const roll = new Roll(job.db);
  for (const [key, namesakes] of roll.namesakes) {
    const [first] = namesakes as [StoredMember];
    const bare = bareName(first);
    if (namesakes.length === 1) {
      if (bare === first.name) continue;
      if (!holderOf(job.db, 'players', bare)) {
        showAs(job, first, bare);
        continue;
      }
    }
    const unknown = namesakes.find(({ id }) => id === null);
    if (unknown) {
      throw new Refusal(`Two members would be named ${quote(unknown.name)}, so each needs an ID.`, {
        advice: [instead('give one', ['member', unknown.name], { id: blank('ID') })],
      });
    }
    retag(job, roll, key, namesakes);
  }
}

/** Stores players under names that tell them from all their namesakes, and returns those names. */
export function admitNamesakes(job: Job, arrivals: readonly Arrival[]): Map<Arrival, string> {
  const { db } = job;
  const names = new Map<Arrival, string>();
  if (arrivals.length === 0) return names;
  // A player who has that name, whole ID and all, and no ID of their own, is the same person.
  const known = new Set(loadGuests(db).map(({ playerId }) => playerId));
  for (const arrival of arrivals) {
    const [same] = playersWithKeys(db, [nameKey(withId(bareName(arrival), arrival.id))]);
    if (same && !known.has(same.id) && !loadMembers(db, [same.id])[0]?.id)
      saveNamesakeId(db, same.id, arrival.id);
  }
  const roll = new Roll(db);
  for (const [key, group] of groupBy(arrivals, namesakeKey)) {
    const { tagOf, shown } = retag(job, roll, key, (roll.namesakes.get(key) ?? []).filter(tagIn), group);
    for (const arrival of group) {
      const stored = shown.get(roll.guest(arrival.name, arrival.id)?.playerId ?? 0);
      names.set(arrival, stored ?? parseName(withId(bareName(arrival), tagOf(arrival.id, tagIn(arrival)))));
    }
  }
  const playerIds = storePlayers(db, [...names.values()]);
  for (const [at, { id }] of [...names.keys()].entries()) saveNamesakeId(db, playerIds[at] as number, id);
  return names;
}

/** Gives `members`, and the guests of their name, tags that fit nobody else who is stored or arriving. */
function retag(
  job: Job,
  roll: Roll,
  key: string,
  members: readonly StoredMember[],
  arrivals: readonly Arrival[] = [],
): { tagOf: ReturnType<typeof tagsAmong>; shown: Map<number, string> } {
  const guests = roll.guests.get(key) ?? [];
  const present = idsOf([
    ...(roll.namesakes.get(key) ?? []),
    ...guests.filter(({ isInUse }) => isInUse),
    ...arrivals,
  ]);
  // One whom only the history holds makes way for the others, and lengthens no name of theirs.
  const [tagOf, tagOfAny] = [tagsAmong(present), tagsAmong([...present, ...idsOf(guests)])];
  const shown = new Map<number, string>();
  for (const guest of guests) {
    const name = withId(bareName(guest), (guest.isInUse ? tagOf : tagOfAny)(guest.id, tagIn(guest)));
    shown.set(guest.playerId, name);
    if (name === guest.name) continue;
    const isWhole = tagIn(guest) === guest.id && !holderOf(job.db, 'players', name);
    if (isWhole) unrecorded(job.db, () => showAs(job, guest, name));
    else showAs(job, guest, name);
  }
  for (const member of members) {
    const name = withId(bareName(member), tagOf(member.id ?? ''));
    if (name !== member.name) showAs(job, member, name);
  }
  return { tagOf, shown };
}

/** A name that has part of the ID in it follows the ID. */
export function followId(job: Job, roll: Roll, member: StoredMember, id: string): void {
  const key = namesakeKey(member);
  const others = (roll.namesakes.get(key) ?? []).filter((other) => other !== member);
  const arrival = { name: bareName(member), id };
  roll.namesakes.set(key, others);
  const { tagOf } = retag(job, roll, key, others.filter(tagIn), [arrival]);
  const name = withId(arrival.name, tagOf(id));
  if (name !== member.name) showAs(job, member, name);
}

/** A player who already has that name, tag and all, is the same person, unless both are members. */
function showAs(job: Job, bearer: Bearer, name: string): void {
  const { db } = job;
  const holder = holderOf(db, 'players', name);
  if (holder && holder.id !== bearer.playerId) {
    if (loadMembers(db, [holder.id, bearer.playerId]).length > 1) {
      throw new Refusal(`${quote(bearer.name)} would be shown as ${quote(name)}, who is another member.`, {
        advice: [instead('rename that one first', ['rename', 'player', holder.name, blank('NEW')])],
      });
    }
    mergePlayers(job, { ...bearer, id: bearer.playerId }, holder);
  }
  saveName(db, 'players', holder?.id ?? bearer.playerId, parseName(name));
  job.notices.push(notice(`${quote(bearer.name)} is now shown as ${quote(name)}.`));
}
