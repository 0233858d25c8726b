import { note, type Table as ReportTable } from '../../../report.js';
import type { SeriesEvent } from '../../operations/read/events.js';
import type { Season } from '../../operations/read/series.js';
import { HUGE_FIELD, PAGE_LENGTH } from '../../operations/read/snapshot.js';
import { leftOutLines } from '../../reports/season.js';
import type { PageRequest } from '../site/page-request.js';
import { folderOf, leadersPath, profilePath } from '../site/paths.js';
import { dateText } from './figures.js';
import type { Html } from './layout.js';
import { pageOf } from './pager.js';
import { Parts } from './parts.js';
import { Table } from './table.js';

// What the pages of every order of merit share.

/** Where the names on one page of `players` lead. */
export function profileLinks(
  { data, href, isLive }: PageRequest,
  players: readonly { name: string }[],
  page: number,
): (name: string) => string | undefined {
  // Publishing follows links, and a file for each of a million players would fill the disk.
  const hasProfiles = isLive || page === 1 || players.length <= HUGE_FIELD;
  const profiles = data.playersNamed(
    hasProfiles ? pageOf(players, page, PAGE_LENGTH).map(({ name }) => name) : [],
  );
  return (name) => {
    const player = profiles.get(name);
    return player && href(profilePath(player));
  };
}

export function LeftOut({ of }: { of: Pick<Season, 'leftOut'> }): Html {
  return <Parts parts={leftOutLines(of).map((line) => note(line))} />;
}

interface EventsProps {
  request: PageRequest;
  table: ReportTable<SeriesEvent>;
  label: string;
}

/** Those that count, each leading to its tournament. */
export function Events({ request: { data, href }, table, label }: EventsProps): Html | null {
  const tournaments = new Map(Array.from(table.rows, ({ name, tournament }) => [name, tournament]));
  if (tournaments.size === 0) return null;
  return (
    <Table
      {...table}
      label={label}
      kind="events"
      without={['date']}
      aside={({ date }) => <small>{dateText(date)}</small>}
      linkTo={(name) => {
        const tournament = data.tournaments.find((each) => each.name === tournaments.get(name));
        return tournament && href(leadersPath(folderOf(tournament)));
      }}
    />
  );
}
