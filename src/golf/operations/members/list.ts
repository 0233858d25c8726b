import { basename } from 'node:path';
import { instead, type Notice, notice } from '../../../advice.js';
import { today } from '../../../clock.js';
import { count, quote } from '../../../words.js';
import { Cards } from '../../files/cards.js';
import type { GivenMember } from '../../files/score-file.js';
import { hasLeft } from '../../scoring/handicaps/member.js';
import { nameKey } from '../../scoring/names.js';
import { saveMember } from '../../store/members.js';
import { storePlayers } from '../../store/players.js';
import { likelyMisspellings, otherSpellings } from '../import/spellings.js';
import type { Job } from '../write/command.js';
import { type Match, Matching } from './matching.js';
import { admitNamesakes, settleNames } from './namesakes.js';
import { Roll } from './roll.js';

const PAST_NOTED = 10;

export interface ImportedMembers {
  file: string;
  /** Those in the file. */
  members: number;
  added: number;
  changed: number;
}

/** Adds and updates the members of a list. It removes nobody, and an empty cell changes nothing. */
export function importMembers(job: Job, path: string, rows: readonly GivenMember[]): ImportedMembers {
  const { db } = job;
  const roll = new Roll(db);
  const matches = new Matching(job, roll, respelt(job, roll, path, rows)).all();
  job.notices.push(...veryLike(job, path, matches), ...stillPast(path, matches));
  const added = matches.filter((match) => 'name' in match);
  const changed = matches
    .filter((match) => 'member' in match)
    .map(({ row, member }) => ({ member, row: { ...row, id: member.id ?? row.id ?? null } }))
    .filter(({ row, member }) =>
      (['id', 'index', 'tee'] as const).some((each) => row[each] !== undefined && row[each] !== member[each]),
    );

  const arrivals = added.map(({ name, row, isNamesake }) => isNamesake && { name, id: row.id ?? '' });
  const tagged = admitNamesakes(
    job,
    arrivals.filter((arrival) => arrival !== undefined),
  );
  const names = added.map(({ name }, at) => (arrivals[at] && tagged.get(arrivals[at])) ?? name);
  const ids = storePlayers(db, names);
  const counts = `${count(added.length, 'member')} added and ${changed.length} changed`;
  if (added.length + changed.length > 0) job.say(null, `${counts}, from ${basename(path)}`);
  for (const [at, { row }] of added.entries()) saveMember(db, ids[at] as number, row);
  for (const { member, row } of changed) saveMember(db, member.playerId, row);
  settleNames(job);
  return { file: path, members: matches.length, added: added.length, changed: changed.length };
}

/** New names that may be slips. Two who are both in the list are two people, and a namesake has had a note. */
function veryLike({ db }: Job, path: string, matches: readonly Match[]): Notice[] {
  const cards = new Cards();
  for (const match of matches) {
    if ('member' in match) cards.enter(match.member.name);
    else if (!match.isNamesake) cards.enter(match.name);
  }
  return likelyMisspellings(db, { path, rounds: [{ cards }] });
}

/** A list may be an old one, so it brings nobody back. */
function stillPast(path: string, matches: readonly Match[]): Notice[] {
  const day = today();
  const past = matches.flatMap((match) =>
    'member' in match && hasLeft(match.member, day) ? match.member : [],
  );
  const notices = past
    .slice(0, PAST_NOTED)
    .map(({ name, left }) =>
      notice(
        `${path}: ${quote(name)} left on ${left}, and is still a past member.`,
        instead('have them rejoin', ['member', name], { left: null }),
      ),
    );
  const more = past.length - PAST_NOTED;
  return more > 0 ? [...notices, notice(`${path}: So are ${more} more.`)] : notices;
}

/** A row that is no member's yet may be of a player who is stored under another spelling. */
function respelt(
  { db, notices }: Job,
  roll: Roll,
  path: string,
  rows: readonly GivenMember[],
): GivenMember[] {
  const cards = new Cards();
  for (const { name, id } of rows) {
    if (roll.named(name).length === 0 && !(id && roll.withId(id))) cards.enter(name);
  }
  const spellings = otherSpellings(db, { path, rounds: [{ cards }] }, notices);
  return rows.map((row) => ({ ...row, name: spellings.get(nameKey(row.name))?.name ?? row.name }));
}
