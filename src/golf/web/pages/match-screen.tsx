import { pointsTable } from '../../reports/matches.js';
import type { PageRequest } from '../site/page-request.js';
import type { Address } from '../site/paths.js';
import { boardAt } from './board.js';
import type { Html } from './layout.js';
import { CupScore, cupTeams, MatchList, matchStageText, roundInPlay } from './match-list.js';
import { pageCount, pageOf } from './pager.js';
import { SCREEN_LENGTH, Screen } from './screen.js';
import { Table } from './table.js';

const MATCHES_A_SCREEN = 6;

/** The matches of the round in play, under a cup's score. Where there is no cup, the table follows them. */
export function matchScreenPage(request: PageRequest, address: Address): Html {
  const place = boardAt(request, address);
  const board = request.data.matches(place.tournament);
  const round = roundInPlay(board) ?? 1;
  const matches = board.matches.filter((match) => match.round === round);
  const ofMatches = pageCount(matches.length, MATCHES_A_SCREEN);
  const pages = ofMatches + (cupTeams(board) ? 0 : pageCount(board.standings.length, SCREEN_LENGTH));
  const page = Math.min(address.number ?? 1, pages);
  const stage = page > ofMatches ? 'Table' : matchStageText(board, round);
  return (
    <Screen request={request} place={place} stage={stage} page={page} pages={pages}>
      <CupScore board={board} />
      {page > ofMatches ? (
        <Table
          {...pointsTable(board)}
          label="Table"
          kind="standings"
          rows={pageOf(board.standings, page - ofMatches, SCREEN_LENGTH)}
        />
      ) : (
        <MatchList board={board} matches={pageOf(matches, page, MATCHES_A_SCREEN)} />
      )}
    </Screen>
  );
}
