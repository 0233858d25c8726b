/** The cache of each card gains its holes, and goes into the order of its rounds, so that a field is one read. */
export const PACKED_CARDS = [
  `create table new_card_totals ( -- a cache of hole_scores and cards: a row for each card that is begun
  round_id integer not null references rounds,
  player_id integer not null references players,
  holes_played integer not null check (holes_played > 0),
  holes_scored integer not null,
  holes_left integer not null,
  strokes integer,
  to_par integer,
  packed text not null, -- for each hole, the character 48 + strokes: 0 is a blank, and / a pick-up
  has_shots integer not null, -- 1 if any hole has its letters
  primary key (round_id, player_id)
) strict, without rowid`,
  `insert into new_card_totals
select k.round_id, k.player_id, k.holes_played, k.holes_scored, k.holes_left, k.strokes, k.to_par,
  (select group_concat(char(48 + iif(s.hole, coalesce(s.strokes, -1), 0)), '' order by h.hole) from holes h
    left join hole_scores s on (s.round_id, s.hole, s.player_id) = (k.round_id, h.hole, k.player_id)
    where h.hole <= coalesce(r.holes, 18)),
  exists (select 1 from holes h cross join hole_scores s
    on (s.round_id, s.hole, s.player_id) = (k.round_id, h.hole, k.player_id) where s.shots is not null)
from card_totals k left join rounds r on r.id = k.round_id order by k.round_id, k.player_id`,
  'drop table card_totals',
  // Otherwise the rename is refused, since the views name a table that is missing for the moment.
  'pragma legacy_alter_table = on',
  'alter table new_card_totals rename to card_totals',
  'pragma legacy_alter_table = off',
  'create index cards_by_player on card_totals (player_id)',
  'create index cards_by_score on card_totals (round_id, to_par, strokes, holes_scored)',
  'create index cards_unfinished on card_totals (round_id, holes_left) where holes_left > 0',
  'create index cards_by_terms on cards (round_id, handicap, handicap_index, playing_handicap, tee, total, points)',
];
