import type { TextFile } from '../../files/text-file.js';
import { MalformedFile, Refusal } from '../../refusal.js';
import { count, quote } from '../../words.js';
import { MAX_STROKES, parseResult } from '../scoring/cards/result.js';
import { MAX_NAME_LENGTH, parseName } from '../scoring/names.js';
import { parseHole, parsePar } from '../scoring/values.js';
import { Cards } from './cards.js';
import { Interner } from './interner.js';
import { COLON, isSpace, NEWLINE, Runs } from './runs.js';

export interface CourseFile {
  course: string;
  pars: number[];
  cards: Cards;
}

const UNUSUAL_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
/** Far longer than any entry or course name, so that a file with no spaces cannot fill the memory. */
const MAX_WORD_LENGTH = 10_000;

/** Reads a course's name, its pars, then `name:hole:shots` entries in any order. */
export function parseCourseFile(text: TextFile, onProgress?: (share: number) => void): CourseFile {
  const parser = new Parser();
  try {
    for (const bytes of wholeWords(text.chunks(onProgress))) parser.read(bytes);
    return parser.finish();
  } catch (error) {
    if (!(error instanceof Refusal) || error.constructor !== Refusal) throw error;
    throw new MalformedFile(text.file.path, parser.line, error.message);
  }
}

/** The text as UTF-8, in pieces that end with a line or, failing that, with a word. */
function* wholeWords(chunks: Iterable<string>): Generator<Buffer> {
  let rest = '';
  for (const chunk of chunks) {
    const text = rest + chunk.replace(UNUSUAL_SPACES, ' ');
    const end = text.lastIndexOf('\n') + 1 || Math.max(text.lastIndexOf(' '), text.lastIndexOf('\t')) + 1;
    yield Buffer.from(text.slice(0, end));
    rest = text.slice(end);
    if (rest.length > MAX_WORD_LENGTH && !/[ \t]/.test(rest)) {
      throw new Refusal(
        `${quote(rest)} is too long. The limits are ${MAX_NAME_LENGTH} characters for a name and ` +
          `${MAX_STROKES} strokes on a hole, with a space between entries.`,
      );
    }
  }
  yield Buffer.from(`${rest}\n`);
}

class Parser {
  line = 1;
  private course: string | undefined;
  private readonly pars: number[] = [];
  private parsLine = 1;
  private hasEntries = false;
  private readonly cards = new Cards();
  private readonly runs = new Runs();
  private readonly rows = new Interner((name) => this.cards.enter(name));
  private readonly holes = new Interner((hole) => parseHole(hole, this.pars.length));
  private readonly results = new Interner((result) => this.cards.grid.idOf(parseResult(result)));

  /** Reads bytes that end in white space. */
  read(bytes: Buffer): void {
    const { runs } = this;
    runs.cut(this.course === undefined ? bytes.subarray(this.readCourseName(bytes)) : bytes);
    for (let first = 0, last = 0, expected = 0; first < runs.count; first = ++last) {
      if (first >= expected) expected = this.rows.expect(runs, first);
      let isWhole = !runs.isEmpty(first);
      while (runs.after(last) === COLON) isWhole = !runs.isEmpty(++last) && isWhole;
      if (isWhole && last === first + 2) this.readEntry(first);
      else if (isWhole || last > first) this.readOtherWord(runs.text(first, last));
      if (runs.after(last) === NEWLINE) this.line++;
    }
  }

  finish(): CourseFile {
    if (this.course === undefined) {
      this.line = 1;
      throw new Refusal("The file is empty. It needs the course's name, then the par of each hole.");
    }
    this.checkPars();
    return { course: this.course, pars: this.pars, cards: this.cards };
  }

  /** Returns where the name ends. */
  private readCourseName(bytes: Buffer): number {
    let start = 0;
    for (; isSpace(bytes[start] ?? 0); start++) if (bytes[start] === NEWLINE) this.line++;
    if (start === bytes.length) return start;
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    const name = bytes.toString('utf8', start, end).replaceAll('\t', ' ');
    if (/(^| )\d( +\d){8}|\S:\d+:\S/.test(name)) {
      throw new Refusal("The first line must hold the course's name alone. The pars follow on the next.");
    }
    this.course = parseName(name);
    this.parsLine = this.line;
    return end;
  }

  private readEntry(first: number): void {
    const { runs } = this;
    if (!this.hasEntries) this.checkPars();
    this.hasEntries = true;
    const row = this.rows.lookUp(runs, first);
    let hole: number;
    let result: number;
    try {
      hole = this.holes.lookUp(runs, first + 1);
      result = this.results.lookUp(runs, first + 2);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(`In ${quote(runs.text(first, first + 2))}, ${error.message}`);
    }
    this.cards.record(row, hole, result);
  }

  private readOtherWord(word: string): void {
    const followsPars = this.pars.length === 9 || this.pars.length === 18;
    if (this.hasEntries || word.includes(':') || (followsPars && !/^\d+$/.test(word))) {
      throw new Refusal(
        `${quote(word)} is not an entry. Write name:hole:shots, as in Ann_Lee:1:fggh, with _ for a space in a name.`,
      );
    }
    if (this.pars.length === 0 && !/^\p{Nd}/u.test(word)) {
      throw new Refusal(
        `${quote(word)} stands where the pars should. A course file has the course's name, then its pars; ` +
          'a spreadsheet has a header row with Name and the holes 1, 2, 3 and so on.',
      );
    }
    this.parsLine = this.line;
    if (this.pars.push(parsePar(word)) > 18) this.checkPars();
  }

  private checkPars(): void {
    const { length } = this.pars;
    if (length === 9 || length === 18) return;
    this.line = this.parsLine;
    const found = length > 18 ? 'more than 18 pars' : count(length, 'par');
    throw new Refusal(`The course has ${found}. Give 18, or 9, after its name.`);
  }
}
