import { present } from '../../../report.js';
import type { Matches } from '../../operations/read/matches.js';
import { labelText, leaderOf, pointsText, stateText } from '../../reports/match-words.js';
import type { MatchSide, MatchStanding } from '../../scoring/matches/match.js';
import { DEFAULT_RULES } from '../../scoring/rules.js';
import type { Html } from './layout.js';
import { Name } from './table.js';

// What the page of matches and the big screen share.

/** The two teams of a cup, in the order of its first match. */
export function cupTeams({ matches, standings }: Matches): [string, string] | undefined {
  const [first, second] = matches.find(({ sides }) => sides.length > 1)?.sides.map(({ team }) => team) ?? [];
  return first && second && first !== second && standings.length === 2 ? [first, second] : undefined;
}

/** The latest round in which a match has begun or has a result, or else the first. */
export function roundInPlay({ matches }: Matches): number | undefined {
  return (
    matches.findLast(({ thru, result, sides }) => sides.length > 1 && (thru > 0 || result)) ?? matches[0]
  )?.round;
}

export function matchStageText({ complete, matches }: Matches, round: number): string {
  const own = matches.filter((match) => match.round === round);
  if (complete && matches.at(-1)?.round === round) return `Round ${round} · all matches played`;
  if (own.every(({ settled }) => settled)) return `Round ${round} complete`;
  const hasBegun = own.some(({ thru, result, sides }) => sides.length > 1 && (thru > 0 || result));
  return `Round ${round} ${hasBegun ? 'in play' : 'to come'}`;
}

/** The running score of a cup, over all its rounds. */
export function CupScore({ board }: { board: Matches }): Html | null {
  const teams = cupTeams(board);
  if (!teams) return null;
  return (
    <dl class="cup-score" aria-label="The score">
      {teams.map((team) => (
        <div>
          <dt dir="auto">{team}</dt>
          <dd>{pointsText(board.standings.find(({ name }) => name === team)?.points ?? 0)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface MatchListProps {
  board: Matches;
  matches: readonly MatchStanding[];
  hrefOf?: (match: MatchStanding) => string;
}

/** A row for each match. In a cup, each team keeps to its own side of the page. */
export function MatchList({ board, matches, hrefOf }: MatchListProps): Html {
  const teams = cupTeams(board);
  const showsPoints = board.rules.matchPoints !== DEFAULT_RULES.matchPoints;

  function Row({ match }: { match: MatchStanding }): Html {
    const isTurned = teams !== undefined && match.sides[0]?.team === teams[1];
    const [left, right] = isTurned ? [match.sides[1], match.sides[0]] : match.sides;
    const leader = leaderOf(match);
    const [state = '', thru] = stateText(match).split(/ (?=thru)/);
    const points =
      showsPoints &&
      match.sides.some((side) => side.points > 0) &&
      [left, right].map((side) => pointsText(side?.points ?? 0)).join(' – ');
    const cell = (side: MatchSide | undefined): Html => (
      <td
        class={present([
          'side',
          side && side === leader && (match.result ? 'won' : 'up'),
          side?.players[2] && 'many',
        ]).join(' ')}
      >
        {side?.players.map(({ name }) => (
          <Name name={name} />
        ))}
        {!teams && side?.team && <small dir="auto">{side.team}</small>}
        {side && side === leader && <span class="unseen">{match.result ? 'won' : 'is up'}</span>}
      </td>
    );
    const middle = (
      <>
        <small dir="auto">{labelText(match)}</small>
        <b>{state}</b>
        {thru && <small>{thru}</small>}
        {points && <small>{points}</small>}
      </>
    );
    return (
      <tr>
        {cell(left)}
        <th scope="row" class="state">
          {hrefOf ? <a href={hrefOf(match)}>{middle}</a> : middle}
        </th>
        {cell(right)}
      </tr>
    );
  }

  return (
    <table class="list matches" aria-label="Matches">
      <tbody>
        {matches.map((match) => (
          <Row match={match} />
        ))}
      </tbody>
    </table>
  );
}
