import { note } from '../../../report.js';
import { count } from '../../../words.js';
import type { SiteTournament } from '../../operations/read/snapshot.js';
import { pointsTable, stakesText, TABLE_KEY } from '../../reports/matches.js';
import { meritTable, pointsText } from '../../reports/season.js';
import type { TableRow } from '../../scoring/matches/match-table.js';
import { teamsOf } from '../../scoring/matches/records.js';
import { nameKey } from '../../scoring/names.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, meritPath, tablePath, teamPath } from '../site/paths.js';
import { boardDetails, scorecardLinks } from './board.js';
import { type Html, Layout, Tabs } from './layout.js';
import { voidNote } from './match-list.js';
import { LeftOut } from './merit.js';
import { Parts, Warnings } from './parts.js';
import { Table } from './table.js';

/** A league has an order of merit beside its table, from the weeks' scores. */
function Toolbar({
  request: { href },
  tournament,
  title,
}: {
  request: PageRequest;
  tournament: SiteTournament;
  title: string;
}): Html {
  const paths = { 'Match points': tablePath(tournament), 'Order of merit': meritPath(tournament) };
  const hasWeeks = tournament.rounds.filter(({ hasScores }) => hasScores).length > 1;
  return (
    <div class="toolbar">
      <h2>{title}</h2>
      {hasWeeks && (
        <Tabs
          label="Tables"
          tabs={Object.entries(paths).map(([label, path]) => ({
            label,
            href: href(path),
            isCurrent: label === title,
          }))}
        />
      )}
    </div>
  );
}

const leading = ({
  position,
  points,
}: {
  position: number;
  points: number;
}): { class: string | undefined } => ({
  class: position === 1 && points > 0 ? 'leader' : undefined,
});

/** Each name leads to its team's page, or its player's. */
export function PointsTable({
  request,
  tournament,
}: {
  request: PageRequest;
  tournament: SiteTournament;
}): Html {
  const board = request.data.matches(tournament);
  const table = pointsTable(board);
  const teams = teamsOf(board.matches);
  const toPlayer = scorecardLinks(
    request,
    tournament,
    board.standings.map(({ name }) => name),
  );
  return (
    <Table
      {...table}
      columns={table.columns.map((column) =>
        column.kind === 'name' ? { ...column, link: ({ name }: TableRow) => name } : column,
      )}
      label="Table"
      kind="standings"
      rowAttributes={leading}
      linkTo={(name) =>
        teams.has(nameKey(name)) ? request.href(teamPath(tournament, name)) : toPlayer(name)
      }
    />
  );
}

export function tablePage(request: PageRequest, address: Address): Html {
  const tournament = request.data.tournament(address.tournament);
  const board = request.data.matches(tournament);
  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Table"
      title={tournament.name}
      details={boardDetails(tournament, board)}
    >
      <Toolbar request={request} tournament={tournament} title="Match points" />
      <Warnings of={board} />
      <PointsTable request={request} tournament={tournament} />
      <Parts parts={[note(`${stakesText(board)}. ${TABLE_KEY}`), voidNote(board)]} />
    </Layout>
  );
}

export function meritPage(request: PageRequest, address: Address): Html {
  const tournament = request.data.tournament(address.tournament);
  const merit = request.data.merit(tournament);
  const details = [...boardDetails(tournament), count(merit.tournaments.length, 'round')];
  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Table"
      subject="Order of merit"
      title={tournament.name}
      details={details}
    >
      <Toolbar request={request} tournament={tournament} title="Order of merit" />
      <Table
        {...meritTable(merit)}
        label="Order of merit"
        kind="standings"
        rowAttributes={leading}
        linkTo={scorecardLinks(
          request,
          tournament,
          merit.players.map(({ name }) => name),
        )}
      />
      <Parts parts={[note(pointsText(merit))]} />
      <LeftOut of={merit} />
    </Layout>
  );
}
