import { type Kysely, sql } from 'kysely';

// Plain SQL, because analysts read it back, comments and all, with `.schema`.
const STATEMENTS = [
  sql`create table courses (
  id integer primary key,
  name text not null,
  key text not null unique -- equal for two spellings of a name, and in alphabetical order
) strict`,

  sql`create table players (
  id integer primary key,
  name text not null,
  key text not null unique
) strict`,

  sql`create table tournaments (
  id integer primary key,
  name text not null,
  key text not null unique,
  format text not null check (format in ('gross', 'net', 'stableford', 'modified-stableford')),
  allowance real not null check (allowance between 0 and 100),
  ties text not null check (ties in ('shared', 'countback')),
  cut integer check (cut > 0),
  cut_after integer not null check (cut_after > 0),
  team_best integer check (team_best > 0),
  team_per text not null check (team_per in ('round', 'hole')),
  entry_count integer not null default 0 -- a cache
) strict`,

  sql`create table rounds (
  id integer primary key,
  tournament_id integer not null references tournaments,
  number integer not null check (number between 1 and 100),
  course_id integer not null references courses,
  played_on text not null check (played_on is date(played_on)),
  dated integer not null check (dated in (0, 1)), -- 0 while played_on is just the day of the import
  holes integer not null check (holes in (9, 18)),
  rating real check (rating > 0),
  slope integer check (slope between 55 and 155),
  closed integer not null default 0 check (closed in (0, 1)),
  card_count integer not null default 0, -- a cache
  unique (tournament_id, number)
) strict`,
  sql`create index rounds_by_course on rounds (course_id)`,

  sql`create table round_holes (
  round_id integer not null references rounds,
  hole integer not null check (hole between 1 and 18),
  par integer not null check (par between 3 and 6),
  stroke_index integer check (stroke_index between 1 and 18),
  primary key (round_id, hole)
) strict, without rowid`,

  sql`create table commands ( -- one row for each command that changed something
  id integer primary key,
  at text not null,
  kind text not null,
  undoes integer unique references commands
) strict`,

  sql`create table entries (
  player_id integer not null references players,
  tournament_id integer not null references tournaments,
  entered_by integer references commands,
  status text check (status in ('withdrawn', 'disqualified', 'cut')),
  status_round integer check (status_round > 0),
  handicap real check (handicap between -20 and 54), -- negative for a plus handicap
  handicap_index real check (handicap_index between -20 and 54),
  division text,
  team text,
  amateur integer not null default 0 check (amateur in (0, 1)),
  won_playoff integer not null default 0 check (won_playoff in (0, 1, 2)), -- 1 for a division's, 2 overall
  primary key (player_id, tournament_id),
  check ((status is null) = (status_round is null))
) strict, without rowid`,
  sql`create index entries_by_tournament on entries (tournament_id)`,
  sql`create index entries_with_status on entries (tournament_id, status) where status is not null`,

  sql`create table hole_scores ( -- the facts
  round_id integer not null,
  hole integer not null,
  player_id integer not null, -- verified by golf check: a foreign key would need a second index of every score
  strokes integer check (strokes between 1 and 30), -- null for a pick-up
  shots text check (shots is null or length(shots) is strokes),
  primary key (round_id, hole, player_id),
  foreign key (round_id, hole) references round_holes
) strict, without rowid`,

  sql`create table cards ( -- a cache of hole_scores: a row for each round that a player has begun
  player_id integer not null references players,
  round_id integer not null references rounds,
  holes_played integer not null check (holes_played > 0),
  holes_scored integer not null,
  holes_left integer not null,
  strokes integer,
  to_par integer,
  primary key (player_id, round_id)
) strict, without rowid`,
  sql`create index cards_by_score on cards (round_id, to_par)`,
  sql`create index cards_unfinished on cards (round_id, holes_left) where holes_left > 0`,

  sql`create table imports ( -- which file went into which round
  id integer primary key,
  command_id integer not null references commands,
  round_id integer not null references rounds,
  file text not null,
  sha256 text not null,
  scores integer not null, -- how many it added or changed
  listed integer not null check (listed in (0, 1)), -- 0 for a round's first scores, which changes does not list
  replaced text -- JSON, for undo: the setup, rules and entries that it overwrote; null if it cannot be undone
) strict`,
  sql`create index imports_by_round on imports (round_id)`,

  sql`create table changes (
  id integer primary key,
  command_id integer not null references commands,
  import_id integer, -- the file, when the command was an import
  round_id integer not null references rounds,
  player_id integer not null references players,
  hole integer not null,
  before text,
  after text
) strict`,
  sql`create index changes_by_round on changes (round_id, command_id)`,
  sql`create index changes_by_player on changes (player_id)`,

  sql`create table notes ( -- changes to anything but scores, in words
  id integer primary key,
  command_id integer not null references commands,
  tournament_id integer not null references tournaments,
  text text not null
) strict`,
  sql`create index notes_by_tournament on notes (tournament_id)`,

  sql`create table settings (
  name text primary key,
  value text not null
) strict`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await statement.execute(db);
}
