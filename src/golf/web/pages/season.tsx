import { NotFound } from '../../../refusal.js';
import { note } from '../../../report.js';
import { count } from '../../../words.js';
import { HUGE_FIELD, PAGE_LENGTH } from '../../operations/read/snapshot.js';
import { eventsTable, leftOutLines, meritTable, pointsText } from '../../reports/season.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, folderOf, leadersPath, profilePath, seasonPath, yearOf } from '../site/paths.js';
import { dateText } from './figures.js';
import { type Html, Layout, Tabs } from './layout.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { Parts, Warnings } from './parts.js';
import { Table } from './table.js';

/** The order of merit of a calendar year: by default, that of the front page's tournament. */
export function seasonPage(request: PageRequest, address: Address): Html {
  const { data, href, isLive } = request;
  const { year = yearOf(data.tournament().rounds), number: page = 1 } = address;
  const years = [...new Set(data.tournaments.map((tournament) => yearOf([tournament])))];
  if (!years.includes(year)) throw new NotFound(`No tournament was played in ${year}.`);
  const season = data.season(year);
  const { players, tournaments } = season;
  const rows = pageOf(players, page, PAGE_LENGTH);
  // Publishing follows links, and a file for each of a million players would fill the disk.
  const hasProfiles = isLive || page === 1 || players.length <= HUGE_FIELD;
  const profiles = data.playersNamed(hasProfiles ? rows.map(({ name }) => name) : []);
  const leftOut = leftOutLines(season).join('. ');

  return (
    <Layout
      request={request}
      section="Season"
      year={year}
      covers={data.tournaments.filter((tournament) => yearOf([tournament]) === year)}
      title={`Order of merit ${year}`}
      details={[count(tournaments.length, 'tournament'), count(players.length, 'player')]}
    >
      <div class="toolbar">
        <h2>{tournaments.length > 0 ? 'Standings' : 'No tournament is complete yet'}</h2>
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
      {rows.length > 0 && (
        <Table
          {...meritTable(season)}
          label="Order of merit"
          kind="standings"
          rows={rows}
          rowAttributes={({ position }) => ({ class: position === 1 ? 'leader' : undefined })}
          linkTo={(name) => {
            const player = profiles.get(name);
            return player && href(profilePath(player));
          }}
        />
      )}
      <Parts parts={[note(pointsText(season)), leftOut && note(leftOut)]} />
      <Pager
        page={page}
        pages={pageCount(players.length, PAGE_LENGTH)}
        hrefOf={(to) => href(seasonPath(year, to))}
      />
      {tournaments.length > 0 && (
        <Table
          {...eventsTable(season)}
          label="Tournaments that count"
          without={['date']}
          aside={({ date }) => <small>{dateText(date)}</small>}
          linkTo={(name) => {
            const tournament = data.tournaments.find((each) => each.name === name);
            return tournament && href(leadersPath(folderOf(tournament)));
          }}
        />
      )}
    </Layout>
  );
}
