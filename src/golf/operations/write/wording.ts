import { list, quote } from '../../../words.js';
import { amountText } from '../../scoring/amount.js';
import { describeResult } from '../../scoring/cards/result.js';
import type { Change } from '../../store/changes.js';
import type { GolfDatabase } from '../../store/database.js';
import type { ScoreChange } from '../../store/history.js';
import { getRow, type Row, type Value } from '../../store/rows.js';
import type { Subject } from '../../store/schema.js';

// The journal's rows, in a golfer's words.

export type Wording = [tournamentId: number | null, text: string];

/** A column is called by its own words, unless it is here. One with `null` only serves another. */
const LABELS: Record<string, string | null> = {
  cut_after: 'cut after round',
  course_id: 'course',
  played_on: 'date',
  status_round: 'status from round',
  handicap_index: 'index',
  member_id: 'member ID',
  pcc: 'PCC',
  total_out: 'out',
  total_in: 'in',
  won_playoff: 'playoff',
  merged_into: 'merged into',
  match_result: 'result',
  group_label: 'group',
  sub_for: 'substitute for',
  from_date: 'from',
  to_date: 'to',
  with_ids: 'with',
  without_ids: 'without',
  rounds_of: 'tournament',
  contest_name: 'contest',
  left_on: 'left',
  max_score: 'maximum score',
  team_best: 'best scores of a team',
  team_per: 'teams counted by the',
  pay: 'prizes',
  fee_cents: 'fee',
  added_cents: 'added money',
  seat: null,
  handicap_carried: null,
  index_copied: null,
  league_scores: null,
  key: null,
  dated: null,
  entered_by: null,
};

/** How a yes or a no is said, by its label. */
const YES_OR_NO: Record<string, [yes: string, no: string]> = {
  closed: ['closed', 'reopened'],
  void: ['made void', 'no longer void'],
  league: ['a league', 'no longer a league'],
  amateur: ['an amateur', 'no longer an amateur'],
  playoff: ['won the playoff', 'no longer the winner of the playoff'],
  carry: ['ties carry over', 'ties no longer carry over'],
  'each round': ['played in each round', 'no longer played in each round'],
  'by division': ['by division', 'no longer by division'],
  'members only': ['for members only', 'no longer for members only'],
  optional: ['optional', 'no longer optional'],
};

const STATUS_WORDS: Record<string, string> = { incomplete: 'no return', cut: 'missed the cut' };

/** What it is called when a row comes, and when it goes. */
const ARRIVALS: Partial<Record<Subject, [comes: string, goes: string]>> = {
  tournaments: ['created', 'removed'],
  members: ['now a member', 'no longer a member'],
  rounds: ['opened', 'removed'],
  tees: ['added', 'removed'],
  contests: ['added', 'removed'],
  series: ['added', 'removed'],
  entries: ['entered', 'no longer entered'],
};

export const labelOf = (column: string): string | null =>
  column in LABELS ? (LABELS[column] ?? null) : column.replaceAll('_', ' ');

/** `84, was 85`. A first score says nothing of what was there. */
export function describeScoring(before: string | null, after: string | null): string {
  return before === null ? String(after) : `${after ?? 'cleared'}, was ${before}`;
}

type Scored = ScoreChange & { id: number };

/** Whether a hole was filled in or cleared along with its neighbour. An undo goes backwards. */
function runsOn(last: Scored, next: Scored): boolean {
  return (
    Math.abs(next.hole - last.hole) === 1 &&
    (['id', 'player', 'round'] as const).every((key) => next[key] === last[key]) &&
    (['before', 'after'] as const).some((key) => next[key] === null && last[key] === null)
  );
}

function describeRun<Score extends Scored>(run: Score[]): (Score & { text: string })[] {
  const [first] = run.sort((one, other) => one.hole - other.hole);
  if (!first) return [];
  const results = (key: 'before' | 'after'): string | null =>
    first[key] && run.map((each) => describeResult(each[key])).join(' ');
  const holes = run.length > 1 ? `holes ${first.number} to ${run.at(-1)?.number}` : `hole ${first.number}`;
  const scoring = describeScoring(results('before'), results('after'));
  return [{ ...first, text: `${first.player}, round ${first.round}, ${holes}: ${scoring}` }];
}

/** A line for each hole that was corrected, and one for holes that were filled in or cleared together. */
export function* describeScores<Score extends Scored>(
  changes: Iterable<Score>,
): Generator<Score & { text: string }> {
  const run: Score[] = [];
  for (const change of changes) {
    const last = run.at(-1);
    if (last && !runsOn(last, change)) yield* describeRun(run.splice(0));
    run.push(change);
  }
  yield* describeRun(run);
}

export type Shown = Value | boolean | undefined;

/** `handicap 12 (was 14)`, `handicap 12`, `no team (was Owls)`, `reopened` or `no return`. */
export function describeChange(label: string, before: Shown, after: Shown): string {
  if (typeof after === 'boolean')
    return YES_OR_NO[label]?.[after ? 0 : 1] ?? `${after ? '' : 'not '}${label}`;
  const shown = (value: Shown): string =>
    typeof value === 'number' && value < 0 && /handicap|index/.test(label) ? `+${-value}` : String(value);
  const was = (before ?? null) === null ? '' : ` (was ${shown(before)})`;
  if (label === 'status') return `${after ?? 'reinstated'}${was}`;
  return (after ?? null) === null ? `no ${label}${was}` : `${label} ${shown(after)}${was}`;
}

/** `no return`, or `withdrawn in round 2`. */
export function describeStatus(status: string | null, round: number | null = null): string | null {
  return status && `${STATUS_WORDS[status] ?? status}${round === null ? '' : ` in round ${round}`}`;
}

