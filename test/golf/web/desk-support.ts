import { Hono } from 'hono';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { createDoor } from '../../../src/golf/web/desk/door.js';
import { deskRoutes } from '../../../src/golf/web/desk/routes.js';
import { Gate } from '../../../src/golf/web/server/gate.js';
import { scratchFolder } from '../../support/run.js';
import { csvFile, databaseWith } from '../support.js';
import { MEDAL, textOf } from './support.js';

export const KEY = 'a key & a half';

/** The desk in this process, used as a browser with no script would. */
export async function deskWith(rows = MEDAL) {
  const db = await databaseWith([csvFile(rows)]);
  const folder = scratchFolder();
  const routes = deskRoutes(db, { folder, standIns: {} });
  const answer = (request: Request) =>
    routes.fetch(request, { to: 'network', site: 'http://192.0.2.1:8080/' });
  const app = new Hono().route('/', createDoor({ gate: new Gate(), keys: () => [KEY], answer }));
  const unlocked = await app.request(`/desk?key=${encodeURIComponent(KEY)}`);
  const Cookie = unlocked.headers.get('Set-Cookie')?.split(';')[0] ?? '';
  const own = { Cookie, Origin: 'http://localhost' };
  const get = async (path: string) => (await app.request(path, { headers: { Cookie } })).text();
  const post = async (
    path: string,
    body: URLSearchParams | FormData | string,
    headers: Record<string, string> = own,
  ) => app.request(path, { method: 'POST', body, headers });

  /** Opens a page. The function that it gives sends the page's form, with these fields typed into. */
  async function form(path: string) {
    const was = textOf(
      /name="was" value="([^"]*)"/.exec((await get(path)).replaceAll('\\t', '\\u0009'))?.[1],
    );
    const untouched = Object.entries<object>(JSON.parse(was)).flatMap(([task, fields]) =>
      Object.entries(fields).map(([name, text]) => [`${task}/${name}`, text]),
    );
    return (typed: Record<string, string>, press?: object, headers?: Record<string, string>) => {
      const fields = {
        ...Object.fromEntries(untouched),
        ...typed,
        was,
        press: press ? JSON.stringify(press) : '',
      };
      return post(path, new URLSearchParams(fields), headers);
    };
  }
  const repository = new CourseRepository(db);
  const handicaps = async () => (await repository.cards()).entries.map(({ card }) => card.handicap);
  return {
    app,
    unlocked,
    Cookie,
    folder,
    get,
    post,
    form,
    repository,
    committee: new Committee(db),
    handicaps,
  };
}

export const problemsOn = async (response: Response) =>
  [...(await response.text()).matchAll(/class="said problem".*?<p[^>]*>(.*?)<\/p>/gs)].map(([, text]) =>
    textOf(text),
  );
