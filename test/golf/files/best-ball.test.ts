import { expect, test } from 'vitest';
import { BestBalls } from '../../../src/golf/files/records/best-ball.js';

test('a card of shots is a best ball only if its strokes are the lowest of those above', () => {
  const nine = (shots: string) => Array<string>(9).fill(shots);
  const balls = new BestBalls();
  balls.note(nine('fggh'));
  balls.note(nine('frggh'));
  expect([balls.isOne('Cy & Di', nine('fgh')), balls.isOne('Ann & Bo', nine('4'))]).toEqual([false, true]);
});
