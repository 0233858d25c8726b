import { NotFound } from '../../../refusal.js';
import { note } from '../../../report.js';
import { pointsText } from '../../reports/match-words.js';
import { pointsTable, TABLE_KEY } from '../../reports/matches.js';
import { positionText } from '../../reports/notation.js';
import {
  fixturesOf,
  playerTable,
  regularsOf,
  type TeamFixture,
  teamsOf,
} from '../../scoring/matches/records.js';
import { nameKey } from '../../scoring/names.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, teamNumber, teamPath } from '../site/paths.js';
import { scorecardLinks } from './board.js';
import { Facts } from './figures.js';
import { totalWord } from './fixtures.js';
import { type Html, Layout } from './layout.js';
import { voidNote } from './match-list.js';
import { Parts } from './parts.js';
import { Headings, RoundCell } from './record.js';
import { Aside, Name, Table } from './table.js';

/** A team that plays matches: where it stands, its players' points, and its fixtures. */
export function teamPage(request: PageRequest, address: Address): Html {
  const tournament = request.data.tournament(address.tournament);
  const board = request.data.matches(tournament);
  const team = board.standings.find(({ name }) => teamNumber(name) === address.number);
  if (!team || !teamsOf(board.matches).has(nameKey(team.name)))
    throw new NotFound('There is no such team. It may have been renamed.');
  const players = playerTable(board.matches, team.name);
  const regulars = regularsOf(board.matches, team.name);

  function Row({ fixture: { round, settled }, own, other }: TeamFixture): Html {
    const hasPoints = own.points + other.points > 0;
    const result = own.points > other.points ? 'Won' : own.points < other.points ? 'Lost' : 'Tied';
    return (
      <tr>
        <RoundCell request={request} tournament={tournament} round={round} />
        <th scope="row" class="name">
          <Name name={other.name} href={request.href(teamPath(tournament, other.name))} />
        </th>
        <td class="text">
          {settled ? result : hasPoints && 'Unfinished'}
          <Aside
            text={own.net !== null && other.net !== null && `${totalWord(board)} ${own.net} to ${other.net}`}
          />
        </td>
        <td>{hasPoints && `${pointsText(own.points)} – ${pointsText(other.points)}`}</td>
      </tr>
    );
  }

  return (
    <Layout request={request} tournament={tournament} title={team.name} details={[tournament.name]}>
      <Facts
        facts={[
          ['Position', positionText(team), `of ${board.standings.length}`],
          ['Points', pointsText(team.points)],
        ]}
      />
      <Table
        {...pointsTable({ standings: players, matches: [] })}
        label="Players"
        kind="standings"
        linkTo={scorecardLinks(
          request,
          tournament,
          players.map(({ name }) => name),
        )}
        aside={({ name }) => <Aside text={!regulars.has(name) && 'Substitute'} />}
      />
      <Parts parts={[note(TABLE_KEY)]} />
      <table class="list record" aria-label="Fixtures">
        <Headings tournament={tournament} />
        <tbody>
          {fixturesOf(board.fixtures, team.name).map((each) => (
            <Row {...each} />
          ))}
        </tbody>
      </table>
      <Parts parts={[voidNote(board)]} />
    </Layout>
  );
}