/** The columns in which two states of a row differ. With no row, a column is `null`. */
export function changedColumns({ before, after }: Pick<Change, 'before' | 'after'>): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (column) => (before?.[column] ?? null) !== (after?.[column] ?? null),
  );
}

/** Whose row a change was to: `Ann, round 2`, `Round 1, Red tee`, `Rules`. */
export function describePlace(db: GolfDatabase, change: Change): string {
  const row = change.after ?? change.before ?? {};
  const round =
    getRow(db, 'rounds', { id: change.round_id }) ?? (change.subject === 'rounds' ? row : undefined);
  if (change.subject === 'series') return `Series ${quote(String(row.name))}`;
  if (change.subject === 'contests') return `Contest ${quote(String(row.name))}`;
  if (change.player_id !== null) {
    const hole = change.hole && `, hole ${change.hole + (round?.nine === 'back' ? 9 : 0)}`;
    const inRound =
      round && (round.tournament_id === null ? `, ${round.played_on}` : `, round ${round.number}`);
    return `${nameIn(db, 'players', change.player_id)}${inRound ?? ''}${hole ?? ''}`;
  }
  if (change.subject === 'tournaments') {
    return change.before && change.after && !changedColumns(change).includes('name')
      ? 'Rules'
      : `Tournament ${quote(String(row.name))}`;
  }
  const courseId = row.course_id ?? change.row_id;
  const owner = round ? describeRound(round) : `Course ${quote(nameIn(db, 'courses', courseId))}`;
  return change.subject === 'tees' && row.name ? `${owner}, ${row.name} tee` : owner;
}

function describeRound(round: Row): string {
  return round.tournament_id === null ? `The casual round of ${round.played_on}` : `Round ${round.number}`;
}

function nameIn(db: GolfDatabase, table: 'players' | 'courses' | 'tournaments', id: Value): string {
  return String(getRow(db, table, { id })?.name ?? 'one that is deleted');
}

function shownValue(db: GolfDatabase, change: Change, column: string, row: Row | null): Shown {
  const value = row?.[column] ?? null;
  if ((labelOf(column) ?? '') in YES_OR_NO) return Boolean(value);
  if (value === null) return null;
  if (column === 'status') return describeStatus(String(value));
  if (column.endsWith('_cents')) return value === 0 ? null : amountText(Number(value));
  if (['with_ids', 'without_ids', 'rounds_of'].includes(column))
    return list([JSON.parse(String(value))].flat().map((id) => nameIn(db, 'tournaments', id)));
  if (column === 'course_id') return nameIn(db, 'courses', value);
  if (column === 'merged_into' || column === 'sub_for') return nameIn(db, 'players', value);
  if (column === 'tee')
    return getRow(db, 'tees', { round_id: change.round_id, number: value })?.name ?? 'unnamed';
  return change.subject === 'tees' && column !== 'name' ? String(value).replace(/^\[(.*)\]$/, '$1') : value;
}

/** What `isNew` had before is only a default, and goes unsaid. */
function describe(db: GolfDatabase, change: Change, isNew: boolean): string[] {
  const { subject, before, after } = change;
  const place = describePlace(db, change);
  if (subject === 'postings') {
    const { text, cents } = after ?? before ?? {};
    return before && after
      ? []
      : [`${place}: ${amountText(Number(cents))} ${after ? 'posted' : 'taken back'} (${text})`];
  }
  if (subject === 'contest_entries') return describeMark(db, change).map((text) => `${place}: ${text}`);
  const arrival = ARRIVALS[subject];
  if (arrival && (!before || !after)) return [`${place}: ${arrival[after ? 0 : 1]}`];
  const columns = changedColumns(change);
  const parts = columns.flatMap((column) => {
    const label = labelOf(column);
    if (label === null || (column === 'par' && columns.includes('pars'))) return [];
    if (column === 'status_round' && columns.includes('status')) return [];
    if (column === 'statistics')
      return `putts, fairways, greens and penalties ${after?.statistics ? 'as counted' : 'cleared'}`;
    return describeChange(
      label,
      isNew ? null : shownValue(db, change, column, before),
      shownValue(db, change, column, after),
    );
  });
  const lines = (change.player_id !== null || isNew) && parts.length > 0 ? [parts.join(', ')] : parts;
  return lines.map((line) => `${place}: ${line}`);
}

/** Nothing for a contest that has gone, and taken its entrants with it. */
function describeMark(db: GolfDatabase, change: Change): string[] {
  const contest = getRow(db, 'contests', { tournament_id: change.tournament_id, contest: change.row_id });
  if (!contest) return [];
  const [name, { before, after }] = [quote(String(contest.name)), change];
  return changedColumns(change).map((column) => {
    if (column === 'is_in') return `${(after?.is_in ?? !contest.optional) ? 'in' : 'out of'} ${name}`;
    return `${String(after?.won ?? '').length >= String(before?.won ?? '').length ? 'won' : 'no longer the winner of'} ${name}`;
  });
}

/** A round that comes or goes takes its tees and cards with it, unmentioned. */
export function describeChanges(db: GolfDatabase, changes: readonly Change[]): Wording[] {
  const whole = changes.filter(({ subject, before, after }) => subject === 'rounds' && (!before || !after));
  const wholeRounds = new Set(whole.map((change) => change.round_id));
  const rowOf = ({ subject, tournament_id, round_id, player_id, row_id }: Change): string =>
    [subject, tournament_id, round_id, player_id, row_id].join();
  const newRows = new Set(changes.filter(({ before }) => !before).map(rowOf));
  return changes
    .filter((change) => change.subject === 'rounds' || !wholeRounds.has(change.round_id))
    .flatMap((change) =>
      describe(db, change, newRows.has(rowOf(change))).map((text): Wording => [change.tournament_id, text]),
    );
}
