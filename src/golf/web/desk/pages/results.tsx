import type { Child } from 'hono/jsx';
import { Notices } from '../forms/advice.js';
import { Line } from '../forms/controls.js';
import { problemOf } from '../forms/submit.js';
import type { Page, View } from '../page.js';
import { type Query, SEASON, withQuery } from '../paths.js';
import type { Competition } from './competition.js';
import { refusalIn } from './frame.js';
import { Go, Links, PrintButton, Sheet } from './parts.js';
import { playoffs } from './playoff.js';
import { chosenAmong, competitionReports, type Offered, seasonReports } from './reports.js';

const DOWNLOADS = { xlsx: 'Excel', csv: 'CSV', html: 'Web page' };

/** One of some reports, with the ways to print it, to download it and to choose another. */
async function reportsIn(page: Page, reports: Offered[], above?: Child): Promise<Child> {
  const chosen = chosenAmong(reports, page);
  const { pathname, searchParams } = page.url;
  const pathWith = (query: Query): string =>
    withQuery(pathname, { round: page.query('round'), report: chosen.label, ...query });
  const links = reports.map(({ label }) => ({
    label,
    href: pathWith({ report: label }),
    isCurrent: label === chosen.label,
  }));
  const asking = page.task<Record<string, unknown>, { to: string }>({
    id: 'ask',
    fields: chosen.fields.map((field) => ({ ...field, initial: page.query(field.name) ?? field.initial })),
    run: async (options) => ({
      to: pathWith(Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]))),
    }),
    next: ({ to }) => to,
  });
  const sheet = await chosen.make(page).then(
    (report) => (
      <>
        <Notices page={page} of={report.notices} />
        <Sheet page={page} report={report} />
      </>
    ),
    (error) => refusalIn(page, error),
  );
  return (
    <>
      <div class="buttons">
        <Links label="Reports" kind="pills" links={links} />
        <span class="apart" />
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
  // A board that cannot be ranked has no playoff, and its report says why.
  const ties = await playoffs(competition).catch((error) => void problemOf(error));
  return reportsIn(competition.page, competitionReports(competition), ties);
}

export async function seasonPage(page: Page): Promise<View> {
  return { title: 'The season', under: SEASON, body: await reportsIn(page, await seasonReports(page)) };
}
