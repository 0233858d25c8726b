import { notice } from '../../advice.js';
import { quote } from '../../words.js';
import type { Result } from '../scoring/result.js';
import { numberOf, parseHole, parseTotalPar } from '../scoring/values.js';
import { isEmpty, isEmptyOrZero, isErrorValue, unescapeText } from './cell-text.js';
import {
  CARD_DETAILS,
  ENTRY_DETAILS,
  readAgreeing,
  remembering,
  resultIn,
  statusIn,
  TOTALS,
  unlessZero,
} from './cell-values.js';
import { labelOf } from './labels.js';
import { Row, type Table } from './row.js';
import { kindOf, type Misplaced, nameIn } from './row-kind.js';
import type { FileRound, GivenCard, GivenEntry, GivenTee, ScoreFile } from './score-file.js';
import type { Sheet } from './sheet.js';
import { SheetNotes } from './sheet-notes.js';
import { type ByHole, readByHole, SheetRounds } from './sheet-rounds.js';

const PROBLEMS: Record<Misplaced | 'too long' | 'no name' | 'no hole', string> = {
  'second header': 'This header has other columns than the first. Keep one table on a sheet.',
  'misplaced scores': 'The row has scores, but stands above the header. Move the header to the top.',
  'too long': 'The row has more cells than the header. Put quotes round any cell that holds the separator.',
  'no name': "The row has scores but no name. Add the player's name.",
  'no hole': 'The row has a score but no hole. Add its number.',
};

/** Whose scores a row holds: `player` is their row among the round's cards. */
interface Owner {
  round: FileRound;
  player: number;
}

/** Reads one sheet's rows into a file's rounds, entries and notes. */
export class ScoreSheetReader {
  private readonly rounds: SheetRounds;
  private readonly notes: SheetNotes;
  private readonly resultIn = remembering(resultIn);

  constructor(
    private readonly table: Table,
    private readonly file: ScoreFile,
  ) {
    this.rounds = new SheetRounds(table, file);
    this.notes = new SheetNotes(table);
  }

  read(sheet: Sheet): void {
    sheet.forEachRow((cells, number) => {
      if (number === this.table.header.row || !cells.some(Boolean)) return;
      this.readRow(new Row(this.table, number, cells));
    });
    this.rounds.finish();
    this.file.notices.push(...this.notes.all().map((text) => notice(text)));
  }

  private readRow(row: Row): void {
    const name = nameIn(row);
    const kind = kindOf(row, name);
    if (kind === 'player') this.readPlayerRow(row, name);
    else if (kind === 'pars' || kind === 'strokeIndexes') this.readCourseRow(row, kind);
    else if (kind === 'other') this.notes.skip(row, name);
    else if (kind !== 'nothing') row.fault(undefined, PROBLEMS[kind]);
  }

  private readCourseRow({ table, number, cells }: Row, kind: ByHole): void {
    // The label may stand under Round or Course, and is then no value of that column.
    const label = cells.findIndex((text) => labelOf(text) === kind);
    const row = new Row(table, number, cells.with(label, ''));
    const round = this.rounds.of(row);
    const tee = this.rounds.teeOf(row, round);
    if (table.header.shape === 'long') {
      this.readHoleSetup(row, round, tee);
    } else {
      for (const [at, column] of table.columns.results.entries()) {
        readByHole(row, column, tee, kind, at + 1);
      }
      if (kind === 'pars' && tee.pars.length === 0)
        tee.par = row.read(table.columns.at.total, unlessZero(parseTotalPar));
    }
  }

  private readPlayerRow(row: Row, name: string): void {
    const owner = this.ownerOf(row, name);
    if (!owner) return;
    this.notes.findUnheadedCells(row);
    const tee = this.rounds.teeOf(row, owner.round);
    const card = this.readDetails(row, owner);
    const results =
      this.table.header.shape === 'long' ? this.readHole(row, owner, tee) : this.readCard(row, owner, card);
    if (Object.keys(card).length > 0) owner.round.cards.details[owner.player] = card;
    if (results.some(Boolean)) this.rounds.noteScores(row, owner.round);
  }

  private ownerOf(row: Row, name: string): Owner | undefined {
    const { header, columns } = this.table;
    if (row.cells.slice(header.cells.length).some(Boolean)) return row.fault(undefined, PROBLEMS['too long']);
    if (name === '') return row.fault(columns.name[0], PROBLEMS['no name']);
    const round = this.rounds.of(row);
    const filled = columns.name.filter((column) => !isEmpty(row.text(column)));
    const column = filled.find((column) => isErrorValue(row.text(column))) ?? filled[0];
    return row.read(column, () => ({ round, player: round.cards.enter(unescapeText(name)) }));
  }

  private readDetails(row: Row, { round, player }: Owner): GivenCard {
    const { keys, names, details } = round.cards;
    const key = keys[player] ?? '';
    const whose = (): string => quote(names[player] ?? '');
    const entry: GivenEntry = this.file.entries.get(key) ?? {};
    readAgreeing(row, ENTRY_DETAILS, entry, whose);
    if (Object.keys(entry).length > 0) this.file.entries.set(key, entry);
    const card = details[player] ?? {};
    readAgreeing(row, CARD_DETAILS, card, whose);
    const status = row.read(this.table.columns.at.status, statusIn);
    if (status) card.status = status;
    return card;
  }

  private readCard(row: Row, owner: Owner, card: GivenCard): (Result | null)[] {
    const results = this.table.columns.results.map((column, at) =>
      this.readResult(row, column, owner, at + 1),
    );
    const net = numberOf(row.text(this.table.columns.at.net));
    if (net > 0) card.net = net;
    if (!results.some(Boolean)) readAgreeing(row, TOTALS, card, () => 'The card');
    this.notes.checkTotals(row, owner.round.cards.names[owner.player] ?? '', results);
    return results;
  }

  private readHole(row: Row, owner: Owner, tee: GivenTee): (Result | null)[] {
    const { at, results } = this.table.columns;
    const hole = this.readHoleSetup(row, owner.round, tee);
    if (hole !== undefined) return results.map((column) => this.readResult(row, column, owner, hole));
    if (isEmpty(row.text(at.hole)) && !isEmptyOrZero(row.text(results[0]))) {
      row.fault(at.hole, PROBLEMS['no hole']);
    }
    return [];
  }

  /** Reads what a long sheet's row says of its hole, and returns the hole's number. */
  private readHoleSetup(row: Row, round: FileRound, tee: GivenTee): number | undefined {
    const { at } = this.table.columns;
    const hole = row.read(at.hole, (text) => (/^(out|in|total)$/i.test(text) ? undefined : parseHole(text)));
    if (hole === undefined) return undefined;
    if (hole > 9) round.holes = 18;
    readByHole(row, at.par, tee, 'pars', hole);
    readByHole(row, at.strokeIndex, tee, 'strokeIndexes', hole);
    return hole;
  }

  private readResult(row: Row, column: number, { round, player }: Owner, hole: number): Result | null {
    const read = row.read(column, (text) => {
      const result = this.resultIn(text);
      if (result) round.cards.record(player, hole, round.cards.grid.idOf(result));
      return result;
    });
    return read ?? null;
  }
}
