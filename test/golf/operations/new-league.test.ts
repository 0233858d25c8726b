import { expect, test } from 'vitest';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { blankDatabase, PARS, STROKE_INDEXES } from '../support.js';

const team = (name: string, ...players: string[]) => ({
  name,
  players: players.map((name, at) => ({ name, handicap: at * 9 })),
});
const TEAMS = [team('Owls', 'Ann', 'Bo'), team('Larks', 'Cy', 'Di'), team('Wrens', 'Ed', 'Flo')];
const SEASON = {
  course: 'Heron',
  nine: 'front',
  date: '2026-05-07',
  format: 'net',
  handicapHoles: 9,
} as const;

async function heron() {
  const db = blankDatabase();
  const committee = new Committee(db);
  await committee.course('Heron', { pars: PARS, strokeIndex: STROKE_INDEXES });
  return { committee, repository: new CourseRepository(db) };
}

test('return fixtures follow on by date and nine, and one undo takes the league away', async () => {
  const { committee, repository } = await heron();
  const { id } = await committee.newLeague('L', {
    ...SEASON,
    teams: TEAMS,
    alternateNines: true,
    returnFixtures: true,
  });
  const { tournament } = await repository.cards({});
  expect(tournament.rounds.map(({ date, nine }) => `${date.slice(5)} ${nine}`)).toEqual([
    '05-07 front',
    '05-14 back',
    '05-21 front',
    '05-28 back',
    '06-04 front',
    '06-11 back',
  ]);
  expect((await repository.matches({})).fixtures).toHaveLength(6);
  await committee.undo(id as number);
  expect((await repository.tournaments()).tournaments).toEqual([]);
});

test.each([
  [{ teams: [...TEAMS, team('Rooks', 'ann')] }, 'Listed more than once: ann'],
  [{ teams: [...TEAMS, { name: 'Rooks', players: [{ name: 'Gus' }] }] }, "no member's index: Gus"],
  [{ teams: TEAMS.slice(0, 1) }, 'two teams or more'],
  [{ teams: TEAMS, nine: null, alternateNines: true }, 'none to swap'],
])('a refusal stores nothing: %#', async (options, message) => {
  const { committee, repository } = await heron();
  await expect(committee.newLeague('L', { ...SEASON, ...options })).rejects.toThrow(message);
  expect((await repository.tournaments()).tournaments).toEqual([]);
});
