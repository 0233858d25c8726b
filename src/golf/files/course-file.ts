import type { TextFile } from '../../files/text-file.js';
import { MalformedFile, Refusal } from '../../refusal.js';
import { count, quote } from '../../words.js';
import { MAX_NAME_LENGTH, parseName } from '../scoring/names.js';
import { MAX_STROKES, parseResult } from '../scoring/result.js';
import { MAX_PLAYERS } from '../scoring/tournament.js';
import { parseHole, parsePar } from '../scoring/values.js';
import { Cards, tooManyPlayers } from './cards.js';
import { lineOverLimit } from './head-count.js';
import { Interner } from './interner.js';

export interface CourseFile {
  course: string;
  pars: number[];
  cards: Cards;
}

const NEWLINE = 10;
const TAB = 9;
const FORM_FEED = 12;
const SPACE = 32;
const COLON = 58;
const UNUSUAL_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
/** Far longer than any entry or course name, so that a file with no spaces cannot fill the memory. */
const MAX_WORD_LENGTH = 10_000;

/** Past this many players, the rest are counted before they are kept. A smaller file is spared that pass. */
const COUNTED_AFTER = 1_000_000;

const isSpace = (byte: number): boolean => byte === SPACE || (byte >= TAB && byte <= FORM_FEED);

/** Reads a course's name, its pars, then `name:hole:shots` entries in any order. */
export function parseCourseFile(text: TextFile, onProgress?: (share: number) => void): CourseFile {
  const parser = new Parser();
  try {
    let isCounted = false;
    for (const bytes of wholeWords(text.chunks(onProgress))) {
      parser.read(bytes);
      if (isCounted || parser.cards.names.length <= COUNTED_AFTER) continue;
      isCounted = true;
      const line = lineOverLimit(wholeWords(text.chunks()), parser.parsLine, MAX_PLAYERS);
      if (line !== undefined) throw new MalformedFile(text.file.path, line, tooManyPlayers());
    }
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
  parsLine = 1;
  private hasEntries = false;
  readonly cards = new Cards();
  private readonly rows = new Interner((name) => this.cards.enter(name));
  private readonly holes = new Interner((hole) => parseHole(hole, this.pars.length));
  private readonly results = new Interner((result) => this.cards.grid.idOf(parseResult(result)));

  /** Reads bytes that end in white space. */
  read(bytes: Buffer): void {
    for (let at = 0; at < bytes.length; ) {
      let byte = bytes[at] as number;
      if (isSpace(byte)) {
        if (byte === NEWLINE) this.line++;
        at++;
      } else if (this.course === undefined) {
        at = this.readCourseName(bytes, at);
      } else {
        const start = at;
        let colons = 0;
        let first = 0;
        let second = 0;
        for (; byte > COLON || !isSpace(byte); byte = bytes[++at] as number) {
          if (byte !== COLON) continue;
          colons++;
          first = second;
          second = at;
        }
        if (colons === 2 && start < first && first + 1 < second && second + 1 < at) {
          this.readEntry(bytes, start, first, second, at);
        } else this.readOtherWord(bytes.toString('utf8', start, at));
      }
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

  private readCourseName(bytes: Buffer, start: number): number {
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

  private readEntry(bytes: Buffer, start: number, first: number, second: number, end: number): void {
    if (!this.hasEntries) this.checkPars();
    this.hasEntries = true;
    const row = this.rows.lookUp(bytes, start, first);
    let hole: number;
    let result: number;
    try {
      hole = this.holes.lookUp(bytes, first + 1, second);
      result = this.results.lookUp(bytes, second + 1, end);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(`In ${quote(bytes.toString('utf8', start, end))}, ${error.message}`);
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
