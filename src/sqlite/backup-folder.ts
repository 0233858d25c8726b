import { mkdirSync, readdirSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { localDay, localTime } from '../clock.js';
import { Refusal } from '../refusal.js';
import { codeOf, explain } from './failure.js';

/** A copy that was made by itself, in the folder beside the database. */
export interface Backup {
  /** Its whole path. */
  file: string;
  /** When it was made, in ISO 8601. */
  at: string;
  /** A restore keeps the state that it replaces: as `damaged` if that could not be read. */
  kind: 'daily' | 'before-restore' | 'damaged';
}

const LATEST_KEPT = 14;

export const dayOf = ({ at }: Pick<Backup, 'at'>): string => localDay(new Date(at));

export function backupFolder(database: string): string {
  const { dir, name } = parse(resolve(database));
  return join(dir, `${name}-backups`);
}

/** Newest first. They are known by their names, so any other file there is left alone. */
export function listBackups(database: string): Backup[] {
  const { name, ext } = parse(database);
  const folder = backupFolder(database);
  const backups = namesIn(folder).flatMap((file): Backup[] => {
    if (!file.startsWith(`${name}-`) || !file.endsWith(ext)) return [];
    const [, day, hour, minute, second, kind = 'daily'] =
      /^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)(?:-(before-restore|damaged))?$/.exec(
        file.slice(name.length + 1, file.length - ext.length),
      ) ?? [];
    const at: string | null = new Date(`${day}T${hour}:${minute}:${second}`).toJSON();
    return day && at ? [{ file: join(folder, file), at, kind: kind as Backup['kind'] }] : [];
  });
  return backups.sort((one, other) => other.at.localeCompare(one.at));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
    throw explain(error, folder);
  }
}

/** The path for a backup made now. No two share a second, so their names give their order. */
export function nextBackup(database: string, kind: Backup['kind']): string {
  const { name, ext } = parse(database);
  const stampOf = (moment: Date): string =>
    localTime(moment).replace(' ', '-').replace(':', '') + String(moment.getSeconds()).padStart(2, '0');
  const taken = new Set(listBackups(database).map(({ at }) => stampOf(new Date(at))));
  let moment = new Date();
  while (taken.has(stampOf(moment))) moment = new Date(moment.getTime() + 1000);
  const folder = backupFolder(database);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    const remedy = 'Check that its disk is writable and has space, and that no file has that name.';
    throw new Refusal(`Cannot make the folder ${folder}. ${remedy}`, { cause });
  }
  return join(folder, `${name}-${stampOf(moment)}${kind === 'daily' ? '' : `-${kind}`}${ext}`);
}

/**
 * Those that may go, of a list that is newest first. The latest daily ones stay, and for a year the first
 * of each month and whatever a restore kept. Any that a wrong clock put in the future crowd out none.
 */
export function expired(backups: readonly Backup[], today: string): Backup[] {
  const yearAgo = `${Number(today.slice(0, 4)) - 1}${today.slice(4)}`;
  const past = backups.filter((backup) => dayOf(backup) <= today);
  const daily = past.filter(({ kind }) => kind === 'daily');
  const firsts = new Map(daily.map((backup) => [dayOf(backup).slice(0, 7), backup]));
  const forAYear = [...firsts.values(), ...past.filter(({ kind }) => kind !== 'daily')];
  const kept = new Set([
    ...past.slice(0, LATEST_KEPT),
    ...daily.slice(0, LATEST_KEPT),
    ...forAYear.filter((backup) => dayOf(backup) >= yearAgo),
  ]);
  return past.filter((backup) => !kept.has(backup));
}
