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
import { type Peers, peersIn } from '../../store/sweep.js';
import type { StoredTournament } from '../../store/tournaments.js';

/** At least `size` players, among them all whose score can cost `worst` or less; nothing if there are fewer. */
export type Contenders = (size: number) => { worst: number; playerIds: number[] } | undefined;

/** Peers, with the card of one of them. */
type Alike = Peers & { card: Card };

/** Who may lead a round, or `undefined` where only the whole field can tell. */
export function contendersIn(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
): Contenders | undefined {
  if (!formatOf(tournament).handicapped) return (size) => bestToPar(db, round, size);
  const isIndividual = tournament.rounds.every((each) => playOf(tournament, each) === 'individual');
  if (tournament.rules.leagueHandicap !== null || !isIndividual) return undefined;
  try {
    return handicapped(db, tournament, round);
  } catch (error) {
    // The ranking says what is lacking.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function handicapped(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): Contenders {
  const peers = peersIn(db, tournament, round);
  const firstOf = ({ playerIds }: Peers): number => playerIds[0] ?? 0;
  const samples = new Map(
    loadField(db, tournament, [round], peers.map(firstOf)).map((entry) => [entry.id, cardOf(round, entry)]),
  );
  const groups = peers.map((each): Alike => ({ ...each, card: samples.get(firstOf(each)) as Card }));
  const begun = groups.filter(({ card }) => isBegun(card));
  const hopes = formatOf(tournament).points
    ? pointsHopes(db, tournament, round, begun)
    : netHopes(tournament, round, begun);
  const inOrder = Float64Array.from(hopes.flat()).sort();

  // A board names all who have no handicap, if anyone has one.
  const withOne = groups.find(({ card }) => hasHandicap(card));
  const without = groups.filter(({ card }) => !hasHandicap(card));
  const warnedOf = withOne ? [firstOf(withOne), ...without.flatMap(({ playerIds }) => playerIds)] : [];
  return (size) => {
    const worst = inOrder[size - 1] ?? Infinity;
    if (worst === Infinity) return undefined;
    const best = begun.flatMap(({ playerIds }, group) =>
      playerIds.filter((_, at) => (hopes[group]?.[at] ?? 0) <= worst),
    );
    return { worst, playerIds: best.concat(warnedOf) };
  };
}

/** The least that each card can cost, from its totals. Part of a round gets at most its holes' share, rounded up. */
function netHopes(tournament: StoredTournament, round: StoredRound, groups: Alike[]): number[][] {
  return groups.map(({ card, toPar, holesScored }) => {
    const inHand = strokesInHand(tournament, round, card);
    const [everywhere, mostOnOne] = [Math.floor(inHand / round.holes), Math.ceil(inHand / round.holes)];
    return toPar.map((gross, at) => {
      const scored = holesScored[at] ?? 0;
      const received = Math.min(scored * mostOnOne, inHand - (round.holes - scored) * everywhere);
      return gross === null ? Infinity : gross - received;
    });
  });
}

/** A pick-up, then each number of strokes. */
const RESULTS = [PICKED_UP, ...upTo(MAX_STROKES)];

/** The same in points, which the rules are asked for once for each group, hole and result. Blanks can only lose some. */
function pointsHopes(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  groups: Alike[],
): number[][] {
  const lastId = groups.reduce((last, { playerIds }) => playerIds.reduce((a, b) => Math.max(a, b), last), 0);
  const groupOf = new Int32Array(lastId + 1);
  const worth = new Int8Array(groups.length * round.holes * RESULTS.length);
  const placeOf = (group: number, hole: number, result: number): number =>
    (group * round.holes + hole - 1) * RESULTS.length + result;
  for (const [group, { card, playerIds }] of groups.entries()) {
    for (const id of playerIds) groupOf[id] = group;
    if (card.totals?.points != null) continue;
    for (const [result, strokes] of RESULTS.entries()) {
      const scores = holeScores(tournament, round, {
        ...card,
        totals: null,
        strokes: card.strokes.map(() => strokes),
      });
      for (const [at, points] of scores.entries()) worth[placeOf(group, at + 1, result)] = points ?? 0;
    }
  }

  const points = new Int16Array(lastId + 1);
  forEachHole(db, round, (hole, playerIds, strokes) => {
    for (let at = 0; at < playerIds.length; at++) {
      const id = playerIds[at] as number;
      points[id] =
        (points[id] as number) + (worth[placeOf(groupOf[id] as number, hole, strokes[at] ?? 0)] as number);
    }
  });
  return groups.map(({ card, playerIds }) =>
    playerIds.map((id) => -(card.totals?.points ?? points[id] ?? 0)),
  );
}
