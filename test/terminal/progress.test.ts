import { expect, test } from 'vitest';
import { ProgressBar } from '../../src/terminal/progress.js';

/** What is drawn for these shares of the work, each reached at a time in milliseconds. */
function drawn(isTTY: boolean, ...steps: [ms: number, share: number][]) {
  const written: string[] = [];
  let now = 0;
  const stderr = { isTTY, columns: 42, write: (text: string) => written.push(text) };
  const bar = new ProgressBar('Importing', { streams: { stderr, env: {} } } as never, () => now);
  for (const [ms, share] of steps) {
    now = ms;
    bar.update(share);
  }
  bar.clear();
  return written.map((text) => text.replace('\r\x1b[K', ''));
}

test('work that takes over a second shows its share and the time left, and is wiped at the end', () => {
  expect(drawn(true, [500, 0.1], [2000, 0.2], [2010, 0.21])).toEqual([
    'Importing ██░░░░░░░░ 20%, 8 s left',
    '',
  ]);
});

test('quick work, and work off a terminal, shows nothing', () => {
  expect(drawn(true, [900, 0.9])).toEqual([]);
  expect(drawn(false, [5000, 0.5])).toEqual([]);
});
