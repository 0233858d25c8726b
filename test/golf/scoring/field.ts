import fc from 'fast-check';
import {
  type Card,
  hasHandicap,
  NO_HANDICAPS,
  NOT_PLAYED,
  PICKED_UP,
  type Totals,
} from '../../../src/golf/scoring/cards/card.js';
import type { Side } from '../../../src/golf/scoring/cards/side.js';
import { type Tee, teeWith, UNKNOWN_TEE } from '../../../src/golf/scoring/cards/tee.js';
import { isComplete, type View } from '../../../src/golf/scoring/contests/board.js';
import { type Contest, contestOf } from '../../../src/golf/scoring/contests/contest.js';
import { FORMAT_NAMES } from '../../../src/golf/scoring/contests/format.js';
import { rank } from '../../../src/golf/scoring/contests/strokes.js';
import { nameKey } from '../../../src/golf/scoring/names.js';
import { DEFAULT_RULES, type Rules } from '../../../src/golf/scoring/rules.js';
import type { Round, Tournament } from '../../../src/golf/scoring/tournament.js';

// Tournaments as plain data, for the rules. Loading no database keeps their tests quick.

/** Par 72, out in 36. */
export const PARS = [4, 5, 3, 4, 4, 3, 4, 5, 4, 4, 3, 5, 4, 4, 4, 3, 5, 4];
export const STROKE_INDEXES = [7, 11, 17, 1, 5, 15, 3, 9, 13, 8, 18, 10, 2, 6, 12, 16, 14, 4];

export const NINE_PARS = PARS.slice(0, 9);
/** The front nine keeps its odd indexes: 7, 11, 17, 1, 5, 15, 3, 9, 13. */
export const NINE = { pars: NINE_PARS, strokeIndexes: STROKE_INDEXES.slice(0, 9) };

/** A card of pars but for these holes, each with its score to par, `X` for a pick-up or `-` for a blank. */
export function strokes(holes: Record<number, number | 'X' | '-'> = {}, pars = PARS) {
  return pars.map((par, at) => {
    const given = holes[at + 1] ?? 0;
    return typeof given === 'number' ? par + given : { X: PICKED_UP, '-': NOT_PLAYED }[given];
  });
}

/** A whole card that is this far from par, all of it on the second hole, a par 5. */
export const scoring = (toPar: number) => strokes({ 2: toPar });

/** A card of which only the first holes are played. */
export const thru = (holes: number, whole = strokes()) =>
  whole.map((onHole, at) => (at < holes ? onHole : NOT_PLAYED));

/** A player who has the same handicap, team and tee in every round. A card is its strokes, or its totals. */
export interface Golfer
  extends Omit<Side, 'cards'>,
    Omit<Card, 'tee' | 'strokes' | 'totals' | 'pairing' | 'league'> {
  cards: readonly (readonly number[] | Partial<Totals> | undefined)[];
  /** Its place among the round's. */
  tee: number;
}

export function player(name: string, cards: Golfer['cards'], details: Partial<Golfer> = {}): Golfer {
  const entry = { status: null, statusRound: null, division: null, amateur: false, wonPlayoff: 0 };
  return { name, key: nameKey(name), ...entry, ...NO_HANDICAPS, team: null, tee: 0, cards, ...details };
}

export interface Setup extends Partial<Rules> {
  /** What differs from an open round on `PARS`, round 1 first. Its own figures are those of its first tee. */
  rounds?: Partial<Round & Tee & { otherTees: Partial<Tee>[] }>[];
}

/** A tournament with as many rounds as the field has cards for, or as the setup lists. */
export function tournamentOf(field: Golfer[], { rounds = [], ...rules }: Setup = {}): Tournament {
  const length = Math.max(1, rounds.length, ...field.map(({ cards }) => cards.length));
  const isBegun = (card: Golfer['cards'][number]) =>
    Array.isArray(card) ? card.some(Boolean) : Boolean(card);
  return {
    name: 'Cup',
    rules: { ...DEFAULT_RULES, ...rules },
    rulesGiven: { handicapHoles: 18, ...rules },
    rounds: Array.from({ length }, (_, at) => {
      const { otherTees = [], ...given } = rounds[at] ?? {};
      const first = teeWith(UNKNOWN_TEE, { pars: PARS, strokeIndexes: STROKE_INDEXES, ...given });
      const tees: Round['tees'] = [first, ...otherTees.map((tee) => teeWith(first, tee))];
      return {
        number: at + 1,
        course: 'Heron Links',
        date: '2025-05-03',
        dated: true,
        holes: first.pars?.length ?? 18,
        nine: null,
        tees,
        teesInPlay: tees,
        closed: false,
        play: null,
        allowance: null,
        hasMatches: false,
        hasScores: field.some(({ cards }) => isBegun(cards[at])),
        hasHandicaps: field.some((golfer) => isBegun(golfer.cards[at]) && hasHandicap(golfer)),
        ...given,
      };
    }),
  };
}

