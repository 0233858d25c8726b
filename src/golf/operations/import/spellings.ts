import { type Notice, notice } from '../../../advice.js';
import { quote } from '../../../words.js';
import type { Cards } from '../../files/cards.js';
import { looseKey, type Named } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { mergedNames, playersWithKeys, punctuatedPlayers } from '../../store/spellings.js';
import type { Source } from './sources.js';

const MATCHES_NOTED = 20;

type Names = { path: string; rounds: readonly { cards: Cards }[] };

/** By their keys, a file's names that are other spellings, each with the one that is kept. */
export function otherSpellings(db: GolfDatabase, source: Names, notices: Notice[]): Map<string, Named> {
  const matches = matchNames(db, source);
  const notes = [...matches.values()]
    .slice(0, MATCHES_NOTED)
    .map(({ written, name }) => `${quote(written)} is taken to be ${quote(name)}.`);
  if (matches.size > MATCHES_NOTED) notes.push(`So are ${matches.size - MATCHES_NOTED} more names.`);
  notices.push(...notes.map((text) => notice(`${source.path}: ${text}`)));
  return matches;
}

/** A file with each player under one spelling: the stored one, or else their first. */
export function respelt(db: GolfDatabase, source: Source, notices: Notice[]): Source {
  const matches = otherSpellings(db, source, notices);
  if (matches.size === 0) return source;
  const entries = new Map(source.entries);
  for (const [key, entry] of source.entries) {
    const kept = matches.get(key)?.key;
    if (kept) entries.set(kept, { ...entry, ...entries.get(kept) });
  }
  const rounds = source.rounds.map((round) => {
    const { cards } = round;
    if (!cards.keys.some((key) => matches.has(key))) return round;
    return { ...round, cards: cards.copy((row) => ({ name: matches.get(cards.keys[row] ?? '')?.name })) };
  });
  return { ...source, rounds, entries };
}

/** By their keys, the file's names that are another's. */
function matchNames(db: GolfDatabase, { rounds }: Names): Map<string, Named & { written: string }> {
  const merged = mergedNames(db);
  const punctuated = punctuatedPlayers(db);
  // Most names have one spelling, and need no more thought.
  const families = new Map<string, Named[]>();
  for (const { key } of punctuated) families.set(looseKey(key), []);
  for (const { cards } of rounds)
    for (const key of cards.keys) if (looseKey(key) !== key) families.set(looseKey(key), []);
  if (families.size + merged.size === 0) return new Map();

  const settled = new Set<string>();
  for (const player of [...punctuated, ...playersWithKeys(db, [...families.keys()])]) {
    if (!settled.has(player.key)) families.get(looseKey(player.key))?.push(player);
    settled.add(player.key);
  }
  const matches = new Map<string, Named & { written: string }>();
  const spellings = new Map<string, string[]>();
  for (const { cards } of rounds) {
    for (const [row, key] of cards.keys.entries()) {
      const family = families.get(looseKey(key));
      if (settled.has(key) || !(family || merged.has(key))) continue;
      settled.add(key);
      const written = cards.names[row] ?? '';
      const same = merged.get(key) ?? (family?.length === 1 ? family[0] : undefined);
      const others = same ? (spellings.get(same.key) ?? [same.name]) : [];
      if (!same || rounds.some((round) => others.some((other) => differ(round.cards, written, other)))) {
        family?.push({ name: written, key });
      } else {
        matches.set(key, { ...same, written });
        spellings.set(same.key, [...others, written]);
      }
    }
  }
  return matches;
}

/** Two names with different scores in one round are two players. */
function differ(cards: Cards, one: string, other: string): boolean {
  const [a, b] = [cards.rowOf(one), cards.rowOf(other)];
  if (a === undefined || b === undefined) return false;
  const [ours = [], theirs = []] = [a, b].map((row) => {
    const { total, out, in: home, points } = cards.details[row] ?? {};
    return [...cards.grid.card(row, 18), total, out, home, points].map((value) => value ?? null);
  });
  const isOtherKind =
    cards.grid.hasResults(a) !== cards.grid.hasResults(b) && ours.some(Boolean) && theirs.some(Boolean);
  return isOtherKind || ours.some((value, at) => value !== null && value !== (theirs[at] ?? value));
}
