import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../../support/run.js';
import { card, club, csvFile, fixture, sheet } from '../support.js';

/** A club with a tournament for each name, course and date, imported in this order. */
async function clubWith(...events: [name: string, course: string, date?: string][]) {
  const made = club();
  for (const [name, course, date] of events) {
    const file = csvFile(sheet([['Ann', ...card()]]));
    await made.golf(
      'import',
      file,
      '--tournament',
      name,
      '--course',
      course,
      ...(date ? ['--date', date] : []),
    );
  }
  return { ...made, selected: async (...flags: string[]) => (await made.json('rules', ...flags)).tournament };
}

describe('which database', () => {
  test('--db wins over GOLF_DB, before or after the command', async () => {
    const { golf, path } = club();
    const other = join(scratchFolder(), 'other.db');
    expect((await golf('path')).stdout).toBe(`${path}\n`);
    await golf('--db', other, 'import', fixture('torrey-pines.txt'));
    expect((await golf('leaders', '--db', other)).stdout).toContain('Peach');
    expect(existsSync(path)).toBe(false);
  });

  test('nothing but an import creates one', async () => {
    const { golf, refusal, path } = club();
    for (const command of [['history'], ['undo'], ['rules'], ['sql', 'select 1'], ['score', 'Ann', 1, 4]]) {
      expect(await refusal(...command)).toContain('golf import');
    }
    expect((await golf('import', fixture('torrey-pines.txt'), '--dry-run')).stdout).toContain('Would import');
    expect(existsSync(path)).toBe(false);
  });

  test('a file of another kind is left untouched', async () => {
    const notes = scratchFile('notes.txt', 'Bring a towel. '.repeat(20));
    expect(await club().refusal('import', fixture('torrey-pines.txt'), '--db', notes)).toContain(
      'not a database',
    );
    expect(readFileSync(notes, 'utf8')).toBe('Bring a towel. '.repeat(20));
  });
});

describe('which tournament', () => {
  test('the latest by date and then by import, passing over the future, and standard error says so', async () => {
    const { golf, selected } = await clubWith(
      ['Morning', 'Heath', '2024-05-01'],
      ['Evening', 'Heath', '2024-05-01'],
      ['Old', 'Dunes', '2020-01-01'],
      ['Future', 'Heath', '2999-01-01'],
    );
    expect((await golf('rules')).stderr).toBe('Using "Evening", the latest tournament.\n');
    expect((await golf('rules', '--course', 'hea')).stderr).toContain(
      '"Evening", the latest tournament at "Heath"',
    );
    expect((await golf('rules', '--course', 'dunes')).stderr).toBe('');
    expect(await selected('--course', 'dunes')).toBe('Old');
  });

  test('the soonest, when all are in the future', async () => {
    const { selected } = await clubWith(['Soon', 'Heath', '2998-01-01'], ['Later', 'Heath', '2999-01-01']);
    expect(await selected()).toBe('Soon');
  });

  test('one with no date has the day of its import, until it is given one', async () => {
    const { golf, selected } = await clubWith(['Undated', 'Heath'], ['Dated', 'Heath', '2024-05-01']);
    expect(await selected()).toBe('Undated');
    await golf('round', 1, '--tournament', 'Undated', '--date', '2024-04-30');
    expect(await selected()).toBe('Dated');
  });

  test('a whole name comes first, then one without its accents, then a part of just one', async () => {
    const { selected, refusal } = await clubWith(
      ['Trophée', 'Heath'],
      ['Trophée Junior', 'Dunes'],
      ['Spring Open', 'Heath'],
      ['Winter Open', 'Dunes'],
    );
    expect(await selected('--tournament', 'TROPHEE')).toBe('Trophée');
    expect(await selected('--tournament', 'e_jun')).toBe('Trophée Junior');
    expect(await selected('--tournament', 'open', '--course', 'heath')).toBe('Spring Open');
    expect(await refusal('rules', '--tournament', 'open')).toContain('"Spring Open" and "Winter Open"');
    expect(await refusal('rules', '--tournament', 'Wintre')).toContain('The nearest: "Winter Open"');
    expect(await refusal('rules', '--tournament', 'winter', '--course', 'heath')).toContain('at "Heath"');
    expect(await refusal('rules', '--course', 'Dunce')).toContain('The nearest: "Dunes"');
  });

  test('golf round sets the course that it is given, and selects nothing by it', async () => {
    const { golf, json } = await clubWith(['Old', 'Dunes', '2020-01-01'], ['New', 'Heath', '2024-01-01']);
    expect((await golf('round', 1, '--course', 'Dunes')).stdout).toContain('Changed "New"');
    expect((await json('courses')).courses).toMatchObject([{ name: 'Dunes', tournaments: 2 }]);
  });

  test('none, once the last is deleted', async () => {
    const { golf, refusal } = await clubWith(['Cup', 'Heath']);
    await golf('delete', '--tournament', 'Cup', '--yes');
    expect(await refusal('history')).toContain('golf import');
  });
});
