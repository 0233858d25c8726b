import { count } from '../../../words.js';
import { FORMATS } from '../../scoring/format.js';
import type { ListedTournament } from '../../store/tournaments.js';
import { folderOf, leadersPath } from '../site/paths.js';
import type { Visit } from '../site/visit.js';
import { capitalised, dateText } from './figures.js';
import { type Html, Layout } from './layout.js';
import { Name, Table } from './table.js';

export function tournamentsPage(visit: Visit): Html {
  const tournaments = visit.snapshot.tournaments.filter(visit.includes);
  const nameOf = (tournament: ListedTournament): Html => (
    <>
      <Name name={tournament.name} href={visit.href(leadersPath(folderOf(tournament)))} />
      <small>
        <Name name={tournament.course} /> · {dateText(tournament.date)}
      </small>
    </>
  );
  return (
    <Layout
      visit={visit}
      section="Tournaments"
      title="Tournaments"
      details={[count(tournaments.length, 'tournament'), 'Latest first']}
    >
      <Table
        label="Tournaments"
        rows={tournaments}
        columns={[
          { heading: 'Tournament', kind: 'name', cell: nameOf },
          { heading: 'Format', kind: 'wide text', cell: ({ format }) => capitalised(FORMATS[format].title) },
          { heading: 'Rounds', kind: 'wide', cell: ({ rounds }) => rounds },
          { heading: 'Players', cell: ({ players }) => players.toLocaleString('en') },
        ]}
      />
    </Layout>
  );
}
