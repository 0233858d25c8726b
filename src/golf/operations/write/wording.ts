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
  status_round: 'from round',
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
const YES_OR_NO = [
  'closed',
  'league',
  'amateur',
  'won_playoff',
  'carry',
  'each_round',
  'by_division',
  'members_only',
  'optional',
];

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

export function describeScore({ player, round, number, before, after }: ScoreChange): string {
  return `${player}, round ${round}, hole ${number}: ${describeResult(after)}, was ${describeResult(before)}`;
}

export type Shown = Value | boolean | undefined;

/** `handicap 12 (was 14)`. */
export function describeChange(label: string, before: Shown, after: Shown): string {
  const shown = (value: Shown): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? 'none');
  return `${label} ${shown(after)} (was ${shown(before)})`;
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
  if (YES_OR_NO.includes(column)) return Boolean(value);
  if (value === null) return null;
  if (column.endsWith('_cents')) return amountText(Number(value));
  if (['with_ids', 'without_ids', 'rounds_of'].includes(column))
    return list([JSON.parse(String(value))].flat().map((id) => nameIn(db, 'tournaments', id)));
  if (column === 'course_id') return nameIn(db, 'courses', value);
  if (column === 'merged_into' || column === 'sub_for') return nameIn(db, 'players', value);
  if (column === 'tee')
    return getRow(db, 'tees', { round_id: change.round_id, number: value })?.name ?? 'unnamed';
  return change.subject === 'tees' && column !== 'name' ? String(value).replace(/^\[(.*)\]$/, '$1') : value;
}

function describe(db: GolfDatabase, change: Change): string[] {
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
    if (column === 'void') return after?.void ? 'made void' : 'no longer void';
    if (column === 'statistics')
      return `putts, fairways, greens and penalties ${after?.statistics ? 'as counted' : 'cleared'}`;
    return describeChange(
      label,
      shownValue(db, change, column, before),
      shownValue(db, change, column, after),
    );
  });
  return (change.player_id !== null && parts.length > 0 ? [parts.join(', ')] : parts).map(
    (part) => `${place}: ${part}`,
  );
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
  return changes
    .filter((change) => change.subject === 'rounds' || !wholeRounds.has(change.round_id))
    .flatMap((change) => describe(db, change).map((text): Wording => [change.tournament_id, text]));
}
