import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/bowling/store.js';
import { scratchFolder } from '../support/run.js';

test("a commit is flushed past the drive's cache", async () => {
  const db = await openDatabase(join(scratchFolder(), 'bowling.db'), {});
  onTestFinished(() => db.close());
  expect(db.sqlite.pragma('fullfsync', { simple: true })).toBe(1);
});
