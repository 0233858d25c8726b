import { Refusal } from '../../refusal.js';
import { count, list, quote } from '../../words.js';
import type { Totals } from '../scoring/cards/card.js';
import { describeResult, type Result } from '../scoring/cards/result.js';
import { ResultGrid } from '../scoring/cards/result-grid.js';
import type { GivenStatistics } from '../scoring/cards/statistics.js';
import { nameKey, parseName } from '../scoring/names.js';
import { type EntryStatus, MAX_PLAYERS } from '../scoring/values.js';
import type { MarkedCell } from './contest-cells.js';
import { explaining } from './tables/explanations.js';

/** What a file says about a player in one round, beside their holes. */
export interface GivenCard extends GivenStatistics {
  /** The card's name then ends with it, which keeps two members of one name apart. */
  memberId?: string;
  tee?: string | null;
  /** `null`, here, for the league's and for the team, says that the card has none, and is not to take an earlier card's. */
  handicap?: number | null;
  index?: number;
  playingHandicap?: number;
  /** That those three were not given for this round, and so do not override a league's. */
  isCarried?: boolean;
  /** The one that its league worked out. */
  leagueHandicap?: number | null;
  team?: string | null;
  status?: EntryStatus;
  /** The name of the regular whose place they take. */
  subFor?: string;
  match?: string;
  /** The match's, on a winner's row. */
  result?: string;
  matchPoints?: number;
  /** A label that partners share, where their team does not tell them from others. */
  side?: string;
  sideHandicap?: number;
  group?: string;
  time?: string;
  startHole?: number;
  /** Its cells in the columns that may be contests'. */
  marks?: readonly MarkedCell[];
  /** These four are given only for a card with no holes. */
  total?: number;
  out?: number;
  in?: number;
  points?: number;
  /** The file's own net score, and its points beside holes, which are evidence and never stored. */
  net?: number;
  statedPoints?: number;
  /** The file's own total, where the holes add up to `net` instead. */
  gross?: number;
}

/** A substitute plays for the regular's team, whatever their row says. */
export const ownTeamIn = (card: GivenCard | undefined): GivenCard['team'] =>
  card?.subFor ? undefined : card?.team;

export const hasTotals = (card: Pick<GivenCard, keyof Totals> | undefined): boolean =>
  (card?.total ?? card?.out ?? card?.in ?? card?.points) !== undefined;

/** V8 copies a shorter part of a string. */
const SHORTEST_SLICE = 13;

/** The players that a file gives for one round, in its order, with their results. */
export class Cards {
  readonly names: string[] = [];
  readonly keys: string[] = [];
  /** By row, for those that have any. */
  readonly details: (GivenCard | undefined)[] = [];
  /** By row, where the player is first named in their sheet. */
  readonly lines: number[] = [];
  readonly grid = new ResultGrid();
  private readonly rows = new Map<string, number>();
  private readonly otherSpellings = new Map<number, Set<string>>();

  /** The player's row, which is added if they are new. */
  enter(spelling: string, line?: number): number {
    const name = parseName(spelling);
    const key = nameKey(name);
    const row = this.rows.get(key);
    if (row !== undefined) {
      if (name !== this.names[row]) {
        this.otherSpellings.set(row, (this.otherSpellings.get(row) ?? new Set<string>()).add(name));
      }
      return row;
    }
    if (this.names.length === MAX_PLAYERS)
      throw new Refusal(`The round is over the limit of ${count(MAX_PLAYERS, 'player')}. Split the field.`);
    this.rows.set(key, this.names.length);
    this.keys.push(key);
    if (line !== undefined) this.lines[this.names.length] = line;
    // A name that is a slice of its file's text would keep all that text in memory.
    return this.names.push(name.length < SHORTEST_SLICE ? name : Buffer.from(name).toString()) - 1;
  }

  rowOf(name: string): number | undefined {
    return this.rows.get(nameKey(name));
  }

  hasScores(row: number): boolean {
    return hasTotals(this.details[row]) || this.grid.hasResults(row);
  }

