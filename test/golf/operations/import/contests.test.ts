import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../../../src/golf/scoring/arithmetic.js';
import { scratchFolder } from '../../../support/run.js';
import { desk } from './sheets.js';

const CUP = { tournament: 'cup', par: 72 };
const PARS = '4,4,4,4,4,4,4,4,4';
const HOLES = '1,2,3,4,5,6,7,8,9';

/** A tournament with optional contests of those names. */
async function withContests(...names: string[]) {
  const club = await desk();
  await club.load(['Name', 'Ann'], CUP);
  for (const name of names) await club.committee.contest(name, { add: true, optional: true });
  const entrants = () =>
    club.rows(`select c.name, p.name from contest_entries e join contests c using (tournament_id, contest)
      join players p on p.id = e.player_id where is_in order by 1, 2`);
  return { ...club, entrants };
}

describe("a column headed with a contest's name", () => {
  test.each([
    ['yes', 'no'],
    ['Y', 'N'],
    ['x', '-'],
    ['1', '0'],
    ['TRUE', 'FALSE'],
    ['✓', '✗'],
    ['In', 'Out'],
  ])('enters with %s and not with %s', async (yes, no) => {
    const { load, entrants } = await withContests('Sweep');
    const { notes, tables } = await load(['Name,Total,SWEEP', `Ann,80,${yes}`, `Bo,81,${no}`], CUP);
    expect(entrants()).toEqual(['Sweep Ann']);
    expect(notes.join()).not.toContain('Ignored');
    expect(tables[0]?.columns[2]?.meaning).toBe('Contest');
  });

  test('no takes a player out, a blank changes nothing, and undo puts them back', async () => {
    const { load, entrants, committee, repository } = await withContests('Sweep');
    await load(['Name,Sweep', 'Ann,yes', 'Bo,yes'], CUP);
    await load(['Name,Sweep', 'Ann,', 'Bo,no'], CUP);
    expect(entrants()).toEqual(['Sweep Ann']);
    await committee.undo((await repository.history({ all: true })).commands.at(-1)?.id ?? 0);
    expect(entrants()).toEqual(['Sweep Ann', 'Sweep Bo']);
  });

  test.each(['Gross', 'Net', 'Stableford', 'Day 1'])(
    "is the contest's under %s, even with ones",
    async (name) => {
      const { load, entrants, cards } = await withContests(name);
      await load([`Name,${name},Total`, 'Ann,1,80', 'Bo,0,81'], CUP);
      expect([entrants(), await cards('strokes')]).toEqual([[`${name} Ann`], ['80', '81']]);
    },
  );

  test('is still the scores where it holds scores', async () => {
    const { load, entrants, cards } = await withContests('Gross');
    await load(['Name,Gross', 'Ann,80', 'Bo,X'], CUP);
    expect([entrants(), await cards('strokes')]).toEqual([[], expect.arrayContaining(['80'])]);
  });

  test('is refused where it is unclear, and nothing is stored', async () => {
    const { refusal, entrants } = await withContests('Sweep', 'Team');
    expect(await refusal(['Name,Sweep', 'Ann,yes', 'Bo,maybe'], CUP)).toMatch(
      /row 3, column B \(Sweep\): "maybe"/,
    );
    expect(await refusal(['Name,Sweep', 'Ann,✓', 'Bo,x'], CUP)).toMatch(/row 3.*could be yes or no/);
    expect(await refusal(['Name,Team', 'Ann,yes'], CUP)).toContain('"Contest: Team"');
    expect(await refusal(['Name,Round,Total,Sweep', 'Ann,1,80,yes', 'Ann,2,81,no'], CUP)).toMatch(
      /row 3.*row 2/,
    );
    expect(entrants()).toEqual([]);
  });

  test('is passed over with a note if there is no such contest, which a second import points out', async () => {
    const { load, committee } = await withContests();
    const sheet = ['Name,Total,Sweep,Lunch', 'Ann,80,yes,fish'];
    expect((await load(sheet, CUP)).notes.join()).toContain('Ignored columns: "Sweep" and "Lunch"');
    await committee.contest('Sweep', { add: true, optional: true });
    expect((await load(sheet, CUP)).notes.join()).toContain('who is in "Sweep" is not stored');
  });

  test('enters all the players of a row that names a side', async () => {
    const { load, entrants } = await withContests('Sweep');
    await load(['Name,Total,Sweep', 'Ann & Bo,80,yes', 'Cy & Di,81,'], { ...CUP, play: 'foursomes' });
    expect(entrants()).toEqual(['Sweep Ann', 'Sweep Bo']);
  });

  test('may be filled in any one of the rows of a long sheet', async () => {
    const { load, entrants } = await withContests('A sweep', 'Twos');
    const rows = upTo(18).map((hole) => `Ann,${hole},4,4,${hole === 1 ? 'y' : ''},${hole === 5 ? 'y' : ''}`);
    await load(['Name,Hole,Par,Score,A sweep,Twos', ...rows], { tournament: 'cup', replace: true });
    expect(entrants()).toEqual(['A sweep Ann', 'Twos Ann']);
  });
});

