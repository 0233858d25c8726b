import { Refusal } from '../../../refusal.js';
import { count } from '../../../words.js';
import { nameKey } from '../../scoring/names.js';
import { hasTotals } from '../cards.js';
import { remembering } from '../cell-values.js';
import type { Reading, Row, SheetRecord } from '../records/row.js';
import type { FileRound, GivenEntry } from '../score-file.js';
import { blankRound } from '../score-file.js';
import type { Sheet } from '../sheet.js';
import { faultNamesake } from './agree.js';
import { fill } from './fill.js';
import { type Place, Places } from './places.js';
import type { Survey } from './survey.js';

/** A round while it is being read, or the pars and the like that several rounds are to share. */
export interface Group {
  round: FileRound;
  /** That of its first record. */
  place: Place;
  firstRow: number;
  reading: Reading;
  /** The parts of each sheet that have rows of it. */
  sources: Map<Sheet, number>;
  /** The round of the same day in which its first player already had a card. */
  follows?: Group;
  /** The last hole that any row has. */
  lastHole: number;
  /** A row with scores, if it is no round since its rows do not say which they are of. */
  unplaced?: { row: Row; column: NonNullable<Place['lacks']> };
}

const MAX_ROUNDS_IN_A_FILE = 5000;

/** Sorts records into rounds. */
export class Grouping {
  readonly rounds: Group[] = [];
  /** By `setupKey`. */
  readonly setups = new Map<string, Group>();
  readonly entries = new Map<string, GivenEntry>();
  readonly places: Places;
  private readonly byKey = new Map<string, Group[]>();
  private readonly keyOf = remembering(nameKey);
  private last: { group: Group; place: Place } | undefined;

  constructor(survey: Survey) {
    this.places = new Places(survey);
  }

  readonly add = (record: SheetRecord): void => {
    const place = (record.isOfCardAbove && this.last?.place) || this.places.of(record);
    const isSetup =
      place.lacks || (record.name === undefined && (place.kind === 'day' || place.kind === 'casual'));
    const group =
      (record.isOfCardAbove && this.last?.group) ||
      (isSetup ? this.setupFor(record, place) : this.roundFor(record, place));
    if (record.name !== undefined) this.last = { group, place };
    const { row, given, firstHole = 0 } = record;
    if (!group.sources.has(row.table.sheet)) group.sources.set(row.table.sheet, place.part.id);
    if (place.lacks && hasScores(record)) group.unplaced ??= { row, column: place.lacks };
    if (row.table.layout === 'totals')
      noteTotal(group.round, record, given.total ?? (given.out ?? 0) + (given.in ?? 0));
    group.lastHole = Math.max(group.lastHole, firstHole);
    fill(group.round, this.entries, record, place);
  };

  /** What a row of pars is for: the rounds of its part of its sheet that agree with whatever else it says. */
  setupKey(sheet: Sheet, part: number, { tournament, year, number, date, course }: Partial<Place>): string {
    return [
      sheet.place,
      part,
      number,
      date,
      ...[tournament, year, course].map((name) => this.keyOf(name ?? '')),
    ].join('\n');
  }

  private setupFor(record: SheetRecord, place: Place): Group {
    const isByDay = place.kind === 'day' || place.kind === 'casual';
    const key = this.setupKey(
      record.row.table.sheet,
      place.part.id,
      isByDay ? place : { ...place, date: undefined, course: undefined },
    );
    const group = this.setups.get(key) ?? newGroup(record, place);
    this.setups.set(key, group);
    return group;
  }

