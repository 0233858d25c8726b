import { note, type Optional, type Part, present } from '../../../report.js';
import { list } from '../../../words.js';
import type { Matches } from '../../operations/read/matches.js';
import { labelText, leaderOf, pointsText, stateText } from '../../reports/match-words.js';
import {
  hasBegun,
  type MatchPlayer,
  type MatchSide,
  type MatchStanding,
} from '../../scoring/matches/match.js';
import { FORFEIT } from '../../scoring/matches/match-values.js';
import { isTeam, restingIn } from '../../scoring/matches/records.js';
import { DEFAULT_RULES, type Rules } from '../../scoring/rules.js';
import { roundWord } from './board.js';
import type { Html } from './layout.js';
import { Aside, Name } from './table.js';

// What the pages of matches and the big screen share.

/** The two teams of a cup, in the order of its first match. */
export function cupTeams({ rules, matches, standings }: Matches): [string, string] | undefined {
  if (rules.league || standings.length !== 2) return undefined;
  const [first, second] = matches.find(({ sides }) => sides.length > 1)?.sides.map(({ team }) => team) ?? [];
  return first && second && first !== second ? [first, second] : undefined;
}

export function matchStageText(board: Matches, round: number): string {
  const { complete, matches, rounds } = board;
  const own = matches.filter((match) => match.round === round);
  const name = `${roundWord(board)} ${round}`;
  if (rounds.some((each) => each.round === round && each.void)) return `${name} is void`;
  if (complete && matches.at(-1)?.round === round) return `${name} · all matches played`;
  if (own.every(({ settled }) => settled)) return `${name} complete`;
  return `${name} ${own.some(hasBegun) ? 'in play' : 'to come'}`;
}

/** Why some rounds are missing from a table or a record. */
export function voidNote(board: Matches): Optional<Part> {
  const lost = board.rounds.filter((each) => each.void).map(({ round }) => round);
  const word = roundWord(board) + (lost.length > 1 ? 's' : '');
  return lost.length > 0 && note(`${word} ${list(lost)} ${lost.length > 1 ? 'are' : 'is'} void.`);
}

/** Who sits out a league's week. */
export function restingNote({ rules, matches }: Matches, round: number): Optional<Part> {
  const names = rules.league ? restingIn(matches, round) : [];
  return names.length > 0 && note(`No match this week: ${list(names)}.`);
}

/** `½ point`, `4 points`. */
export const pointsWords = (points: number): string =>
  `${pointsText(points)} point${points > 0 && points <= 1 ? '' : 's'}`;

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

/** Whose place a player took, or that they did not come and who plays instead. */
export function standingInText(
  rules: Rules,
  { result }: MatchStanding,
  { absent, subFor }: MatchPlayer,
): Optional<string> {
  if (!absent) return subFor && `for ${subFor}`;
  return rules.absent === FORFEIT || result === FORFEIT ? 'absent' : `absent: stand-in at ${rules.absent}`;
}

interface MatchRowsProps {
  board: Matches;
  matches: readonly MatchStanding[];
  /** Those that keep to the left and the right, and need no naming. */
  teams?: readonly string[] | undefined;
  hrefOf?: ((match: MatchStanding) => string) | undefined;
}

export function MatchRows({ board, matches, teams, hrefOf }: MatchRowsProps): Html {
  const showsPoints = board.rules.matchPoints !== DEFAULT_RULES.matchPoints;

  function Row({ match }: { match: MatchStanding }): Html {
    const isTurned = teams?.[1] !== undefined && isTeam(match.sides[0]?.team ?? null, teams[1]);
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
        {side?.players.map((player) => (
          <>
            <Name name={player.name} />
            <Aside text={standingInText(board.rules, match, player)} />
          </>
        ))}
        <Aside text={!teams && side?.team} />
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
    <>
      {matches.map((match) => (
        <Row match={match} />
      ))}
    </>
  );
}

/** A row for each match. In a cup, each team keeps to its own side of the page. */
export function MatchList(props: Omit<MatchRowsProps, 'teams'>): Html {
  return (
    <table class="list matches" aria-label="Matches">
      <tbody>
        <MatchRows {...props} teams={cupTeams(props.board)} />
      </tbody>
    </table>
  );
}
