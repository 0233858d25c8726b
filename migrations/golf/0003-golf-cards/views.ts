/** The card whose details a round takes: its own, the nearest earlier, the entry, or else the nearest later. */
function source(has: (row: string) => string): string {
  const cards = `select g.round_id from rounds o join cards g on g.round_id = o.id and g.player_id = k.player_id
      where o.tournament_id = r.tournament_id and ${has('g')}`;
  return `case when ${has('own')} then r.id else coalesce(
    (${cards} and o.number < r.number order by o.number desc),
    (${cards} and not ${has('e')} order by o.number)) end`;
}

const hasHandicap = (row: string): string =>
  `(coalesce(${row}.handicap, ${row}.handicap_index, ${row}.playing_handicap) is not null)`;
const hasTeam = (row: string): string => `(${row}.team is not null)`;
const carried = (column: string): string => `iif(h.round_id is null, e.${column}, h.${column}) as ${column}`;

const PLAY = "coalesce(r.play, t.play, 'individual')";
const PAR = '(tee.pars ->> (s.hole - 1))';
const counted = (figure: string): string => `own.statistics -> '$.byHole.${figure}' ->> (s.hole - 1)`;

export const VIEWS = [
  `create view hole_results as
select t.name as tournament, c.name as course, r.number as round, r.played_on, p.name as player,
  s.hole, ${PAR} as par, tee.stroke_indexes ->> (s.hole - 1) as stroke_index,
  s.strokes, s.strokes - ${PAR} as to_par, s.shots,
  case when ${PAR} is not 3 then coalesce(case when ${PAR} then s.shots glob '[fgh]*' end, ${counted('fairways')}) end
    as fairway_hit,
  coalesce(substr(s.shots, 1, ${PAR} - 2) glob '*[gh]*', ${counted('greens')}) as green_in_regulation,
  coalesce(length(s.shots) - length(replace(s.shots, 'g', '')) - (s.shots glob '*g'), ${counted('putts')}) as putts,
  s.hole + iif(r.nine is 'back', 9, 0) as course_hole, ${PLAY} as play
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
  e.status, e.status_round, ${carried('handicap')}, ${carried('handicap_index')},
  e.division, coalesce(m.team, e.team) as team, coalesce(e.amateur, 0) as amateur,
  tee.name as tee, tee.rating, tee.slope, ${PLAY} as play, ${carried('playing_handicap')}, own.points
from rounds r
left join tournaments t on t.id = r.tournament_id
join courses c on c.id = r.course_id
join card_totals k on k.round_id = r.id
join players p on p.id = k.player_id
left join entries e on e.player_id = k.player_id and e.tournament_id = r.tournament_id
left join cards own on own.round_id = r.id and own.player_id = k.player_id
left join tees tee on tee.round_id = r.id and tee.number = coalesce(own.tee, 1)
left join cards h on h.player_id = k.player_id and h.round_id = ${source(hasHandicap)}
left join cards m on m.player_id = k.player_id and m.round_id = ${source(hasTeam)}`,

  `create view gross_leaderboard as
select tournament, rank() over (partition by tournament order by iif(has_pars, to_par, strokes)) as position,
  player, strokes, to_par
from (
  select t.name as tournament, p.name as player, sum(k.strokes) as strokes,
    iif(count(k.to_par) = count(*), sum(k.to_par), null) as to_par,
    not exists (select 1 from rounds o join card_totals u on u.round_id = o.id
      where o.tournament_id = t.id and u.to_par is null and u.holes_scored = o.holes) as has_pars
  from tournaments t
  join rounds r on r.tournament_id = t.id
  join card_totals k on k.round_id = r.id and k.holes_scored = r.holes
  join entries e on e.player_id = k.player_id and e.tournament_id = t.id and e.status is null
  join players p on p.id = k.player_id
  where ${PLAY} in ('individual', 'four-ball')
  group by t.name, p.id
  having count(*) = (select count(*) from rounds where tournament_id = t.id and card_count > 0)
)`,

  // Told that rounds are few and scores many, SQLite goes straight to a player's scores.
  `delete from sqlite_stat1 where tbl in ('courses', 'tournaments', 'rounds', 'players', 'hole_scores')`,
  `insert into sqlite_stat1 values
  ('courses', null, '3'),
  ('tournaments', null, '10'),
  ('rounds', 'sqlite_autoindex_rounds_1', '10 1 1'),
  ('holes', null, '18'),
  ('players', null, '100000'),
  ('hole_scores', 'hole_scores', '18000000 1800000 100000 1')`,
  'analyze sqlite_schema',
];
