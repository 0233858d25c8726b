import { instead, type Notice, notice, retry } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { placed, Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import type { Cards } from '../../files/cards.js';
import { bareName, memberIdKey } from '../../scoring/handicaps/member.js';
import { nameKey } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { playersWithKeys } from '../../store/players.js';
import type { Source } from '../import/sources.js';
import { Roll } from './roll.js';

/** A file of scores with each member under their stored name. The reader has put each row's ID in its name. */
export function identified(db: GolfDatabase, source: Source, notices: Notice[]): Source {
  const roll = new Roll(db);
  const unknown = new Set<string>();
  const apart = keptApart(db, source);
  /** By the keys of the file's names, those that are to change. */
  const names = new Map<string, string>();
  for (const { cards, place } of source.rounds) {
    placed(place, () => {
      for (const [row, written] of cards.names.entries()) {
        const [key = '', id] = [cards.keys[row], cards.details[row]?.memberId];
        if (id === undefined) {
          const member = roll.members.length > 0 ? roll.only(written, key) : undefined;
          // Other spellings of a name are matched later, with a note.
          if (member && bareName(member) !== member.name) names.set(key, member.name);
          continue;
        }
        const name = bareName({ name: written, id });
        const member = roll.identified(name, id);
        if (!member) unknown.add(`${id} (${name})`);
        if (member || !apart.has(key)) names.set(key, (member ?? roll.only(name))?.name ?? name);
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
  return names.size === 0 ? source : renamed(source, names);
}

/**
 * The keys of the names that keep their IDs though they are no members': two IDs under one name in a round are two
 * people, and stay so in later files.
 */
function keptApart(db: GolfDatabase, { rounds }: Source): Set<string> {
  const apart = new Set<string>();
  for (const { cards } of rounds) {
    const tagged = cards.details.flatMap((card, row) => {
      if (card?.memberId === undefined) return [];
      const bare = nameKey(bareName({ name: cards.names[row] ?? '', id: card.memberId }));
      return { key: cards.keys[row] ?? '', bare, id: memberIdKey(card.memberId) };
    });
    const namesakes = [...groupBy(tagged, ({ bare }) => bare).values()].filter((rows) =>
      rows.some(({ id }) => id !== rows[0].id),
    );
    const stored = playersWithKeys(
      db,
      tagged.map(({ key }) => key),
    );
    for (const { key } of [...namesakes.flat(), ...stored]) apart.add(key);
  }
  return apart;
}

function renamed(source: Source, names: ReadonlyMap<string, string>): Source {
  const entries = new Map(source.entries);
  for (const [key, entry] of source.entries) {
    const kept = nameKey(names.get(key) ?? '');
    if (kept) entries.set(kept, { ...entry, ...entries.get(kept) });
  }
  const rounds = source.rounds.map((round) => {
    const { cards, place } = round;
    const nameOf = (row: number): string => names.get(cards.keys[row] ?? '') ?? cards.names[row] ?? '';
    placed(place, () => refuseTwoTotals(cards, nameOf));
    return { ...round, cards: placed(place, () => cards.copy((row) => ({ name: nameOf(row) }))) };
  });
  return { ...source, rounds, entries };
}

/** Rows that come to one player are joined, which finds holes that differ but would pass over a total. */
function refuseTwoTotals(cards: Cards, nameOf: (row: number) => string): void {
  const seen = new Map<string, string>();
  for (const row of cards.names.keys()) {
    if (!cards.hasScores(row)) continue;
    const { total, out, in: home, points } = cards.details[row] ?? {};
    const [key, totals] = [nameKey(nameOf(row)), [total, out, home, points].join()];
    if ((seen.get(key) ?? totals) !== totals) {
      throw new Refusal(`${quote(nameOf(row))} has two cards in one round. Check the names and Member IDs.`);
    }
    seen.set(key, totals);
  }
}
