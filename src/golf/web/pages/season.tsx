import { NotFound } from '../../../refusal.js';
import { note } from '../../../report.js';
import { count } from '../../../words.js';
import { PAGE_LENGTH } from '../../operations/read/snapshot.js';
import { eventsTable, meritTable, pointsText } from '../../reports/season.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, seasonPath, yearOf } from '../site/paths.js';
import { type Html, Layout, Tabs } from './layout.js';
import { Events, LeftOut, profileLinks } from './merit.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { Parts, Warnings } from './parts.js';
import { SeriesList } from './series.js';
import { Table } from './table.js';

/** A calendar year's stored series, and then its order of merit: by default, that of the front page's tournament. */
export function seasonPage(request: PageRequest, address: Address): Html {
  const { data, href } = request;
  if (!request.hasEveryTournament) {
    return (
      <Layout request={request} section="Season" title="Series">
        <SeriesList request={request} listed={data.series} />
      </Layout>
    );
  }
  const { year = yearOf(data.tournament().rounds), number: page = 1 } = address;
  const years = [...new Set(data.tournaments.map((tournament) => yearOf([tournament])))];
  if (!years.includes(year)) throw new NotFound(`No tournament was played in ${year}.`);
  const season = data.season(year);
  const { players, tournaments } = season;
  const rows = pageOf(players, page, PAGE_LENGTH);
  const series = data.seriesIn(year);
  const hasSeries = series.length > 0;
  const counts = [count(tournaments.length, 'tournament'), count(players.length, 'player')];

  return (
    <Layout
      request={request}
      section="Season"
      year={year}
      covers={data.tournaments.filter((tournament) => yearOf([tournament]) === year)}
      title={hasSeries ? 'Season' : `Order of merit ${year}`}
      details={hasSeries ? [] : counts}
    >
      {hasSeries && <h2>Series</h2>}
      <SeriesList request={request} listed={series} />
      <div class="toolbar">
        <h2>{hasSeries ? `Order of merit ${year}, all tournaments` : 'Standings'}</h2>
        {years.length > 1 && (
          <Tabs
            label="Years"
            tabs={years.map((each) => ({
              label: each,
              href: href(seasonPath(each)),
              isCurrent: each === year,
            }))}
          />
        )}
      </div>
      <Warnings of={season} />
      {tournaments.length === 0 && <p>No tournament is complete yet.</p>}
      {rows.length > 0 && (
        <Table
          {...meritTable(season)}
          label="Order of merit"
          kind="standings"
          rows={rows}
          rowAttributes={({ position }) => ({ class: position === 1 ? 'leader' : undefined })}
          linkTo={profileLinks(request, players, page)}
        />
      )}
      <Parts parts={[note(pointsText(season))]} />
      <LeftOut of={season} />
      <Pager
        page={page}
        pages={pageCount(players.length, PAGE_LENGTH)}
        hrefOf={(to) => href(seasonPath(year, to))}
      />
      <Events request={request} table={eventsTable(season)} label="Tournaments that count" />
    </Layout>
  );
}
