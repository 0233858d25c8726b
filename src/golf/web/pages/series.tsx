import { NotFound, Refusal } from '../../../refusal.js';
import { type Column, present } from '../../../report.js';
import { count } from '../../../words.js';
import type { SeriesTable } from '../../operations/read/series.js';
import { PAGE_LENGTH, type SiteSeries } from '../../operations/read/snapshot.js';
import { eventsOf, resultColumns, seriesDetails, seriesNotes, seriesTableOf } from '../../reports/series.js';
import type { SeriesLine } from '../../scoring/contests/series.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, seriesPath } from '../site/paths.js';
import { type Html, Layout } from './layout.js';
import { Events, LeftOut, profileLinks } from './merit.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { Parts, Warnings } from './parts.js';
import { cellText, Name, Table } from './table.js';

/** With more events than this, not even a wide page has room for a column of each. */
const MOST_COLUMNS = 10;

/** Some stored series, each leading to its page. */
export function SeriesList({
  request: { href },
  listed,
}: {
  request: PageRequest;
  listed: SiteSeries[];
}): Html | null {
  if (listed.length === 0) return null;
  return (
    <nav class="series-list" aria-label="Series">
      {listed.map((series) => (
        <a class="panel" href={href(seriesPath(series))}>
          <Name name={series.name} />
        </a>
      ))}
    </nav>
  );
}

export function seriesPage(request: PageRequest, address: Address): Html {
  const { data } = request;
  const series = data.series.find(({ id }) => id === address.series);
  if (!series) throw new NotFound('This series is not stored. It may have been removed.');
  const table = data.seriesTable(series);
  return (
    <Layout
      request={request}
      section="Season"
      covers={data.eventsIn(series)}
      title={series.name}
      details={
        table instanceof Refusal ? [] : [count(table.events, 'event'), ...present(seriesDetails(table))]
      }
    >
      {table instanceof Refusal ? (
        <p class="panel notice">{table.message}</p>
      ) : (
        <Standings request={request} series={series} table={table} page={address.number ?? 1} />
      )}
    </Layout>
  );
}

interface StandingsProps {
  request: PageRequest;
  series: SiteSeries;
  table: SeriesTable;
  page: number;
}

function Standings({ request, series, table, page }: StandingsProps): Html {
  const { players, events, complete, to } = table;
  const rows = pageOf(players, page, PAGE_LENGTH);
  const results = resultColumns(table);
  const hasColumns = events <= MOST_COLUMNS;
  // With no last day, a further event may always join it.
  const heading = complete && to !== null ? 'Final standings' : 'Standings';
  return (
    <>
      <h2>{events > 0 ? heading : 'No event is complete yet'}</h2>
      <Warnings of={table} />
      {rows.length > 0 && (
        <Table
          {...seriesTableOf(table, hasColumns ? results : [])}
          label="Standings"
          kind="standings series"
          rows={rows}
          rowAttributes={({ position }) => ({
            class: position === null ? 'unranked' : position === 1 ? 'leader' : undefined,
          })}
          linkTo={profileLinks(request, players, page)}
          aside={(line) => (
            <small class={hasColumns ? 'narrow' : undefined}>
              <Results line={line} columns={results} />
            </small>
          )}
        />
      )}
      {events > 0 && <Parts parts={seriesNotes(table)} />}
      <LeftOut of={table} />
      <Pager
        page={page}
        pages={pageCount(players.length, PAGE_LENGTH)}
        hrefOf={(other) => request.href(seriesPath(series, other))}
      />
      <Events request={request} table={eventsOf(table)} label="Events that count" />
    </>
  );
}

/** A player's results where they have no columns, each after the number of its event. */
function Results({ line, columns }: { line: SeriesLine; columns: Column<SeriesLine>[] }): Html {
  const resultIn = (column: Column<SeriesLine>): Html | false =>
    column.value(line) !== null && (
      <span class="result">
        <i>{column.heading}:</i> {cellText(column, line)}
      </span>
    );
  return <>{columns.map(resultIn)}</>;
}
