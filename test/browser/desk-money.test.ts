import { expect, test } from 'vitest';
import { competition, deskAfter, fillIn, follow, inspect } from './desk-support.js';

test("a series' form shows the fields of its kind alone", async () => {
  const { page } = await deskAfter(...competition('Winter', {}));
  const shown = () =>
    Promise.all(
      ['Names that contain', 'Points by place', 'Rounds'].map((label) =>
        page.getByLabel(label, { exact: true }).isVisible(),
      ),
    );
  await follow(page, 'Series', 'New series');
  expect(await shown()).toEqual([true, true, false]);
  await fillIn(page, { 'Its events': 'The rounds of Winter', 'It adds up': 'Scores' });
  expect(await shown()).toEqual([false, false, true]);
  await inspect(page, 'series-form');
});
