import type { MatchSide, MatchStanding } from '../scoring/matches/match.js';
import { BYE, CONCEDED, DISQUALIFIED, FORFEIT } from '../scoring/matches/match-values.js';
import type { Play } from '../scoring/values.js';

// A match as golfers speak of it.

/** `17½`. */
export const pointsText = (points: number): string =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points);

export const playText = (play: Play): string => (play === 'individual' ? 'singles' : play);

/** `Match 4`, but `Final` as it is. */
export const labelText = ({ match }: Pick<MatchStanding, 'match'>): string =>
  /^(\d|.$)/.test(match) ? `Match ${match}` : match;

/** `Sam (for Al)`, `Cy (absent)`, or just the names. */
export const sideText = ({ players }: Pick<MatchSide, 'players'>): string =>
  players
    .map(({ name, subFor, absent }) => name + (absent ? ' (absent)' : subFor ? ` (for ${subFor})` : ''))
    .join(' & ');

/** The side that has won or is up, if either is. */
export function leaderOf({ result, winner, sides }: MatchStanding): MatchSide | undefined {
  return sides.find((side) => (result === null ? side.up > 0 : side.name === winner));
}

/** `4&3`, `2 up thru 11`, `all square thru 3` or `not begun`. */
export function stateText(match: MatchStanding): string {
  const up = leaderOf(match)?.up;
  if (match.awaitsHandicap) return 'needs a handicap';
  // Beside the winner's name, "conceded" would read as the opposite.
  if (match.result === CONCEDED) return 'by concession';
  if (match.result === DISQUALIFIED) return match.winner ? 'by disqualification' : 'both disqualified';
  if (match.result === FORFEIT) return match.winner ? 'by forfeit' : 'both absent';
  return (
    match.result ?? (match.thru === 0 ? 'not begun' : `${up ? `${up} up` : 'all square'} thru ${match.thru}`)
  );
}

/** `Ann won 4&3`, `Ann 2 up thru 11`, `Halved`. */
export function matchText(match: MatchStanding): string {
  const [leader, state] = [leaderOf(match), stateText(match)];
  if (!leader) return state.replace(/^./, (letter) => letter.toUpperCase());
  if (state === BYE) return `Bye for ${leader.name}`;
  const how = state.endsWith('holes') ? `in ${state}` : state;
  return `${leader.name} ${match.result === null ? '' : 'won '}${how}`;
}
