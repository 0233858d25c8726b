/** A card's handicaps and team are those on its own row. A league's worked-out handicap is not shown. */
export const VIEWS = [
  'drop view round_results',
  `create view round_results as
select t.name as tournament, c.name as course, r.number as round, r.played_on, p.name as player,
  r.holes, k.holes_played, k.holes_scored = r.holes as holed_out, k.strokes, k.to_par,
  e.status, e.status_round, own.handicap, own.handicap_index,
  e.division, own.team, coalesce(e.amateur, 0) as amateur,
  tee.name as tee, tee.rating, tee.slope, coalesce(r.play, t.play, 'individual') as play,
  own.playing_handicap, own.points
from rounds r
left join tournaments t on t.id = r.tournament_id
join courses c on c.id = r.course_id
join card_totals k on k.round_id = r.id
join players p on p.id = k.player_id
left join entries e on e.player_id = k.player_id and e.tournament_id = r.tournament_id
left join cards own on own.round_id = r.id and own.player_id = k.player_id
left join tees tee on tee.round_id = r.id and tee.number = coalesce(own.tee, 1)`,
];
