import type { Generated } from 'kysely';
import type { Nine } from '../scoring/cards/tee.js';
import type { Rules } from '../scoring/rules.js';
import type { EntryStatus, Play } from '../scoring/values.js';

/** The tables of facts. The others are caches, or the history itself. */
export const JOURNALED = [
  'courses',
  'players',
  'members',
  'tournaments',
  'rounds',
  'tees',
  'entries',
  'contests',
  'contest_entries',
  'series',
  'postings',
  'cards',
  'hole_scores',
] as const;

export type Subject = (typeof JOURNALED)[number];

/** The columns of `changes` that say which row was changed, and whose it is. */
export const LOCATORS = ['tournament_id', 'round_id', 'player_id', 'hole', 'row_id'] as const;

export type Locator = (typeof LOCATORS)[number];

type Flag = 0 | 1;

interface NameTable {
  id: Generated<number>;
  name: string;
  key: string;
}

export type CommandKind =
  | 'restore'
  | 'import'
  | 'import --replace'
  | 'score'
  | 'card'
  | 'web'
  | 'new'
  | 'course'
  | 'member'
  | 'members --revise'
  | 'merge'
  | 'undo'
  | 'entry'
  | 'round'
  | 'rules'
  | 'contest'
  | 'handicaps --rework'
  | 'draw'
  | 'series'
  | 'post'
  | 'account'
  | 'playoff'
  | 'match'
  | 'substitute'
  | 'rename'
  | 'delete';

interface ViewRow {
  /** `null` for a casual round. */
  tournament: string | null;
  course: string;
  round: number;
  played_on: string;
  player: string;
  strokes: number | null;
  to_par: number | null;
  play: string;
  void: Flag;
}

interface CarriedColumns {
  handicap: number | null;
  handicap_index: number | null;
  playing_handicap: number | null;
  team: string | null;
}

/** The views, which stay the same from release to release. */
export interface Views {
  hole_results: ViewRow & {
    hole: number;
    course_hole: number;
    par: number | null;
    stroke_index: number | null;
    shots: string | null;
    fairway_hit: Flag | null;
    green_in_regulation: Flag | null;
    putts: number | null;
  };
  round_results: ViewRow &
    CarriedColumns & {
      holes: number;
      holes_played: number;
      holed_out: Flag;
      status: EntryStatus | null;
      status_round: number | null;
      division: string | null;
      amateur: Flag;
      tee: string | null;
      rating: number | null;
      slope: number | null;
      points: number | null;
    };
  account_entries: Record<'player' | 'posted_on' | 'text', string> &
    Record<'tournament' | 'contest', string | null> & { cents: number };
  gross_leaderboard: {
    tournament: string;
    position: number;
    player: string;
    strokes: number;
    to_par: number | null;
  };
}

