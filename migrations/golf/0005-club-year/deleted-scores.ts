export const DELETED_SCORES = [
  `create table deleted_scores ( -- all those of a round, until they are brought back or erased
  change_id integer not null, -- the entry of the journal that stands for them
  hole integer not null,
  player_id integer not null,
  strokes integer,
  shots text,
  primary key (change_id, hole, player_id)
) strict, without rowid`,
];
