import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameKey, parseName } from '../../../src/golf/scoring/names.js';

// Keys are stored, so these exact values are part of the database's format.
test.each([
  ['Ann Albatross', 'ann albatross'],
  ['ANN_albatross', 'ann albatross'],
  [' Ann \u00a0_Albatross ', 'ann albatross'],
  ['Zoë', 'zoe\tzoë'],
  ['ZOE\u0308', 'zoe\tzoë'],
  ['Groß', 'gross'],
  ['Øyvind O’Bunker', "oyvind o'bunker\tøyvind o’bunker"],
  ['山田', '山田'],
])('the key of %j is %j', (name, key) => {
  expect(nameKey(name)).toBe(key);
});

test('a plain name has the same key and spelling with stray spaces round it', () => {
  const property = fc.property(fc.stringMatching(/^[A-z][ -~]{0,20}$/), (name) => {
    fc.pre(/[^ _]/.test(name));
    expect([nameKey(name), parseName(name)]).toEqual([nameKey(` ${name} `), parseName(` ${name} `)]);
  });
  fc.assert(property, { numRuns: 500 });
});
