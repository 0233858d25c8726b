import { closeSync, openSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Stopwatch } from '../../src/terminal/stopwatch.js';
import { scratchFile } from '../support/run.js';

function drawing(quiet: number) {
  const path = scratchFile('screen', '');
  const descriptor = openSync(path, 'w');
  onTestFinished(() => closeSync(descriptor));
  return { stopwatch: new Stopwatch(descriptor, quiet), drawn: () => readFileSync(path, 'utf8') };
}

test('work that never pauses is shown, and its line is cleared', () => {
  const { stopwatch, drawn } = drawing(0);
  stopwatch.start();
  for (let tries = 0; !drawn() && tries < 3000; tries++)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  expect(stopwatch.stop()).toBe(true);
  const lines = drawn().split('\r\x1b[K');
  expect(lines[1]).toMatch(/^Working, \d+ s$/);
  expect(lines.at(-1)).toBe('');
});

test('quick work shows nothing', () => {
  const { stopwatch, drawn } = drawing(60_000);
  stopwatch.start();
  expect([stopwatch.stop(), stopwatch.stop(), drawn()]).toEqual([true, false, '']);
});
