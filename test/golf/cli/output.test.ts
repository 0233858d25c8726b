import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import readSheets from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { writeOutput } from '../../../src/golf/files/output-file.js';
import { csvLines } from '../../../src/golf/reports/csv.js';
import { table } from '../../../src/report.js';
import { scratchFolder } from '../../support/run.js';
import { card, club, csvFile, sheet } from '../support.js';

async function medal(names = ['Zoë <b>', '=1+1', 'Cy']) {
  const made = club();
  await made.golf('import', csvFile(sheet(names.map((name, at) => [name, ...card({ 1: at - 1 })]))));
  const folder = scratchFolder();
  return { ...made, folder, file: (name: string) => join(folder, name) };
}

const cellsIn = async (path: string) => (await readSheets(path))[0]?.data ?? [];

describe('a report as a file', () => {
  test('is the CSV with a byte order mark, and changes nothing that is printed', async () => {
    const { golf, file } = await medal();
    for (const report of [
      ['leaders'],
      ['players'],
      ['history'],
      ['sql', 'select player from round_results'],
    ]) {
      const { stdout } = await golf(...report, '--output', file('out.csv'));
      expect(stdout).toBe((await golf(...report)).stdout);
      expect(readFileSync(file('out.csv'), 'utf8')).toBe(`\ufeff${(await golf(...report, '--csv')).stdout}`);
    }
  });

  test('is a workbook whose figures are numbers', async () => {
    const { golf, file } = await medal();
    await golf('leaders', '--output', file('out.xlsx'));
    expect((await cellsIn(file('out.xlsx'))).slice(3, 7)).toEqual([
      ['Pos', 'Player', 'To par', 'Thru', 'Total'],
      [1, 'Zoë <b>', -1, 'F', 71],
      [2, '=1+1', 0, 'F', 72],
      [3, 'Cy', 1, 'F', 73],
    ]);
  });

  test('is a page that needs no other file, and shows no command', async () => {
    const { golf, file } = await medal();
    await golf('round', 2);
    await golf('leaders', 1, '--output', file('out.html'));
    const page = readFileSync(file('out.html'), 'utf8');
    expect(page).toContain('Zoë &lt;b&gt;');
    expect(page).toContain('Round 2 has no scores yet.');
    expect(page).not.toMatch(/golf round|--all|href=|src=/);
  });

  test('needs an ending that says what it is', async () => {
    const { refusal, file } = await medal();
    expect(await refusal('leaders', '--output', file('out.pdf'))).toContain('.csv, .xlsx or .html');
  });
});

test('CSV that is cut short says so apart from its rows', async () => {
  const { stdout, stderr } = await (await medal()).golf('leaders', 1, '--csv');
  expect(stdout.trim().split('\n')).toHaveLength(2);
  expect(stderr).toContain('2 more players: add --all to list everyone.\n');
});

test('a report that names no records has its first table as CSV', async () => {
  const scores = table([0], [{ heading: 'To par', value: (figure) => ({ text: 'E', figure }) }]);
  expect([...(await csvLines({ sections: [['Level.', scores]] }))]).toEqual(['To par\n0']);
});

test('names that every JavaScript object has come back from a workbook', async () => {
  const names = ['constructor', '__proto__', 'toString'];
  const { golf, file } = await medal(names);
  await golf('export', file('cup.xlsx'));
  await golf('players', '--output', file('players.xlsx'));
  for (const name of ['cup.xlsx', 'players.xlsx']) {
    expect((await cellsIn(file(name))).map(([first]) => first)).toEqual(expect.arrayContaining(names));
  }
});

describe('a file in the way', () => {
  test('is kept if it is the user’s own or has been edited, and else replaced', async () => {
    const { golf, file, folder } = await medal();
    writeFileSync(file('cup.csv'), 'Entry fees');
    expect((await golf('export', file('cup.csv'))).stderr).toContain(`kept as ${file('cup-kept.csv')}`);
    expect((await golf('leaders', '--output', file('cup.csv'))).stderr).not.toContain('kept');
    appendFileSync(file('cup.csv'), 'Well played');
    await golf('export', file('cup.csv'));

    expect(readFileSync(file('cup-kept.csv'), 'utf8')).toBe('Entry fees');
    expect(readFileSync(file('cup-kept-2.csv'), 'utf8')).toMatch(/Well played$/);
    expect(readdirSync(folder).filter((name) => !name.startsWith('.'))).toHaveLength(3);
  });

  test('stays where it is if it is a folder, or if the writing fails', () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'a.csv'));
    writeFileSync(join(folder, 'b.csv'), 'mine');
    function* failing() {
      yield 'half';
      throw new Error('No more');
    }
    expect(() => writeOutput(join(folder, 'a.csv'), ['new'])).toThrow('Cannot write');
    expect(() => writeOutput(join(folder, 'b.csv'), failing())).toThrow('No more');
    expect(readdirSync(folder).sort()).toEqual(['a.csv', 'b.csv']);
  });
});

test.each(['SIGINT', 'SIGKILL'])('%s in the middle of writing leaves nothing behind', async (signal) => {
  const folder = scratchFolder();
  const contents = `import { writeOutput } from '../../../src/golf/files/output-file.js';
    writeOutput('cup.csv', (function* () { yield 'half'; process.kill(process.pid, '${signal}'); for (;;) yield ''; })());`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const [program] = buildSync({ stdin, bundle: true, platform: 'node', write: false }).outputFiles;
  const child = spawn(process.execPath, ['-e', program?.text ?? ''], { cwd: folder });
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(readdirSync(folder)).toEqual([]);
});