export function cardOn(round: Round, { handicap, index, playingHandicap, team, tee, cards }: Golfer): Card {
  const card = cards[round.number - 1];
  return {
    handicap,
    index,
    playingHandicap,
    team,
    pairing: null,
    league: null,
    tee: round.tees[tee] ?? round.tees[0],
    strokes: Array.isArray(card) ? card : Array(round.holes).fill(NOT_PLAYED),
    totals: card && !Array.isArray(card) ? { total: null, out: null, in: null, points: null, ...card } : null,
  };
}

/** A tournament's own contest and its sides, as the rules take them. */
export function event(field: Golfer[], setup: Setup = {}): [Contest, Side[]] {
  const tournament = tournamentOf(field, setup);
  return [
    contestOf(tournament),
    field.map((golfer) => ({ ...golfer, cards: tournament.rounds.map((round) => cardOn(round, golfer)) })),
  ];
}

export function board(field: Golfer[], setup: Setup = {}, view: View = {}) {
  const ranked = rank(...event(field, setup), view);
  return { ...ranked, complete: isComplete(ranked) };
}

/** `1 Ann`, `T2 Bo`, and `cut Cy` for the unranked. */
export function places(field: Golfer[], setup: Setup = {}, view: View = {}) {
  return board(field, setup, view).lines.map(
    ({ position, tied, status, name }) => `${tied ? 'T' : ''}${position ?? status} ${name}`,
  );
}

/** The standing of a player who is alone in the field. */
export function standingOf(cards: Golfer['cards'], details: Partial<Golfer>, setup: Setup = {}) {
  return board([player('Ann', cards, details)], setup).lines[0];
}

/** Most holes are pars, so that ties are common. */
const anyWholeCard = fc
  .dictionary(fc.integer({ min: 1, max: 18 }).map(String), fc.integer({ min: -1, max: 2 }), { maxKeys: 3 })
  .map((holes) => strokes(holes));

const anyCard = fc.oneof(
  { weight: 8, arbitrary: anyWholeCard },
  fc.tuple(fc.integer({ min: 1, max: 17 }), anyWholeCard).map(([holes, whole]) => thru(holes, whole)),
  anyWholeCard.map((whole) => whole.with(4, PICKED_UP)),
  fc.constant(undefined),
);

const anyDetails = fc.record({
  handicap: fc.constantFrom(null, -1, 0, 1, 2, 20),
  division: fc.constantFrom('A', 'B'),
  team: fc.constantFrom('Owls', 'Wrens', 'Larks'),
  amateur: fc.boolean(),
  wonPlayoff: fc.constantFrom(0, 0, 0, 0, 1, 2),
  status: fc.constantFrom(null, null, null, null, null, null, 'withdrawn', 'disqualified'),
  statusRound: fc.integer({ min: 1, max: 2 }),
});

/** Players of up to three rounds, in every state. */
export const anyField = fc
  .integer({ min: 1, max: 3 })
  .chain((rounds) => {
    const cards = fc.array(anyCard, { minLength: rounds, maxLength: rounds });
    return fc.array(fc.tuple(cards, anyDetails), { maxLength: 12, size: 'max' });
  })
  .map((entries) => entries.map(([cards, details], at) => player(`Golfer ${at}`, cards, details)));

export const anySetup: fc.Arbitrary<Setup> = fc.record({
  format: fc.constantFrom(...FORMAT_NAMES),
  allowance: fc.constantFrom(100, 95, 50),
  ties: fc.constantFrom('shared', 'countback'),
  cut: fc.constantFrom(null, null, 3),
  cutAfter: fc.constantFrom(1, 2),
  rounds: fc.array(fc.record({ closed: fc.boolean() }), { maxLength: 3 }),
});

/** A field, and the same field in another order. */
export const anyFieldTwice = anyField.chain((field) =>
  fc.tuple(fc.constant(field), fc.shuffledSubarray(field, { minLength: field.length })),
);
