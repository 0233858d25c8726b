import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { scratchFile } from '../../support/run.js';
import { type Cells, card, club, csvFile, databaseWith, sheet } from '../support.js';

const HEADER = ['Wer', 'Erste', 'Zweite'];
const ANSWERS = ['--column', 'Wer=name', '--column', 'Erste=total', '--column', 'Zweite=ignore'];
const month = (name: string, row: Cells, header = HEADER) => csvFile([header, row], `${name}.csv`);
const may = () => month('May', ['Ann', 80, 90]);
const june = () => month('June', ['Bo', 77, 88]);

describe('an answer', () => {
  test('serves the next file with its header, with a note, and no file with another', async () => {
    const { golf, json, refusal } = club();
    await golf('import', may(), ...ANSWERS);
    expect((await golf('import', june())).stderr).toContain('remembered for this header: "Wer=name"');
    expect((await json('leaders')).players).toMatchObject([{ name: 'Bo', strokes: 77 }]);
    await golf('import', scratchFile('July.txt', 'WER;erste;Zweite\nCy;71;72'));
    expect((await json('leaders')).players).toMatchObject([{ name: 'Cy', strokes: 71 }]);
    expect(
      await refusal('import', month('August', ['Di', 70, 75], ['Wer', 'Zweite', 'Erste'])),
    ).not.toContain('remembered');
  });

  test('gives way to a new one, until that import is undone', async () => {
    const { golf, json } = club();
    const strokesOf = async (name: string, row: Cells) => {
      await golf('import', month(name, row));
      return (await json('leaders', '--tournament', name)).players[0].strokes;
    };
    await golf('import', may(), ...ANSWERS);
    await golf('import', june(), '--column', 'Zweite=total', '--column', 'Erste=ignore');
    expect(await strokesOf('July', ['Cy', 71, 72])).toBe(72);
    await golf('undo', 2);
    expect(await strokesOf('August', ['Di', 73, 74])).toBe(73);
  });

  test('is kept by no dry run, refusal or undone import, and a bad file makes no database', async () => {
    const { golf, path, refusal } = club();
    await refusal('import', may());
    expect(existsSync(path)).toBe(false);
    await golf('import', may(), ...ANSWERS);
    await golf('undo', 1);
    await golf('import', may(), ...ANSWERS, '--dry-run');
    await refusal('import', month('April', ['Ann', 30, 90]), ...ANSWERS);
    expect(await refusal('import', june())).not.toContain('remembered');
    await golf('undo', 2);
    await golf('import', june());
  });

  test('is set aside and forgotten by none, in the library too', async () => {
    const db = await databaseWith([csvFile(sheet([['Ann', ...card()]]))]);
    const committee = new Committee(db);
    const handicapIn = async (tournament: string, handicap: number, column?: string) => {
      await committee.import(month(tournament, ['Bo', 80, handicap], ['Name', 'Total', 'Vorgabe']), {
        column,
      });
      return (await new CourseRepository(db).cards({ tournament })).entries[0]?.card.handicap;
    };
    expect(await handicapIn('May', 10, 'Vorgabe=handicap')).toBe(10);
    expect(await handicapIn('June', 11)).toBe(11);
    expect(await handicapIn('July', 12, 'none')).toBeNull();
    expect(await handicapIn('August', 13)).toBeNull();
  });
});

describe('a club has few courses', () => {
  const days = [
    ['Ann', '2025-05-03', ...card()],
    ['Ann', '2025-06-07', ...card({ 1: 1 })],
  ];

  test("a file's dates share one, which cannot be removed", async () => {
    const { golf, json, refusal } = club();
    await golf('import', csvFile(sheet(days, { columns: ['Date'] }), 'Medals.csv'));
    expect((await json('courses')).courses).toMatchObject([{ name: 'Medals', tournaments: 2 }]);
    expect(await refusal('course', 'Medals', '--remove')).toContain('has 2 rounds');
  });

  test('an unused one is removed by its whole name, and undo brings it back', async () => {
    const { golf, json, refusal } = club();
    await golf('course', 'Otter Park', '--tee', 'Red', '--par', 70);
    expect(await refusal('course', 'Otter', '--remove')).toContain('whole name');
    expect(await refusal('course', 'Otter Park', '--remove', '--tee', 'Red')).toContain('removed whole');
    await golf('course', 'otter park', '--remove');
    expect((await json('courses')).courses).toEqual([]);
    await golf('undo', 2);
    expect(await json('course', 'Otter Park')).toMatchObject({ tees: [{ name: 'Red', par: 70 }] });
  });
});
