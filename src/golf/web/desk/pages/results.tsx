import type { Child } from 'hono/jsx';

import { Notices } from '../forms/advice.js';
import { problemOf } from '../forms/submit.js';

import type { Competition } from './competition.js';
import { refusalIn } from './frame.js';
import { Go, Links, PrintButton, Sheet } from './parts.js';
import { playoffs } from './playoff.js';
import { chosenReport, reportsOf } from './reports.js';

const DOWNLOADS = { xlsx: 'Excel', csv: 'CSV', html: 'Web page' };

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
