import { NotFound } from '../../../refusal.js';
import { type Optional, present } from '../../../report.js';
import { list } from '../../../words.js';
import type { ContestBoard } from '../../operations/read/contests.js';
import type { Leaderboard } from '../../operations/read/leaderboard.js';
import {
  HUGE_FIELD,
  PAGE_LENGTH,
  type SiteContest,
  type SiteTournament,
} from '../../operations/read/snapshot.js';
import { contestDetails } from '../../reports/contests.js';
import { divisionText, formatText } from '../../reports/notation.js';
import { hasSeveralPots } from '../../scoring/contests/contest.js';
import type { Named } from '../../scoring/names.js';
import type { Rules } from '../../scoring/rules.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, divisionSlug, folderOf, scorecardPath } from '../site/paths.js';
import { capitalised, datesText } from './figures.js';

// Which board a page shows, and how it is headed and linked.

export interface BoardPlace {
  tournament: SiteTournament;
  division: Named | undefined;
  /** Where its further pages are. Served at the root, they go on following the selected tournament. */
  folder: string;
}

export function boardAt({ data, isLive }: PageRequest, address: Address): BoardPlace {
  const tournament = data.tournament(address.tournament);
  const division = data
    .groupings(tournament)
    .divisions.find((each) => divisionSlug(each) === address.division);
  if (address.division && !division) throw new NotFound('Nobody is in this division.');
  return {
    tournament,
    division,
    folder: isLive && address.tournament === undefined ? '' : folderOf(tournament, division),
  };
}

export const roundWord = ({ rules }: { rules: Rules }): string => (rules.league ? 'Week' : 'Round');

function whereAndWhen(rounds: readonly { course: string; date: string }[]): string[] {
  if (rounds.length === 0) return [];
  return [
    list([...new Set(rounds.map(({ course }) => course))], 3),
    datesText(rounds.map(({ date }) => date)),
  ];
}

export function boardDetails(
  { rounds, rules }: SiteTournament,
  board?: { allowances: number[] },
  division?: Named,
): Optional<string>[] {
  return [
    division && divisionText(division.name),
    ...whereAndWhen(rounds),
    capitalised(formatText(rules, board?.allowances)),
  ];
}

export function contestHeading(contest: SiteContest, board: ContestBoard): string[] {
  const rounds = contest.rounds.filter(({ number }) => number === (board.round ?? number));
  const isSome = board.round !== null || contest.only !== null;
  const numbers = rounds.map(({ number }) => number);
  return present([
    ...whereAndWhen(rounds),
    isSome && numbers.length > 0 && `${numbers.length > 1 ? 'Rounds' : 'Round'} ${list(numbers, 10)}`,
    ...contestDetails(board).map((text) => text && capitalised(text)),
  ]);
}

/** Whether Main is decided as its leaderboard reads: once, over every round, and of all divisions together. */
export const isAsLeaderboard = (main: SiteContest): boolean =>
  !main.byDivision && main.division === null && main.only === null && !hasSeveralPots(main);

const isForMoney = ({ fee, added, pay }: SiteContest): boolean => fee + added > 0 || pay !== null;

/** Whether Main's own page has anything that its leaderboard lacks. */
export const isMoreThanScores = (main: SiteContest): boolean => isForMoney(main) || !isAsLeaderboard(main);

/** Main's prizes by name, once they are known, for a leaderboard whose places are those that they go by. */
export function mainPrizes(
  { data }: PageRequest,
  { tournament, division }: BoardPlace,
  { complete }: Leaderboard,
): Map<string, number | null> | undefined {
  const [main] = data.contests(tournament);
  const isByPlace = isAsLeaderboard({ ...main, byDivision: main.byDivision !== (division !== undefined) });
  if (!complete || !isForMoney(main) || !isByPlace || tournament.entryCount > HUGE_FIELD) return undefined;
  return new Map(data.contest(main).lines.map(({ name, prize }) => [name, prize]));
}

/** How far play has come. */
export function stageText(board: Leaderboard): string {
  const { final, stillOut, noHandicap, roundsShown, players } = board;
  const round = `${roundWord(board)} ${roundsShown.at(-1)}`;
  if (final && !board.rules.league) return 'Final result';
  if (players.every(({ strokes, score }) => strokes === null && score === null)) return 'No scores yet';
  if (stillOut.length > 0) return `${round} in play`;
  return noHandicap.length > 0 ? 'Waiting for a handicap' : `${round} complete`;
}

/** The link to each of these players' scorecards. */
export function scorecardLinks(
  request: PageRequest,
  tournament: SiteTournament,
  names: string[],
): (name: string) => string | undefined {
  const { data, isLive, href } = request;
  // Publishing follows links, and a file for each of a million players would fill the disk.
  const top =
    !isLive &&
    tournament.entryCount > HUGE_FIELD &&
    data.topOfBoard(tournament).players.slice(0, PAGE_LENGTH);
  const players = data.playersNamed(
    top ? names.filter((name) => top.some((line) => line.name === name)) : names,
  );
  return (name) => {
    const player = players.get(name);
    return player && href(scorecardPath(tournament, player));
  };
}