describe("a file's own contests", () => {
  const sheet = (settings: string, ann = 'yes; won', bo = 'yes') => [
    `Name,${HOLES},Contest: Pin`,
    `Par,${PARS},${settings}`,
    `Ann,${PARS},${ann}`,
    `Bo,${PARS},${bo}`,
  ];
  const prizes = async ({ repository }: Awaited<ReturnType<typeof desk>>) =>
    (await repository.contest('Pin')).lines.map(({ name, prize }) => `${name} ${prize}`);

  test('are stored with their winners, and go when the import is undone', async () => {
    const club = await desk();
    await club.load(sheet('kind: named; fee: 2.50'));
    expect(await prizes(club)).toEqual(['Ann 5']);
    await club.committee.undo((await club.repository.history({ all: true })).commands.at(-1)?.id ?? 0);
    expect([club.rows('select * from contests'), club.rows('select * from contest_entries')]).toEqual([
      [],
      [],
    ]);
    await club.load(sheet('kind: named; fee: 3'));
    expect(await prizes(club)).toEqual(['Ann 6']);
  });

  test('replace those of a stored tournament only when asked to', async () => {
    const club = await desk();
    await club.load(sheet('kind: named; fee: 2; added: 10'));
    const later = sheet('kind: named; fee: 3', 'yes', 'won');
    expect((await club.load(later)).notes.join()).toMatch(/keeps its contests.*keeps its winner/);
    expect(await prizes(club)).toEqual(['Ann 14']);
    await club.load(later, { replace: true });
    expect(await prizes(club)).toEqual(['Bo 6']);
  });

  test.each([
    ['fee: lots', '"lots"'],
    ['colour: red', "not a contest's setting"],
    ['pay: 70%', 'no places to pay'],
  ])('are refused for %s, naming the cell', async (setting, why) => {
    const text = await (await desk()).refusal(sheet(`kind: named; ${setting}`));
    expect([text.includes('row 2, column K'), text.includes(why)]).toEqual([true, true]);
  });

  test("come back with each round's winner, and a contest's own playoff", async () => {
    const [first, second] = [await desk(), await desk()];
    await first.load(['Name,R1,R2', 'Ann,80,70', 'Bo,80,70'], CUP);
    await first.committee.contest('Daily', { add: true, eachRound: true, fee: 1 });
    await first.committee.contest('Plate', { add: true, added: 9 });
    await first.committee.playoff('Ann', { contest: 'Daily', round: 1 });
    await first.committee.playoff('Bo', { contest: 'Daily', round: 2 });
    await first.committee.playoff('Bo', { contest: 'Plate' });
    const path = join(scratchFolder(), 'cup.csv');
    await first.repository.export(path);
    expect(readFileSync(path, 'utf8')).toMatch(/^Bo,1,.*,won in round 2,won$/m);
    await second.committee.import([path]);
    const winner = async (name: string, round?: number) =>
      (await second.repository.contest(name, { round })).lines.flatMap((line) =>
        line.prize ? line.name : [],
      );
    expect([await winner('Daily', 1), await winner('Daily', 2), await winner('Plate')]).toEqual([
      ['Ann'],
      ['Bo'],
      ['Bo'],
    ]);
  });
});

test.each(['bogey', 'quota'] as const)(
  'in %s, Points with no holes rank nobody, and a note says so',
  async (format) => {
    const { load, repository } = await desk();
    const { notes } = await load(['Name,Handicap,Points', 'Ann,4,36'], { ...CUP, format });
    expect(notes.join()).toContain('no result in round 1 for Ann');
    const { players } = await repository.leaders({ all: true });
    expect(players.map(({ position }) => position)).toEqual([null]);
  },
);
