import type { Column, ColumnKey } from '../../../report.js';
import { count } from '../../../words.js';
import type { Leaderboard } from '../../operations/read/leaderboard.js';
import { thruText } from '../../reports/standings.js';
import { type TeamRow, teamNotes, teamRuleText, teamsStillOut, teamsTable } from '../../reports/teams.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, teamsPath } from '../site/paths.js';
import { boardDetails, scorecardLinks, stageText } from './board.js';
import { capitalised } from './figures.js';
import { type Html, Layout } from './layout.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { Parts, Warnings } from './parts.js';
import { earlierRounds, Tie } from './standings.js';
import { cellText, Table } from './table.js';

const ROWS_A_PAGE = 400;

export function teamsPage(request: PageRequest, { tournament: id, number: page = 1 }: Address): Html {
  const tournament = request.data.tournament(id);
  const board = request.data.teams(tournament);
  const { teams, roundsShown } = board;
  const players = request.data.board(tournament);
  const stillOut = teamsStillOut(board);
  const table = teamsTable(board);
  const without: ColumnKey[] = ['tie', ...earlierRounds(roundsShown)];
  const rounds = table.columns.filter(({ spare, key }) => spare && key && !without.includes(key));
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
      details={[
        ...boardDetails(tournament, board),
        count(teams.length, 'team'),
        capitalised(teamRuleText(board)),
      ]}
    >
      <div class="toolbar">
        <h2>{stageText(players)}</h2>
      </div>
      <Warnings of={board} />
      <Table
        {...table}
        columns={stillOut ? table.columns.toSpliced(3, 0, thruColumn(players)) : table.columns}
        label="Teams"
        kind="standings teams"
        rows={rows}
        rowAttributes={({ team, member }) => ({
          class: member ? 'member' : team.position === 1 ? 'leader' : undefined,
        })}
        without={without}
        linkTo={linkTo}
        aside={(row) => (
          <>
            {rounds.length > 0 && (
              <small class="narrow">{rounds.map((round) => cellText(round, row)).join(' · ')}</small>
            )}
            {!row.member && <Tie decidedBy={row.team.decidedBy} />}
          </>
        )}
      />
      <Parts parts={[...teamNotes(board), stillOut]} />
      <Pager
        page={page}
        pages={pageCount(all.length, ROWS_A_PAGE)}
        hrefOf={(number) => request.href(teamsPath(tournament, number))}
      />
    </Layout>
  );
}

/** How far each member has come. A team has come as far as the last of those still out. */
function thruColumn(board: Leaderboard): Column<TeamRow> {
  const lines = new Map(
    board.players.flatMap((line) => (line.players ?? [line.name]).map((name) => [name, line] as const)),
  );
  return {
    heading: 'Thru',
    value({ team, member }) {
      const own = member && lines.get(member.name);
      if (own) return thruText(board, own);
      const out = team.members.filter(({ rounds }) => rounds.some(({ stillPlaying }) => stillPlaying));
      return out.length === 0
        ? 'F'
        : out.reduce((least, { name }) => Math.min(least, lines.get(name)?.thru ?? 0), Infinity) || '-';
    },
  };
}
