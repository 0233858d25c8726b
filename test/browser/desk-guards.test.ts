import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { card, csvFile, sheet } from '../golf/support.js';
import { MARKUP, TOKEN } from '../golf/web/support.js';
import { scratchFile } from '../support/run.js';
import { CLUB_HOST } from './club-network.js';
import {
  competition,
  deskAfter,
  download,
  fillIn,
  follow,
  inspect,
  KEY,
  press,
  textsOf,
  turning,
  typeAhead,
} from './desk-support.js';
import { open } from './support.js';

const MEDAL = competition('Medal', { Ann: 10 });

test('the key stays neither in the address bar, nor behind Back, nor where a script can read it', async () => {
  const { page, site } = await deskAfter(...MEDAL);
  expect(page.url()).toBe(`${site}desk`);
  expect(await page.evaluate(() => document.cookie)).toBe('');
  expect(await page.content()).not.toContain(KEY);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test("a scorer's phone does not open the desk, and Lock shuts it", async () => {
  const { site } = await deskAfter(...MEDAL);
  const page = await open(`${site}score#token=${TOKEN}`);
  await page.goto(`${site}desk/history`);
  await fillIn(page, { Key: TOKEN });
  await press(page, 'Open the desk');
  expect(await textsOf(page, 'h1')).toEqual(['The desk is locked']);
  await inspect(page, 'locked');
  await fillIn(page, { Key: KEY });
  await press(page, 'Open the desk');
  expect(await textsOf(page, 'h1')).toEqual(['Competitions']);
  await follow(page, 'Medal');
  await press(page, 'Lock');
  expect(await textsOf(page, 'h1')).toEqual(['The desk is locked']);
  await page.goBack();
  expect(await textsOf(page, 'h1')).toEqual(['The desk is locked']);
});

test('a new key locks every browser but the one that asked for it', async () => {
  const { page, secretary, json } = await deskAfter(...MEDAL);
  const other = await secretary();
  await follow(page, 'Live board');
  await page.getByText("The desk's key").click();
  await press(page, 'Make a new key');
  await page.getByText("The scorers' token").click();
  await press(page, 'Make a new token');
  const { desk, scoring } = await json('keys');
  expect(await page.locator('details code').allTextContents()).toEqual([scoring, desk]);
  expect(page.url()).not.toContain(desk);
  await other.reload();
  expect(await textsOf(other, 'h1')).toEqual(['The desk is locked']);
});

test.each([CLUB_HOST, '127.0.0.1'])(
  "a page of another site, at %s, cannot use the secretary's browser",
  async (host) => {
    const { page, site, json } = await deskAfter(...MEDAL);
    const fields = { was: '{"add":{"name":""}}', press: '{"run":"add"}', 'add/name': 'Gatecrasher' };
    const inputs = Object.entries(fields).map(([name, value]) => `<input name="${name}" value='${value}'>`);
    const form = `<h1>Elsewhere</h1><form method="post" action="${site}desk/competitions/1/entries">${inputs}<button>Win</button></form>`;
    const elsewhere = createServer((_, reply) =>
      reply.setHeader('Content-Type', 'text/html').end(form),
    ).listen(0, '127.0.0.1');
    onTestFinished(() => elsewhere.close().closeAllConnections());
    await once(elsewhere, 'listening');

    await page.goto(`http://${host}:${(elsewhere.address() as AddressInfo).port}/`);
    await press(page, 'Win');
    expect(await textsOf(page, '[role=alert]')).toEqual([expect.stringContaining('nothing was changed')]);
    expect((await json('players')).players).toHaveLength(1);
  },
);

test('names and the contents of files stay text', async () => {
  const { page } = await deskAfter();
  await follow(page, 'Files');
  const rows = sheet([[MARKUP, MARKUP, MARKUP, ...card()]], { columns: [MARKUP, 'Team'] });
  await turning(page, () => page.getByLabel('Drop a file here').setInputFiles(csvFile(rows)));
  await fillIn(page, { Competition: MARKUP });
  await press(page, 'Read it again');
  expect(await page.locator('img').count()).toBe(0);
  await press(page, 'Store it');
  await follow(page, `Open ${MARKUP}`);
  expect((await download(page, 'Web page')).name).toMatch(/img src=x onerror=[^<>"]+\.html$/);
  for (const step of ['Set-up', 'Entries', 'Results', 'History', 'Cards']) {
    await follow(page, step);
    expect([await page.locator('img').count(), await textsOf(page, 'h1')]).toEqual([0, [MARKUP]]);
  }
  await typeAhead(page, 'onerror\n');
  expect(await textsOf(page, '.pad h2')).toEqual([MARKUP]);
});

test('the live board and the cards go on while a big file is being read', async () => {
  const { page, secretary, site } = await deskAfter(...MEDAL);
  const typist = await secretary();
  await follow(typist, 'Medal');
  const [head, pars] = sheet([]);
  const rows = [head, pars, ...Array.from({ length: 100_000 }, (_, at) => [`P${at}`, ...card()])];
  await follow(page, 'Files');
  const reading = page.waitForRequest(/files\/[\w-]+$/);
  let isRead = false;
  page.on('response', (response) => {
    isRead ||= /files\/[\w-]+$/.test(response.url());
  });
  void page
    .getByLabel('Drop a file here')
    .setInputFiles(scratchFile('big.csv', rows.join('\n')))
    .catch(() => {});
  await reading;
  expect(await (await fetch(site)).text()).toContain('Medal');
  await typeAhead(typist, 'ann\n');
  expect([await textsOf(typist, '.pad h2'), isRead]).toEqual([['Ann'], false]);
});

test('a card that cannot be sent is kept', async () => {
  const { page, interrupt } = await deskAfter(...MEDAL);
  await follow(page, 'Medal');
  await typeAhead(page, `ann\n${card().join('')}`);
  expect(await interrupt()).toBe(0);
  await typeAhead(page, '\n');
  expect(await textsOf(page, '.prompt')).toEqual([expect.stringContaining('nothing was saved')]);
  expect(await page.getByLabel('Hole 2', { exact: true }).inputValue()).toBe('5');
});
