import { onTestFinished } from 'vitest';
import { type ImportOptions, openDatabase } from '../../../src/golf/index.js';
import { EFFORTS } from '../../../src/golf/operations/read/snapshot.js';
import type { GolfDatabase } from '../../../src/golf/store/database.js';
import { createApp } from '../../../src/golf/web/server/app.js';
import { Changes } from '../../../src/golf/web/server/changes.js';
import { Gate } from '../../../src/golf/web/server/gate.js';
import { type Renderer, rendererOn } from '../../../src/golf/web/server/renderer.js';
import { type Cells, card, club, csvFile, databaseWith, PARS, sheet } from '../support.js';

export const TOKEN = 'the-committee-token';
export const MARKUP = '<img src=x onerror=alert(1)> & "Co"';
export const BLANK = PARS.map(() => '');

/** Ann is two under, Bo is level after 17, and Cy has not begun. */
export const MEDAL = sheet([
  ['Ann', ...card({ 1: -1, 2: -2, 3: 1 })],
  ['Bo', ...card({ 18: '' })],
  ['Cy', ...BLANK],
]);

/** So many players that the field counts as huge. The higher their number, the worse they played. */
export const HUGE = sheet(
  Array.from({ length: 5001 }, (_, at) => [
    `P${String(at + 1).padStart(4, '0')}`,
    ...card({ 1: Math.floor(at / 250) }),
  ]),
);

/** The routes, in this process. `wrap` can watch or hold up the renderer of each effort. */
export function siteOn(
  db: GolfDatabase,
  { onLoopback = true, wrap = (render: Renderer, _effort: number) => render } = {},
) {
  const changes = new Changes(db);
  onTestFinished(() => changes.stop());
  const renderers = EFFORTS.map((effort, at) => wrap(rendererOn(db, {}, effort), at));
  const app = createApp({
    db,
    changes,
    renderers,
    tokens: () => [TOKEN],
    gate: new Gate(),
    isOnLoopback: () => onLoopback,
  });
  const get = async (path: string, headers = {}) => app.request(path, { headers });
  const send = async (body: string, token: string | null = TOKEN) =>
    app.request('/api/scores', {
      method: 'POST',
      body,
      headers: token === null ? {} : { Authorization: `Bearer ${token}` },
    });
  const page = async (path = '/') => (await get(path)).text();
  return {
    db,
    app,
    changes,
    get,
    send,
    page,
    /** Bo's last hole in 3, but for these fields. */
    post: (fields: object = {}, token?: string | null) =>
      send(
        JSON.stringify({ tournament: 'medal', round: 1, player: 'Bo', hole: 18, result: '3', ...fields }),
        token,
      ),
    /** The page that these links lead to, one after another, from the front page. */
    async follow(...texts: string[]) {
      let url = new URL('http://localhost/');
      for (const text of texts) {
        const links = [...(await page(url.href)).matchAll(/<a [^>]*?href="([^"]*)"[^>]*>(.*?)<\/a>/g)];
        const href = links.find((link) => textOf(link[2]) === text)?.[1];
        if (!href) throw new Error(`${url} has no link "${text}".`);
        url = new URL(href, url);
      }
      return page(url.href);
    },
  };
}

export async function siteWith(rows: Cells[] = MEDAL, options: ImportOptions = {}) {
  return siteOn(await databaseWith([csvFile(rows)], options));
}

/** A site on a file, which other connections can write to. */
export async function siteOnFile(rows: Cells[] = MEDAL) {
  const { path, golf } = club();
  await golf('import', csvFile(rows));
  const [db, other] = [await openDatabase(path), await openDatabase(path)];
  onTestFinished(async () => void (await Promise.all([db.close(), other.close()])));
  return { ...siteOn(db), other, golf };
}

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', quot: '"', amp: '&', '#39': "'" };

export function textOf(html = '') {
  return html
    .replace(/<small class="narrow">.*?<\/small>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(#?\w+);/g, (whole, name) => ENTITIES[name] ?? whole)
    .replace(/\s+/g, ' ')
    .trim();
}

/** The text of each row of the page's tables, as a wide screen shows it. */
export const rowsOf = (html: string) => [...html.matchAll(/<tr.*?<\/tr>/g)].map(([row]) => textOf(row));
