import { count } from '../../../words.js';
import { positionText, scoreText } from '../../reports/notation.js';
import { teamRuleText } from '../../reports/side-games.js';
import type { MemberRound, TeamStanding } from '../../scoring/teams.js';
import type { Rules } from '../../scoring/tournament.js';
import { type Address, teamsPath } from '../site/paths.js';
import type { Visit } from '../site/visit.js';
import { boardDetails, scorecardLinks } from './board.js';
import { capitalised, Score, scoreHeading, withMinus } from './figures.js';
import { type Html, Layout } from './layout.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { ROUND_COLUMNS } from './standings.js';
import { type Column, Name, Table } from './table.js';

const ROWS_A_PAGE = 400;

/** A team, or one of its members. */
interface Row {
  team: TeamStanding;
  member?: TeamStanding['members'][number];
}

export function teamsPage(visit: Visit, { tournament: id, number: page = 1 }: Address): Html {
  const tournament = visit.snapshot.tournament(id);
  const board = visit.snapshot.teams(tournament);
  const { rules, teams, roundsShown } = board;
  const all = teams.flatMap((team): Row[] => [{ team }, ...team.members.map((member) => ({ team, member }))]);
  const rows = pageOf(all, page, ROWS_A_PAGE);
  const linkTo = scorecardLinks(
    visit,
    tournament,
    rows.flatMap(({ member }) => member?.name ?? []),
  );
  const roundColumns = roundsShown.map(
    (number, at): Column<Row> => ({
      heading: `R${number}`,
      cell: ({ team, member }) =>
        member ? (
          memberScore(rules, member.rounds[at])
        ) : (
          <Score rules={rules} score={team.rounds[at] ?? null} />
        ),
    }),
  );
  const nameOf = ({ team, member }: Row): Html => (
    <>
      <Name name={(member ?? team).name} href={member && linkTo(member.name)} />
      {!member && team.decidedBy && <small class="tie">{capitalised(team.decidedBy)}</small>}
    </>
  );

  return (
    <Layout
      visit={visit}
      tournament={tournament}
      section="Teams"
      title={tournament.name}
      details={[...boardDetails(tournament), count(teams.length, 'team')]}
    >
      <div class="toolbar">
        <h2>Teams: {teamRuleText(board)}</h2>
      </div>
      <Table
        label="Teams"
        kind="standings teams"
        rows={rows}
        rowAttributes={({ team, member }) => ({
          class: member ? 'member' : team.position === 1 ? 'leader' : undefined,
        })}
        columns={[
          {
            heading: 'Pos',
            kind: 'position',
            cell: ({ team, member }) => !member && withMinus(positionText(team)),
          },
          { heading: 'Team', kind: 'name', cell: nameOf },
          {
            heading: scoreHeading(rules),
            kind: 'score',
            cell: ({ team, member }) => !member && <Score rules={rules} score={team.score} />,
          },
          ...roundColumns.slice(-ROUND_COLUMNS),
        ]}
      />
      <p class="note">
        {rules.teamPer === 'round'
          ? 'Scores in brackets are dropped.'
          : 'Beside each player is the sum of their holes that counted.'}{' '}
        {teams.some(({ position }) => position === null) && 'A team that is short of scores has no position.'}
      </p>
      <Pager
        page={page}
        pages={pageCount(all.length, ROWS_A_PAGE)}
        hrefOf={(number) => visit.href(teamsPath(tournament, number))}
      />
    </Layout>
  );
}

function memberScore(rules: Rules, round: MemberRound | undefined): string {
  const text = withMinus(scoreText(rules, round?.score ?? null));
  return round && !round.counted && round.score !== null ? `(${text})` : text;
}
