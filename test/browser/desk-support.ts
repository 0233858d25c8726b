import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { type Cells, card, club, PARS, STROKE_INDEXES } from '../golf/support.js';
import { served } from '../golf/web/served.js';
import { TOKEN } from '../golf/web/support.js';
import { open } from './support.js';

export const KEY = 'the-desk-key';

const LAPTOP = { width: 1280, height: 720 };
const TABLET = { width: 768, height: 1024 };
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A desk on a database that does not exist yet, or that these commands have made. */
export async function deskAfter(...commands: Cells[]) {
  const terminal = club();
  for (const command of commands) await terminal.golf(...command);
  const server = await served(terminal.path, { token: TOKEN, deskKey: KEY });
  const secretary = async () => {
    const page = await open(server.url, { viewport: LAPTOP });
    page.setDefaultTimeout(15_000);
    return page;
  };
  return { ...terminal, ...server, site: new URL('/', server.url).href, secretary, page: await secretary() };
}

/** Par 72, rated 71.0 with a slope of 125. */
export const HERON = [
  ...['course', 'Heron Links', '--tee', 'White', '--rating', 71, '--slope', 125],
  ...['--pars', PARS.join(), '--stroke-index', STROKE_INDEXES.join()],
];

/** The commands that make a competition on it, with these players off these course handicaps. */
export function competition(name: string, handicaps: Record<string, number>, ...rules: Cells): Cells[] {
  return [
    HERON,
    ['new', name, '--course', 'Heron Links', '--date', '2025-05-03', ...rules],
    ...Object.entries(handicaps).map(([player, handicap]) => [
      'entry',
      player,
      '--add',
      '--handicap',
      handicap,
    ]),
  ];
}

/** Waits until the page that the action asks for is there, whether it is loaded or swapped in. */
export async function turning(page: Page, action: () => Promise<unknown>) {
  await page.evaluate(() => document.querySelector('h1')?.setAttribute('data-old', ''));
  await action();
  await page.locator('h1:not([data-old])').waitFor();
  await page.waitForLoadState();
}

export const press = (page: Page, name: string | RegExp) =>
  turning(page, () => page.getByRole('button', { name, exact: true }).click());

export async function follow(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names)
    await turning(page, () => page.getByRole('link', { name, exact: true }).last().click());
}

export async function fillIn(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByLabel(label, { exact: true }).locator('visible=true').last();
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT'))
      await field.selectOption({ label: value });
    else await field.fill(value);
  }
}

/** Types with no pause, `\n` being Enter, and waits for the desk to catch up. */
export async function typeAhead(page: Page, keys: string) {
  await page.keyboard.type(keys);
  await page.locator('#page:not([aria-busy])').waitFor();
}

export async function textsOf(page: Page, selector: string) {
  return (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
}

/**
 * Holds a screen to axe-core, and to the width of a laptop and of a tablet. With `SHOTS` set to a
 * folder, it leaves a picture of each there.
 */
export async function inspect(page: Page, name: string) {
  await page.evaluate(AXE);
  const violations = await page.evaluate(
    `axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))`,
  );
  expect.soft(violations, name).toEqual([]);
  for (const size of [TABLET, LAPTOP]) {
    await page.setViewportSize(size);
    if (process.env.SHOTS)
      await page.screenshot({ path: join(process.env.SHOTS, `${name}-${size.width}.png`) });
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(size.width);
  }
}

/** How many sheets the page takes, of A4 and of Letter. Each must show this text, and nothing of the desk. */
export async function sheetsPrinted(page: Page, name: string, ...shown: RegExp[]) {
  const counts: number[] = [];
  for (const format of ['A4', 'Letter']) {
    const input = await page.pdf({
      format,
      path: process.env.SHOTS && join(process.env.SHOTS, `${name}-${format}.pdf`),
    });
    const text = execFileSync('pdftotext', ['-layout', '-', '-'], { input, encoding: 'utf8' });
    for (const pattern of shown) expect.soft(text.replace(/\s+/g, ' '), name).toMatch(pattern);
    expect.soft(text, name).not.toMatch(/Live board|Set-up|Undo/);
    counts.push(text.split('\f').length - 1);
  }
  return counts;
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

/** A round of pars but for these holes, as it is typed. */
export const keys = (holes: Parameters<typeof card>[0] = {}) => card(holes).join('');
