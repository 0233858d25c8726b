// Plain SQL, because analysts read it back, comments and all, with `.schema`.
// No check lists the formats, plays or statuses, so that a new one needs no table built again.

export const TABLES: Record<string, string> = {
  tournaments: `(
  id integer primary key autoincrement,
  name text not null,
  key text not null unique,
  format text not null default 'gross',
  allowance real not null default 100 check (allowance between 0 and 100),
  ties text not null default 'shared',
  cut integer check (cut > 0),
  cut_after integer not null default 2 check (cut_after > 0),
  team_best integer check (team_best > 0),
  team_per text not null default 'round',
  handicap_holes integer check (handicap_holes in (9, 18)), -- null until it is given
  play text not null default 'individual',
  side_allowance text, -- percentages, as in 35,15
  match_points text not null default 'match=1',
  hole_strokes integer check (hole_strokes >= 0),
  league integer not null default 0 check (league in (0, 1)), -- its rounds are weeks, each standing alone
  absent text not null default 'forfeit', -- what an absence costs in a match: forfeit, or as in par+3
  league_handicap text, -- the best so many of the last so many cards, as in 3/4
  league_percent real not null default 100 check (league_percent between 0 and 100),
  league_max integer,
  league_cap text,
  divisions text, -- the highest playing handicap of each but the last, as in 12,20
  tees text, -- own if members play their usual tees, same if all play one; null until it is given
  max_score text, -- double-par, net-double-bogey or a number
  one_prize text, -- the names of contests, in order, with commas between
  entry_count integer not null default 0 -- a cache
) strict`,

  rounds: `(
  id integer primary key autoincrement,
  tournament_id integer references tournaments, -- null for a casual round
  number integer not null check (number between 1 and 100),
  course_id integer not null references courses,
  played_on text not null check (played_on is date(played_on)),
  dated integer not null check (dated in (0, 1)), -- 0 while no date has been given
  holes integer not null check (holes in (9, 18)),
  nine text check (nine in ('front', 'back')),
  closed integer not null default 0 check (closed in (0, 1)),
  void integer not null default 0 check (void in (0, 1)), -- called off: its scores count in nothing
  play text, -- null for the tournament's
  pcc integer check (pcc between -1 and 3), -- the day's playing conditions
  allowance real check (allowance between 0 and 100), -- null for the tournament's
  card_count integer not null default 0, -- a cache of those begun
  label text, -- a casual round's Round cell, by which it is known again if it has no date
  unique (tournament_id, number)
) strict`,

  entries: `(
  player_id integer not null references players,
  tournament_id integer not null references tournaments,
  entered_by integer references commands, -- the import that brought the player
  status text,
  status_round integer check (status_round > 0),
  handicap real check (handicap between -20 and 80), -- these four serve until a card has its own
  handicap_index real check (handicap_index between -20 and 54), -- negative for a plus handicap
  playing_handicap integer check (playing_handicap between -20 and 80),
  team text,
  index_copied integer not null default 0 check (index_copied in (0, 1)), -- it is the member's, from the day of entry
  division text,
  amateur integer not null default 0 check (amateur in (0, 1)),
  won_playoff integer not null default 0 check (won_playoff in (0, 1, 2)), -- 1 for a division's, 2 overall
  primary key (tournament_id, player_id),
  check ((status is null) = (status_round is null))
) strict, without rowid`,

  cards: `( -- a player's terms in a round, whole once the card has a score; a card with none has no row
  round_id integer not null references rounds,
  player_id integer not null, -- verified by golf check, as in hole_scores
  tee integer, -- null for the round's first
  handicap real check (handicap between -20 and 80),
  handicap_index real check (handicap_index between -20 and 54),
  playing_handicap integer check (playing_handicap between -20 and 80),
  handicap_carried integer check (handicap_carried = 1), -- those three were copied here, not given for this round
  league_handicap integer, -- as the league worked it out at the first score, with no difference of par
  league_scores text check (league_scores is null or json_valid(league_scores)), -- a JSON list of the earlier scores over par, oldest first
  team text,
  sub_for integer, -- the player whose place they take in this round
  status text, -- this round's alone, or one before a later round's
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
  statistics text check (statistics is null or json_valid(statistics)), -- putts, fairways, greens and penalties that were counted
  primary key (round_id, player_id),
  foreign key (round_id, tee) references tees (round_id, number)
) strict, without rowid`,
};
