import { UNCALCULATED } from './cell-text.js';
import { type Attributes, visitXml } from './xml.js';

/** What the cells of every sheet refer to. */
export interface Book {
  strings: string[];
  /** By the number of a cell's style. */
  showsDate: boolean[];
  countsFrom1904: boolean;
  /** The program that wrote it asks for its formulas to be calculated, and may have left 0 in each. */
  isUncalculated: boolean;
}

export interface WrittenCell {
  attributes: Attributes;
  value?: string;
  hasFormula: boolean;
}

const DAY = 86_400_000;
/** The ranges of Excel's own formats that show a date or a time. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

/** Gathers a text from its runs, leaving out the reading aids of Japanese. */
export class Runs {
  private text = '';
  private beforeAid = '';

  open(tag: string): void {
    if (tag === 'rPh') this.beforeAid = this.text;
  }

  close(tag: string, text: string): void {
    if (tag === 't') this.text += text;
    else if (tag === 'rPh') this.text = this.beforeAid;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }
}

export function sharedStrings(xml: Uint8Array): string[] {
  const strings: string[] = [];
  const runs = new Runs();
  visitXml(xml, {
    open: (tag) => runs.open(tag),
    close: (tag, text) => (tag === 'si' ? strings.push(runs.take()) : runs.close(tag, text)),
  });
  return strings;
}

export function dateStyles(xml: Uint8Array): boolean[] {
  const codes = new Map<number, string>();
  const formats: number[] = [];
  let isForCells = false;
  visitXml(xml, {
    open(tag, attributes) {
      if (tag === 'numFmt') codes.set(Number(attributes().numFmtId), attributes().formatCode ?? '');
      else if (tag === 'xf' && isForCells) formats.push(Number(attributes().numFmtId));
      else if (tag === 'cellXfs') isForCells = true;
    },
    close(tag) {
      if (tag === 'cellXfs') isForCells = false;
    },
  });
  return formats.map((id) => {
    const code = codes.get(id)?.slice(0, 255);
    if (code === undefined) return DATE_FORMATS.some(([first, last]) => id >= first && id <= last);
    const signs = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|s[.,]0+|general|standard/gi, '');
    return /[dmyh]/i.test(signs) && !/[0#?]/.test(signs);
  });
}

/** A cell as text: a number in full, a date as YYYY-MM-DD, an error as it is shown. */
export function textOf({ attributes, value, hasFormula }: WrittenCell, book: Book): string {
  const { t: type = 'n', s: style } = attributes;
  const isNoNumber = type === 'n' && (value === '' || (value === '0' && book.isUncalculated));
  if (hasFormula && (value === undefined || isNoNumber)) {
    return UNCALCULATED;
  }
  if (!value) return '';
  if (type === 'b') return String(value === '1' || value === 'true');
  if (type !== 'n') return unescaped(type === 's' ? book.strings[Number(value)] : value).trim();
  const number = Number(value);
  if (Number.isNaN(number)) throw new Error(`${value} is not a number.`);
  return book.showsDate[Number(style)] ? dateOf(number, book) : String(number);
}

/** In a workbook _x0041_ means A. */
function unescaped(text: string | undefined): string {
  if (text === undefined) throw new Error('A shared string is missing.');
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function dateOf(days: number, { countsFrom1904 }: Book): string {
  const dayZero = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const moment = new Date(dayZero + Math.round(days * DAY)).toJSON() ?? '#VALUE!';
  // A time of day is stored as a date on the calendar's day zero.
  return days >= 0 && days < 1 ? moment.slice(11, 16) : moment.slice(0, 10);
}
