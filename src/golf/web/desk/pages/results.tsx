import type { Child } from 'hono/jsx';
import { repostNotices } from '../../../operations/read/dues.js';
import { Notices } from '../forms/advice.js';
import { Line } from '../forms/controls.js';
import type { Page, View } from '../page.js';
import { type Query, SEASON, withQuery } from '../paths.js';
import type { Competition } from './competition.js';
import { refusalIn } from './frame.js';
import { Go, Links, PrintButton, Sheet } from './parts.js';
import { Playoff } from './playoff.js';
import { PostButton } from './posting.js';
import { chosenAmong, competitionReports, type Offered, seasonReports } from './reports.js';
import { Winners } from './winners.js';

const DOWNLOADS = { xlsx: 'Excel', csv: 'CSV', html: 'Web page' };

/** One of some reports, with the ways to print it, to download it and to choose another. */
export async function reportsIn(
  page: Page,
  reports: Offered[],
  above?: Child,
  action?: Child,
): Promise<Child> {
  const chosen = chosenAmong(reports, page);
  const { pathname, searchParams } = page.url;
  const pathWith = (query: Query): string =>
    withQuery(pathname, {
      name: page.query('name'),
      round: page.query('round'),
      report: chosen.key,
      ...query,
    });
  const links = reports.map(({ key, label }) => ({
    label,
    href: pathWith({ report: key }),
    isCurrent: key === chosen.key,
  }));
  const asking = page.task<Query>({
    id: 'ask',
    fields: chosen.fields.map((field) => ({ ...field, initial: page.query(field.name) ?? field.initial })),
    run: async () => ({}),
    next: (_, options) => pathWith(options),
  });
  const sheet = await chosen.make(page).then(
    (report) => (
      <>
        <Notices page={page} of={report.notices} />
        <Sheet page={page} report={report} linkTo={chosen.linkTo} />
      </>
    ),
    (error) => refusalIn(page, error),
  );
  return (
    <>
      <div class="buttons">
        {links.length > 1 && <Links label="Reports" kind="pills" links={links} />}
        <span class="apart" />
        {action}
        <PrintButton />
        {Object.entries(DOWNLOADS).map(([as, label]) => (
          <Go
            to={withQuery(`${pathname}/download`, { ...Object.fromEntries(searchParams), as })}
            kind="download"
          >
            {label}
          </Go>
        ))}
      </div>
      {above}
      {chosen.fields.length > 1 && <Line task={asking} button="Show" />}
      {sheet}
      {chosen.fields.length === 1 && <Line task={asking} button="Show" />}
    </>
  );
}

export async function resultsStep(competition: Competition): Promise<Child> {
  const { page, where } = competition;
  const { ties, named } = await page.repository.decisions(where);
  const reports = competitionReports(competition);
  // The notice says so itself.
  const reposts =
    chosenAmong(reports, page).key === 'Notice' ? [] : repostNotices(page.db, competition.tournament);
  return reportsIn(
    page,
    reports,
    [
      <Notices page={page} of={reposts} />,
      <Winners competition={competition} named={named} />,
      ...ties.map((tie) => <Playoff competition={competition} tie={tie} />),
    ],
    <PostButton competition={competition} />,
  );
}

export async function seasonPage(page: Page): Promise<View> {
  return { title: 'The season', under: SEASON, body: await reportsIn(page, await seasonReports(page)) };
}
