import { present } from '../../../report.js';
import type { Matches } from '../../operations/read/matches.js';
import type { SiteTournament } from '../../operations/read/snapshot.js';
import { pointsText } from '../../reports/match-words.js';
import { totalHeading } from '../../reports/matches.js';
import type { Fixture } from '../../scoring/matches/fixture.js';
import type { MatchStanding } from '../../scoring/matches/match.js';
import type { PageRequest } from '../site/page-request.js';
import { matchPath, teamPath } from '../site/paths.js';
import type { Html } from './layout.js';
import { MatchList, MatchRows, pointsWords } from './match-list.js';
import { Aside, Name } from './table.js';

export const totalWord = (board: Matches): string => totalHeading(board).toLowerCase();

interface FixtureRowProps {
  board: Matches;
  fixture: Fixture;
  linkTo?: ((team: string) => string) | undefined;
}

/** Two teams, each with its net total and what that won, on either side of all their points. */
export function FixtureRow({ board, fixture: { teams }, linkTo }: FixtureRowProps): Html {
  const [left, right] = teams.map(({ name, net, teamPoints }) => (
    <th scope="col" class="side">
      <Name name={name} href={linkTo?.(name)} />
      <Aside
        text={present([
          net !== null && `${totalWord(board)} ${net}`,
          teamPoints > 0 && pointsWords(teamPoints),
        ]).join(' · ')}
      />
    </th>
  ));
  const score = teams.map(({ points }) => pointsText(points)).join(' – ');
  return (
    <tr class="fixture">
      {left}
      <td class="state">
        <b>{teams.some(({ points }) => points > 0) ? score : 'v'}</b>
      </td>
      {right}
    </tr>
  );
}

interface FixturesProps {
  request: PageRequest;
  tournament: SiteTournament;
  round: number;
}

/** A week's fixtures, each over its matches, and then any match that is in none. */
export function Fixtures({ request, tournament, round }: FixturesProps): Html {
  const board = request.data.matches(tournament);
  const fixtures = board.fixtures.filter((fixture) => fixture.round === round);
  const matchesOf = (fixture?: Fixture): MatchStanding[] =>
    board.matches.filter(
      (each) =>
        each.round === round && fixtures.find(({ matches }) => matches.includes(each.match)) === fixture,
    );
  const hrefOf = (match: MatchStanding): string => request.href(matchPath(tournament, match));
  return (
    <>
      {fixtures.map((fixture) => {
        const teams = fixture.teams.map(({ name }) => name);
        return (
          <table class="list matches" aria-label={teams.join(' v ')}>
            <tbody>
              <FixtureRow
                board={board}
                fixture={fixture}
                linkTo={(team) => request.href(teamPath(tournament, team))}
              />
              <MatchRows board={board} matches={matchesOf(fixture)} teams={teams} hrefOf={hrefOf} />
            </tbody>
          </table>
        );
      })}
      {matchesOf().length > 0 && <MatchList board={board} matches={matchesOf()} hrefOf={hrefOf} />}
    </>
  );
}
