import { instead, type Notice, notice, retry } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { placed, Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import type { Cards } from '../../files/cards.js';
import { bareName, memberIdKey, tagIn } from '../../scoring/handicaps/member.js';
import { nameKey } from '../../scoring/names.js';
import { shownName } from '../../store/namesakes.js';
import type { Source } from '../import/sources.js';
import { renamed } from '../import/spellings.js';
import type { Job } from '../write/command.js';
import { type Arrival, admitNamesakes } from './namesakes.js';
import { Roll } from './roll.js';

/** A file of scores with each member under their stored name. The reader has put each row's ID in its name. */
export function identified(job: Job, source: Source, notices: Notice[]): Source {
  const { db } = job;
  const guests = guestsIn(new Roll(db), source);
  const shown = admitNamesakes(job, [...guests.values()]);
  const roll = new Roll(db);
  const unknown = new Set<string>();
  /** By the keys of the file's names, those that are to change. */
  const names = new Map<string, string>();
  for (const { cards, place } of source.rounds) {
    placed(place, () => {
      for (const [row, written] of cards.names.entries()) {
        const [key = '', id] = [cards.keys[row], cards.details[row]?.memberId];
        if (id === undefined) {
          const member = roll.members.length > 0 ? roll.only(written, key) : undefined;
          // Other spellings of a name are matched later, with a note.
          const isTagged = member && (tagIn(member) || tagIn({ name: written, id: member.id }));
          const name = isTagged ? member.name : shownName(db, written);
          if (name !== written) names.set(key, name);
          continue;
        }
        const name = bareName({ name: written, id });
        const [member, guest] = [roll.identified(name, id), guests.get(key)];
        if (!member) unknown.add(`${id} (${name})`);
        names.set(key, (guest && shown.get(guest)) ?? (member ?? roll.only(name))?.name ?? name);
      }
    });
  }
  if (unknown.size > 0) {
    const text = `${source.path}: No member has the ID ${list([...unknown], 10)}, so the name is used.`;
    const advice = source.rounds.every(({ namesOnly }) => namesOnly)
      ? retry("read it as a members' list, once this import is undone", { as: 'members' })
      : instead('see the members', ['members']);
    notices.push(notice(text, advice));
  }
  if (names.size === 0) return source;
  for (const { cards, place } of source.rounds) placed(place, () => refuseTwoTotals(cards, names));
  return renamed(source, names);
}

/**
 * By their keys, the names that keep a tag though they are no members': two IDs under one name in a round are two
 * people, and stay so in later files and exports.
 */
function guestsIn(roll: Roll, { rounds }: Source): Map<string, Arrival> {
  const guests = new Map<string, Arrival>();
  for (const { cards } of rounds) {
    const rows = cards.details.flatMap((card, row) => {
      const id = card?.memberId;
      if (id === undefined) return [];
      return { key: cards.keys[row] ?? '', name: bareName({ name: cards.names[row] ?? '', id }), id };
    });
    for (const named of groupBy(rows, (row) => nameKey(bareName(row))).values()) {
      const isShared = named.some(({ id }) => memberIdKey(id) !== memberIdKey(named[0].id));
      for (const row of named) {
        if (roll.withId(row.id)) continue;
        if (isShared || tagIn(row) || roll.guest(row.name, row.id)?.isInUse) guests.set(row.key, row);
      }
    }
  }
  return guests;
}

/** Rows that come to one player are joined, which finds holes that differ but would pass over a total. */
function refuseTwoTotals(cards: Cards, names: ReadonlyMap<string, string>): void {
  const seen = new Map<string, string>();
  for (const [row, written] of cards.names.entries()) {
    if (!cards.hasScores(row)) continue;
    const name = names.get(cards.keys[row] ?? '') ?? written;
    const { total, out, in: home, points } = cards.details[row] ?? {};
    const [key, totals] = [nameKey(name), [total, out, home, points].join()];
    if ((seen.get(key) ?? totals) !== totals) {
      throw new Refusal(`${quote(name)} has two cards in one round. Check the names and Member IDs.`);
    }
    seen.set(key, totals);
  }
}
