import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { type Cells, club, csvFile } from '../golf/support.js';
import { served } from '../golf/web/served.js';
import { MEDAL, TOKEN } from '../golf/web/support.js';
import { CLUB_HOST } from './club-network.js';

/** The program that the variable names, or else the first of these on the `PATH`. */
export function programAt(variable: string, ...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

function launch() {
  // The shell has no window to build, so it opens a page in a third of the time.
  const executablePath = programAt('CHROMIUM', 'chromium-headless-shell', 'chromium');
  const args = ['--disable-gpu', '--disable-quic', `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1`];
  // The hosting tests' certificate is Caddy's own, and a service worker needs it to be accepted.
  args.push('--ignore-certificate-errors');
  return chromium.launch({ executablePath, args });
}

/** Playwright ends it with this process. */
let browser: Browser | undefined;

/** Tells a page that its taps come a second apart, but for a double click's, so that no test need wait between them. */
export const UNHURRIED = `{
  let now = 0;
  const pace = (tap) => Object.defineProperty(tap, 'timeStamp', { value: (now += tap.detail > 1 ? 100 : 1000) });
  addEventListener('click', pace, true);
}`;

/** Has the scorer's page sync twice a second, and not every three. Firefox and WebKit keep the real pace. */
const EAGER = `if (location.pathname === '/score') {
  const every = setInterval;
  window.setInterval = (work, delay) => every(work, delay / 6);
}`;

/** A phone with storage of its own. A script error, an alert or a breach of the policy fails the test. */
export async function open(url: string, options: BrowserContextOptions = {}) {
  browser ??= await launch();
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, ...options });
  await context.addInitScript(UNHURRIED + EAGER);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
  );
  page.on('dialog', (dialog) => {
    if (dialog.type() !== 'beforeunload') faults.push(dialog.message());
    return dialog.accept();
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** A tournament that is being served. */
export async function tournamentDay(rows: Cells[] = MEDAL) {
  const commands = club();
  await commands.golf('import', csvFile(rows));
  const server = await served(commands.path, { token: TOKEN });
  return {
    ...commands,
    ...server,
    /** A phone that has scanned the code and picked these players. */
    async scorerFor(...names: string[]) {
      const page = await open(`${server.url}score#token=${TOKEN}`);
      await pickGroup(page, ...names);
      return page;
    },
    async scoresFromPhones() {
      const { changes } = await commands.json('history');
      return (changes as Record<string, unknown>[])
        .filter(({ source }) => source === 'web')
        .map(({ player, hole, after }) => `${player} ${hole}: ${after}`);
    },
  };
}

export async function pickGroup(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('checkbox', { name, exact: true }).check();
  await press(page, 'Start scoring');
  await page.getByRole('navigation', { name: 'Holes' }).waitFor();
}

export const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

export async function tap(page: Page, player: string, ...buttons: string[]) {
  const pad = page.getByRole('region', { name: player });
  for (const name of buttons) await pad.getByRole('button', { name }).click();
}

export const statusOf = (page: Page) => page.getByRole('banner').getByRole('status').textContent();

/** The rows of the leaderboard that can be seen. */
export async function boardOn(page: Page) {
  const rows = await page.locator('tbody tr:visible').allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, ' ').trim());
}
