import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../src/golf/scoring/arithmetic.js';
import { nameKey } from '../../../src/golf/scoring/names.js';
import { scratchFile } from '../../support/run.js';
import { played, WITH_HOLES, WITH_TOTALS } from './every-layout.js';
import { read, xlsx } from './support.js';

const savedAs = fc.constantFrom(',', ';', '\t', 'xlsx');

function saved(rows: (string | number)[][], delimiter: string) {
  if (delimiter === 'xlsx') return xlsx([{ rows: rows.map((cells) => cells.map(String)) }]);
  return scratchFile('medal.csv', stringify(rows, { delimiter }));
}

test.each(Object.entries(WITH_HOLES))('cards written as %s are read back', async (_, rowsOf) => {
  await fc.assert(
    fc.asyncProperty(played, savedAs, async (cards, how) => {
      const { rounds } = await read(saved(rowsOf(cards), how));
      expect(rounds.map((round) => round.cards)).toEqual(
        cards.rounds.map((round) =>
          Object.fromEntries(round.map((card, at) => [cards.names[at], card.join()])),
        ),
      );
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 15) },
  );
});

test.each(Object.entries(WITH_TOTALS))(
  'the totals of cards written as %s are read back',
  async (_, rowsOf) => {
    await fc.assert(
      fc.asyncProperty(played, savedAs, async (cards, how) => {
        const { rounds } = await read(saved(rowsOf(cards), how));
        expect(rounds.map((round) => round.details)).toEqual(
          cards.rounds.map((round) =>
            Object.fromEntries(
              round.map((card, at) => [nameKey(cards.names[at] ?? ''), { total: sum(card) }]),
            ),
          ),
        );
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 15) },
    );
  },
);