/** The tables, which a migration may change. The migrations describe their columns. */
export interface Tables {
  courses: NameTable;
  players: NameTable & { merged_into: number | null; namesake_id: string | null };
  members: {
    player_id: number;
    member_id: string | null;
    handicap_index: number | null;
    usual_tee: string | null;
    left_on: string | null;
  };
  tournaments: NameTable & {
    format: Rules['format'];
    allowance: number;
    ties: Rules['ties'];
    cut: number | null;
    cut_after: number;
    team_best: number | null;
    team_per: Rules['teamPer'];
    handicap_holes: number | null;
    play: Play;
    side_allowance: string | null;
    match_points: string;
    hole_strokes: number | null;
    league: Generated<number>;
    absent: Generated<string>;
    league_handicap: string | null;
    league_percent: number;
    league_max: number | null;
    league_cap: Rules['leagueCap'];
    divisions: string | null;
    tees: Rules['tees'];
    max_score: string | null;
    one_prize: string | null;
    entry_count: Generated<number>;
  };
  contests: Record<
    | 'tournament_id'
    | 'contest'
    | 'carry'
    | 'each_round'
    | 'by_division'
    | 'optional'
    | 'fee_cents'
    | 'added_cents',
    number
  > &
    Record<'name' | 'key' | 'kind', string> &
    Record<
      'format' | 'ties' | 'play' | 'team_per' | 'max_score' | 'rounds' | 'division' | 'pay' | 'note',
      string | null
    > &
    Record<'allowance' | 'team_best', number | null>;
  contest_entries: {
    tournament_id: number;
    player_id: number;
    contest: number;
    is_in: number | null;
    won: string | null;
  };
  rounds: {
    id: Generated<number>;
    tournament_id: number | null;
    number: number;
    course_id: number;
    played_on: string;
    dated: number;
    holes: number;
    nine: Nine | null;
    closed: number;
    void: Generated<number>;
    play: Play | null;
    pcc: number | null;
    allowance: number | null;
    card_count: Generated<number>;
    label: string | null;
  };
  tees: {
    id: Generated<number>;
    course_id: number | null;
    round_id: number | null;
    number: number;
    name: string | null;
    key: string;
    pars: string | null;
    par: number | null;
    stroke_indexes: string | null;
    yards: string | null;
    rating: number | null;
    slope: number | null;
    front_rating: number | null;
    front_slope: number | null;
    back_rating: number | null;
    back_slope: number | null;
  };
  holes: { hole: number };
  entries: CarriedColumns & {
    player_id: number;
    tournament_id: number;
    entered_by: number | null;
    status: EntryStatus | null;
    status_round: number | null;
    division: string | null;
    amateur: Generated<number>;
    index_copied: Generated<number>;
    won_playoff: Generated<number>;
  };
  hole_scores: {
    round_id: number;
    hole: number;
    player_id: number;
    strokes: number | null;
    shots: string | null;
  };
  cards: CarriedColumns & {
    round_id: number;
    player_id: number;
    tee: number | null;
    handicap_carried: 1 | null;
    league_handicap: number | null;
    /** A JSON list of the earlier scores over par, oldest first. */
    league_scores: string | null;
    sub_for: number | null;
    status: EntryStatus | null;
    total: number | null;
    total_out: number | null;
    total_in: number | null;
    statistics: string | null;
    points: number | null;
    match: string | null;
    side: string | null;
    seat: number | null;
    match_result: string | null;
    match_points: number | null;
    side_handicap: number | null;
    group_label: string | null;
    tee_time: string | null;
    start_hole: number | null;
  };
  deleted_scores: Omit<Tables['hole_scores'], 'round_id'> & { change_id: number };
  series: NameTable &
    Record<
      | 'from_date'
      | 'to_date'
      | 'match'
      | 'with_ids'
      | 'without_ids'
      | 'rounds'
      | 'contest_name'
      | 'division'
      | 'points'
      | 'pay',
      string | null
    > &
    Record<'rounds_of' | 'best' | 'least', number | null> & { sum: string; members_only: number };
  postings: Record<'tournament_id' | 'contest_number' | 'round_number' | 'series_id', number | null> & {
    id: Generated<number>;
    player_id: number;
    posted_on: string;
    posted_by: number;
    text: string;
    cents: number;
    purpose: 'fee' | 'prize' | null;
    contest_name: string | null;
  };
  card_totals: {
    player_id: number;
    round_id: number;
    holes_played: number;
    holes_scored: number;
    holes_left: number;
    strokes: number | null;
    to_par: number | null;
    packed: string;
    has_shots: number;
  };
  commands: { id: Generated<number>; at: string; kind: CommandKind; undoes: number | null; origin: number };
  column_answers: { command_id: number; header: string; answers: string };
  imports: {
    id: Generated<number>;
    command_id: number;
    round_id: number;
    file: string;
    sha256: string;
    scores: number;
    listed: number;
  };
  changes: Record<Locator, number | null> & {
    id: Generated<number>;
    command_id: number;
    import_id: number | null;
    subject: Subject;
    before: string | null;
    after: string | null;
  };
  notes: { id: Generated<number>; command_id: number; tournament_id: number | null; text: string };
  score_receipts: { id: string; outcome: 'stored' | 'unchanged' };
}
