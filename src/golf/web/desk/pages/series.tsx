import { instead } from '../../../../advice.js';
import { NotFound } from '../../../../refusal.js';
import { present } from '../../../../report.js';
import { isPosted } from '../../../operations/read/directory.js';
import { allRepostNotices } from '../../../operations/read/dues.js';
import type { SeriesSetup } from '../../../operations/read/series.js';
import type { SeriesOptions } from '../../../operations/write/series.js';
import { seriesDetails, seriesReport } from '../../../reports/series.js';
import { nameKey } from '../../../scoring/names.js';
import { Notices, Said } from '../forms/advice.js';
import { Problems } from '../forms/controls.js';
import { problemOf } from '../forms/submit.js';
import type { Page, View } from '../page.js';
import { SERIES, seriesPath } from '../paths.js';
import { Go, Grid, Panel } from './parts.js';
import { postingOf } from './posting.js';
import { type Offered, offer } from './reports.js';
import { reportsIn } from './results.js';

export async function seriesListPage(page: Page): Promise<View> {
  const { series } = await page.repository.series();
  const rows = series.map((each) => ({
    cells: [
      <a href={seriesPath('table', each.name)}>{each.name}</a>,
      present(seriesDetails(each)).join(', '),
    ],
  }));
  return {
    title: 'Series',
    under: SERIES,
    actions: (
      <Go to={seriesPath('form')} kind="primary">
        New series
      </Go>
    ),
    body:
      rows.length > 0 ? (
        <Grid label="Series" headings={['Series', 'Counts']} rows={rows} />
      ) : (
        <Panel title="No series yet">
          <p>
            A series is one table over many competitions, or over the rounds of one: an order of merit, a
            winter league, a trip's running total. It follows the cards, and viewers get a page for it.
          </p>
        </Panel>
      ),
  };
}

/** The one that the address names. */
export async function seriesOf(page: Page): Promise<SeriesSetup> {
  const { series } = await page.repository.series();
  const found = series.find(({ name }) => nameKey(name) === nameKey(page.query('name') ?? ''));
  if (found) return found;
  throw new NotFound('That series is no longer here.', { advice: [instead('see the series', ['series'])] });
}

export const seriesReports = ({ repository }: Page, { name }: SeriesSetup): Offered[] => [
  offer('Table', seriesReport, () => repository.series(name)),
];

export async function seriesPage(page: Page): Promise<View> {
  const series = await seriesOf(page);
  const { name, pay } = series;
  const view = { title: name, under: SERIES };
  const change = <Go to={seriesPath('form', name)}>Change it</Go>;
  try {
    const table = await page.repository.series(name);
    const posted = isPosted(page.db, name);
    const differing = posted ? allRepostNotices(page.db) : [];
    const own = differing.filter(({ advice }) => advice.some(({ options }) => options.series === name));
    return {
      ...view,
      actions: [
        (posted || (pay !== null && table.complete)) && (
          <Go to={seriesPath('post', name)}>{posted ? 'Post prizes again…' : 'Post prizes…'}</Go>
        ),
        change,
      ],
      body: await reportsIn(
        page,
        [offer('Table', seriesReport, async () => table)],
        <Notices page={page} of={own} />,
      ),
    };
  } catch (error) {
    // A later competition can bring scores that do not add up, and the advice is then a change to the series.
    const mend = page.task<SeriesOptions>({
      id: 'mend',
      run: (options) => page.committee.series(name, options),
    });
    const body = mend.isDrafted ? (
      <Problems task={mend} />
    ) : (
      <Said page={page} notice={problemOf(error)} task={mend} />
    );
    return { ...view, actions: change, body };
  }
}

export async function seriesPostPage(page: Page): Promise<View> {
  const { name } = await seriesOf(page);
  const body = await postingOf(page, {
    options: { series: name },
    isPosted: isPosted(page.db, name),
    path: (query) => seriesPath('post', name, query),
    results: seriesPath('table', name),
  });
  return { title: name, under: SERIES, body };
}
