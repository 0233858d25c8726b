import { count } from '../../../words.js';
import { teamNotes, teamRuleText, teamsTable } from '../../reports/teams.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, teamsPath } from '../site/paths.js';
import { boardDetails, scorecardLinks } from './board.js';
import { type Html, Layout } from './layout.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { Parts } from './parts.js';
import { earlierRounds, Tie } from './standings.js';
import { Table } from './table.js';

const ROWS_A_PAGE = 400;

export function teamsPage(request: PageRequest, { tournament: id, number: page = 1 }: Address): Html {
  const tournament = request.data.tournament(id);
  const board = request.data.teams(tournament);
  const { teams, roundsShown } = board;
  const table = teamsTable(board);
  const all = [...table.rows];
  const rows = pageOf(all, page, ROWS_A_PAGE);
  const linkTo = scorecardLinks(
    request,
    tournament,
    rows.flatMap(({ member }) => member?.name ?? []),
  );

  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Teams"
      title={tournament.name}
      details={[...boardDetails(tournament), count(teams.length, 'team')]}
    >
      <div class="toolbar">
        <h2>Teams: {teamRuleText(board)}</h2>
      </div>
      <Table
        {...table}
        label="Teams"
        kind="standings teams"
        rows={rows}
        rowAttributes={({ team, member }) => ({
          class: member ? 'member' : team.position === 1 ? 'leader' : undefined,
        })}
        without={['Tie', ...earlierRounds(roundsShown)]}
        linkTo={linkTo}
        aside={({ team, member }) => !member && <Tie decidedBy={team.decidedBy} />}
      />
      <Parts parts={teamNotes(board)} />
      <Pager
        page={page}
        pages={pageCount(all.length, ROWS_A_PAGE)}
        hrefOf={(number) => request.href(teamsPath(tournament, number))}
      />
    </Layout>
  );
}
