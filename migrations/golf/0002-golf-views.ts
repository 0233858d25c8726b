import { type Kysely, sql } from 'kysely';

const VIEWS = [
  sql`create view hole_results as
select t.name as tournament, c.name as course, r.number as round, r.played_on, p.name as player,
  h.hole, h.par, h.stroke_index, s.strokes, s.strokes - h.par as to_par, s.shots,
  case when h.par > 3 then s.shots glob '[fgh]*' end as fairway_hit,
  substr(s.shots, 1, h.par - 2) glob '*[gh]*' as green_in_regulation,
  length(s.shots) - length(replace(s.shots, 'g', '')) - (s.shots glob '*g') as putts
from tournaments t
join rounds r on r.tournament_id = t.id
join courses c on c.id = r.course_id
join round_holes h on h.round_id = r.id
join hole_scores s on s.round_id = h.round_id and s.hole = h.hole
join players p on p.id = s.player_id`,

  sql`create view round_results as
select t.name as tournament, c.name as course, r.number as round, r.played_on, p.name as player,
  r.holes, k.holes_played, k.holes_scored = r.holes as holed_out, k.strokes, k.to_par,
  e.status, e.status_round, e.handicap, e.handicap_index, e.division, e.team, e.amateur
from tournaments t
join rounds r on r.tournament_id = t.id
join courses c on c.id = r.course_id
join cards k on k.round_id = r.id
join entries e on e.player_id = k.player_id and e.tournament_id = t.id
join players p on p.id = k.player_id`,

  sql`create view gross_leaderboard as
select tournament, rank() over (partition by tournament order by to_par) as position, player, strokes, to_par
from (
  select t.name as tournament, p.name as player, sum(k.strokes) as strokes, sum(k.to_par) as to_par
  from tournaments t
  join rounds r on r.tournament_id = t.id
  join cards k on k.round_id = r.id and k.holes_scored = r.holes
  join entries e on e.player_id = k.player_id and e.tournament_id = t.id and e.status is null
  join players p on p.id = k.player_id
  group by t.name, p.id
  having count(*) = (select count(*) from rounds where tournament_id = t.id and card_count > 0)
)`,
];

// Told that rounds are few and scores many, SQLite goes straight to a player's scores in
// `hole_results`. Otherwise it reads them all. The first ANALYZE of a table replaces its guess.
const TYPICAL_SIZES = [
  sql`analyze sqlite_schema`,
  sql`insert into sqlite_stat1 values
  ('courses', null, '3'),
  ('tournaments', null, '10'),
  ('rounds', 'sqlite_autoindex_rounds_1', '10 1 1'),
  ('round_holes', 'round_holes', '180 18 1'),
  ('players', null, '100000'),
  ('hole_scores', 'hole_scores', '18000000 1800000 100000 1')`,
  sql`analyze sqlite_schema`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...VIEWS, ...TYPICAL_SIZES]) await statement.execute(db);
}
