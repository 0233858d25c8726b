import { NotFound } from '../../../refusal.js';
import { note } from '../../../report.js';
import { playText } from '../../reports/match-words.js';
import { stakesText } from '../../reports/matches.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, matchesPath, matchPath } from '../site/paths.js';
import { boardAt, boardDetails } from './board.js';
import { BoardFooter } from './board-footer.js';
import { capitalised, dateText } from './figures.js';
import { Details, type Html, Layout, Tabs } from './layout.js';
import { CupScore, MatchList, matchStageText, roundInPlay } from './match-list.js';
import { Parts, Warnings } from './parts.js';

/** The matches of one round: by default, the one in play. */
export function matchesPage(request: PageRequest, address: Address): Html {
  const { data, href } = request;
  const place = boardAt(request, address);
  const { tournament } = place;
  const board = data.matches(tournament);
  const number = address.number ?? roundInPlay(board);
  const round = board.rounds.find((each) => each.round === number);
  if (!round) throw new NotFound('This round has no matches.');
  const tabs = board.rounds.map((each) => ({
    label: board.rounds.length > 5 ? `${each.round}` : `R${each.round}`,
    href: href(matchesPath(tournament, each.round)),
    isCurrent: each === round,
  }));

  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Matches"
      title={tournament.name}
      details={boardDetails(tournament, board)}
    >
      <CupScore board={board} />
      <div class="toolbar">
        <div class="stage">
          <h2>{matchStageText(board, round.round)}</h2>
          <Details items={[capitalised(playText(round.play)), dateText(round.date)]} />
        </div>
        {tabs.length > 1 && <Tabs label="Rounds" tabs={tabs} />}
      </div>
      <Warnings of={board} />
      <MatchList
        board={board}
        matches={board.matches.filter((match) => match.round === round.round)}
        hrefOf={(match) => href(matchPath(tournament, match))}
      />
      <Parts parts={[note(stakesText(board))]} />
      <BoardFooter request={request} place={place} />
    </Layout>
  );
}
