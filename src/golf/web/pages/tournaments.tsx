import { count } from '../../../words.js';
import { tournamentsTable } from '../../reports/lists.js';
import { folderOf, leadersPath } from '../site/paths.js';
import type { Visit } from '../site/visit.js';
import { dateText } from './figures.js';
import { type Html, Layout } from './layout.js';
import { Name, Table } from './table.js';

export function tournamentsPage(visit: Visit): Html {
  const tournaments = visit.snapshot.tournaments.filter(visit.includes);
  const links = new Map(tournaments.map((each) => [each.name, visit.href(leadersPath(folderOf(each)))]));
  return (
    <Layout
      visit={visit}
      section="Tournaments"
      title="Tournaments"
      details={[count(tournaments.length, 'tournament'), 'Latest first']}
    >
      <Table
        {...tournamentsTable(tournaments)}
        label="Tournaments"
        without={['Course', 'Date']}
        linkTo={(name) => links.get(name)}
        aside={({ course, date }) => (
          <small>
            <Name name={course} /> · {dateText(date)}
          </small>
        )}
      />
    </Layout>
  );
}
