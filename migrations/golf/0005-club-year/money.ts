export const MONEY = [
  'alter table members add column left_on text check (left_on is date(left_on))',
  `create table series (
  id integer primary key autoincrement,
  name text not null,
  key text not null unique,
  from_date text check (from_date is date(from_date)),
  to_date text check (to_date is date(to_date)),
  match text, -- part of its tournaments' names
  with_ids text check (json_valid(with_ids)), -- JSON lists of tournaments to add, and to leave out
  without_ids text check (json_valid(without_ids)),
  rounds_of integer, -- the tournament whose rounds are the events instead
  rounds text, -- which of those, as in 1,3; null for all
  contest_name text, -- null for Main, or for every contest's prizes
  division text,
  sum text not null default 'points',
  points text, -- by place, as in 10,6,3
  best integer check (best > 0),
  least integer check (least > 0),
  members_only integer not null default 0 check (members_only in (0, 1)),
  pay text -- each place's amount
) strict`,
  `create table postings ( -- the players' accounts
  id integer primary key autoincrement,
  player_id integer not null references players,
  posted_on text not null check (posted_on is date(posted_on)),
  posted_by integer not null references commands,
  text text not null,
  cents integer not null check (cents != 0), -- positive where the club owes it
  purpose text, -- fee or prize; null for one that was entered by hand
  tournament_id integer, -- it outlasts a tournament that is deleted
  contest_number integer,
  contest_name text,
  round_number integer, -- 0 where the contest is paid once
  series_id integer
) strict`,
  'create index postings_by_player on postings (player_id)',
  'create index postings_by_tournament on postings (tournament_id) where tournament_id is not null',
  `create view account_entries as
select p.name as player, a.posted_on, t.name as tournament, a.contest_name as contest, a.text, a.cents
from postings a join players p on p.id = a.player_id left join tournaments t on t.id = a.tournament_id
order by a.id`,
];
