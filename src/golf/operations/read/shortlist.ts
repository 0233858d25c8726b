import { unlessLacking } from '../../../refusal.js';
import { upTo } from '../../scoring/arithmetic.js';
import { type Card, isHandicapped, PICKED_UP } from '../../scoring/cards/card.js';
import { holeScores, scoreCard, strokesInHand } from '../../scoring/cards/card-score.js';
import { MAX_STROKES } from '../../scoring/cards/result.js';
import { cardOf } from '../../scoring/cards/side.js';
import type { View } from '../../scoring/contests/board.js';
import { cost, formatOf } from '../../scoring/contests/format.js';
import { rank } from '../../scoring/contests/strokes.js';
import { lacksHandicap } from '../../scoring/handicaps/handicap.js';
import { hasPars, lastOf, playOf } from '../../scoring/tournament.js';
import { loadBegun, peersAmong } from '../../store/begun.js';
import { loadContests, loadMarks } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadContestField, loadField, type StoredEntry } from '../../store/field.js';
import { BLANK, CODES } from '../../store/packed.js';
import type { StoredRound } from '../../store/rounds.js';
import { bestToPar, notBegun, notBegunUnhandicapped, unfinished } from '../../store/score-index.js';
import type { StoredContest } from '../../store/tournaments.js';
import { STILL_OUT_NAMED } from './board.js';
import type { Competition } from './competition.js';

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
  if (round.void || contest.rules.league) return undefined;
  if (!hasPars(shown) || playOf(contest, round) !== 'individual') return undefined;
  if (cut !== null && cutAfter <= round.number && view.round === undefined) return undefined;

  const [main] = loadContests(db, tournament);
  if (main.optional || loadMarks(db, main).size > 0) return undefined;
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

/** At least `size` players, among them all whose score can cost `worst` or less; nothing if there are fewer. */
export type Contenders = (size: number) => { worst: number; playerIds: number[] } | undefined;

/** Who may lead a round, or `undefined` where only the whole field can tell. */
function contendersIn(db: GolfDatabase, contest: StoredContest, round: StoredRound): Contenders | undefined {
  if (contest.rules.maxScore !== null || formatOf(contest).quota) return undefined;
  if (!formatOf(contest).handicapped) return (size) => bestToPar(db, round, size);
  const isIndividual = contest.rounds.every((each) => playOf(contest, each) === 'individual');
  if (contest.rules.leagueHandicap !== null || !isIndividual) return undefined;
  // Another round's handicaps would decide who is warned of.
  const last = lastOf(contest.rounds);
  if (round.number !== last.number && (last.hasScores || !round.hasHandicaps)) return undefined;
  // The ranking says what is lacking.
  return unlessLacking(() => handicapped(db, contest, round));
}

/** The rules are asked once for each set of peers. */
function handicapped(db: GolfDatabase, contest: StoredContest, round: StoredRound): Contenders {
  const begun = loadBegun(db, round);
  const { playerIds, packed } = begun;
  const { of: peersOf, samples } = peersAmong(db, round, begun);
  const ids = samples.map(({ playerId }) => playerId);
  const field = new Map(loadField(db, contest.tournament, [round], ids).map((entry) => [entry.id, entry]));
  const costs = ids.map((id) => costsOf(contest, round, cardOf(round, field.get(id) as StoredEntry)));
  const hopes = hopesOf(packed, peersOf, costs);

  // A board names all who have no handicap, if anyone has one.
  const warned = [
    ...(round.hasHandicaps ? notBegunUnhandicapped(db, contest.tournament, round) : []),
    ...(costs.some(({ isUnhandicapped }) => isUnhandicapped)
      ? playerIds.filter((_, nth) => costs[peersOf[nth] as number]?.isUnhandicapped)
      : []),
  ];
  return (size) => {
    const worst = nthLowest(hopes, size);
    if (worst === HOPELESS) return undefined;
    return { worst, playerIds: playerIds.filter((_, nth) => (hopes[nth] as number) <= worst).concat(warned) };
  };
}

const HOPELESS = 30_000;

/** By counting, since to sort a million takes several times as long. */
function nthLowest(hopes: Int16Array, nth: number): number {
  const lowest = -(2 ** 15);
  const counts = new Int32Array(2 ** 16);
  for (let at = 0; at < hopes.length; at++) (counts[(hopes[at] as number) - lowest] as number)++;
  let seen = 0;
  for (let hope = lowest; hope < HOPELESS; hope++) {
    seen += counts[hope - lowest] as number;
    if (seen >= nth) return hope;
  }
  return HOPELESS;
}

function hopesOf(packed: Uint8Array, peersOf: Int32Array, costs: readonly Costs[]): Int16Array {
  const hopes = new Int16Array(peersOf.length);
  for (let nth = 0, byte = 0; nth < hopes.length; nth++) {
    const { fixed, byHole } = costs[peersOf[nth] as number] as Costs;
    let hope = fixed;
    for (let place = 0; place < byHole.length; place += CODES)
      hope += byHole[place + (packed[byte++] as number)] as number;
    hopes[nth] = Math.min(Math.ceil(hope), HOPELESS);
  }
  return hopes;
}

/** The least that a card can cost is `fixed`, and what `byHole` has for the code on each hole. A blank adds nothing. */
interface Costs {
  fixed: number;
  byHole: Float32Array;
  isUnhandicapped: boolean;
}

function costsOf(contest: StoredContest, round: StoredRound, card: Card): Costs {
  const { holes } = round;
  const costs = {
    fixed: 0,
    byHole: new Float32Array(holes * CODES),
    // A card of points alone needs no handicap, but its player's next one will.
    isUnhandicapped: round.hasHandicaps && !isHandicapped(card),
  };
  if (lacksHandicap(contest, round, card)) return { ...costs, fixed: Infinity };
  if (card.totals) {
    const { score } = scoreCard(contest, round, card);
    return { ...costs, fixed: score === null ? Infinity : cost(contest, score) };
  }
  // With no stroke indexes, part of a round gets its share of the strokes, rounded.
  const { pars, par, strokeIndexes } = card.tee;
  const isShared = !formatOf(contest).points && !(pars && strokeIndexes);
  const share = strokesInHand(contest, round, card) / holes;
  for (const onHole of [PICKED_UP, ...upTo(MAX_STROKES)]) {
    const strokes = card.strokes.map(() => onHole);
    const scores = isShared
      ? strokes.map((_, at) => onHole - (pars?.[at] ?? (par ?? 0) / holes) - share)
      : holeScores(contest, round, { ...card, strokes });
    for (const [at, score] of scores.entries())
      costs.byHole[at * CODES + BLANK + onHole] = cost(contest, score ?? 0);
  }
  return { ...costs, fixed: isShared ? -0.51 : 0 };
}
