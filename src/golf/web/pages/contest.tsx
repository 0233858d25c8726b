import { groupBy } from '../../../group-by.js';
import { NotFound } from '../../../refusal.js';
import { isTable, present, type Table as ReportTable } from '../../../report.js';
import type { ContestBoard, ContestLine } from '../../operations/read/contests.js';
import { PAGE_LENGTH } from '../../operations/read/snapshot.js';
import { contestParts } from '../../reports/contests.js';
import { divisionText } from '../../reports/notation.js';
import { partnersText } from '../../reports/standings.js';
import { hasSeveralPots } from '../../scoring/contests/contest.js';
import type { Standing } from '../../scoring/contests/standing.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, contestPath, folderOf } from '../site/paths.js';
import { contestHeading, scorecardLinks } from './board.js';
import { BoardFooter } from './board-footer.js';
import { type Html, Layout, Tabs } from './layout.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { Parts, Warnings } from './parts.js';
import { Standings, Tie } from './standings.js';
import { Names, Table } from './table.js';

/** The board of any contest, with its prizes once they are known. */
export function contestPage(request: PageRequest, address: Address): Html {
  const { data, href } = request;
  const { round, number: page = 1 } = address;
  const tournament = data.tournament(address.tournament);
  const contests = data.contests(tournament);
  const contest = contests.find(({ number }) => number === address.contest);
  if (!contest) throw new NotFound('There is no such contest. It may have been removed.');
  const rounds = hasSeveralPots(contest) ? contest.rounds.map(({ number }) => number) : [];
  if (round !== undefined && !rounds.includes(round))
    throw new NotFound(`This contest has no board of its own for round ${round}.`);
  const board = data.contest(contest, round);
  const rows = pageOf(board.lines, page, PAGE_LENGTH);
  const linkTo = scorecardLinks(
    request,
    tournament,
    rows.flatMap(({ players }) => players),
  );

  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Contests"
      title={tournament.name}
      subject={contest.name}
      details={contestHeading(contest, board)}
    >
      {contests.length > 1 && (
        <div class="toolbar">
          <Tabs
            label="Contests"
            tabs={contests.map((each) => ({
              label: each.name,
              href: href(contestPath(tournament, each)),
              isCurrent: each === contest,
            }))}
          />
        </div>
      )}
      <div class="toolbar">
        <h2>
          <bdi>{contest.name}</bdi> <span class="winner">{contestStage(board)}</span>
        </h2>
        {rounds.length > 1 && (
          <Tabs
            label="Rounds"
            tabs={rounds.map((number) => ({
              label: `R${number}`,
              href: href(contestPath(tournament, contest, number)),
              isCurrent: number === (round ?? board.round),
            }))}
          />
        )}
      </div>
      <Warnings of={board} />
      {present(contestParts(board, rows)).map((part) =>
        isTable(part) ? (
          <ContestTable board={board} rows={[...part.rows] as ContestLine[]} linkTo={linkTo} />
        ) : (
          <Parts parts={[part]} />
        ),
      )}
      <Pager
        page={page}
        pages={pageCount(board.lines.length, PAGE_LENGTH)}
        hrefOf={(number) => href(contestPath(tournament, contest, round, number))}
      />
      <BoardFooter
        request={request}
        place={{ tournament, division: undefined, folder: folderOf(tournament) }}
      />
    </Layout>
  );
}

export function contestStage({ reason, lines }: ContestBoard): string {
  if (reason === null) return 'Result';
  return lines.some(({ score }) => score !== null) ? 'So far' : 'No result yet';
}

/** The lines under the heading of each division that is ranked by itself, or else all under none. */
export function divisionsOn({ byDivision, lines }: ContestBoard): [string | null, ContestLine[]][] {
  if (!byDivision || lines.every(({ division }) => division === null)) return [[null, lines]];
  return Array.from(
    groupBy(lines, ({ division }) => division),
    ([name, rows]) => [name === null ? 'No division' : divisionText(name), rows],
  );
}

interface ContestTableProps {
  board: ContestBoard;
  /** Of one division, where each is ranked by itself. */
  rows: ContestLine[];
  linkTo?: (name: string) => string | undefined;
}

export function ContestTable({ board, rows, linkTo }: ContestTableProps): Html | null {
  if (board.kind === 'strokes') {
    const players = rows as (ContestLine & Standing)[];
    return (
      <Standings
        // The cut is of the tournament's own scores, so no line of this board marks it.
        board={{ ...board, rules: { ...board.rules, cut: null }, cutScore: null, players }}
        rows={players}
        prizes={new Map(rows.map(({ name, prize }) => [name, prize]))}
        label={board.name}
        {...(linkTo && { linkTo })}
      />
    );
  }
  const [table] = present(contestParts(board, rows)).filter(isTable) as ReportTable<ContestLine>[];
  if (!table) return null;
  return (
    <Table
      {...table}
      columns={table.columns.filter(({ kind, spare }) => !(kind === 'text' && spare))}
      label={board.name}
      kind="standings contest"
      linkTo={linkTo}
      aside={(line) => (
        <>
          {partnersText(line) && (
            <small>
              <Names text={line.players.join(' & ')} linkTo={linkTo} />
            </small>
          )}
          <Tie decidedBy={(line as Partial<Standing>).decidedBy ?? null} />
        </>
      )}
      rowAttributes={({ position }) => ({
        class: position === 1 ? 'leader' : position === null ? 'unranked' : undefined,
      })}
    />
  );
}
