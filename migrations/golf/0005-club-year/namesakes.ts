import { type Kysely, sql } from 'kysely';
import { nameKey } from '../0003-golf-cards/name-key.js';
import { run } from './rebuild.js';

// A namesake's name ended in their whole ID, and now ends in a part of it. The history's names change in the same
// way, so that it still undoes, and brings no whole ID back.

interface Tagged {
  name: string;
  bare: string;
  id: string;
  /** Of the player who has the name now, if any has. */
  playerId: number | null;
  isMember: boolean;
}

/** A frozen copy of the program's rule: the endings, and for a long ID those again after its first character. */
function tagsOf(id: string): string[] {
  const letters = [...id];
  const shorter = letters.slice(3).map((_, at) => letters.slice(-3 - at).join(''));
  return letters.length < 5
    ? [...shorter, id]
    : [...shorter, ...shorter.map((end) => `${letters[0]}..${end}`)];
}

const NAMES = `select name, max(player) as playerId, max(member_id) as memberId from (
    select name, id as player, member_id from players left join members on player_id = id
    union all select before ->> 'name', null, null from changes where subject = 'players'
    union all select after ->> 'name', null, null from changes where subject = 'players')
  where name like '% #%' group by name`;

/** No ID was stored for one who is not a member, so a last word with a digit is taken for theirs. */
async function taggedNames(db: Kysely<unknown>): Promise<Tagged[]> {
  type Row = { name: string; playerId: number | null; memberId: string | null };
  const { rows } = await sql.raw<Row>(NAMES).execute(db);
  return rows.flatMap(({ name, playerId, memberId }) => {
    const isMember = memberId !== null && name.endsWith(` #${memberId}`);
    const id = isMember ? memberId : / #(\S*\d\S*)$/.exec(name)?.[1];
    return id ? { name, bare: name.slice(0, -id.length - 2), id, playerId, isMember } : [];
  });
}

/** By the key of each name that might be shown, the IDs that it fits. */
function fitsOf(names: readonly Tagged[]): Map<string, Set<string>> {
  const fits = new Map<string, Set<string>>();
  for (const { bare, id } of names) {
    for (const key of [id, ...tagsOf(id)].map((tag) => nameKey(`${bare} #${tag}`)))
      fits.set(key, (fits.get(key) ?? new Set<string>()).add(id.toLowerCase()));
  }
  return fits;
}

export async function shortenNamesakes(db: Kysely<unknown>): Promise<void> {
  await run(db, [
    'alter table players add column namesake_id text',
    // With a function in it, SQLite would keep a journal for each statement of a large import.
    'create index players_by_namesake_id on players (namesake_id) where namesake_id is not null',
    'create temp table shortened (old text primary key, name text, key text)',
  ]);
  const names = await taggedNames(db);
  const [now, ever] = [fitsOf(names.filter(({ playerId }) => playerId !== null)), fitsOf(names)];
  for (const { name, bare, id, playerId, isMember } of names) {
    await sql`update players set namesake_id = ${id} where id = ${playerId}`.execute(db);
    if (!isMember && id.length < 5) continue;
    const choices = tagsOf(id).map((tag) => `${bare} #${tag}`);
    const fits = playerId === null ? ever : now;
    const short = choices.find((each) => fits.get(nameKey(each))?.size === 1) ?? choices.at(-1) ?? name;
    await sql`insert into shortened select ${name}, ${short}, ${nameKey(short)}
      where not exists (select 1 from players where key = ${nameKey(short)})`.execute(db);
  }
  await run(db, [
    'update players set name = s.name, key = s.key from shortened s where s.old = players.name',
    ...['before', 'after'].map(
      (side) => `update changes set ${side} = json_replace(${side}, '$.name', s.name, '$.key', s.key)
      from shortened s where subject = 'players' and s.old = ${side} ->> 'name'`,
    ),
    'drop table shortened',
  ]);
}
