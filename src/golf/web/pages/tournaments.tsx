import { count } from '../../../words.js';
import { tournamentsTable } from '../../reports/lists.js';
import type { PageRequest } from '../site/page-request.js';
import { folderOf, leadersPath } from '../site/paths.js';
import { dateText } from './figures.js';
import { type Html, Layout } from './layout.js';
import { Name, Table } from './table.js';

export function tournamentsPage(request: PageRequest): Html {
  const { tournaments } = request.data;
  const links = new Map(tournaments.map((each) => [each.name, request.href(leadersPath(folderOf(each)))]));
  return (
    <Layout
      request={request}
      covers={tournaments}
      section="Tournaments"
      title="Tournaments"
      details={[count(tournaments.length, 'tournament'), 'Latest first']}
    >
      <Table
        {...tournamentsTable(tournaments)}
        label="Tournaments"
        without={['course', 'date']}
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
