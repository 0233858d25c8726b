import type { Child } from 'hono/jsx';
import { present, type Report } from '../../../../report.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import { problemOf } from '../forms/submit.js';
import type { Page } from '../page.js';
import type { Competition } from './competition.js';
import { refusalIn } from './frame.js';
import { Go, Links, ReportParts } from './parts.js';
import { playoffs } from './playoff.js';
import { chosenReport, reportsOf } from './reports.js';

const DOWNLOADS = { xlsx: 'Excel', csv: 'CSV', html: 'Web page' };

/** A report as it is printed: nothing else of the page is. */
export function Sheet({ page, report }: { page: Page; report: Report }): Html {
  return (
    <article class="sheet">
      <header>
        <h2 dir="auto">{report.title}</h2>
        <p class="details">{present(report.details ?? []).join(' · ')}</p>
      </header>
      <ReportParts page={page} report={report} />
    </article>
  );
}

export function PrintButton({ children = 'Print' }: { children?: Child }): Html {
  return (
    <button type="button" class="primary" data-print>
      {children}
    </button>
  );
}

export async function resultsStep(competition: Competition): Promise<Child> {
  const { page, path } = competition;
  const chosen = chosenReport(competition);
  const links = reportsOf(competition).map(({ name, label }) => ({
    label,
    href: path('results', { report: name }),
    isCurrent: name === chosen.name,
  }));
  const sheet = await chosen.make().then(
    (report) => (
      <>
        <Notices page={page} of={report.notices} />
        <Sheet page={page} report={report} />
      </>
    ),
    (error) => refusalIn(page, error),
  );
  // A board that cannot be ranked has no playoff, and its report says why.
  const ties = await playoffs(competition).catch((error) => void problemOf(error));
  return (
    <>
      <div class="buttons">
        <Links label="Reports" kind="pills" links={links} />
        <span class="apart" />
        <PrintButton />
        {Object.entries(DOWNLOADS).map(([as, label]) => (
          <Go to={path('download', { report: chosen.name, as })} kind="download">
            {label}
          </Go>
        ))}
        <Go to={path('download')} kind="download">
          Every score
        </Go>
      </div>
      {ties}
      {sheet}
    </>
  );
}