  private roundFor(record: SheetRecord, place: Place): Group {
    const key = this.roundKey(record, place);
    const all = this.byKey.get(key) ?? [];
    const groups = place.kind === 'day' ? all.filter(({ round }) => this.isOn(round, record, place)) : all;
    const mayRepeat =
      place.kind === 'day' ||
      place.kind === 'casual' ||
      (place.kind === 'part' && place.date !== undefined && !record.row.table.isByHole);
    const { name } = record;
    const latest =
      mayRepeat && name ? groups.findLastIndex(({ round }) => round.cards.rowOf(name) !== undefined) : -1;
    const follows = groups[latest];
    const isAnother = follows && isAnotherCard(follows.round, record, place);
    if (isAnother) this.checkSecondCard(follows.round, record, place);
    const found = isAnother ? groups[latest + 1] : (follows ?? groups[0]);
    if (found) return found;
    const group = { ...newGroup(record, place), follows };
    if (
      this.rounds.push(group) > MAX_ROUNDS_IN_A_FILE &&
      place.kind !== 'casual' &&
      place.kind !== 'course'
    ) {
      throw new Refusal(
        `${record.row.place()}: The file is over the limit of ${count(MAX_ROUNDS_IN_A_FILE, 'round')}. Split it.`,
      );
    }
    all.push(group);
    this.byKey.set(key, all);
    return group;
  }

  /** A second card of the day is a second round, unless it shows itself to be a namesake's. */
  private checkSecondCard(round: FileRound, record: SheetRecord, place: Place): void {
    const { cards } = round;
    const { name = '', given, results = [], firstHole, row } = record;
    const player = cards.rowOf(name) ?? 0;
    const tees = [cards.details[player]?.tee, given.tee].map((tee) => this.keyOf(tee ?? ''));
    // The rows of an undated log are of any days, and those of --player are all one person's.
    const mayBeTwo = place.kind !== 'casual' || (place.date !== undefined && row.table.names.length > 0);
    const isOtherNine =
      firstHole === undefined &&
      results.some(Boolean) &&
      cards.grid.hasResults(player) &&
      !results.some((result, at) => result && cards.grid.get(player, at + 1));
    if (mayBeTwo && tees[0] === tees[1] && !isOtherNine && this.isOn(round, record, place))
      faultNamesake(record, cards, player);
  }

  private roundKey({ name = '' }: SheetRecord, place: Place): string {
    const { kind, tournament = '', year = '', number, date, course = '', label, tee, part } = place;
    if (kind === 'course') return `course ${this.keyOf(course)}`;
    if (kind === 'casual')
      return [nameKey(name), label, date, this.keyOf(course), this.keyOf(tee ?? '')].join('\n');
    const round =
      number !== undefined ? `round ${number}` : kind === 'day' ? `day ${date}` : `part ${part.id}`;
    return tournament || year ? `${this.keyOf(tournament)}\n${this.keyOf(year)}\n${round}` : round;
  }

  /** Whether a round of the record's day is on its course and holes, as far as both say. */
  private isOn(round: FileRound, { given }: SheetRecord, { course }: Place): boolean {
    const agree = (a: unknown, b: unknown): boolean => a === undefined || b === undefined || a === b;
    return (
      agree(round.course && this.keyOf(round.course), course && this.keyOf(course)) &&
      agree(round.nine, given.nine) &&
      agree(round.holes, given.holes)
    );
  }
}

function newGroup({ row }: SheetRecord, place: Place): Group {
  const round = blankRound(row.table.sheet.place);
  return { round, place, firstRow: row.number, reading: row.reading, sources: new Map(), lastHole: 0 };
}

function hasScores({ results, given }: SheetRecord): boolean {
  return results?.some(Boolean) || hasTotals(given);
}

/** Whether a record is of another card than the one that its player has in the round. */
function isAnotherCard({ cards }: FileRound, record: SheetRecord, { kind }: Place): boolean {
  const { name = '', results = [], firstHole, row } = record;
  const player = cards.rowOf(name) ?? 0;
  if (firstHole !== undefined) return cards.grid.get(player, firstHole) !== null;
  if (kind === 'casual' || !hasScores(record)) return kind === 'casual' && !row.table.isByHole;
  if (!results.some(Boolean) || !cards.grid.hasResults(player)) return cards.hasScores(player);
  // The same holes twice are one card, entered twice.
  return results.some((result, at) => result && result !== (cards.grid.get(player, at + 1) ?? result));
}

function noteTotal(round: FileRound, { row, columns }: SheetRecord, total: number): void {
  if (total === 0 || total >= (round.lowestTotal?.total ?? Number.POSITIVE_INFINITY)) return;
  const column = columns?.[0] ?? row.table.scores[0] ?? 0;
  round.lowestTotal = { total, place: row.place(column), heading: row.table.header.cells[column] ?? '' };
}
