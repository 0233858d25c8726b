import { rebuilt } from './rebuilt.js';

// Plain SQL, because analysts read it back, comments and all, with `.schema`.
export const TABLES = [
  ...rebuilt(
    'courses',
    `(
  id integer primary key autoincrement,
  name text not null,
  key text not null unique -- equal for two spellings of a name, and in alphabetical order
) strict`,
    'select * from courses',
  ),

  ...rebuilt(
    'players',
    `(
  id integer primary key autoincrement,
  name text not null,
  key text not null unique,
  merged_into integer references players -- set once the name is known to be another player's
) strict`,
    '(id, name, key) select * from players',
  ),
  'create index players_merged on players (merged_into) where merged_into is not null',

  `create table members (
  player_id integer primary key references players,
  member_id text,
  handicap_index real check (handicap_index between -20 and 54), -- an entry takes a copy of these two
  usual_tee text
) strict`,
  "create unique index members_by_id on members (lower(ltrim(member_id, '0')))",

  ...rebuilt(
    'tournaments',
    `(
  id integer primary key autoincrement,
  name text not null,
  key text not null unique,
  format text not null default 'gross' check (format in ('gross', 'net', 'stableford', 'modified-stableford')),
  allowance real not null default 100 check (allowance between 0 and 100),
  ties text not null default 'shared' check (ties in ('shared', 'countback')),
  cut integer check (cut > 0),
  cut_after integer not null default 2 check (cut_after > 0),
  team_best integer check (team_best > 0),
  team_per text not null default 'round' check (team_per in ('round', 'hole')),
  handicap_holes integer check (handicap_holes in (9, 18)), -- null until it is given, which counts as 18
  play text not null default 'individual' check (play in ('individual', 'four-ball', 'foursomes', 'greensomes', 'scramble')),
  side_allowance text, -- percentages, as in 35,15
  match_points text not null default 'match=1',
  hole_strokes integer check (hole_strokes >= 0),
  league_handicap text, -- the best so many of the last so many cards, as in 3/4
  league_percent real not null default 100 check (league_percent between 0 and 100),
  league_max integer,
  league_cap text check (league_cap = 'net-double-bogey'),
  divisions text, -- the highest playing handicap of each but the last, as in 12,20
  entry_count integer not null default 0 -- a cache
) strict`,
    '(id, name, key, format, allowance, ties, cut, cut_after, team_best, team_per, entry_count) select * from tournaments',
  ),

  `create table tees ( -- a course's own, or a round's copy over the holes played
  id integer primary key autoincrement,
  course_id integer references courses,
  round_id integer references rounds,
  number integer not null check (number > 0), -- in the order that they were given
  name text,
  key text not null,
  pars text check (json_array_length(pars) in (9, 18)), -- a JSON list, like the two after par
  par integer check (par > 0),
  stroke_indexes text check (json_array_length(stroke_indexes) in (9, 18)),
  yards text check (json_array_length(yards) in (9, 18)),
  rating real check (rating > 0),
  slope integer check (slope between 55 and 155),
  front_rating real,
  front_slope integer,
  back_rating real,
  back_slope integer,
  check ((course_id is null) != (round_id is null)),
  unique (round_id, number),
  unique (course_id, number)
) strict`,
  `insert into tees (round_id, number, key, pars, par, stroke_indexes, rating, slope)
select id, 1, '', json_group_array(par order by hole), sum(par),
  case when count(stroke_index) = holes then json_group_array(stroke_index order by hole) end, rating, slope
from rounds join round_holes on round_id = id group by id`,

  ...rebuilt(
    'rounds',
    `(
  id integer primary key autoincrement,
  tournament_id integer references tournaments, -- null for a casual round
  number integer not null check (number between 1 and 100),
  course_id integer not null references courses,
  played_on text not null check (played_on is date(played_on)),
  dated integer not null check (dated in (0, 1)), -- 0 while played_on is just the day of the import
  holes integer not null check (holes in (9, 18)),
  nine text check (nine in ('front', 'back')),
  closed integer not null default 0 check (closed in (0, 1)),
  play text check (play in ('individual', 'four-ball', 'foursomes', 'greensomes', 'scramble')), -- null for the tournament's
  pcc integer check (pcc between -1 and 3), -- the day's playing conditions
  card_count integer not null default 0, -- a cache of those begun
  label text, -- a casual round's Round cell, by which it is known again if it has no date
  unique (tournament_id, number)
) strict`,
    `(id, tournament_id, number, course_id, played_on, dated, holes, closed, card_count)
select id, tournament_id, number, course_id, played_on, dated, holes, closed, card_count from rounds`,
  ),
  'create index rounds_by_course on rounds (course_id, played_on)',

  ...rebuilt(
    'entries',
    `(
  player_id integer not null references players,
  tournament_id integer not null references tournaments,
  entered_by integer references commands, -- the import that brought the player
  status text check (status in ('withdrawn', 'disqualified', 'cut', 'incomplete')),
  status_round integer check (status_round > 0),
  handicap real check (handicap between -20 and 80), -- these four serve until a card has its own
  handicap_index real check (handicap_index between -20 and 54), -- negative for a plus handicap
  playing_handicap integer check (playing_handicap between -20 and 80),
  team text,
  division text,
  amateur integer not null default 0 check (amateur in (0, 1)),
  won_playoff integer not null default 0 check (won_playoff in (0, 1, 2)), -- 1 for a division's, 2 overall
  primary key (player_id, tournament_id),
  check ((status is null) = (status_round is null))
) strict, without rowid`,
    `(player_id, tournament_id, entered_by, status, status_round, handicap, handicap_index, division, team, amateur,
  won_playoff) select * from entries`,
  ),
  'create index entries_by_tournament on entries (tournament_id)',
  'create index entries_with_status on entries (tournament_id, status) where status is not null',

  'alter table cards rename to card_totals',
  'drop index cards_by_score',
  // With all that a round's averages need, since the table itself is in the order of its players.
  'create index cards_by_score on card_totals (round_id, to_par, strokes, holes_scored)',
  `create table cards ( -- what was given for a player in a round; a card with nothing given has no row
  round_id integer not null references rounds,
  player_id integer not null, -- verified by golf check, as in hole_scores
  tee integer, -- null for the round's first
  handicap real check (handicap between -20 and 80),
  handicap_index real check (handicap_index between -20 and 54),
  playing_handicap integer check (playing_handicap between -20 and 80),
  team text,
  status text check (status in ('withdrawn', 'disqualified', 'cut', 'incomplete')), -- before a later round's
  total integer check (total > 0), -- these four are for a card with no holes
  total_out integer check (total_out > 0),
  total_in integer check (total_in > 0),
  points integer,
  match text, -- its label
  side text, -- 1 or 2 in a match; outside one, a label for partners who are not simply a team
  seat integer check ((seat is null) = (side is null)), -- the order of partners
  match_result text check (match_result is null or match is not null), -- recorded for the winners, or a half
  match_points real check (match_points is null or match is not null), -- in place of those of the rules
  side_handicap integer check (side_handicap is null or side is not null), -- a single ball's, as given
  group_label text, -- the draw
  tee_time text check (tee_time glob '[0-2][0-9]:[0-5][0-9]'),
  start_hole integer check (start_hole between 1 and 18), -- the number on the flag
  statistics text check (json_valid(statistics)), -- putts, fairways, greens and penalties that were counted
  primary key (round_id, player_id),
  foreign key (round_id, tee) references tees (round_id, number)
) strict, without rowid`,
  'create index cards_in_matches on cards (round_id, match) where match is not null',

  ...rebuilt(
    'hole_scores',
    `( -- the facts
  round_id integer not null references rounds,
  hole integer not null check (hole between 1 and 18), -- counted from 1, on a back nine too
  player_id integer not null, -- verified by golf check: a foreign key would need a second index of every score
  strokes integer check (strokes between 1 and 30), -- null for a pick-up
  shots text check (shots is null or length(shots) is strokes),
  primary key (round_id, hole, player_id)
) strict, without rowid`,
    'select * from hole_scores',
  ),

  'create table holes (hole integer primary key) strict -- 1 to 18, so that a view finds each score by its key',
  'with recursive each (hole) as (select 1 union all select hole + 1 from each where hole < 18) insert into holes select * from each',
  'drop table round_holes',
];
