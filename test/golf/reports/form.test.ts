import { expect, test } from 'vitest';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { club, csvFile, databaseWith } from '../support.js';
import { siteOn } from '../web/support.js';

/** One round of 120, ten of 90 with 36 putts, and ten of 84 with 27, on 1 to 21 May. */
const DIARY = [
  ['Date', 'Score', 'Putts'],
  ...[[120, 40], ...Array(10).fill([90, 36]), ...Array(10).fill([84, 27])].map((round, at) => [
    `2025-05-${String(at + 1).padStart(2, '0')}`,
    ...round,
  ]),
];

async function diarist() {
  const db = await databaseWith();
  await new Committee(db).import([csvFile(DIARY)], { player: 'Ann', casual: true });
  return { db, repository: new CourseRepository(db) };
}

test('a period includes both its ends, and one that runs backwards is refused', async () => {
  const { repository } = await diarist();
  expect(await repository.profile('Ann', { from: '2025-05-11', to: '2025-05-12' })).toMatchObject({
    avgStrokes: 87,
    putts: 63,
    trend: null,
  });
  await expect(repository.profile('Ann', { from: '2025-06-01', to: '2025-05-01' })).rejects.toThrow(
    'before it begins',
  );
});

test('the latest ten rounds are compared with up to ten before them', async () => {
  const { repository } = await diarist();
  expect((await repository.profile('Ann')).trend).toMatchObject({
    latest: { rounds: 10, avgStrokes: 84, putts: 270 },
    before: { rounds: 10, avgStrokes: 90, putts: 360 },
  });
  expect((await repository.profile('Ann', { to: '2025-05-12' })).trend?.before).toMatchObject({
    rounds: 2,
    avgStrokes: 105,
  });
});

test('the terminal shows the change, and the CSV ends with putts, greens and fairways', async () => {
  const { golf } = club();
  await golf('import', csvFile(DIARY), '--player', 'Ann', '--casual');
  expect((await golf('profile', 'Ann')).stdout).toMatch(/Putts a hole +1\.50 +2\.00 +-0\.50/);
  const [header, row] = (await golf('profile', 'Ann', '--from', '2025-05-21', '--csv')).stdout.split(/\r?\n/);
  expect(header).toMatch(
    /strokesGained,putts,puttHoles,greensInRegulation,greenHoles,fairwaysHit,fairwayHoles$/,
  );
  expect(row).toMatch(/,27,18,,,,$/);
});

test("the viewers' chart has tournament rounds alone", async () => {
  const { db } = await diarist();
  for (const [tournament, gross] of [
    ['Cup', 77],
    ['Plate', 79],
  ] as const)
    await new Committee(db).import([
      csvFile(
        [
          ['Name', 'Gross'],
          ['Ann', gross],
        ],
        `${tournament}.csv`,
      ),
    ]);
  const page = await siteOn(db).follow('Ann', 'Profile and all rounds');
  expect(page).toMatch(/oldest round first: (77, 79|\+5, \+7)"/);
  expect(page).not.toMatch(/Latest 10|May 2025/);
});
