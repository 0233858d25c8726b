import { Refusal } from '../../../refusal.js';
import { upTo } from '../../scoring/arithmetic.js';
import { type Card, hasHandicap, isBegun, PICKED_UP } from '../../scoring/card.js';
import { holeScores, strokesInHand } from '../../scoring/card-score.js';
import { formatOf } from '../../scoring/format.js';
import { playOf } from '../../scoring/play.js';
import { MAX_STROKES } from '../../scoring/result.js';
import { cardOf } from '../../scoring/side.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { bestToPar } from '../../store/score-index.js';
import { forEachHole } from '../../store/scores.js';
import { type Sweep, sweep } from '../../store/sweep.js';
import type { StoredContest } from '../../store/tournaments.js';

/** At least `size` players, among them all whose score can cost `worst` or less; nothing if there are fewer. */
export type Contenders = (size: number) => { worst: number; playerIds: number[] } | undefined;

/** A field, with the card of each of its samples. */
type Field = Sweep & { cards: Card[] };

/** The least that a player's card can cost. */
type Hope = (playerId: number) => number;

/** Who may lead a round, or `undefined` where only the whole field can tell. */
export function contendersIn(
  db: GolfDatabase,
  contest: StoredContest,
  round: StoredRound,
): Contenders | undefined {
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
    if (!isBegun(card) || typeof card.totals?.points === 'number') continue;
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
