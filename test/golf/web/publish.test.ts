import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/run.js';
import { type Cells, card, club, csvFile, sheet } from '../support.js';
import { HUGE, MARKUP, MEDAL, rowsOf, textOf } from './support.js';

async function publishing(rows: Cells[] = MEDAL) {
  const commands = club();
  await commands.golf('import', csvFile(rows));
  const site = join(scratchFolder(), 'site');
  const read = (path: string) => readFileSync(join(site, path), 'utf8');
  const files = () =>
    readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((path) =>
      statSync(join(site, path)).isFile(),
    );
  const put = (path: string, text: string) => {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), text);
  };
  return {
    ...commands,
    site,
    read,
    files,
    put,
    cards: () => files().filter((path) => path.includes('cards')),
  };
}

test('any name gets a plain file of its own, and every link leads to a file', async () => {
  const names = [
    MARKUP,
    '../../A/B',
    'A.B',
    '..',
    'CON',
    'index.html',
    '松山',
    '石川',
    'Zoe',
    'Zoë',
    'x'.repeat(200),
  ];
  const { golf, site, read, files, cards } = await publishing(
    sheet(
      names.map((name) => [name, name, ...card()]),
      { columns: ['Division'] },
    ),
  );
  await golf('publish', site);

  const titles = cards().map((path) => textOf(/<h1.*<\/h1>/.exec(read(path))?.[0]));
  expect(titles.sort()).toEqual(names.toSorted());
  for (const path of files().filter((each) => each.endsWith('.html'))) {
    expect(path).toMatch(/^[a-z0-9/\\-]{1,150}\.html$/);
    expect(read(path)).not.toMatch(/<img|Enter scores|live\.js/);
    for (const [, link = ''] of read(path).matchAll(/(?:href|src)="([^"#]+)"/g)) {
      expect(files(), `${link} in ${path}`).toContain(join(dirname(path), link));
    }
  }
});

test("publishing again removes its own old pages and nobody else's files", async () => {
  const { golf, site, read, cards, put } = await publishing();
  put('players/captain.html', 'Our captain');
  await golf('publish', site);
  await golf('delete', '--tournament', 'medal', '--player', 'Bo', '--yes');
  await golf('publish', site);
  expect(cards()).toHaveLength(2);
  expect(readdirSync(join(site, 'players'))).toEqual(['ann-1.html', 'captain.html', 'cy-3.html']);
  expect(read('index.html')).not.toContain('Bo<');
});

test.each(['index.html', 'players/ann-1.html'])(
  "somebody else's %s is left alone, and nothing is written",
  async (path) => {
    const { refusal, site, read, files, put } = await publishing();
    put(path, 'Ours');
    expect(await refusal('publish', site)).toContain('was not written by golf publish');
    expect(files().map(read)).toEqual(['Ours']);
  },
);

test("a club's own file is kept even if the way to its folder had to be made", async () => {
  const { refusal, site, read, put } = await publishing();
  put('index.html', 'Ours');
  expect(await refusal('publish', `${site}/new/..`)).toContain('was not written by golf publish');
  expect(read('index.html')).toBe('Ours');
});

test('an edited record cannot remove a file outside the folder', async () => {
  const { golf, site, read, put } = await publishing();
  put('../minutes.txt', 'Minutes');
  put('.clubhouse-files', '../minutes.txt\n');
  await golf('publish', site);
  expect(read('../minutes.txt')).toBe('Minutes');
});

test('a file is refused as the folder', async () => {
  const { refusal, site, put } = await publishing();
  put('notes', '');
  expect(await refusal('publish', join(site, 'notes'))).toContain('a file is in the way');
});

test('--only leaves out the other tournaments', async () => {
  const { golf, site, cards } = await publishing();
  await golf('import', csvFile(sheet([['Ann', ...card()]]), 'cup.csv'));
  await golf('publish', site);
  expect(cards()).toHaveLength(4);
  await golf('publish', site, '--tournament', 'cup', '--only');
  expect(readdirSync(join(site, 'tournaments'))).toEqual(['cup-2']);
});

test('a tournament that cannot be ranked stops a publish only from the front page', async () => {
  const { golf, refusal, site, read } = await publishing();
  await golf('import', csvFile(sheet([['Di', 9, ...card()]], { columns: ['Handicap'] }), 'cup.csv'));
  await golf('rules', '--format', 'stableford');
  expect(await refusal('publish', site)).toContain('--stroke-index');
  expect(existsSync(site)).toBe(false);

  expect((await golf('publish', site, '--tournament', 'medal')).stderr).toContain('--stroke-index');
  expect(read('tournaments/cup-2/index.html')).toContain('not ready yet');
});

test('a huge field is listed whole, with pages for its leaders alone', async () => {
  const { golf, site, read, cards } = await publishing(HUGE);
  expect((await golf('publish', site)).stderr).toContain('only its first 200');
  expect(rowsOf(read('tournaments/medal-1/index-26.html')).slice(1)).toEqual(['5001 P5001 +20 92']);
  expect(cards()).toHaveLength(200);
  expect(read('names.html')).toContain('Too many to list');
  expect(read('names.html')).not.toContain('P0001');
});

test('after any change, publishing again gives the site that a first publish would', async () => {
  const { golf, site, read, files, put } = await publishing();
  const pagesOf = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.html'))
      .sort()
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')]);
  const cup = csvFile(
    sheet([
      ['Ann', ...card({ 2: 1 })],
      ['Di', ...card()],
    ]),
    'cup.csv',
  );
  const casual = csvFile(sheet([['Ann', ...card({ 3: 2 })]]), 'evening.csv');
  const changes: Cells[] = [
    ['import', cup, '--date', '2024-06-01', '--course', 'Heron Links', '--rating', 71, '--slope', 125],
    ['score', 'Di', 1, 7, '--tournament', 'cup'],
    ['rename', 'player', 'Di', 'Dee'],
    ['rename', 'course', 'Heron Links', 'Heron Park'],
    ['import', casual, '--casual'],
    ['member', 'Ann', '--add', '--index', 12],
    ['round', 1, '--tournament', 'medal', '--date', '2023-05-05'],
    ['delete', '--tournament', 'cup', '--yes'],
  ];
  await golf('publish', site);
  for (const change of changes) {
    await golf(...change);
    const fresh = scratchFolder();
    await golf('publish', site);
    await golf('publish', fresh);
    expect(pagesOf(site), change.join(' ')).toEqual(pagesOf(fresh));
  }
  const page = files().find((path) => path.includes('cards')) ?? '';
  const text = read(page);
  put(page, 'Spoiled');
  await golf('publish', site);
  expect(read(page)).toBe(text);
});

test("a score rewrites no other tournament's pages", async () => {
  const { golf, site, files } = await publishing();
  await golf('import', csvFile(sheet([['Di', ...card()]]), 'cup.csv'), '--date', '2024-06-01');
  await golf('publish', site);
  const pages = files().filter((path) => path.endsWith('.html'));
  for (const path of pages) utimesSync(join(site, path), 0, 0);
  await golf('score', 'Di', 1, 7, '--tournament', 'cup');
  await golf('publish', site);
  const written = pages.filter((path) => statSync(join(site, path)).mtimeMs > 0);
  expect(written).toContain('players/di-4.html');
  expect(written.filter((path) => /medal|ann/.test(path))).toEqual([]);
});
