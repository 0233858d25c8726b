import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { defineGolf } from '../src/golf/cli/program.js';
import { club, fixture } from './golf/support.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((path) => path.endsWith('.md'));

const read = (page: string) => readFileSync(page, 'utf8');

function blocks(page: string, language: string) {
  return Array.from(
    read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
    ([, text]) => text,
  );
}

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

test('the README shows an import and its leaders', () => {
  expect(examples('README.md').map(({ args }) => args[0])).toEqual(
    expect.arrayContaining(['import', 'leaders']),
  );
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
