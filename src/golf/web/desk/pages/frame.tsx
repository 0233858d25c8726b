import { html } from 'hono/html';
import type { Child } from 'hono/jsx';
import { instead } from '../../../../advice.js';
import { present } from '../../../../report.js';
import { count } from '../../../../words.js';
import { missedBackup } from '../../../operations/backups.js';
import type { Html } from '../../pages/layout.js';
import { assetPath } from '../../site/paths.js';
import { Notices, pressing, Said } from '../forms/advice.js';
import type { Done } from '../forms/aftermath.js';
import { problemOf } from '../forms/submit.js';
import type { Page, View } from '../page.js';
import {
  ACCOUNTS,
  COURSES,
  FILES,
  HISTORY,
  HOME,
  LOCK,
  MEMBERS,
  PHONES,
  QUIT,
  SCRIPT,
  SEASON,
  SERIES,
  STYLE,
} from '../paths.js';
import { Links } from './parts.js';

const MENU = {
  Competitions: HOME,
  Season: SEASON,
  Series: SERIES,
  Accounts: ACCOUNTS,
  Members: MEMBERS,
  Courses: COURSES,
  Files: FILES,
  History: HISTORY,
  'Live board': PHONES,
};
const CHANGES_SHOWN = 3;

export function Document({ title, menu, children }: { title: string; menu?: Child; children: Child }): Html {
  return html`<!doctype html>${(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${title} · Clubhouse desk`}</title>
        <link rel="icon" href={`/${assetPath('icon.svg')}`} />
        <link rel="stylesheet" href={STYLE} />
        <script defer src={SCRIPT} />
      </head>
      <body>
        <header class="bar">
          <a class="skip" href="#main">
            Skip to the content
          </a>
          <a class="brand" href={HOME}>
            Clubhouse <span>desk</span>
          </a>
          {menu}
        </header>
        <main id="main">{children}</main>
      </body>
    </html>
  )}`;
}

/** What was just stored, in the words of the history, with a way to take it back. */
function Saved({ page, done }: { page: Page; done: Done[] }): Html | null {
  const edits = done.filter(({ changes }) => changes);
  if (edits.length === 0) return null;
  const changes = edits.flatMap((each) => each.changes ?? []);
  const [id, another] = edits.flatMap((each) => each.id ?? []);
  const more = changes.length - CHANGES_SHOWN;
  const shown = [
    ...changes.slice(0, CHANGES_SHOWN),
    ...(more > 0 ? [`and ${count(more, 'more change')}`] : []),
  ];
  return (
    <div class="saved" role="status">
      <p>
        <strong>{id ? 'Saved.' : 'Nothing changed.'}</strong> {shown.join('; ')}
      </p>
      {id && !another && !edits.some(({ forever }) => forever) && (
        <button
          type="submit"
          {...pressing({ advice: instead('undo it', ['undo', id]), blanks: page.newId() })}
        >
          Undo
        </button>
      )}
    </div>
  );
}

/** What each field held when the page was made. It comes last, once every task has been offered. */
function Was({ page }: { page: Page }): Html {
  const was = Object.fromEntries(Array.from(page.tasks, ([id, task]) => [id, task.was]));
  return <input type="hidden" name="was" value={JSON.stringify(was)} />;
}

export function framed(page: Page, { title, details = [], under = HOME, ...view }: View): Html {
  const { done, problems, drafts } = page.aftermath;
  const notices = new Map(done.flatMap((each) => each.notices ?? []).map((each) => [each.text, each]));
  const menu = (
    <>
      <Links
        label="Desk"
        links={Object.entries(MENU).map(([label, href]) => ({ label, href, isCurrent: href === under }))}
      />
      <form method="post" action={LOCK}>
        <button type="submit">Lock</button>
        {page.reach.to !== 'internet' && <a href={QUIT}>Quit</a>}
      </form>
    </>
  );
  return (
    <Document title={title} menu={menu}>
      <form
        id="page"
        method="post"
        action={page.here}
        enctype={view.takesFiles ? 'multipart/form-data' : undefined}
        autocomplete="off"
        data-unsaved={drafts.size > 0 ? '' : undefined}
      >
        {/* Enter presses a form's first button, which must not be Undo or Delete. */}
        <button type="submit" class="unseen" tabindex={-1}>
          Save what is typed
        </button>
        <div class="heading">
          <div>
            <h1 dir="auto">{title}</h1>
            <p class="details">{present(details).join(' · ')}</p>
          </div>
          <div class="buttons">{view.actions}</div>
        </div>
        {view.tabs}
        <div class="aftermath">
          <Saved page={page} done={done} />
          {problems.map((problem) => (
            <Said page={page} notice={problem} kind="problem" />
          ))}
          <Notices page={page} of={[...notices.values(), ...missedBackup(page.db)]} />
        </div>
        {view.body}
        <Was page={page} />
      </form>
    </Document>
  );
}

/** Stands in for a part of a page that cannot be made, with what would mend it. */
export const refusalIn = (page: Page, error: unknown): Html => <Said page={page} notice={problemOf(error)} />;

export function refusalView(page: Page, error: unknown): View {
  return { title: 'Nothing to show', body: refusalIn(page, error) };
}
