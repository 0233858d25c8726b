import { NotFound } from '../../../refusal.js';
import { note } from '../../../report.js';
import { roundNumbered } from '../../operations/select.js';
import { playText } from '../../reports/match-words.js';
import { stakesText, TABLE_KEY } from '../../reports/matches.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, matchesPath, matchPath } from '../site/paths.js';
import { boardAt, boardDetails, roundWord } from './board.js';
import { BoardFooter } from './board-footer.js';
import { capitalised, dateText } from './figures.js';
import { Fixtures } from './fixtures.js';
import { Details, type Html, Layout, Tabs } from './layout.js';
import { CupScore, MatchList, matchStageText, restingNote, voidNote } from './match-list.js';
import { PointsTable } from './match-table.js';
import { Parts, Warnings } from './parts.js';

/** The matches of one round: by default the one in play, which a league shows beside its table. */
export function matchesPage(request: PageRequest, address: Address): Html {
  const { data, href } = request;
  const place = boardAt(request, address);
  const { tournament } = place;
  const board = data.matches(tournament);
  const number = address.number ?? board.currentRound;
  const round = board.rounds.find((each) => each.round === number);
  if (!round) throw new NotFound('This round has no matches.');
  const { league } = tournament.rules;
  const tabs = board.rounds.map((each) => ({
    label: league || board.rounds.length > 5 ? `${each.round}` : `R${each.round}`,
    href: href(matchesPath(tournament, each.round)),
    isCurrent: each === round,
  }));

  const roundTabs = tabs.length > 1 && <Tabs label={`${roundWord(tournament)}s`} tabs={tabs} />;
  const weeks = league && roundTabs && (
    <div class="toolbar weeks">
      <h2>Weeks</h2>
      {roundTabs}
    </div>
  );
  const { nine } = roundNumbered(tournament, round.round);
  const matches = (
    <>
      <div class="toolbar">
        <div class="stage">
          <h2>{matchStageText(board, round.round)}</h2>
          <Details
            items={[
              capitalised(playText(round.play)),
              nine && `${capitalised(nine)} nine`,
              dateText(round.date),
            ]}
          />
        </div>
        {!league && roundTabs}
      </div>
      <Warnings of={board} />
      {round.void ? (
        <p class="panel warning">Its matches count for nothing, and are not shown.</p>
      ) : league ? (
        <Fixtures request={request} tournament={tournament} round={round.round} />
      ) : (
        <MatchList
          board={board}
          matches={board.matches.filter((match) => match.round === round.round)}
          hrefOf={(match) => href(matchPath(tournament, match))}
        />
      )}
      <Parts
        parts={[
          restingNote(board, round.round),
          !data.groupings(tournament).isKnockout && note(stakesText(board)),
        ]}
      />
    </>
  );

  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Matches"
      title={tournament.name}
      details={boardDetails(tournament, board)}
    >
      <CupScore board={board} />
      {league && address.number === undefined ? (
        <div class="league">
          <section>
            <div class="toolbar">
              <div class="stage">
                <h2>Table</h2>
                <Details items={[TABLE_KEY]} />
              </div>
            </div>
            <PointsTable request={request} tournament={tournament} />
            <Parts parts={[voidNote(board)]} />
          </section>
          <section>{matches}</section>
          {weeks}
        </div>
      ) : (
        [matches, weeks]
      )}
      <BoardFooter request={request} place={place} />
    </Layout>
  );
}
