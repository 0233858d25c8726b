import fc from 'fast-check';
import { sum, upTo } from '../../../src/golf/scoring/arithmetic.js';
import { PARS } from '../support.js';

/** Each player's strokes in each round. */
export interface Played {
  holes: number;
  names: string[];
  rounds: number[][][];
}

type Rows = (string | number)[][];

export const played: fc.Arbitrary<Played> = fc
  .record({
    holes: fc.constantFrom(9, 18),
    names: fc.shuffledSubarray(['Ann', 'Zoë Niblick', "O'Bunker, Bo", 'Cy;Chip', 'Di "Dot" Divot', 'R&B'], {
      minLength: 1,
    }),
    rounds: fc.integer({ min: 2, max: 3 }),
  })
  .chain(({ holes, names, rounds }) => {
    const times = <Value>(length: number, each: fc.Arbitrary<Value>) =>
      fc.array(each, { minLength: length, maxLength: length });
    const cards = times(rounds, times(names.length, times(holes, fc.integer({ min: 3, max: 11 }))));
    return cards.map((rounds) => ({ holes, names, rounds }));
  });

const eachCard = (
  { names, rounds }: Played,
  rowsOf: (name: string, round: number, card: number[]) => Rows,
): Rows =>
  rounds.flatMap((cards, round) => cards.flatMap((card, at) => rowsOf(names[at] ?? '', round + 1, card)));
const pars = ({ holes }: Played) => PARS.slice(0, holes);

export const WITH_HOLES: Record<string, (cards: Played) => Rows> = {
  wide: (cards) => [
    ['Name', 'Round', ...upTo(cards.holes)],
    ['Par', '', ...pars(cards)],
    ...eachCard(cards, (name, round, card) => [[name, round, ...card]]),
  ],
  weeks: (cards) => [
    ['week', 'player', ...upTo(cards.holes).map((hole) => `h${hole}`), 'total'],
    ...eachCard(cards, (name, round, card) => [[round, name, ...card, sum(card)]]).reverse(),
  ],
  dated: (cards) => [
    ['Date', 'Golfer', ...upTo(cards.holes)],
    ...eachCard(cards, (name, round, card) => [[`5/${round * 7}/24`, name, ...card]]).reverse(),
  ],
  long: (cards) => [
    ['Player', 'Round', 'Hole', 'Par', 'Score'],
    ...eachCard(cards, (name, round, card) =>
      card.map((strokes, at) => [name, round, at + 1, PARS[at] ?? 0, strokes]),
    ),
  ],
  tall: ({ names, rounds, holes }) => [
    ['Round', 'Hole', 'Par', ...names],
    ...rounds.flatMap((cards, round) =>
      upTo(holes).map((hole) => [
        `R${round + 1}`,
        hole,
        PARS[hole - 1] ?? 0,
        ...cards.map((card) => card[hole - 1] ?? 0),
      ]),
    ),
  ],
  blocks: (cards) =>
    cards.rounds.flatMap((round) => [
      ['', 'Heron Links'],
      ['', 'Hole', ...upTo(cards.holes)],
      ['Player', 'Par', ...pars(cards)],
      ...round.map((card, at) => [cards.names[at] ?? '', '', ...card]),
      [],
    ]),
  'short headers': (cards) =>
    cards.rounds.flatMap((round) => [
      [...upTo(cards.holes), 'Total'],
      ...round.flatMap((card, at) => [
        [`${cards.names[at]} (${at})`, ...card, sum(card)],
        ['Putts', ...card.map(() => 2)],
      ]),
    ]),
};

export const WITH_TOTALS: Record<string, (cards: Played) => Rows> = {
  totals: (cards) => [
    ['Name', 'Round', 'Gross'],
    ...eachCard(cards, (name, round, card) => [[name, round, sum(card)]]),
  ],
  'totals by round': ({ names, rounds }) => [
    ['Pos', 'Name', ...rounds.map((_, at) => `R${at + 1}`)],
    ...names.map((name, at) => [at + 1, name, ...rounds.map((cards) => sum(cards[at] ?? []))]),
  ],
};
