import { distance } from 'fastest-levenshtein';
import { instead, type Notice, notice } from '../../../advice.js';
import { quote } from '../../../words.js';
import { looseKey, type Named, withoutAccents } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { somePlayers } from '../../store/spellings.js';
import type { Source } from './sources.js';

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

/** Warns of new names that are very like those stored, or in the file's earlier rounds. */
export function likelyMisspellings(db: GolfDatabase, { path, rounds }: Source): Notice[] {
  const stored = somePlayers(db, MOST_NAMES);
  if (stored.length === MOST_NAMES) return [];
  const plain = ({ name, key }: Named): Named => ({ name, key: withoutAccents(looseKey(key)) });
  const known = stored.map(plain);
  const keys = new Set(stored.map(({ key }) => key));
  const warnings: Notice[] = [];
  let comparisons = 0;
  for (const { cards } of rounds) {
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
