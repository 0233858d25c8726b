import { describe, expect, test } from 'vitest';
import { desk } from './sheets.js';

describe('a file of several days', () => {
  const rows = [
    'Name,Date,Course,Total',
    'Ann,2025-05-10,Heron,82',
    'Ann,2025-05-03,Heron,80',
    'Ann,2025-05-10,Otter,77',
  ];

  test('is a tournament for each, with the course where a day has two', async () => {
    const { load, cards } = await desk();
    await load(rows);
    expect(await cards('tournament, strokes')).toEqual([
      'club 2025-05-03 80',
      'club 2025-05-10 Heron 82',
      'club 2025-05-10 Otter 77',
    ]);
  });

  test('keeps the names that its days had while it grew', async () => {
    const { load, cards } = await desk();
    for (const length of [2, 3, 4, 4]) await load(rows.slice(0, length), { replace: length === 4 });
    expect(await cards('tournament, strokes')).toEqual([
      'club 2025-05-03 80',
      'club 82',
      'club 2025-05-10 Otter 77',
    ]);
  });

  test('keeps its rounds in a tournament when an earlier day is added', async () => {
    const { load, cards } = await desk();
    await load(rows.slice(0, 2), { tournament: 'May' });
    const { imported } = await load(rows, { tournament: 'May' });
    expect(imported.map(({ added }) => added)).toEqual([0, 1, 1]);
    expect(await cards('round, strokes')).toEqual(['2 80', '1 82', '3 77']);
  });

  test('is undone as one command', async () => {
    const { load, cards, committee } = await desk();
    await load(rows);
    await committee.undo(1);
    expect(await cards('strokes')).toEqual([]);
  });

  test('is known by its bytes', async () => {
    const { load } = await desk();
    await load(rows);
    expect(await load(rows)).toMatchObject({ imported: [], skipped: { length: 3 } });
  });
});

test('years are named after the file or the tournament, and the first is known again by its scores', async () => {
  const rows = ['Year,Name,Total', '2024,Ann,80', '2024,Bo,90', '2025,Ann,81'];
  const { load, cards } = await desk();
  await load(rows.slice(0, 3), { tournament: 'Trip', date: '2025-01-01' });
  await load(rows, { tournament: 'Trip', date: '2025-01-01' });
  expect(await cards('tournament, strokes')).toEqual(['Trip 80', 'Trip 2025 81', 'Trip 90']);
});

test('a league that began in week 2 does not get that week twice', async () => {
  const rows = ['Week,Name,Total', '2,Ann,80', '3,Ann,81', '4,Ann,82'];
  const { load, cards } = await desk();
  for (const length of [2, 3, 4]) await load(rows.slice(0, length), { date: '2025-01-01' });
  expect(await cards('round, strokes')).toEqual(['1 80', '3 81', '4 82']);
});
