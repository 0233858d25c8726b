import { expect, onTestFinished, test, vi } from 'vitest';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { roundInHand, roundInPlay } from '../../../src/golf/operations/read/current-round.js';
import { tournamentNamed } from '../../../src/golf/operations/select.js';
import { club, csvFile, databaseWith, PARS, STROKE_INDEXES, sheet } from '../support.js';
import { BLANK, siteOn, textOf } from './support.js';

function itIs(day: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T09:00`) });
  onTestFinished(() => void vi.useRealTimers());
}

/** Four players, with a round on each of these days. */
async function eventOn(days: string[], rules = {}) {
  itIs(days[0]);
  const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => [name, ...BLANK]);
  const db = await databaseWith([csvFile(sheet(players))], { date: days[0], ...rules });
  const committee = new Committee(db);
  for (const [at, date] of days.entries()) await committee.round(at + 1, { date });
  const play = async (round: number, ...names: string[]) => {
    for (const name of names) await committee.card(name, PARS, { round });
  };
  const heading = async (tab: string) =>
    textOf(/<h2>(Round|Week) \d.*?<\/h2>/.exec(await siteOn(db).follow(tab))?.[0]);
  return { db, committee, repository: new CourseRepository(db), play, heading };
}

test("the tee sheet moves on once everyone is in, or the next day, and not with the morning's first card", async () => {
  const { db, committee, play, heading } = await eventOn(['2025-05-03', '2025-05-04']);
  await committee.draw({ round: 1, start: '08:00' });
  await committee.draw({ round: 2, start: '12:40' });
  const deskAndPhone = () => {
    const tournament = tournamentNamed(db, 'medal');
    return [roundInHand(tournament).number, roundInPlay(db, tournament).number];
  };
  await play(1, 'Ann', 'Bo', 'Cy');
  expect([await heading('Tee times'), deskAndPhone()]).toEqual(['Round 1', [1, 1]]);
  itIs('2025-05-04');
  expect([await heading('Tee times'), deskAndPhone()]).toEqual(['Round 2', [2, 2]]);
  itIs('2025-05-03');
  await play(1, 'Di');
  expect([await heading('Tee times'), deskAndPhone()]).toEqual(['Round 2', [1, 1]]);
});

test("a result that is recorded ahead leaves today's matches on show", async () => {
  const { committee, play, heading } = await eventOn(['2025-05-01', '2025-05-08', '2025-05-15']);
  await committee.draw({ roundRobin: true });
  await play(1, 'Ann', 'Bo', 'Cy', 'Di');
  await committee.match('1', { round: 3, halved: true });
  expect(await heading('Matches')).toBe('Week 1 complete');
  itIs('2025-05-08');
  expect(await heading('Matches')).toBe('Week 2 to come');
  await play(2, 'Ann', 'Bo', 'Cy', 'Di');
  itIs('2025-05-09');
  expect(await heading('Matches')).toBe('Week 2 complete');
});

test('a knockout that ends before the last green is not left in play', async () => {
  const { committee, heading } = await eventOn(['2025-05-03']);
  await committee.match('Final', 'Ann', 'Bo');
  await committee.card(
    'Ann',
    PARS.map((par, at) => (at < 10 ? par : '-')),
  );
  await committee.card(
    'Bo',
    PARS.map((par, at) => (at < 10 ? par + 1 : '-')),
  );
  expect(await heading('Scores')).toBe('Round 1 · all matches played');
});

test('a week that is made up last is the next to be played, and then the latest', async () => {
  const { repository, play } = await eventOn(['2025-05-01', '2025-05-22', '2025-05-15'], { league: true });
  await play(1, 'Ann');
  await play(3, 'Ann', 'Bo');
  expect((await repository.handicaps()).round).toBe(2);
  await play(2, 'Ann', 'Bo', 'Cy');
  expect(await repository.results()).toMatchObject({ roundsShown: [2], field: 3, entered: 4 });
  expect((await repository.skins()).roundsShown).toEqual([2]);
});

test("before a foursomes match, the terminal points to the matches and gives each side's handicap", async () => {
  const { golf } = club();
  const rows = [
    ['Ann', 'Owls', 10],
    ['Bo', 'Owls', 21],
    ['Cy', 'Larks', 0],
    ['Di', 'Larks', 4],
  ];
  const columns = ['Team', 'Handicap', 'Match'];
  const file = csvFile(
    sheet(
      rows.map((row) => [...row, 1, ...BLANK]),
      { columns, strokeIndexes: STROKE_INDEXES },
    ),
  );
  await golf('import', file, '--play', 'foursomes', '--format', 'net');
  expect((await golf('leaders')).stderr).toContain('golf matches');
  expect((await golf('handicaps')).stdout).toMatch(/Ann & Bo +16 +50% of 10 \+ 50% of 21/);
});

test("a make-up week's table has the weeks that were played before it", async () => {
  const { committee, repository } = await eventOn(['2025-05-01', '2025-05-22', '2025-05-15'], {
    league: true,
  });
  for (const round of [2, 3]) {
    await committee.match('1', 'Ann', 'Bo', { round });
    await committee.match('1', { round, winner: 'Ann', by: '1 up' });
  }
  const leader = async (round: number) => (await repository.results({ round })).matchPoints[0];
  expect(await leader(2)).toMatchObject({ name: 'Ann', points: 2 });
});
