import { createHash } from 'node:crypto';
import { matchNumber } from '../../operations/read/matches.js';
import { type Named, nameKey, withoutAccents } from '../../scoring/names.js';
import { hasMatches } from '../../scoring/tournament.js';
import type { Asset } from '../assets.js';

// Where each page is, from the site's root. A served page and a published file have the same path.
// A name only decorates its path: the id finds the page, so no name can clash or leave the folder.

type Stored = Named & { id: number };

export const FRONT_PATH = 'index.html';
export const TOURNAMENTS_PATH = 'tournaments.html';

function slug({ key }: Named, id: number | string): string {
  const words = withoutAccents(key)
    .slice(0, 40)
    .match(/[a-z0-9]+/g);
  return words ? `${words.join('-')}-${id}` : String(id);
}

const numbered = (name: string, number: number | undefined): string =>
  number === undefined ? `${name}.html` : `${name}-${number}.html`;

/** A division has no id, so a hash of its name stands in. */
export function divisionSlug(division: Named): string {
  return slug(division, createHash('sha256').update(division.key).digest('hex').slice(0, 8));
}

/** The folder of a tournament's pages, or of a division's leaderboard. */
export function folderOf(tournament: Stored, division?: Named): string {
  const folder = `tournaments/${slug(tournament, tournament.id)}/`;
  return division ? `${folder}divisions/${divisionSlug(division)}/` : folder;
}

export const leadersPath = (folder: string, page = 1): string =>
  folder + numbered('index', page > 1 ? page : undefined);
export const screenPath = (folder: string, page = 1): string =>
  folder + numbered('screen', page > 1 ? page : undefined);
export const teamsPath = (tournament: Stored, page = 1): string =>
  folderOf(tournament) + numbered('teams', page > 1 ? page : undefined);
/** With `round`, that round's board of a contest that is played in each. */
export function contestPath(
  tournament: Stored,
  contest: Named & { number: number },
  round?: number,
  page = 1,
): string {
  const folder = `${folderOf(tournament)}contests/${slug(contest, contest.number)}/`;
  return leadersPath(round === undefined ? folder : `${folder}round-${round}/`, page);
}
/** Where matches have the front page, the leaderboard has a page of its own. */
export function boardPath(
  tournament: Stored & Parameters<typeof hasMatches>[0],
  folder: string,
  page = 1,
): string {
  return hasMatches(tournament)
    ? folder + numbered('leaders', page > 1 ? page : undefined)
    : leadersPath(folder, page);
}
export const matchesPath = (tournament: Stored, round: number): string =>
  folderOf(tournament) + numbered('matches', round);
export const drawPath = (tournament: Stored, round?: number): string =>
  folderOf(tournament) + numbered('draw', round);
export const bracketPath = (tournament: Stored): string => `${folderOf(tournament)}bracket.html`;
export const tablePath = (tournament: Stored): string => `${folderOf(tournament)}table.html`;
export const meritPath = (tournament: Stored): string => `${folderOf(tournament)}merit.html`;

type Labelled = { round: number; match: string };

export function matchPath(tournament: Stored, match: Labelled): string {
  const name = `round ${match.round} ${match.match}`;
  return `${folderOf(tournament)}match/${slug({ name, key: nameKey(name) }, matchNumber(match))}.html`;
}

/** Nor has a team an id. */
export const teamNumber = (name: string): number => matchNumber({ round: 0, match: name });
export const teamPath = (tournament: Stored, name: string): string =>
  `${folderOf(tournament)}team/${slug({ name, key: nameKey(name) }, teamNumber(name))}.html`;
export const coursePath = (tournament: Stored, round?: number): string =>
  folderOf(tournament) + numbered('course', round);
export const seasonPath = (year?: string, page = 1): string =>
  (year ? `${year}/` : '') + numbered('season', page > 1 ? page : undefined);
export const seriesPath = (series: Stored, page = 1): string =>
  leadersPath(`series/${slug(series, series.id)}/`, page);
export const scorecardPath = (tournament: Stored, player: Stored): string =>
  `${folderOf(tournament)}cards/${slug(player, player.id)}.html`;
export const profilePath = (player: Stored): string => `players/${slug(player, player.id)}.html`;
export const playersPath = (page = 1): string => numbered('names', page > 1 ? page : undefined);
/** The fragment that tells a profile, which all tournaments share, from which of them the reader came. */
export const cameFrom = ({ id }: { id: number }): string => `from-${id}`;
export const assetPath = (asset: Asset): string => `clubhouse/${asset}`;

/** A tournament belongs to the year of its first round. */
export const yearOf = ([first]: readonly { date: string }[]): string => first?.date.slice(0, 4) ?? '';

export interface Address {
  page: string;
  /** The id of the tournament. A page at the root has none, and shows the selected one. */
  tournament: number | undefined;
  division: string | undefined;
  /** The number of a contest, and of one of its rounds. */
  contest: number | undefined;
  round: number | undefined;
  /** The id of a stored series. */
  series: number | undefined;
  /** Of an order of merit. */
  year: string | undefined;
  /** Of a page or a round, or a player's id. */
  number: number | undefined;
}

const WORDS = '(?:[a-z0-9-]*-)?';
const DIVISION = 'divisions/(?<division>[a-z0-9-]+)/';
const CONTEST = `contests/${WORDS}(?<contest>\\d+)/(?:round-(?<round>\\d+)/)?(?=index[.-])`;
const FOLDER = `(?:tournaments/${WORDS}(?<tournament>\\d+)/(?:${DIVISION}|${CONTEST})?)?`;
const SERIES = `series/${WORDS}(?<series>\\d+)/(?=index[.-])`;
const FILE = `(?<page>[a-z]+)(?:(?:-|/${WORDS})(?<number>[1-9]\\d*))?\\.html`;
const PATH = new RegExp(`^(?:(?<year>\\d{4})/(?=season)|${SERIES}|${FOLDER})${FILE}$`);

export function parsePath(path: string): Address | undefined {
  const { page, tournament, division, contest, round, series, year, number } = PATH.exec(path)?.groups ?? {};
  const numeric = (digits?: string): number | undefined => (digits ? Number(digits) : undefined);
  if (!page) return undefined;
  return {
    page: contest ? 'contest' : series ? 'series' : page,
    tournament: numeric(tournament),
    division,
    contest: numeric(contest),
    round: numeric(round),
    series: numeric(series),
    year,
    number: numeric(number),
  };
}

/** What begins a page's links, so that they work wherever the site is put, even opened as files. */
export const rootFrom = (path: string): string => '../'.repeat(path.split('/').length - 1);
