import { describe, expect, test } from 'vitest';
import { card, PARS, STROKE_INDEXES } from '../support.js';
import { CUP, type Office, office } from './write/support.js';

const WITH_HANDICAPS = { columns: ['Handicap'], strokeIndexes: STROKE_INDEXES };

async function medal() {
  const club = await office();
  const players = [
    ['Ann', 4, ...card({ 3: -1, 5: 4 })],
    ['Bo', 12, ...card({ 5: 9 })],
    ['Cy', 13, ...card({ 4: 9, 5: 9, 6: -2 })],
    ['Di', 28, ...card({ 4: 9, 5: 9, 11: -1, 12: 9 })],
  ];
  await club.load(players, { format: 'net', divisions: '12,20' }, WITH_HANDICAPS);
  return club;
}

const divisionsOf = async ({ repository }: Office, options = {}) =>
  (await repository.results({ ...CUP, ...options })).divisions.map(
    ({ name, players }) => `${name}: ${players.map((player) => player.name).join(' ')}`,
  );

describe('divisions by handicap', () => {
  test('follow the playing handicap, and give way to one that was given', async () => {
    const club = await medal();
    expect(await divisionsOf(club)).toEqual(['1: Bo Ann', '2: Cy', '3: Di']);
    expect(await divisionsOf(club, { allowance: 95, top: 1 })).toEqual(['1: Bo', '2: Cy', '3: Di']);
    expect(await divisionsOf(club, { allowance: 95, divisions: '12,20', top: 1 })).toEqual([
      '1: Bo',
      '3: Di',
    ]);
    await club.committee.entry('Bo', { ...CUP, division: 'Seniors' });
    expect(await divisionsOf(club)).toEqual(['1: Ann', '2: Cy', '3: Di', 'Seniors: Bo']);
    expect(await divisionsOf(club, { divisions: null })).toEqual(['Seniors: Bo', 'null: Di Ann Cy']);
  });

  test('serve the leaderboard and the season', async () => {
    const { repository } = await medal();
    expect((await repository.leaders({ ...CUP, division: '2' })).players).toMatchObject([
      { name: 'Cy', position: 1 },
    ]);
    expect((await repository.season({ division: '3' })).players).toMatchObject([{ name: 'Di', points: 10 }]);
  });

  test('still follow the handicap after a merge, and yield to one that either player was given', async () => {
    const club = await medal();
    await club.committee.entry('Anne', { ...CUP, add: true });
    await club.committee.entry('Bob', { ...CUP, add: true, division: 'Seniors' });
    await club.committee.rename('player', 'Anne', 'Ann', { merge: true });
    await club.committee.rename('player', 'Bob', 'Bo', { merge: true });
    await club.committee.entry('Ann', { ...CUP, handicap: 24 });
    expect(await divisionsOf(club)).toEqual(['2: Cy', '3: Ann Di', 'Seniors: Bo']);
  });

  test('may be given to the library as an array', async () => {
    const club = await medal();
    const divisions = [4, 13] as never;
    expect(await divisionsOf(club, { divisions })).toEqual(['1: Ann', '2: Bo Cy', '3: Di']);
    expect((await club.committee.rules({ ...CUP, divisions })).rules.divisions).toBe('4,13');
  });

  test('must rise', async () => {
    const club = await medal();
    expect(await club.refusal(() => club.committee.rules({ ...CUP, divisions: '20,12' }))).toContain(
      'does not rise',
    );
  });
});

describe('the notice', () => {
  test('has the best gross, twos and holes in one, but none from a void card', async () => {
    const club = await medal();
    expect(await club.repository.results(CUP)).toMatchObject({
      complete: true,
      bestGross: [{ name: 'Ann', strokes: 75 }],
      twos: [
        { name: 'Ann', round: 1, hole: 3 },
        { name: 'Di', round: 1, hole: 11 },
      ],
      aces: [{ name: 'Cy', hole: 6 }],
    });
    await club.committee.entry('Ann', { ...CUP, status: 'disqualified' });
    expect(await club.repository.results(CUP)).toMatchObject({
      bestGross: [{ name: 'Bo' }],
      twos: [{ name: 'Di' }],
    });
  });

  test('gives the best gross to no unfinished card', async () => {
    const club = await office();
    await club.load(
      [
        ['Ann', ...card({ 1: -1, 18: '' })],
        ['Bo', ...card({ 1: -2, 2: 'X' })],
        ['Cy', ...card()],
      ],
      { format: 'stableford' },
    );
    expect(await club.repository.results(CUP)).toMatchObject({
      complete: false,
      divisions: [{ name: null }],
      bestGross: [{ name: 'Cy' }],
    });
  });
});

test('a pot is shared by skins, to the cent', async () => {
  const { repository } = await medal();
  const { players } = await repository.skins({ ...CUP, format: 'gross', carry: false, pot: 10.01 });
  expect(players.map(({ prize }) => prize)).toEqual([5.01, 2.5, 2.5]);
});

describe('an eclectic', () => {
  const on = (tournament: string, date: string, course = 'Heron Links') => ({ tournament, date, course });
  const totalsOf = async ({ repository }: Office, options = {}) =>
    (await repository.eclectic({ course: 'heron', ...options })).players.map(
      ({ position, name, strokes }) => `${position} ${name} ${strokes}`,
    );

  test('refuses a date that is none', async () => {
    const club = await medal();
    expect(await club.refusal(() => club.repository.eclectic({ from: 'spring' }))).toContain('not a date');
  });

  test('takes the best on each hole of one course, within its dates', async () => {
    const club = await office();
    await club.load(
      [
        ['Ann', ...card({ 1: -1, 2: 2, 3: 'X' })],
        ['Bo', ...card({ 9: 'X' })],
      ],
      on('May Medal', '2025-05-01'),
    );
    await club.load([['Ann', ...card({ 1: 3, 2: -1, 3: 1 })]], on('June Cup', '2025-06-01'));
    await club.load([['Bo', ...card()]], on('Away', '2025-06-02', 'Otter Park'));
    expect(await totalsOf(club)).toEqual(['1 Ann 71', 'null Bo 68']);
    expect(await totalsOf(club, { from: '2025-05-02' })).toEqual(['1 Ann 75']);
    expect(await totalsOf(club, { match: 'medal' })).toEqual(['null Bo 68', 'null Ann 70']);
  });

  test('puts a back nine on holes 10 to 18, and leaves out a void card and a single ball', async () => {
    const club = await office();
    await club.load([['Ann', ...card()]], on('May', '2025-05-01'));
    await club.load([['Ann', ...card({ 2: -2 })]], on('Void', '2025-05-02'));
    await club.committee.entry('Ann', { tournament: 'Void', status: 'disqualified' });
    await club.load(
      [
        ['Ann', 'Owls', ...card({ 4: -2 })],
        ['Bo', 'Owls'],
      ],
      { ...on('Pairs', '2025-05-03'), play: 'foursomes' },
      { columns: ['Team'] },
    );
    const back = PARS.slice(9);
    await club.load(
      [['Ann', ...card({ 1: -1 }, back)]],
      { ...on('Nine', '2025-05-04'), nine: 'back' },
      { pars: back },
    );
    expect((await club.repository.eclectic({ course: 'heron' })).players[0]?.holes).toEqual(card({ 10: -1 }));
  });
});
