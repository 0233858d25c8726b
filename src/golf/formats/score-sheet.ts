import { Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { sum } from '../scoring/arithmetic.js';
import { nameKey, parseName } from '../scoring/names.js';
import { parseResult, type Result, strokesOf } from '../scoring/result.js';
import {
  numberOf,
  parseHandicap,
  parseHole,
  parsePar,
  parseRating,
  parseRoundNumber,
  parseSlope,
  parseStatus,
  parseStrokeIndex,
} from '../scoring/values.js';
import { Cards } from './cards.js';
import { parseDate } from './date.js';
import { type ColumnName, type Columns, columnsOf, type Heading } from './header.js';
import { kindOfRow, type RowKind, unescapeText } from './labels.js';
import { type Faults, isEmpty, Row } from './row.js';
import type { FileEntry, FileRound, GivenDetails, GivenSetup, ReadOptions, ScoreFile } from './score-file.js';
import type { Sheet } from './sheet.js';

type Parsers<Values> = { [Name in keyof Values]-?: (text: string) => Values[Name] };
type RoundFacts = Pick<GivenSetup, 'course' | 'date' | 'rating' | 'slope' | 'closed'>;

const parseText = (text: string): string => parseName(unescapeText(text));
const unlessUnknown =
  <Value>(parse: (text: string) => Value) =>
  (text: string): Value | undefined =>
    /^(n\/?a|nh|none)$/i.test(text) ? undefined : parse(text);

function parseYes(text: string): boolean {
  if (/^(yes|y|true|x|1)$/i.test(text)) return true;
  if (/^(no|n|false|0)$/i.test(text)) return false;
  throw new Refusal(`${quote(text)} is neither yes nor no. Write one of those, or leave the cell empty.`);
}

const ROUND_FACTS: Parsers<RoundFacts> = {
  course: parseText,
  date: parseDate,
  rating: parseRating,
  slope: parseSlope,
  closed: parseYes,
};

const DETAILS: Parsers<GivenDetails> = {
  handicap: unlessUnknown(parseHandicap),
  index: unlessUnknown(parseHandicap),
  division: parseText,
  team: parseText,
  amateur: parseYes,
};

const BY_HOLE = {
  pars: { what: 'par', parse: parsePar },
  strokeIndexes: { what: 'stroke index', parse: parseStrokeIndex },
};

/** No hole is this short in yards or metres, and no score is this high. */
const SHORTEST_HOLE = 50;

/** Reads one sheet's rows into the rounds that they belong to. Players' details go into `file`. */
export class ScoreSheetReader {
  private readonly columns: Columns;
  /** For rows with no round: their setup is every round's default. */
  private readonly general: FileRound;
  private readonly numbered = new Map<number, FileRound>();
  private readonly wrongTotals: string[] = [];
  private firstScoresWithNoRound: Row | undefined;

  constructor(
    private readonly sheet: Sheet,
    private readonly heading: Heading,
    private readonly file: ScoreFile,
    private readonly faults: Faults,
    options: ReadOptions,
  ) {
    try {
      this.columns = columnsOf(heading);
    } catch (error) {
      throw error instanceof Refusal
        ? new Refusal(`${sheet.place}, row ${heading.row}: ${error.message}`)
        : error;
    }
    if (options.date) delete this.columns.at.date;
    if (options.course) delete this.columns.at.course;
    this.general = this.newRound();
  }

  read(): FileRound[] {
    const { sheet, heading, faults } = this;
    sheet.forEachRow((cells, number) => {
      if (number !== heading.row) this.readRow(new Row(cells, sheet.place, number, heading.cells, faults));
    });
    this.file.notes.push(...this.notes());
    return this.rounds();
  }

  private readRow(row: Row): void {
    const name = this.columns.name
      .map((column) => row.text(column))
      .join(' ')
      .trim();
    const kind = kindOfRow(name || (row.cells.find((cell) => cell !== '') ?? ''));
    const isUnderHeading = row.number > this.heading.row;
    if (kind === 'pars' || kind === 'strokeIndexes') {
      const isFilled = this.columns.holes.every((column) => row.text(column) !== '');
      if (isUnderHeading || isFilled) this.readCourseRow(row, kind);
    } else if (isUnderHeading && !kind && !this.isDecoration(row, name)) this.readPlayerRow(row, name);
  }

  /** A header repeated for a new page, a row of lengths, or a row with neither name nor scores. */
  private isDecoration(row: Row, name: string): boolean {
    const { holes, at } = this.columns;
    const cells = [...holes, at.strokes ?? at.score]
      .map((column) => row.text(column))
      .filter((text) => !isEmpty(text));
    if (isEmpty(name))
      return (
        cells.every((text) => numberOf(text) === 0 || !/\d|^([fgrbh]+|x|nr)$/i.test(text)) || isLengths(cells)
      );
    return isLengths(cells) || this.heading.cells.every((heading, column) => row.text(column) === heading);
  }

  private readCourseRow(row: Row, kind: Exclude<RowKind, 'other'>): void {
    const round = this.roundOf(row);
    for (const [at, column] of this.columns.holes.entries())
      this.readByHole(row, column, round, kind, at + 1);
  }

  private readByHole(
    row: Row,
    column: number | undefined,
    round: FileRound,
    kind: keyof typeof BY_HOLE,
    hole: number,
  ): void {
    row.read(column, (text) => {
      const { what, parse } = BY_HOLE[kind];
      const value = parse(text);
      const earlier = round[kind][hole - 1] ?? value;
      round[kind][hole - 1] = earlier;
      if (earlier === value) return;
      throw new Refusal(
        `The ${what} is ${value} here, but ${earlier} above. A round has one set of tees: keep one.`,
      );
    });
  }

  private readPlayerRow(row: Row, name: string): void {
    const { at, name: nameColumns } = this.columns;
    if (row.cells.slice(this.heading.cells.length).some((cell) => cell !== '')) {
      row.fault(
        undefined,
        'The row has more cells than the header. Put quotes round any cell that holds the separator.',
      );
      return;
    }
    const nameColumn = nameColumns.find((column) => !isEmpty(row.text(column)));
    if (nameColumn === undefined) {
      row.fault(nameColumns[0], "The row has scores but no name. Add the player's name.");
      return;
    }
    const round = this.roundOf(row);
    const player = row.read(nameColumn, () => round.cards.enter(unescapeText(name)));
    if (player === undefined) return;

    const key = round.cards.keys[player] ?? '';
    const entry: FileEntry = this.file.entries.get(key) ?? {};
    this.readAgreeing(row, DETAILS, entry, quote(name));
    const status = row.read(at.status, (text) =>
      /^(f|finished|playing|incomplete|active|ok)$/i.test(text)
        ? undefined
        : unlessUnknown(parseStatus)(text),
    );
    if (status) entry.status = { status, round };
    if (Object.keys(entry).length > 0) this.file.entries.set(key, entry);

    const results =
      this.heading.shape === 'long' ? this.readHole(row, round, player) : this.readCard(row, round, player);
    if (round === this.general && results.some(Boolean)) this.firstScoresWithNoRound ??= row;
  }

  private readHole(row: Row, round: FileRound, player: number): (Result | undefined)[] {
    const { at } = this.columns;
    const column = at.strokes ?? at.score;
    const hole = row.read(at.hole, (text) => (/^(out|in|total)$/i.test(text) ? undefined : parseHole(text)));
    if (isEmpty(row.text(at.hole)) && !isEmpty(row.text(column))) {
      row.fault(at.hole, 'The row has a score but no hole. Add its number.');
    }
    if (hole === undefined) return [];
    if (hole > 9) round.holes = 18;
    this.readByHole(row, at.par, round, 'pars', hole);
    this.readByHole(row, at.strokeIndex, round, 'strokeIndexes', hole);
    return [readResult(row, column, round.cards, player, hole)];
  }

  private readCard(row: Row, round: FileRound, player: number): (Result | undefined)[] {
    const { at, holes, isBackNine } = this.columns;
    const results = holes.map((column, hole) => readResult(row, column, round.cards, player, hole + 1));
    const stretches = [
      [at.out, results.slice(0, isBackNine ? 0 : 9)],
      [at.in, results.slice(isBackNine ? 0 : 9)],
      [at.total, results],
    ] as const;
    for (const [column, stretch] of stretches) {
      const written = numberOf(row.text(column));
      if (Number.isNaN(written) || stretch.length === 0 || stretch.includes('X')) continue;
      const added = sum(stretch.map((result) => strokesOf(result ?? null)));
      if (written === added) continue;
      this.wrongTotals.push(
        `${row.place(column)}: ${round.cards.names[player]} has ${written}, but the holes add up to ${added}. The holes count.`,
      );
    }
    return results;
  }

  private roundOf(row: Row): FileRound {
    const number = row.read(this.columns.at.round, parseRoundNumber);
    const round = number === undefined ? this.general : (this.numbered.get(number) ?? this.newRound(number));
    this.readAgreeing(row, ROUND_FACTS, round, 'The round');
    return round;
  }

  private newRound(number?: number): FileRound {
    const round: FileRound = { place: this.sheet.place, pars: [], strokeIndexes: [], cards: new Cards() };
    if (this.heading.shape === 'start sheet') round.namesOnly = true;
    if (number !== undefined) this.numbered.set(number, Object.assign(round, { number }));
    return round;
  }

  /** Reads values that several rows may repeat, but not contradict. */
  private readAgreeing<Name extends ColumnName>(
    row: Row,
    parsers: Record<Name, (text: string) => unknown>,
    known: Partial<Record<NoInfer<Name>, unknown>>,
    who: string,
  ): void {
    for (const name of Object.keys(parsers) as Name[]) {
      row.read(this.columns.at[name], (text) => {
        const value = parsers[name](text);
        if (value === undefined) return;
        known[name] ??= value;
        const [earlier, here] = [String(known[name]), String(value)];
        if (earlier === here || nameKey(earlier) === nameKey(here)) return;
        const override = name === 'date' || name === 'course' ? `, or give --${name}` : '';
        throw new Refusal(
          `${who} has ${name} ${quote(here)} here, but ${quote(earlier)} above. Make them agree${override}.`,
        );
      });
    }
  }

  private rounds(): FileRound[] {
    const { general } = this;
    const numbered = [...this.numbered].sort(([a], [b]) => a - b).map(([, round]) => round);
    const [first] = numbered;
    if (first) {
      this.firstScoresWithNoRound?.fault(
        this.columns.at.round,
        'The row has scores but no round. Add its number.',
      );
      for (const name of general.cards.names) first.cards.enter(name);
      for (const { status } of this.file.entries.values())
        if (status?.round === general) status.round = first;
      for (const round of numbered) inherit(round, general);
    }
    const rounds = first ? numbered : [general];
    for (const round of this.heading.shape === 'wide' ? rounds : []) {
      // Nine pars under eighteen columns are a nine-hole round beside longer ones.
      round.holes = round.pars.length === 9 ? 9 : this.columns.holes.length;
    }
    return rounds;
  }

  private notes(): string[] {
    const { ignored, isBackNine } = this.columns;
    const { place } = this.sheet;
    const notes = this.wrongTotals.slice(0, 20);
    if (this.wrongTotals.length > notes.length)
      notes.push(`${place}: More totals differ, ${this.wrongTotals.length} in all.`);
    if (ignored.length > 0) notes.push(`${place}: Ignored columns: ${list(ignored.map(quote), 10)}.`);
    if (isBackNine) notes.push(`${place}: Holes 10 to 18 are stored as holes 1 to 9.`);
    return notes;
  }
}

/** Gives a round whatever it lacks of another's setup. */
export function inherit(
  round: FileRound,
  { place, number, cards, holes, pars, strokeIndexes, ...facts }: FileRound,
): void {
  Object.assign(round, { ...facts, ...round });
  if (round.pars.length > 0 && round.pars.join() !== pars.join() && pars.length > 0) return;
  if (round.pars.length === 0) round.pars = pars;
  if (round.strokeIndexes.length === 0) round.strokeIndexes = strokeIndexes;
}

function isLengths(cells: readonly string[]): boolean {
  return cells.length >= 9 && cells.every((text) => Number.parseFloat(text) >= SHORTEST_HOLE);
}

function readResult(
  row: Row,
  column: number | undefined,
  cards: Cards,
  player: number,
  hole: number,
): Result | undefined {
  return row.read(column, (text) => {
    if (/^0([.,]0+)?$/.test(text)) return undefined;
    const result = parseResult(text);
    cards.record(player, hole, cards.grid.idOf(result));
    return result;
  });
}
