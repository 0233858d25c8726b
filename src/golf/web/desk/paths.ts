// Where each page of the desk is. A competition is known by its id, which outlasts a change of name.

export const HOME = '/desk';
export const NEW = '/desk/new';
export const NEW_LEAGUE = `${NEW}/league`;
export const COURSES = '/desk/courses';
export const COURSE = '/desk/course';
export const MEMBERS = '/desk/members';
export const MEMBER = '/desk/member';
export const SEASON = '/desk/season';
export const SERIES = '/desk/series';
export const ACCOUNTS = '/desk/accounts';
export const STATEMENT = '/desk/statement';
export const PHONES = '/desk/live';
export const FILES = '/desk/files';
export const HISTORY = '/desk/history';
export const BACKUP = '/desk/backup';
/** Under Files, since that thread has the uploads, and may take its time. */
export const BACKUPS = `${FILES}/backups`;
export const RESTORE = `${FILES}/restore`;
export const UNLOCK = '/desk/unlock';
export const LOCK = '/desk/lock';
export const QUIT = '/desk/quit';
export const ADMIT = `${PHONES}/admit`;
export const PROOF = '/desk/proof';
export const STYLE = '/desk/style.css';
export const SCRIPT = '/desk/script.js';
export const COMPETITIONS = '/desk/competitions';

/** The most that can be sent to `BACKUPS`. It passes through memory. */
export const MOST_BACKUP_MB = 500;

export type Query = Record<string, string | number | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const memberPath = (name: string): string => withQuery(MEMBER, { name });
export const statementPath = (name: string): string => withQuery(STATEMENT, { name });
export const seriesPath = (page: 'table' | 'form' | 'post', name?: string, query: Query = {}): string =>
  withQuery(`${SERIES}/${page}`, { name, ...query });
export const coursePath = (name: string): string => withQuery(COURSE, { name });

/** With no page, it leads to the one that the competition needs next. */
export function competitionPath({ id }: { id: number }, page = '', query: Query = {}): string {
  return withQuery(`${COMPETITIONS}/${id}${page && `/${page}`}`, query);
}
