import { present } from '../../../report.js';
import type { Matches } from '../../operations/read/matches.js';
import { winnerText } from '../../reports/leaders.js';
import { pointsTable } from '../../reports/matches.js';
import { bracketFrom, bracketParts } from '../../scoring/matches/knockout.js';
import type { PageRequest } from '../site/page-request.js';
import type { Address } from '../site/paths.js';
import { boardAt } from './board.js';
import { Bracket } from './bracket.js';
import { FixtureRow } from './fixtures.js';
import type { Html } from './layout.js';
import { CupScore, cupTeams, MatchList, matchStageText, restingNote } from './match-list.js';
import { SCREEN_LENGTH, Screen, type Slide, slidesOf } from './screen.js';
import { Table } from './table.js';

const MATCHES_A_SCREEN = 6;
const STAGES_A_SCREEN = 3;

/** The matches of the round in play, under a cup's score. A bracket or the table follows them, and a league's fixtures come first. */
export function matchScreenPage(request: PageRequest, address: Address): Html {
  const place = boardAt(request, address);
  const board = request.data.matches(place.tournament);
  const round = board.currentRound ?? 1;
  const matches = board.matches.filter((match) => match.round === round);
  const fixtures = board.rules.league ? board.fixtures.filter((fixture) => fixture.round === round) : [];
  const stage = matchStageText(board, round);
  const note = restingNote(board, round);
  const slides = [
    ...(fixtures.length === 0
      ? []
      : slidesOf(fixtures, MATCHES_A_SCREEN, (rows) => ({
          stage,
          note,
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
      note,
      content: [<CupScore board={board} />, <MatchList board={board} matches={rows} />],
    })),
    ...overallSlides(board),
  ];
  return <Screen request={request} place={place} slides={slides} number={address.number} />;
}

/** How the whole competition stands. A cup's score is over its matches already. */
function overallSlides(board: Matches): (() => Slide)[] {
  const stages = bracketFrom(board.matches);
  if (stages.length > 0) {
    const winner = stages.at(-1)?.ties[0]?.match?.winner;
    return bracketParts(stages, STAGES_A_SCREEN).map((part) => () => ({
      stage: winnerText(present([winner])) ?? 'Bracket',
      content: <Bracket stages={part} />,
    }));
  }
  if (cupTeams(board)) return [];
  return slidesOf(board.standings, SCREEN_LENGTH, (rows) => ({
    stage: 'Table',
    content: <Table {...pointsTable(board)} label="Table" kind="standings" rows={rows} />,
  }));
}
