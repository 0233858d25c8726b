import { type Kysely, sql } from 'kysely';
import { run } from '../rebuild.js';
import { type FieldAdditions, Replay } from './history.js';
import { loadCommands } from './rewind.js';
import { loadTournament } from './stored.js';

const CARRIED = ['handicap', 'handicap_index', 'playing_handicap', 'team'];
const TERMS = [
  ...CARRIED,
  'tee',
  'handicap_carried',
  'league_handicap',
  'league_scores',
  'side',
  'seat',
  'side_handicap',
];
const JOURNAL =
  'command_id, import_id, subject, tournament_id, round_id, player_id, hole, row_id, before, after';
const ROWS_A_STATEMENT = 20_000;

const hadAny = (subjects: string, columns: string[]): string => `exists (select 1 from changes
  where tournament_id = t.id and subject in (${subjects})
    and coalesce(${columns.map((column) => `before ->> '${column}'`)}, null) is not null)`;

/** Those that have, or once had, anything for a card to look up. A casual card had nowhere to look. */
const WITH_TERMS = `select id,
  league_handicap is not null or ${hadAny("'tournaments'", ['league_handicap'])} as is_league
from tournaments t
where is_league
  or exists (select 1 from entries where tournament_id = t.id and coalesce(${CARRIED}) is not null)
  or exists (select 1 from rounds r cross join cards on round_id = r.id
    where tournament_id = t.id and coalesce(${CARRIED}, side) is not null)
  or ${hadAny("'entries', 'cards'", [...CARRIED, 'side'])}`;

/** Undo reads the journal in the order of its ids, which nothing else refers to. */
const MERGE_AMENDMENTS = [
  `create temp table merged as select id as place, ${JOURNAL} from changes
  where id not in (select value from amendments, json_each(replaces))
  union all select place, command_id, import_id, 'cards', tournament_id, round_id, player_id, null, null, before, after
  from amendments where coalesce(before, after) is not null`,
  'delete from changes',
  `insert into changes (${JOURNAL}) select ${JOURNAL} from merged order by place, rowid`,
  'drop table merged',
];

const AMENDMENT = 'place command_id import_id tournament_id round_id player_id before after replaces'.split(
  ' ',
);

/** Writes on each card the terms that release 2 looked up for it, and amends the history to match. */
export async function writeTerms(db: Kysely<unknown>): Promise<void> {
  await run(db, [`create temp table amendments (${AMENDMENT})`]);
  let amended = 0;
  const { rows } = await sql.raw<{ id: number; is_league: number }>(WITH_TERMS).execute(db);
  for (const { id, is_league: isLeague } of rows) {
    const tournament = await loadTournament(db, id, isLeague === 1);
    const replay = new Replay(tournament);
    const keepingOwn = TERMS.map((column) => `${column} = coalesce(${column}, excluded.${column})`);
    const columns = ['round_id', 'player_id', ...TERMS];
    await insert(db, 'cards', columns, cardRows(replay.additions), `on conflict do update set ${keepingOwn}`);
    const commands = await loadCommands(db, tournament);
    function* amendments(): Generator<object> {
      for (const changes of commands) yield* replay.takeBack(changes);
    }
    amended += await insert(db, 'amendments', AMENDMENT, amendments());
  }
  await run(db, [...(amended > 0 ? MERGE_AMENDMENTS : []), 'drop table amendments']);
}

function* cardRows(additions: FieldAdditions): Generator<object> {
  for (const [player, cards] of additions) {
    for (const [round, terms] of cards) yield { round_id: round, player_id: player, ...terms };
  }
}

/** Inserts many rows to a statement, and returns how many there were. */
async function insert(
  db: Kysely<unknown>,
  table: string,
  columns: string[],
  rows: Iterable<object>,
  upsert = '',
): Promise<number> {
  const head = sql.raw(
    `insert into ${table} (${columns}) select ${columns.map((column) => `value ->> '${column}'`)}`,
  );
  const batch: object[] = [];
  const flush = (): Promise<unknown> =>
    sql`${head} from json_each(${JSON.stringify(batch.splice(0))}) where true ${sql.raw(upsert)}`.execute(db);
  let count = 0;
  for (const row of rows) {
    batch.push(row);
    if (++count % ROWS_A_STATEMENT === 0) await flush();
  }
  if (batch.length > 0) await flush();
  return count;
}
