import { type Kysely, sql } from 'kysely';

/** A row's columns, less those of its key. One that is null is left out. */
export type Row<Column extends string = string> = { [Name in Column]?: string | number };

export interface Round {
  id: number;
  row: Row;
  /** By id. */
  tees: Map<number, Row>;
  /** The numbers of the tees that had players at the upgrade. Only for a league. */
  teesInPlay: number[];
  /** These three are by player. */
  cards: Map<number, Row>;
  holesPlayed: Map<number, number>;
  /** Only for a league. A blank is 0, and a pick-up is `PICKED_UP`. */
  strokes: Map<number, number[]>;
}

/** A tournament's rows in format 2, as they are or as they once were. */
export interface Tournament {
  id: number;
  row: Row;
  /** Whether a league has ever worked out its handicaps. */
  needsStrokes: boolean;
  /** In the order of their numbers. */
  rounds: Round[];
  entries: Map<number, Row>;
}

export const PICKED_UP = -1;

export const CARD_COLUMNS =
  `tee handicap handicap_index playing_handicap team status total total_out total_in points
  match side seat match_result match_points side_handicap group_label tee_time start_hole statistics`.split(
    /\s+/,
  );

const ENTRY_COLUMNS = 'entered_by status status_round handicap handicap_index playing_handicap team'.split(
  ' ',
);
const ROUND_COLUMNS = 'number holes play'.split(' ');
const TEE_COLUMNS = 'number key pars par stroke_indexes rating slope'.split(' ');
const RULE_COLUMNS = `format allowance handicap_holes play league_handicap league_percent league_max
  league_cap`.split(/\s+/);

export function emptyRound(id: number, row: Row): Round {
  return {
    id,
    row,
    tees: new Map(),
    teesInPlay: [],
    cards: new Map(),
    holesPlayed: new Map(),
    strokes: new Map(),
  };
}

/** All the rows as one text, since the driver is slow to hand over a million values one by one. */
async function lists<List>(db: Kysely<unknown>, columns: string, from: string): Promise<List[]> {
  const query = `select json_group_array(json_array(${columns})) as text from ${from}`;
  return JSON.parse((await sql.raw<{ text: string }>(query).execute(db)).rows[0]?.text ?? '[]');
}

async function rowsBy(
  db: Kysely<unknown>,
  key: string,
  columns: string[],
  from: string,
): Promise<Map<number, Row>> {
  const rows = new Map<number, Row>();
  for (const values of await lists<[number, ...(string | number | null)[]]>(db, `${key}, ${columns}`, from)) {
    const row: Row = {};
    for (const [at, column] of columns.entries()) {
      const value = values[at + 1] ?? null;
      if (value !== null) row[column] = value;
    }
    rows.set(values[0], row);
  }
  return rows;
}

export async function loadTournament(
  db: Kysely<unknown>,
  id: number,
  needsStrokes: boolean,
): Promise<Tournament> {
  const rounds: Round[] = [];
  for (const [roundId, row] of await rowsBy(db, 'id', ROUND_COLUMNS, `rounds where tournament_id = ${id}`)) {
    const round = emptyRound(roundId, row);
    const here = `where round_id = ${roundId}`;
    round.tees = await rowsBy(db, 'id', TEE_COLUMNS, `tees ${here}`);
    round.cards = await rowsBy(db, 'player_id', CARD_COLUMNS, `cards ${here}`);
    for (const [player, holes] of await lists<[number, number]>(
      db,
      'player_id, holes_played',
      `card_totals ${here}`,
    )) {
      if (!hasTotals(round.cards.get(player))) round.holesPlayed.set(player, holes);
    }
    if (needsStrokes) await loadForLeague(db, round);
    rounds.push(round);
  }
  return {
    id,
    row: (await rowsBy(db, 'id', RULE_COLUMNS, `tournaments where id = ${id}`)).get(id) ?? {},
    needsStrokes,
    rounds: rounds.sort(byNumber),
    entries: await rowsBy(db, 'player_id', ENTRY_COLUMNS, `entries where tournament_id = ${id}`),
  };
}

/** The first tee had everyone whom no card put elsewhere, but for absentees who came with a later round's file. */
const teesInPlay = (round: number): string => `(select tee from cards where round_id = ${round} and tee > 1
  union select 1 where exists (select 1 from rounds r cross join entries e on e.tournament_id = r.tournament_id
    where r.id = ${round}
      and not exists (select 1 from cards where round_id = r.id and player_id = e.player_id and tee > 1)
      and (exists (select 1 from card_totals where round_id = r.id and player_id = e.player_id)
        or r.number >= coalesce((select min(brought.number) from rounds brought
          cross join imports i on i.round_id = brought.id
          where i.command_id = e.entered_by and brought.tournament_id = r.tournament_id), 0))))`;

async function loadForLeague(db: Kysely<unknown>, round: Round): Promise<void> {
  if (round.tees.size > 1) round.teesInPlay = (await lists<[number]>(db, 'tee', teesInPlay(round.id))).flat();
  const columns = `player_id, hole, coalesce(strokes, ${PICKED_UP})`;
  for (const score of await lists<[number, number, number]>(
    db,
    columns,
    `hole_scores where round_id = ${round.id}`,
  ))
    setStrokes(round, ...score);
}

export function setStrokes(round: Round, player: number, hole: number, strokes: number): void {
  const card: number[] = round.strokes.get(player) ?? Array(18).fill(0);
  card[hole - 1] = strokes;
  round.strokes.set(player, card);
}

export const byNumber = (a: Round, b: Round): number => Number(a.row.number) - Number(b.row.number);

export const hasTotals = (card: Row | undefined): boolean => (card?.total ?? card?.points) !== undefined;

export const hasHandicap = (row: Row | undefined): boolean =>
  (row?.handicap ?? row?.handicap_index ?? row?.playing_handicap) !== undefined;

export const playOf = (tournament: Tournament, round: Round): string =>
  String(round.row.play ?? tournament.row.play);

/** The tee of that number, or with none the round's first. */
export function teeOf(round: Round, number: Row[string]): Row {
  const tees = [...round.tees.values()].sort((a, b) => Number(a.number) - Number(b.number));
  return tees.find((tee) => tee.number === number) ?? tees[0] ?? {};
}
