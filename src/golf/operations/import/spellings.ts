import { distance } from 'fastest-levenshtein';
import { instead, type Notice, notice } from '../../../advice.js';
import { placed } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { Cards } from '../../files/cards.js';
import type { FileRound } from '../../files/score-file.js';
import { looseKey, type Named, nameKey, withoutAccents } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { mergedNames, playersWithKeys, punctuatedPlayers, somePlayers } from '../../store/players.js';
import type { Source } from './sources.js';

const MATCHES_NOTED = 20;

type Names = { path: string; rounds: readonly Pick<FileRound, 'cards' | 'ballsOf'>[] };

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
  return renamed(source, new Map(Array.from(matches, ([key, { name }]) => [key, name])));
}

/** A file with new names, by the keys of those that they replace. Rows that come to one name are joined. */
export function renamed(source: Source, names: ReadonlyMap<string, string>): Source {
  if (names.size === 0) return source;
  const entries = new Map(source.entries);
  for (const [key, entry] of source.entries) {
    const kept = nameKey(names.get(key) ?? '');
    if (kept) entries.set(kept, { ...entry, ...entries.get(kept) });
  }
  const rounds = source.rounds.map((round) => {
    const { cards, place } = round;
    if (!cards.keys.some((key) => names.has(key))) return round;
    return {
      ...round,
      cards: placed(place, () => cards.copy((row) => ({ name: names.get(cards.keys[row] ?? '') }))),
    };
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

/** Every new name is held against every known one, which only a club's numbers allow. */
const MOST_NAMES = 10_000;
const MOST_COMPARISONS = 5_000_000;
const MOST_WARNINGS = 10;

/** A slip of one letter, or two in a long name. Names that differ in a number are not slips. */
function isAlike(one: string, other: string): boolean {
  const slips = one.length < 5 ? 0 : one.length < 12 ? 1 : 2;
  const isNear = Math.abs(one.length - other.length) <= slips && distance(one, other) <= slips;
  return isNear && one.replace(/\D/g, '') === other.replace(/\D/g, '');
}

const plain = ({ name, key }: Named): Named => ({ name, key: withoutAccents(looseKey(key)) });

/** The stored players of whose names a new one may be a misspelling. */
export function namesVeryLike(db: GolfDatabase, name: string): string[] {
  const key = nameKey(name);
  if (playersWithKeys(db, [key]).length > 0 || mergedNames(db).has(key)) return [];
  const typed = plain({ name, key });
  return somePlayers(db, MOST_NAMES).flatMap((other) =>
    isAlike(typed.key, plain(other).key) ? other.name : [],
  );
}

const areOfPlayers = ({ ballsOf }: Pick<FileRound, 'ballsOf'>): boolean => ballsOf !== 'teams';

/** Warns of new names that are very like those stored, or in the file's earlier rounds. */
export function likelyMisspellings(db: GolfDatabase, { path, rounds }: Names): Notice[] {
  const stored = somePlayers(db, MOST_NAMES);
  if (stored.length === MOST_NAMES) return [];
  const known = stored.map(plain);
  const keys = new Set(stored.map(({ key }) => key));
  const warnings: Notice[] = [];
  let comparisons = 0;
  for (const { cards } of rounds.filter(areOfPlayers)) {
    if (cards.keys.length > MOST_NAMES) break;
    const fresh = cards.keys.flatMap((key, row) =>
      keys.has(key) ? [] : { key, name: cards.names[row] ?? '' },
    );
    for (const { name, key } of fresh.map(plain)) {
      comparisons += known.length;
      if (comparisons > MOST_COMPARISONS || warnings.length === MOST_WARNINGS) return warnings;
      // Two who play in one round are two players.
      const isApart = (other: Named): boolean =>
        rounds.some(
          (round) => round.cards.rowOf(name) !== undefined && round.cards.rowOf(other.name) !== undefined,
        );
      const like = known.find((other) => isAlike(key, other.key) && !isApart(other));
      if (!like) continue;
      const merge = instead('join them, if they are one player', ['rename', 'player', name, like.name], {
        merge: true,
      });
      warnings.push(notice(`${path}: ${quote(name)} is new, and very like ${quote(like.name)}.`, merge));
    }
    for (const each of fresh) keys.add(each.key);
    known.push(...fresh.map(plain));
  }
  return warnings;
}

/** More than anyone would read through. */
const MOST_NEWCOMERS = 5000;

/** A file's players who are not stored yet, among its first few thousand. */
export function newcomersIn(db: GolfDatabase, { rounds }: Source): string[] {
  const names = new Map<string, string>();
  for (const { cards } of rounds.filter(areOfPlayers)) {
    const keys = cards.keys.slice(0, MOST_NEWCOMERS - names.size);
    for (const [row, key] of keys.entries()) names.set(key, names.get(key) ?? cards.names[row] ?? '');
  }
  for (const { key } of playersWithKeys(db, [...names.keys()])) names.delete(key);
  return [...names.values()];
}