  /** The same cards, or some of them, but for what `change` gives. Rows that come to one name are joined. */
  copy(
    change: (row: number) => { name?: string; results?: (Result | null)[]; details?: GivenCard },
    rows: Iterable<number> = this.names.keys(),
  ): Cards {
    const copy = new Cards();
    for (const row of rows) {
      const {
        name = this.names[row] ?? '',
        results = this.grid.card(row, 18),
        details = this.details[row],
      } = change(row);
      const { length } = copy.names;
      const to = copy.enter(name, this.lines[row]);
      const why =
        to < length &&
        whyTwoPeople(name, copy.asRow(to), { card: details ?? {}, scores: scoresOf(details, results) });
      if (why) throw new Refusal(why, { advice: [GIVE_IDS] });
      copy.add(to, details, results);
    }
    return copy;
  }

  /** A player's card so far, to hold another row of their name against. */
  asRow(row: number): NamedRow {
    const card = this.details[row] ?? {};
    return { card, scores: scoresOf(card, this.grid.card(row, 18)) };
  }

  /** Joins another row's details and results to a player's. */
  add(row: number, details: GivenCard | undefined, results: readonly (Result | null)[]): void {
    const known = Object.entries(this.details[row] ?? {}).filter(([, value]) => value !== undefined);
    const marks = joinedMarks(this.details[row], details);
    if (details) this.details[row] = { ...details, ...Object.fromEntries(known), ...marks };
    for (const [at, result] of results.entries())
      if (result) this.record(row, at + 1, this.grid.idOf(result));
  }

  /** Records a result by its id in the grid. The same one may come twice, but not two that differ. */
  record(row: number, hole: number, id: number): void {
    if (!this.grid.record(row, hole, id)) throw new Refusal(this.twoResults(row, hole, id));
  }

  /** Why a result cannot go on a hole that has another. */
  twoResults(row: number, hole: number, id: number): string {
    const spellings = [this.names[row] ?? '', ...(this.otherSpellings.get(row) ?? [])].map(quote);
    const who = spellings.length > 1 ? `${list(spellings)} are one player, who` : spellings[0];
    const [first, second] = [this.grid.get(row, hole), this.grid.resultOf(id)].map(describeResult);
    return `${who} has two results for hole ${hole}: ${first} and ${second}. Remove one, or give two players different names, or each a Member ID.`;
  }
}

/** The cells of two rows of one card, but for those that repeat another. */
export function joinedMarks(...cards: (Pick<GivenCard, 'marks'> | undefined)[]): Pick<GivenCard, 'marks'> {
  const all = cards.flatMap((card) => card?.marks ?? []);
  const isNew = ({ column, isIn, wins }: MarkedCell, at: number): boolean =>
    wins.length > 0 || at === all.findIndex((other) => other.column === column && other.isIn === isIn);
  return all.length > 0 ? { marks: all.filter(isNew) } : {};
}

// Two rows of one name may be one card written twice, or two people.

export const IF_TWO_PEOPLE = 'If they are two people, tell them apart with a Member ID column.';
export const GIVE_IDS = explaining(undefined, 'Member ID');

export interface NamedRow {
  card: GivenCard;
  /** Whether it has a total, points or all of its holes; some of its holes; or nothing. */
  scores: 'whole' | 'part' | 'none';
}

const HANDICAPS = { handicap: 'handicap', index: 'index', playingHandicap: 'playing handicap' } as const;

/** Why two rows of one name, on one day, course and tee, cannot be taken for one person. */
export function whyTwoPeople(name: string, one: NamedRow, other: NamedRow): string | undefined {
  const has = (what: string): string => `${quote(name)} has ${what}. ${IF_TWO_PEOPLE} If not, mend one row.`;
  for (const kind of ['handicap', 'index', 'playingHandicap'] as const) {
    const [first, second] = [one.card[kind], other.card[kind]];
    if (first !== undefined && second !== undefined && first !== second)
      return has(`${HANDICAPS[kind]} ${first ?? 'none'} in one row, and ${second ?? 'none'} in another`);
  }
  const [scored, { card, scores }] = one.scores === 'whole' ? [one, other] : [other, one];
  const isInItsPlace = scored.scores === 'whole' && scores === 'none' && card.status && !scored.card.status;
  return isInItsPlace ? has(`a score in one row, and the status ${card.status} in another`) : undefined;
}

export function scoresOf(card: GivenCard | undefined, results: readonly unknown[]): NamedRow['scores'] {
  const holes = results.filter(Boolean).length;
  return hasTotals(card) || holes === 9 || holes === 18 ? 'whole' : holes > 0 ? 'part' : 'none';
}
