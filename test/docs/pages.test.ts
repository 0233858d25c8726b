import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { defineGolf } from '../../src/golf/cli/program.js';
import * as library from '../../src/golf/index.js';
import { club, fixture } from '../golf/support.js';
import { blocks, PAGES, read } from './support.js';

/** Each `$ golf` line of a page as its arguments, with the output shown under it. */
function examples(page: string) {
  const runs = blocks(page, 'console').flatMap((block) => block.split(/^\$ golf /m).slice(1));
  return runs.map((run) => {
    const [command, ...output] = run.replaceAll('\\\n', '').trimEnd().split('\n');
    const words = command.matchAll(/"([^"]*)"|(\S+)/g);
    return { args: Array.from(words, ([, quoted, bare]) => quoted ?? bare), output };
  });
}

test.each(PAGES.filter((page) => examples(page).length > 0))(
  'the examples in %s run as shown',
  async (page) => {
    const { golf } = club();
    for (const { args, output } of examples(page)) {
      const shown = output.filter((line) => line !== '...' && line !== '');
      const printed = (await golf(...args)).stdout.split('\n');
      expect(printed, args.join(' ')).toEqual(expect.arrayContaining(shown));
    }
  },
);

test("the README's first example is the import and leaders of a course file", () => {
  expect(examples('README.md').slice(0, 2)).toMatchObject([
    { args: ['import', expect.stringMatching(/\.txt$/)] },
    { args: expect.arrayContaining(['leaders']) },
  ]);
});

// Inside the package its own name resolves through `exports`, so these run the built library as a user would.
test.each(blocks('docs/library.md', 'js'))('example %# of docs/library.md prints what it says', (input) => {
  const said = Array.from(input.matchAll(/console\.log\(.*; \/\/ (.*)/g), ([, text]) =>
    text.split(', then '),
  );
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
  expect(printed.trimEnd().split('\n')).toEqual(said.flat());
});

test('docs/library.md names every export and method, and no other', () => {
  const page = read('docs/library.md');
  const internal = ['constructor', 'importRead', 'sentScore'];
  const methods = [library.CourseRepository, library.Committee]
    .flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype))
    .filter((name) => !internal.includes(name));
  const real = [...Object.keys(library), ...methods];
  expect(real.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
  const called = Array.from(page.matchAll(/`(\w+)\(/g), ([, name]) => name);
  expect(called.filter((name) => !real.includes(name))).toEqual([]);
});

test.each(blocks('docs/database.md', 'sql'))('query %# of docs/database.md finds rows', async (query) => {
  const { golf, json } = club();
  await golf('import', fixture('torrey-pines.txt'), fixture('season/june-medal.csv'));
  expect((await json('sql', query)).length).toBeGreaterThan(1);
});

test('every golf command and flag is in the reference', () => {
  const program = new Command();
  defineGolf(program, {} as never, []);
  const reference = read('docs/commands.md') + read('docs/web.md');
  const names = program.commands.flatMap((command) => [
    `\`golf ${command.name()}`,
    ...command.options.map((option) => String(option.long)),
  ]);
  expect(names).toContain('`golf leaders');
  expect(names.filter((name) => !reference.includes(name))).toEqual([]);
});

/** Each relative link of a page, as the file that it leads to and any anchor there. */
function linksOf(page: string) {
  return Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g), ([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string) {
  const prose = read(page).replace(/^```.*?^```/gms, '');
  return Array.from(prose.matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('every link leads to a file, and to a heading if it names one', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page, and some page shows every picture', () => {
  const fromReadme = ['README.md', ...linksOf('README.md').map(({ file }) => file)];
  expect(PAGES.filter((page) => !fromReadme.includes(page))).toEqual([]);
  const linked = PAGES.flatMap(linksOf).map(({ file }) => file);
  const pictures = readdirSync('docs/images').map((name) => join('docs/images', name));
  expect(pictures.filter((picture) => !linked.includes(picture))).toEqual([]);
});
