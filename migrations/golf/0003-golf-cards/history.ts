import { type Kysely, sql } from 'kysely';
import { nameKey } from './name-key.js';
import { rebuilt } from './rebuilt.js';

// Format 1 kept scores in `changes`, and what else an import overwrote as JSON in `imports.replaced`.
// Both become rows of the journal, so that they are listed and undone like any later change.

type Values = Record<string, unknown>;
type BeforeAndAfter = Record<'before' | 'after', Values>;

interface Replaced {
  setup?: BeforeAndAfter;
  rules?: BeforeAndAfter;
  entries?: (BeforeAndAfter & { id: number; key: string })[];
}

interface PastImport {
  command: number;
  /** How many undos lie between the import and this command. */
  depth: number;
  tournament: number;
  round: number;
  tee: number;
  replaced: string;
}

const COLUMNS: Record<string, Record<string, string>> = {
  rounds: { courseId: 'course_id', date: 'played_on', dated: 'dated', holes: 'holes', closed: 'closed' },
  tees: { pars: 'pars', par: 'par', strokeIndexes: 'stroke_indexes', rating: 'rating', slope: 'slope' },
  tournaments: {
    format: 'format',
    allowance: 'allowance',
    ties: 'ties',
    cut: 'cut',
    cutAfter: 'cut_after',
    teamBest: 'team_best',
    teamPer: 'team_per',
  },
  entries: {
    status: 'status',
    statusRound: 'status_round',
    handicap: 'handicap',
    index: 'handicap_index',
    division: 'division',
    team: 'team',
    amateur: 'amateur',
  },
};

const CHAINS = `with recursive chain (id, origin, depth) as (
  select id, id, 0 from commands where undoes is null
  union all select m.id, origin, depth + 1 from commands m join chain on m.undoes = chain.id)`;

export async function carryHistoryOver(db: Kysely<unknown>): Promise<void> {
  await sql`create temp table carried (command_id, step, import_id, subject, tournament_id, round_id, player_id,
    hole, row_id, before, after)`.execute(db);
  const { rows } = await sql<PastImport>`${sql.raw(CHAINS)}
    select chain.id as command, depth, r.tournament_id as tournament, r.id as round, t.id as tee, replaced
    from imports i join chain on origin = i.command_id
    join rounds r on r.id = i.round_id join tees t on t.round_id = r.id
    where replaced is not null order by chain.id, iif(depth % 2, -i.id, i.id)`.execute(db);
  for (const past of rows) await carryImportOver(db, past);
}

async function carryImportOver(db: Kysely<unknown>, past: PastImport): Promise<void> {
  const { setup, rules, entries = [] }: Replaced = JSON.parse(past.replaced);
  const add = async (
    subject: string,
    values: BeforeAndAfter,
    place: Record<string, number>,
  ): Promise<void> => {
    const [before, after] = [values.before, values.after].map((each) => rowOf(subject, each));
    if (before === '{}') return;
    const [from, to] = past.depth % 2 ? [after, before] : [before, after];
    await sql`insert into carried values (${past.command}, 1, null, ${subject}, ${past.tournament},
      ${place.round ?? null}, ${place.player ?? null}, null, ${place.row ?? null}, ${from}, ${to})`.execute(
      db,
    );
  };
  if (setup) {
    const both = { before: await withDerived(db, setup.before), after: await withDerived(db, setup.after) };
    await add('rounds', both, { round: past.round });
    await add('tees', both, { round: past.round, row: past.tee });
  }
  if (rules) await add('tournaments', rules, {});
  for (const entry of entries) {
    if (await isStillPlayer(db, past, entry)) await add('entries', entry, { player: entry.id });
  }
}

function rowOf(subject: string, values: Values): string {
  const stored = (value: unknown): unknown =>
    Array.isArray(value) ? JSON.stringify(value) : typeof value === 'boolean' ? Number(value) : value;
  const columns = Object.entries(COLUMNS[subject] ?? {});
  return JSON.stringify(Object.fromEntries(columns.map(([name, column]) => [column, stored(values[name])])));
}

