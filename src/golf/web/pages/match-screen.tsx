import { pointsTable } from '../../reports/matches.js';
import type { PageRequest } from '../site/page-request.js';
import type { Address } from '../site/paths.js';
import { boardAt } from './board.js';
import { FixtureRow } from './fixtures.js';
import type { Html } from './layout.js';
import { CupScore, cupTeams, MatchList, matchStageText } from './match-list.js';
import { SCREEN_LENGTH, Screen, slidesOf } from './screen.js';
import { Table } from './table.js';

const MATCHES_A_SCREEN = 6;

/** The matches of the round in play, under a cup's score. Where there is no cup the table follows them, and a league's fixtures come first. */
export function matchScreenPage(request: PageRequest, address: Address): Html {
  const place = boardAt(request, address);
  const board = request.data.matches(place.tournament);
  const round = board.currentRound ?? 1;
  const matches = board.matches.filter((match) => match.round === round);
  const fixtures = board.rules.league ? board.fixtures.filter((fixture) => fixture.round === round) : [];
  const stage = matchStageText(board, round);
  const slides = [
    ...(fixtures.length === 0
      ? []
      : slidesOf(fixtures, MATCHES_A_SCREEN, (rows) => ({
          stage,
          content: (
            <table class="list matches" aria-label="Fixtures">
              <tbody>
                {rows.map((fixture) => (
                  <FixtureRow board={board} fixture={fixture} />
                ))}
              </tbody>
            </table>
          ),
        }))),
    ...slidesOf(matches, MATCHES_A_SCREEN, (rows) => ({
      stage,
      content: [<CupScore board={board} />, <MatchList board={board} matches={rows} />],
    })),
    ...(cupTeams(board)
      ? []
      : slidesOf(board.standings, SCREEN_LENGTH, (rows) => ({
          stage: 'Table',
          content: <Table {...pointsTable(board)} label="Table" kind="standings" rows={rows} />,
        }))),
  ];
  return <Screen request={request} place={place} slides={slides} number={address.number} />;
}
