// Main's rules are its tournament's, and its playoff is in `entries`, so it has a row only for the rest.
export const CONTESTS = [
  `create table contests (
  tournament_id integer not null references tournaments,
  contest integer not null check (contest >= 0), -- in the order added; 0 is Main
  name text not null,
  key text not null,
  kind text not null default 'strokes',
  format text, -- each of these seven is null where it follows the tournament's
  allowance real check (allowance between 0 and 100),
  ties text,
  play text,
  team_best integer check (team_best > 0),
  team_per text,
  max_score text, -- or none, where the tournament has one
  carry integer not null default 1 check (carry in (0, 1)),
  rounds text, -- the numbers of those that count, as in 1,3; null for all
  each_round integer not null default 0 check (each_round in (0, 1)),
  division text,
  by_division integer not null default 0 check (by_division in (0, 1)),
  optional integer not null default 0 check (optional in (0, 1)),
  fee_cents integer not null default 0 check (fee_cents >= 0),
  added_cents integer not null default 0 check (added_cents >= 0),
  pay text, -- shares, as in 60%,40%, or amounts, as in 50,30
  note text,
  primary key (tournament_id, contest),
  unique (tournament_id, key)
) strict, without rowid`,
  `create table contest_entries ( -- only for a player of whom a contest has something to say
  tournament_id integer not null,
  player_id integer not null,
  contest integer not null,
  is_in integer check (is_in in (0, 1)), -- put in or taken out; null for neither
  won text check (won is null or json_valid(won)), -- by round, or 0 for them all: 1 for a division's playoff, 2 for any other win
  primary key (tournament_id, player_id, contest),
  foreign key (tournament_id, contest) references contests,
  foreign key (tournament_id, player_id) references entries
) strict, without rowid`,
];
