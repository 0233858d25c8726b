const PLAY = "coalesce(r.play, t.play, 'individual')";
const PAR = '(tee.pars ->> (s.hole - 1))';
const counted = (figure: string): string => `own.statistics -> '$.byHole.${figure}' ->> (s.hole - 1)`;

/** Whether the entry's status is that of a row's round. In a league, it is only in the week that it arose. */
const LASTS = 'not t.league or e.status_round = r.number';

/** A card's handicaps and team are those on its own row. A league's worked-out handicap is not shown. */
export const VIEWS = [
  ...['hole_results', 'round_results', 'gross_leaderboard'].map((view) => `drop view ${view}`),

  `create view hole_results as
select t.name as tournament, c.name as course, r.number as round, r.played_on, p.name as player,
  s.hole, ${PAR} as par, tee.stroke_indexes ->> (s.hole - 1) as stroke_index,
  s.strokes, s.strokes - ${PAR} as to_par, s.shots,
  case when ${PAR} is not 3 then coalesce(case when ${PAR} then s.shots glob '[fgh]*' end, ${counted('fairways')}) end
    as fairway_hit,
  coalesce(substr(s.shots, 1, ${PAR} - 2) glob '*[gh]*', ${counted('greens')}) as green_in_regulation,
  coalesce(length(s.shots) - length(replace(s.shots, 'g', '')) - (s.shots glob '*g'), ${counted('putts')}) as putts,
  s.hole + iif(r.nine is 'back', 9, 0) as course_hole, ${PLAY} as play, r.void
from rounds r
left join tournaments t on t.id = r.tournament_id
join courses c on c.id = r.course_id
join holes h
join hole_scores s on s.round_id = r.id and s.hole = h.hole
join players p on p.id = s.player_id
left join cards own on own.round_id = r.id and own.player_id = s.player_id
left join tees tee on tee.round_id = r.id and tee.number = coalesce(own.tee, 1)`,

  `create view round_results as
select t.name as tournament, c.name as course, r.number as round, r.played_on, p.name as player,
  r.holes, k.holes_played, k.holes_scored = r.holes as holed_out, k.strokes, k.to_par,
  iif(${LASTS}, e.status, own.status) as status,
  iif(${LASTS}, e.status_round, iif(own.status is null, null, r.number)) as status_round,
  own.handicap, own.handicap_index,
  e.division, own.team, coalesce(e.amateur, 0) as amateur,
  tee.name as tee, tee.rating, tee.slope, ${PLAY} as play,
  own.playing_handicap, own.points, r.void
from rounds r
left join tournaments t on t.id = r.tournament_id
join courses c on c.id = r.course_id
join card_totals k on k.round_id = r.id
join players p on p.id = k.player_id
left join entries e on e.player_id = k.player_id and e.tournament_id = r.tournament_id
left join cards own on own.round_id = r.id and own.player_id = k.player_id
left join tees tee on tee.round_id = r.id and tee.number = coalesce(own.tee, 1)`,

  `create view gross_leaderboard as
select tournament, rank() over (partition by tournament order by iif(has_pars, to_par, strokes)) as position,
  player, strokes, to_par
from (
  select t.name as tournament, p.name as player, sum(k.strokes) as strokes,
    iif(count(k.to_par) = count(*), sum(k.to_par), null) as to_par,
    not exists (select 1 from rounds o join card_totals u on u.round_id = o.id
      where o.tournament_id = t.id and not o.void and u.to_par is null and u.holes_scored = o.holes) as has_pars
  from tournaments t
  join rounds r on r.tournament_id = t.id and not r.void
  join card_totals k on k.round_id = r.id and k.holes_scored = r.holes
  join entries e on e.player_id = k.player_id and e.tournament_id = t.id
  join players p on p.id = k.player_id
  where ${PLAY} in ('individual', 'four-ball')
    and (e.status is null or e.status_round in (select number from rounds where tournament_id = t.id and void))
    and not exists (select 1 from cards where round_id = r.id and player_id = p.id and status is not null)
  group by t.name, p.id
  having count(*) = (select count(*) from rounds where tournament_id = t.id and card_count > 0 and not void)
)`,
];
