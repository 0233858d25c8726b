import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numbersIn } from '../../../src/golf/store/scores.js';

test('a list of numbers is read whole, whatever the room for it', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat())), fc.nat(12), (list, room) => {
      const read = numbersIn(Buffer.from(JSON.stringify(list)), new Int32Array(room));
      expect([...read]).toEqual(list.map((value) => value ?? 0));
    }),
  );
});
