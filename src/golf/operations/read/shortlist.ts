import { Refusal } from '../../../refusal.js';
import { upTo } from '../../scoring/arithmetic.js';
import { type Card, hasHandicap, isBegun, PICKED_UP } from '../../scoring/cards/card.js';
import { holeScores, strokesInHand } from '../../scoring/cards/card-score.js';
import { MAX_STROKES } from '../../scoring/cards/result.js';
import { cardOf } from '../../scoring/cards/side.js';
import type { View } from '../../scoring/contests/board.js';
import { cost, formatOf, pointsGiven } from '../../scoring/contests/format.js';
import { rank } from '../../scoring/contests/strokes.js';
import { hasPars, playOf } from '../../scoring/tournament.js';
import { loadContests, loadMarks } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadContestField, loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { bestToPar, notBegun, unfinished } from '../../store/score-index.js';
import { forEachHole } from '../../store/scores.js';
import { type Sweep, sweep } from '../../store/sweep.js';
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

/** A field, with the card of each of its samples. */
type Field = Sweep & { cards: Card[] };

/** The least that a player's card can cost. */
type Hope = (playerId: number) => number;

/** Who may lead a round, or `undefined` where only the whole field can tell. */
function contendersIn(db: GolfDatabase, contest: StoredContest, round: StoredRound): Contenders | undefined {
  if (contest.rules.maxScore !== null || formatOf(contest).quota) return undefined;
  if (!formatOf(contest).handicapped) return (size) => bestToPar(db, round, size);
  const isIndividual = contest.rounds.every((each) => playOf(contest, each) === 'individual');
  if (contest.rules.leagueHandicap !== null || !isIndividual) return undefined;
  try {
    return handicapped(db, contest, round);
  } catch (error) {
    // The ranking says what is lacking.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function handicapped(db: GolfDatabase, contest: StoredContest, round: StoredRound): Contenders {
  const swept = sweep(db, contest.tournament, round);
  const { playerIds, peersOf, samples } = swept;
  const cards: Card[] = [];
  for (const entry of loadField(db, contest.tournament, [round], samples))
    cards[peersOf[entry.id] as number] = cardOf(round, entry);
  const field = { ...swept, cards };
  const hopeOf = formatOf(contest).points
    ? pointsHope(db, contest, round, field)
    : netHope(contest, round, field);
  const begun = cards.map(isBegun);
  const hopes = new Float32Array(playerIds.length).map((_, at) => {
    const id = playerIds[at] as number;
    return begun[peersOf[id] as number] ? hopeOf(id) : Infinity;
  });
  const inOrder = hopes.toSorted();

  // A board names all who have no handicap, if anyone has one.
  const hasOne = cards.map(hasHandicap);
  const withOne = samples[hasOne.indexOf(true)];
  const isWarnedOf = (id: number): boolean =>
    withOne !== undefined && (id === withOne || !hasOne[peersOf[id] as number]);
  return (size) => {
    const worst = inOrder[size - 1] ?? Infinity;
    if (worst === Infinity) return undefined;
    return {
      worst,
      playerIds: [...playerIds.filter((id, at) => (hopes[at] as number) <= worst || isWarnedOf(id))],
    };
  };
}

/** From the totals. Part of a round gets the most strokes that so many holes can receive. */
function netHope(
  contest: StoredContest,
  round: StoredRound,
  { cards, peersOf, toPar, holesScored }: Field,
): Hope {
  const inHands = cards.map((card) => (isBegun(card) ? strokesInHand(contest, round, card) : 0));
  return (id) => {
    const inHand = inHands[peersOf[id] as number] as number;
    const scored = holesScored[id] as number;
    const onOthers = (round.holes - scored) * Math.floor(inHand / round.holes);
    return (toPar[id] as number) - Math.min(scored * Math.ceil(inHand / round.holes), inHand - onOthers);
  };
}

/** A pick-up, then each number of strokes. */
const RESULTS = [PICKED_UP, ...upTo(MAX_STROKES)];

/** From the holes. The rules are asked once what each result on each is worth to peers. A blank can only lose points. */
function pointsHope(
  db: GolfDatabase,
  contest: StoredContest,
  round: StoredRound,
  { cards, peersOf }: Field,
): Hope {
  const worth = new Int8Array(cards.length * round.holes * RESULTS.length);
  const placeOf = (peers: number, hole: number, result: number): number =>
    (peers * round.holes + hole - 1) * RESULTS.length + result;
  for (const [peers, card] of cards.entries()) {
    if (!isBegun(card) || pointsGiven(contest, card) !== null) continue;
    for (const [result, onHole] of RESULTS.entries()) {
      const scores = holeScores(contest, round, {
        ...card,
        totals: null,
        strokes: card.strokes.map(() => onHole),
      });
      for (const [at, points] of scores.entries()) worth[placeOf(peers, at + 1, result)] = points ?? 0;
    }
  }

  const points = new Int16Array(peersOf.length);
  forEachHole(db, round, (hole, playerIds, strokes) => {
    for (let at = 0; at < playerIds.length; at++) {
      const id = playerIds[at] as number;
      points[id] =
        (points[id] as number) +
        (worth[placeOf(peersOf[id] as number, hole, strokes[at] as number)] as number);
    }
  });
  return (id) => -(cards[peersOf[id] as number]?.totals?.points ?? (points[id] as number));
}
