import { randomUUID } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { NotFound } from '../../../refusal.js';
import type { GolfDatabase } from '../../operations/database.js';
import type { StandIns } from '../../operations/keys.js';
import { failureOf } from '../server/failure.js';
import { backupFile, reportFile, scoresFile } from './downloads.js';
import { type Aftermath, hasProblems } from './forms/aftermath.js';
import { submit } from './forms/submit.js';
import { Page, type Reach, type Screen } from './page.js';
import { accountsPage, accountsReports, statementPage, statementReports } from './pages/accounts.js';
import { backupsPage, restorePage, uploadedBackupPage } from './pages/backups.js';
import { competitionOf, nextStepOf } from './pages/competition.js';
import { coursePage, coursesPage } from './pages/courses.js';
import { filesPage } from './pages/files.js';
import { framed, refusalView } from './pages/frame.js';
import { historyPage } from './pages/history.js';
import { homePage } from './pages/home.js';
import { refusedPage } from './pages/locked.js';
import { memberPage } from './pages/member.js';
import { membersPage } from './pages/members.js';
import { newPage } from './pages/new.js';
import { newLeaguePage } from './pages/new-league.js';
import { phonesPage } from './pages/phones.js';
import { competitionReports, type Offered, seasonReports } from './pages/reports.js';
import { seasonPage } from './pages/results.js';
import { seriesListPage, seriesOf, seriesPage, seriesPostPage, seriesReports } from './pages/series.js';
import { seriesFormPage } from './pages/series-form.js';
import { COMPETITION_PAGES } from './pages/steps.js';
import { uploadPage } from './pages/upload.js';
import * as paths from './paths.js';
import { Uploads } from './uploads.js';

const SAID_COOKIE = 'desk-said';
const MOST_UNSEEN = 100;

export interface Setting {
  standIns: StandIns;
  /** For files on their way in or out. */
  folder: string;
}

/** The desk's pages, for those whom the door has let in. */
export function deskRoutes(db: GolfDatabase, { folder, standIns }: Setting): Hono<{ Bindings: Reach }> {
  const app = new Hono<{ Bindings: Reach }>({ strict: false });
  /** What came of each form whose next page has not been fetched yet. */
  const unseen = new Map<string, Aftermath>();
  const pageOf = (c: Context, aftermath?: Aftermath): Page =>
    new Page(db, new URL(c.req.url), c.req.param(), c.env, aftermath);

  async function render(page: Page, screen: Screen): Promise<[html: string, status: 200 | 400 | 404]> {
    try {
      return [String(framed(page, await screen(page))), 200];
    } catch (error) {
      return [String(framed(page, refusalView(page, error))), error instanceof NotFound ? 404 : 400];
    }
  }

  function show(path: string, screen: Screen): void {
    app.get(path, async (c) => {
      // A page that is only catching up must leave what was said for the one that is coming.
      const id = c.req.header('Clubhouse-Quiet') ? '' : (getCookie(c, SAID_COOKIE) ?? '');
      const page = pageOf(c, unseen.get(id));
      if (unseen.delete(id)) deleteCookie(c, SAID_COOKIE, { path: paths.HOME });
      return c.html(...(await render(page, screen)));
    });
  }

  function serve(path: string, screen: Screen): void {
    show(path, screen);
    app.post(path, async (c) => {
      const page = pageOf(c);
      // Making the page is what offers its tasks, with what is stored now.
      await render(page, screen);
      const aftermath = await submit(page, new URLSearchParams(await c.req.text()));
      if (hasProblems(aftermath)) return c.html((await render(pageOf(c, aftermath), screen))[0], 422);
      const id = randomUUID();
      unseen.set(id, aftermath);
      for (const oldest of [...unseen.keys()].slice(0, -MOST_UNSEEN)) unseen.delete(oldest);
      setCookie(c, SAID_COOKIE, id, { path: paths.HOME, httpOnly: true, sameSite: 'Strict' });
      return c.redirect(aftermath.next ?? page.here, 303);
    });
  }

  /** A page whose reports can be downloaded. */
  function serveReports(
    path: string,
    screen: Screen,
    reports: (page: Page) => Offered[] | Promise<Offered[]>,
  ): void {
    serve(path, screen);
    app.get(`${path}/download`, async (c) => reportFile(pageOf(c), await reports(pageOf(c))));
  }

  serve(paths.HOME, homePage);
  serve(paths.NEW, newPage);
  serve(paths.NEW_LEAGUE, newLeaguePage);
  serve(paths.COURSES, coursesPage);
  serve(paths.COURSE, coursePage);
  serve(paths.MEMBERS, membersPage);
  serve(paths.MEMBER, memberPage);
  serveReports(paths.SEASON, seasonPage, seasonReports);
  serve(paths.SERIES, seriesListPage);
  serve(`${paths.SERIES}/form`, seriesFormPage);
  serve(`${paths.SERIES}/post`, seriesPostPage);
  serveReports(`${paths.SERIES}/table`, seriesPage, async (page) =>
    seriesReports(page, await seriesOf(page)),
  );
  serveReports(paths.ACCOUNTS, accountsPage, accountsReports);
  serveReports(paths.STATEMENT, statementPage, statementReports);
  serve(paths.PHONES, (page) => phonesPage(page, standIns));
  serve(paths.HISTORY, historyPage);
  const uploads = new Uploads(folder);
  app.on('POST', [paths.FILES, paths.BACKUPS], async (c) => {
    const id = await uploads.receive(c.req.raw);
    return c.redirect(`${paths.FILES}/${id}`, 303);
  });
  show(paths.FILES, filesPage);
  show(paths.BACKUPS, backupsPage);
  serve(paths.RESTORE, restorePage);
  serve(`${paths.FILES}/:id`, (page) => {
    const upload = uploads.find(page.params.id);
    return (upload.isBackup ? uploadedBackupPage : uploadPage)(page, upload);
  });
  app.get(paths.BACKUP, (c) => backupFile(pageOf(c), folder));

  const competition = `${paths.COMPETITIONS}/:id`;
  app.get(competition, (c) => c.redirect(nextStepOf(pageOf(c)), 303));
  app.get(`${competition}/download`, (c) => scoresFile(competitionOf(pageOf(c)), folder));
  app.get(`${competition}/results/download`, (c) =>
    reportFile(pageOf(c), competitionReports(competitionOf(pageOf(c)))),
  );
  for (const [name, screen] of Object.entries(COMPETITION_PAGES)) serve(`${competition}/${name}`, screen);

  app.notFound((c) => c.html(refusedPage('The desk has no page at this address.'), 404));
  app.onError((error, c) => {
    const { status, message, note } = failureOf(error);
    if (note) db.note(note);
    return c.html(refusedPage(message), status);
  });
  return app;
}
