import { type Kysely, sql } from 'kysely';
import {
  byNumber,
  emptyRound,
  PICKED_UP,
  type Round,
  type Row,
  setStrokes,
  type Tournament,
} from './stored.js';

type Recorded = Record<string, string | number | null>;

/** A row of the journal. With neither `before` nor `after`, it stands for all that an import first put there. */
export interface Change {
  id: number;
  command_id: number;
  import_id: number | null;
  subject: string;
  round_id: number | null;
  player_id: number | null;
  hole: number | null;
  row_id: number | null;
  before: string | null;
  after: string | null;
}

export const isWhole = ({ before, after }: Change): boolean => before === null && after === null;

/** Each command's changes to a tournament, in order, with the latest command first. */
export async function loadCommands(
  db: Kysely<unknown>,
  { id, needsStrokes }: Tournament,
): Promise<Change[][]> {
  // Outside a league, a corrected hole bears on no card's terms.
  const { rows } = await sql<Change>`select * from changes where tournament_id = ${id}
    and (${Number(needsStrokes)} or subject != 'hole_scores' or before is null or after is null)
    order by command_id desc, id`.execute(db);
  const commands: Change[][] = [];
  for (const change of rows) {
    if (commands.at(-1)?.[0]?.command_id !== change.command_id) commands.push([]);
    commands.at(-1)?.push(change);
  }
  return commands;
}

/** Release 1 recorded only some changes, so a column that is no longer as this one left it stays. */
function earlier(row: Row | undefined, change: Change): Row | undefined {
  if (change.before === null) return undefined;
  const before: Recorded = JSON.parse(change.before);
  const after: Recorded | null = JSON.parse(change.after ?? 'null');
  if (after && !row) return undefined;
  const past = { ...row };
  for (const [column, value] of Object.entries(before)) {
    if (after && (past[column] ?? null) !== (after[column] ?? null)) continue;
    if (value === null) delete past[column];
    else past[column] = value;
  }
  return past;
}

function rewindRow(rows: Map<number, Row>, key: number | null, change: Change): void {
  const row = earlier(rows.get(Number(key)), change);
  if (row) rows.set(Number(key), row);
  else rows.delete(Number(key));
}

/** Takes one change back, in memory. */
export function rewind(tournament: Tournament, change: Change): void {
  const round = tournament.rounds.find(({ id }) => id === change.round_id);
  if (change.subject === 'tournaments') tournament.row = earlier(tournament.row, change) ?? tournament.row;
  else if (change.subject === 'entries') rewindEntries(tournament.entries, change);
  else if (change.subject === 'rounds') {
    const row = earlier(round?.row, change);
    const past = row ? [round ? { ...round, row } : emptyRound(Number(change.round_id), row)] : [];
    tournament.rounds = [...tournament.rounds.filter((other) => other !== round), ...past].sort(byNumber);
  } else if (round) rewindInRound(round, change, tournament.needsStrokes);
}

function rewindEntries(entries: Map<number, Row>, change: Change): void {
  if (!isWhole(change)) rewindRow(entries, change.player_id, change);
  else
    for (const [player, entry] of entries) if (entry.entered_by === change.command_id) entries.delete(player);
}

function rewindInRound(round: Round, change: Change, needsStrokes: boolean): void {
  const { subject, player_id: player, before, after } = change;
  if (subject === 'tees') rewindRow(round.tees, change.row_id, change);
  else if (subject === 'cards' && player !== null) rewindRow(round.cards, player, change);
  else if (subject === 'cards') round.cards.clear();
  else if (player === null) {
    round.holesPlayed.clear();
    round.strokes.clear();
  } else {
    const gained = Number(after !== null) - Number(before !== null);
    round.holesPlayed.set(player, (round.holesPlayed.get(player) ?? 0) - gained);
    if (!needsStrokes) return;
    setStrokes(
      round,
      player,
      Number(change.hole),
      before === null ? 0 : (JSON.parse(before).strokes ?? PICKED_UP),
    );
  }
}
