import { expect, test } from 'vitest';
import { lineOverLimit } from '../../../src/golf/files/head-count.js';

const ENTRIES = [
  'Ann_Lee:1:fgh ann_lee:2:fgh',
  '_ANN__LEE:3:4',
  'Ａnn_Lee:4:4',
  'Zoë:1:4',
  'ZOË:2:4',
  'Zoe:1:4',
];
const FILE = [Buffer.from(`Links: East\n4 4 4 4 4 4 4 4 4\n${ENTRIES.join('\n')}\n`)];

test('the head count takes every spelling of a name for one player', () => {
  expect([0, 1, 2, 3].map((most) => lineOverLimit(FILE, 2, most))).toEqual([3, 6, 8, undefined]);
});
