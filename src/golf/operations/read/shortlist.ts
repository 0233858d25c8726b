import type { View } from '../../scoring/board.js';
import { cost } from '../../scoring/format.js';
import { playOf } from '../../scoring/play.js';
import { rank } from '../../scoring/ranking.js';
import { hasPars } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadContestField, type StoredEntry } from '../../store/field.js';
import { notBegun, unfinished } from '../../store/score-index.js';
import { STILL_OUT_NAMED } from './board.js';
import type { Competition } from './competition.js';
import { contendersIn } from './contenders.js';

/**
 * Enough of the field to give the same top `top`, and to tell whether anyone is still out, or
 * `undefined` where that takes the whole field. It takes more and more of one round's contenders
 * until the ranking is satisfied, and repeats none of the rules.
 */
export function shortlist(
  db: GolfDatabase,
  { tournament, contest, shown }: Competition,
  view: View,
  top: number,
): StoredEntry[] | undefined {
  const [round] = shown;
  const { cut, cutAfter } = contest.rules;
  if (!round || shown.length > 1 || view.division !== undefined) return undefined;
  if (!hasPars(shown) || playOf(contest, round) !== 'individual') return undefined;
  if (cut !== null && cutAfter <= round.number && view.round === undefined) return undefined;

  const least = Math.max(top, STILL_OUT_NAMED);
  const contenders = least < round.cardCount && contendersIn(db, contest, round);
  if (!contenders) return undefined;
  for (let size = least; size < round.cardCount; size *= 4) {
    const best = contenders(size);
    if (!best) break;
    const out = unfinished(db, round, size);
    const absent = view.round === undefined ? notBegun(db, tournament, round, size) : [];
    const field = loadContestField(db, contest, [...best.playerIds, ...out, ...absent]);

    const { lines, stillOut } = rank(contest, field, view);
    const placed = lines.filter(
      ({ position, score }) => position !== null && cost(contest, score ?? 0) <= best.worst,
    );

    const knowsWhoIsOut = stillOut.length >= STILL_OUT_NAMED || Math.max(out.length, absent.length) < size;
    if (placed.length >= top && knowsWhoIsOut) return field;
  }
  return undefined;
}
