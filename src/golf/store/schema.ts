import type { Generated } from 'kysely';
import type { EntryStatus, Rules } from '../scoring/tournament.js';

type Flag = 0 | 1;

interface NameTable {
  id: Generated<number>;
  name: string;
  key: string;
}

export type CommandKind =
  | 'import'
  | 'import --replace'
  | 'score'
  | 'web'
  | 'undo'
  | 'entry'
  | 'round'
  | 'rules'
  | 'playoff'
  | 'rename'
  | 'delete';

interface ViewRow {
  tournament: string;
  course: string;
  round: number;
  played_on: string;
  player: string;
  strokes: number | null;
  to_par: number | null;
}

/** The views, which stay the same from release to release. */
export interface Views {
  hole_results: ViewRow & {
    hole: number;
    par: number;
    stroke_index: number | null;
    shots: string | null;
    fairway_hit: Flag | null;
    green_in_regulation: Flag | null;
    putts: number | null;
  };
  round_results: ViewRow & {
    holes: number;
    holes_played: number;
    holed_out: Flag;
    status: EntryStatus | null;
    status_round: number | null;
    handicap: number | null;
    handicap_index: number | null;
    division: string | null;
    team: string | null;
    amateur: Flag;
  };
  gross_leaderboard: {
    tournament: string;
    position: number;
    player: string;
    strokes: number;
    to_par: number;
  };
}

/** The tables, which a migration may change. The first migration describes their columns. */
export interface Tables {
  courses: NameTable;
  players: NameTable;
  tournaments: NameTable & {
    format: Rules['format'];
    allowance: number;
    ties: Rules['ties'];
    cut: number | null;
    cut_after: number;
    team_best: number | null;
    team_per: Rules['teamPer'];
    entry_count: Generated<number>;
  };
  rounds: {
    id: Generated<number>;
    tournament_id: number;
    number: number;
    course_id: number;
    played_on: string;
    dated: number;
    holes: number;
    rating: number | null;
    slope: number | null;
    closed: number;
    card_count: Generated<number>;
  };
  round_holes: { round_id: number; hole: number; par: number; stroke_index: number | null };
  entries: {
    player_id: number;
    tournament_id: number;
    entered_by: number | null;
    status: EntryStatus | null;
    status_round: number | null;
    handicap: number | null;
    handicap_index: number | null;
    division: string | null;
    team: string | null;
    amateur: Generated<number>;
    won_playoff: Generated<number>;
  };
  hole_scores: {
    round_id: number;
    hole: number;
    player_id: number;
    strokes: number | null;
    shots: string | null;
  };
  cards: {
    player_id: number;
    round_id: number;
    holes_played: number;
    holes_scored: number;
    holes_left: number;
    strokes: number | null;
    to_par: number | null;
  };
  commands: { id: Generated<number>; at: string; kind: CommandKind; undoes: number | null };
  imports: {
    id: Generated<number>;
    command_id: number;
    round_id: number;
    file: string;
    sha256: string;
    scores: number;
    listed: number;
    replaced: string | null;
  };
  changes: {
    id: Generated<number>;
    command_id: number;
    import_id: number | null;
    round_id: number;
    player_id: number;
    hole: number;
    before: string | null;
    after: string | null;
  };
  notes: { id: Generated<number>; command_id: number; tournament_id: number; text: string };
  settings: { name: string; value: string };
}
