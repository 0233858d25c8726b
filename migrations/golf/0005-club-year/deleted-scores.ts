export const DELETED_SCORES = [
  `create table deleted_scores ( -- those of a deleted round, until it is brought back or erased
  round_id integer not null,
  hole integer not null,
  player_id integer not null,
  strokes integer,
  shots text,
  primary key (round_id, hole, player_id)
) strict, without rowid`,
];
