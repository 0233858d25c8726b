import { count } from '../../../words.js';
import type { Leaderboard } from '../../operations/read/leaderboard.js';
import { PAGE_LENGTH } from '../../operations/read/snapshot.js';
import { roundNumbered } from '../../operations/select.js';
import { winnersOf, winnerText } from '../../reports/leaders.js';
import { divisionText } from '../../reports/notation.js';
import { parsNote, starNote } from '../../reports/standings.js';
import type { Standing } from '../../scoring/contests/standing.js';
import type { Named } from '../../scoring/names.js';
import { isFound, nobodyText } from '../found.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, boardPath, folderOf } from '../site/paths.js';
import { type BoardPlace, boardAt, boardDetails, mainPrizes, scorecardLinks, stageText } from './board.js';
import { BoardFooter } from './board-footer.js';
import { capitalised } from './figures.js';
import { type Html, Layout, type Tab, Tabs } from './layout.js';
import { matchStageText } from './match-list.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { Parts, Warnings } from './parts.js';
import { SearchBox, searchOf } from './search.js';
import { Standings } from './standings.js';

export function leadersPage(request: PageRequest, address: Address): Html {
  const { data, isLive, href } = request;
  const place = boardAt(request, address);
  const { tournament, division, folder } = place;
  const search = searchOf(request);
  const page = search ? 1 : (address.number ?? 1);
  const board = page > 1 || search ? data.board(tournament, division) : data.topOfBoard(tournament, division);
  const lines = search ? found(request, place, board, search) : board.players;
  const shown = roundNumbered(tournament, board.roundsShown.at(-1) ?? 1);
  // A match may be over with holes unplayed, which would leave its cards in play for ever.
  const stage = shown.hasMatches ? matchStageText(data.matches(tournament), shown.number) : stageText(board);
  const rows = pageOf(lines, page, PAGE_LENGTH);
  const players = division ? board.players.length : board.players.length + board.unlisted;
  const pages = pageCount(players, PAGE_LENGTH);
  const winner = winnerText(winnersOf(board), 3);
  // A published page can search only itself.
  const canSearch = isLive || pages === 1;

  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Leaderboard"
      title={tournament.name}
      subject={division && divisionText(division.name)}
      details={[
        ...boardDetails(tournament, board, division),
        board.play !== 'individual' && capitalised(board.play),
        count(players, board.play === 'individual' ? 'player' : 'side'),
      ]}
      script={isLive ? 'live.js' : 'find.js'}
    >
      <div class="toolbar">
        <h2>
          {stage} {winner && <bdi class="winner">{winner}</bdi>}
        </h2>
        <Divisions request={request} place={place} />
        {canSearch && <SearchBox request={request} />}
      </div>
      <Warnings of={board} />
      <p class="found" role="status">
        {search && foundText(search, lines.length)}
      </p>
      <Standings
        board={board}
        rows={rows}
        prizes={mainPrizes(request, place, board)}
        linkTo={scorecardLinks(
          request,
          tournament,
          rows.flatMap(({ name, players }) => players ?? name),
        )}
      />
      <Parts parts={[starNote(rows), parsNote(board)]} />
      {!search && (
        <Pager page={page} pages={pages} hrefOf={(number) => href(boardPath(tournament, folder, number))} />
      )}
      <BoardFooter request={request} place={place} />
    </Layout>
  );
}

function found(
  { data }: PageRequest,
  { tournament }: BoardPlace,
  board: Leaderboard,
  search: string,
): Standing[] {
  const names = new Set(data.search(tournament, search));
  return board.players.filter(({ name, players }) =>
    players ? [name, ...players].some((each) => isFound(each, search)) : names.has(name),
  );
}

function foundText(search: string, players: number): string {
  if (players === 0) return nobodyText(search);
  const more = players > PAGE_LENGTH ? ` These are the first ${PAGE_LENGTH}: type more of the name.` : '';
  return `${count(players, 'player')} found.${more}`;
}

function Divisions({
  request,
  place: { tournament, division },
}: {
  request: PageRequest;
  place: BoardPlace;
}): Html | null {
  const { divisions } = request.data.groupings(tournament);
  const tab = (each?: Named): Tab => ({
    label: each ? each.name : 'All divisions',
    href: request.href(boardPath(tournament, folderOf(tournament, each))),
    isCurrent: each === division,
  });
  return divisions.length > 0 ? <Tabs label="Divisions" tabs={[tab(), ...divisions.map(tab)]} /> : null;
}