/** A course that lost its last round was deleted, and an undo may need it again. */
async function withDerived(db: Kysely<unknown>, setup: Values): Promise<Values> {
  const { course, pars } = setup as { course?: string; pars?: number[] };
  const derived = { ...setup, holes: pars?.length, par: pars?.reduce((total, par) => total + par) };
  if (course === undefined) return derived;
  const { rows } = await sql<{
    id: number;
  }>`insert into courses (name, key) values (${course}, ${nameKey(course)})
    on conflict do update set key = key returning id`.execute(db);
  return { ...derived, courseId: rows[0]?.id };
}

/** Format 1 used ids again, so one with another name is the same player only if a rename says so. */
async function isStillPlayer(
  db: Kysely<unknown>,
  { command, tournament }: PastImport,
  { id, key }: { id: number; key: string },
): Promise<boolean> {
  const { rows } = await sql`select 1 from players p where id = ${id} and (key = ${key} or exists (
    select 1 from notes where tournament_id = ${tournament} and command_id > ${command}
      and text like 'Renamed player %' and instr(text, ' to ' || json_quote(p.name))))`.execute(db);
  return rows.length > 0;
}

const scoreRow = (result: string): string => `case when ${result} is not null then json_object(
  'strokes', case when ${result} glob '[a-z]*' then length(${result}) when ${result} != 'X' then 0 + ${result} end,
  'shots', iif(${result} glob '[a-z]*', ${result}, null)) end`;

export const HISTORY_TABLES = [
  `insert into carried (command_id, step, subject, tournament_id)
select distinct entered_by, 0, 'entries', tournament_id from entries where entered_by is not null`,
  `insert into carried (command_id, step, subject, tournament_id, round_id)
select command_id, 2, 'hole_scores', tournament_id, round_id
from imports join rounds r on r.id = round_id where not listed and scores > 0`,
  `insert into carried
select command_id, 3, import_id, 'hole_scores', tournament_id, round_id, player_id, hole, null,
  ${scoreRow('before')}, ${scoreRow('after')}
from changes c join rounds r on r.id = round_id order by c.id`,

  ...rebuilt(
    'commands',
    `( -- one row for each command that changed something
  id integer primary key,
  at text not null,
  kind text not null,
  undoes integer unique references commands,
  origin integer not null -- its own id, or for an undo that of the command which began the chain
) strict`,
    `${CHAINS} select id, at, kind, undoes, origin from commands join chain using (id)`,
  ),
  'create index commands_by_origin on commands (origin)',

  ...rebuilt(
    'changes',
    `( -- the journal: each row that a command changed
  id integer primary key,
  command_id integer not null references commands,
  import_id integer, -- the file, when the command was an import
  subject text not null, -- the row's table
  tournament_id integer, -- these five say which row, and whose it is
  round_id integer,
  player_id integer,
  hole integer,
  row_id integer,
  before text, -- the row as JSON, or null while there is none
  after text -- with neither, the entry stands for all the rows that an import first put there
) strict`,
    `(command_id, import_id, subject, tournament_id, round_id, player_id, hole, row_id, before, after)
select command_id, import_id, subject, tournament_id, round_id, player_id, hole, row_id, before, after
from carried order by command_id, step, rowid`,
  ),
  'create index changes_by_command on changes (command_id)',
  'create index changes_by_tournament on changes (tournament_id, command_id)',
  'create index changes_by_row on changes (player_id, round_id, hole)',
  'drop table carried',

  ...rebuilt(
    'imports',
    `( -- which file went into which round
  id integer primary key,
  command_id integer not null references commands,
  round_id integer not null, -- an undo may take the round away, and another bring it back
  file text not null,
  sha256 text not null,
  scores integer not null, -- how many it added or changed
  listed integer not null check (listed in (0, 1)) -- 0 for a round's first scores, which are one entry in changes
) strict`,
    'select id, command_id, round_id, file, sha256, scores, listed from imports',
  ),
  'create index imports_by_round on imports (round_id)',
  'create index imports_by_bytes on imports (sha256)',

  ...rebuilt(
    'notes',
    `( -- changes to anything but holes, in words
  id integer primary key,
  command_id integer not null references commands,
  tournament_id integer,
  text text not null
) strict`,
    'select * from notes',
  ),
  'create index notes_by_tournament on notes (tournament_id)',
  'create index notes_by_command on notes (command_id)',
];
