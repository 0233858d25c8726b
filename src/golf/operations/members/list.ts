import { basename } from 'node:path';
import { count } from '../../../words.js';
import { Cards } from '../../files/cards.js';
import type { GivenMember } from '../../files/score-file.js';
import { nameKey } from '../../scoring/names.js';
import { saveMember } from '../../store/members.js';
import { storePlayers } from '../../store/players.js';
import { otherSpellings } from '../import/spellings.js';
import type { Job } from '../write/command.js';
import { Matching } from './matching.js';
import { admitNamesakes, settleNames } from './namesakes.js';
import { Roll } from './roll.js';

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
  const ids = storePlayers(db, names, names.map(nameKey));
  const counts = `${count(added.length, 'member')} added and ${changed.length} changed`;
  if (added.length + changed.length > 0) job.say(null, `${counts}, from ${basename(path)}`);
  for (const [at, { row }] of added.entries()) saveMember(db, ids[at] as number, row);
  for (const { member, row } of changed) saveMember(db, member.playerId, row);
  settleNames(job);
  return { file: path, members: matches.length, added: added.length, changed: changed.length };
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
