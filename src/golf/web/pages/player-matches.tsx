import { unlessLacking } from '../../../refusal.js';
import { present } from '../../../report.js';
import { list } from '../../../words.js';
import type { SiteTournament } from '../../operations/read/snapshot.js';
import { leaderOf, pointsText, stateText } from '../../reports/match-words.js';
import type { MatchSide } from '../../scoring/matches/match.js';
import { BYE } from '../../scoring/matches/match-values.js';
import { type Appearance, appearancesOf, playerTable } from '../../scoring/matches/records.js';
import type { PageRequest } from '../site/page-request.js';
import { matchPath } from '../site/paths.js';
import { scorecardLinks } from './board.js';
import { capitalised, Facts } from './figures.js';
import type { Html } from './layout.js';
import { voidNote } from './match-list.js';
import { Parts } from './parts.js';
import { Headings, RoundCell } from './record.js';
import { Aside, Names } from './table.js';

interface PlayerMatchesProps {
  request: PageRequest;
  tournament: SiteTournament;
  name: string;
}

/** A player's opponents, results and points, round by round. */
export function PlayerMatches({ request, tournament, name }: PlayerMatchesProps): Html | null {
  // The cards are worth seeing even while the matches cannot be worked out.
  const board = unlessLacking(() => request.data.matches(tournament));
  const rows = appearancesOf(board?.matches ?? [], name);
  if (!board || rows.length === 0) return null;
  // With no team to take them, what a substitute or a stand-in wins is in the player's line of the table.
  const hasTeam = rows.some(({ side }) => side.team !== null);
  const record = [...(hasTeam ? [] : board.standings), ...playerTable(rows.map(({ match }) => match))].find(
    (row) => row.name === name,
  );
  const names = (side: MatchSide | undefined): string[] => side?.players.map((player) => player.name) ?? [];
  const linkTo = scorecardLinks(
    request,
    tournament,
    rows.flatMap(({ opponents }) => names(opponents)),
  );

  function Row({ appearance }: { appearance: Appearance }): Html {
    const { match, side, opponents, player } = appearance;
    const partners = names(side).filter((each) => each !== player.name);
    const hasCome = player.name === name && !player.absent;
    const counts = (hasCome || !hasTeam) && (match.result !== null || match.thru > 0);
    return (
      <tr>
        <RoundCell request={request} tournament={tournament} round={match.round} />
        <th scope="row" class="name">
          {opponents && <Names text={opponents.name} linkTo={linkTo} />}
          <Aside
            text={present([
              opponents?.team,
              opponents?.absent && 'absent',
              partners.length > 0 && `with ${list(partners)}`,
              hasCome && player.subFor && `playing for ${player.subFor}`,
            ]).join(' · ')}
          />
        </th>
        <td class="text">
          <a href={request.href(matchPath(tournament, match))}>
            {hasCome ? resultText(appearance) : 'Absent'}
          </a>
          <Aside text={player.name !== name && `${player.name} played`} />
        </td>
        <td>{counts && pointsText(side.points)}</td>
      </tr>
    );
  }

  return (
    <>
      {record && (
        <Facts
          facts={[
            ['Points', pointsText(record.points)],
            ['Won', record.won],
            ['Halved', record.halved],
            ['Lost', record.lost],
          ]}
        />
      )}
      <table class="list record" aria-label="Matches">
        <Headings tournament={tournament} />
        <tbody>
          {rows.map((appearance) => (
            <Row appearance={appearance} />
          ))}
        </tbody>
      </table>
      <Parts parts={[voidNote(board)]} />
    </>
  );
}

/** From the player's side: `Won 4&3`, `Lost 1 down`, `2 down thru 5`. */
function resultText({ match, side }: Appearance): string {
  const [leader, state] = [leaderOf(match), stateText(match)];
  if (!leader || match.result === BYE) return capitalised(state);
  const how = state.endsWith('holes')
    ? `in ${state}`
    : leader === side
      ? state
      : state.replace(' up', ' down');
  return match.result === null ? how : `${leader === side ? 'Won' : 'Lost'} ${how}`;
}
