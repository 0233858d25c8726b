import { expect, test } from 'vitest';
import { importFiles } from '../../../src/golf/index.js';
import { EFFORTS } from '../../../src/golf/operations/read/snapshot.js';
import type { Renderer } from '../../../src/golf/web/server/renderer.js';
import { csvFile, databaseWith } from '../support.js';
import { HUGE, MEDAL, rowsOf, siteOn, siteWith, textOf } from './support.js';

test('two hundred viewers share one page, even as more scores arrive', async () => {
  const rendered: string[] = [];
  const wrap = (render: Renderer) => (requests: string[]) => {
    rendered.push(...requests);
    return render(requests);
  };
  const site = siteOn(await databaseWith([csvFile(MEDAL)]), { wrap });
  const heard = { 'Clubhouse-Version': `${site.changes.version()}` };
  await Promise.all(Array.from({ length: 199 }, () => site.get('/', heard)));
  await site.post();
  await site.get('/', heard);
  expect(rendered).toEqual(['/']);
  expect(rowsOf(await site.page())).toContain('2 Bo −1 F 71');
});

test('a renderer that fails once is asked again', async () => {
  let failures = 1;
  const wrap = (render: Renderer) => (requests: string[]) =>
    failures-- > 0 ? Promise.reject(new Error('Out of memory')) : render(requests);
  const site = siteOn(await databaseWith([csvFile(MEDAL)]), { wrap });
  expect([(await site.get('/')).status, (await site.get('/')).status]).toEqual([500, 200]);
});

test('a huge field is paged and searched', async () => {
  const site = await siteWith(HUGE);
  const first = await site.page();
  expect(rowsOf(first)).toHaveLength(201);
  expect(textOf(first)).toContain('Page 1 of 26');
  expect(rowsOf(await site.follow('Next'))[1]).toBe('T1 P0201 E 72');
  expect(rowsOf(await site.follow('Last')).slice(1)).toEqual(['5001 P5001 +20 92']);
  expect(textOf(await site.page('/?q=p0'))).toContain('999 players found. These are the first 200');
  expect(await (await site.post({ player: 'P' })).json()).toEqual({
    error: 'There is no player in "medal" named "P".',
  });
});

test('ranking a huge field holds up neither its first page, another tournament nor a score', async () => {
  const db = await databaseWith([csvFile(MEDAL)]);
  await importFiles(db, [csvFile(HUGE, 'open.csv')]);
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const wrap = (render: Renderer, effort: number) => async (requests: string[]) => {
    if (EFFORTS[effort] === 'whole of a huge field') await held;
    return render(requests);
  };
  const site = siteOn(db, { wrap });

  const deep = site.get('/index-20.html');
  const others = [site.get('/'), site.get('/tournaments/1/'), site.post()];
  expect(await Promise.race([deep, Promise.all(others)])).toMatchObject(others.map(() => ({ status: 200 })));
  release();
  expect((await deep).status).toBe(200);
});

test('profiles and the order of merit are made apart from the live board', async () => {
  const made: string[] = [];
  const wrap = (render: Renderer, effort: number) => async (requests: string[]) => {
    const replies = await render(requests);
    if (effort === 0) made.push(...requests.filter((_, at) => replies[at]));
    return replies;
  };
  const site = siteOn(await databaseWith([csvFile(MEDAL)]), { wrap });
  for (const path of ['/players/1.html', '/season', '/']) expect((await site.get(path)).status).toBe(200);
  expect(made).toEqual(['/']);
});
