import { NotFound } from '../../../refusal.js';
import type { Optional } from '../../../report.js';
import { list } from '../../../words.js';
import type { Leaderboard } from '../../operations/read/leaderboard.js';
import { HUGE_FIELD, PAGE_LENGTH, type SiteTournament } from '../../operations/read/snapshot.js';
import { divisionText, formatText } from '../../reports/notation.js';
import type { Named } from '../../scoring/names.js';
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

export function boardDetails({ rounds, rules }: SiteTournament, division?: Named): Optional<string>[] {
  const courses = [...new Set(rounds.map(({ course }) => course))];
  return [
    division && divisionText(division.name),
    list(courses, 3),
    datesText(rounds.map(({ date }) => date)),
    capitalised(formatText(rules)),
  ];
}

/** How far play has come. */
export function stageText({ final, stillOut, roundsShown, players }: Leaderboard): string {
  const round = `Round ${roundsShown.at(-1)}`;
  if (final) return 'Final result';
  if (players.every(({ strokes, score }) => strokes === null && score === null)) return 'No scores yet';
  return stillOut.length > 0 ? `${round} in play` : `${round} complete`;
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
