import { labelOf } from './tables/labels.js';
import { headsNames } from './tables/name-headings.js';

/** What a workbook's cell is taken to show if its formula has no value. */
export const UNCALCULATED = '#UNCALCULATED!';

const FORMULA = /^[=+\-@＝＋－＠]/;

/** A handicap after a name: `(18)`, `[+2]`, `(scr)`. */
export const BRACKETED = /(?<=\S\s?)[([（]\s?([+-]?[0-7０-７]?\p{Nd}(?:[.,]\p{Nd})?|scr)\s?[)\]）]$/iu;

/** Nothing, or a dash or N/A for nothing. */
export function isEmpty(text: string): boolean {
  return text === '' || /^([-–—−]+|n\/a)$/i.test(text);
}

/** Also 0, which is what a formula shows for an empty cell. */
export function isEmptyOrZero(text: string): boolean {
  return isEmpty(text) || /^0([.,]0+)?$/.test(text);
}

export const isNone = (text: string): boolean => /^none$/i.test(text);

/** `#REF!` and its kind, in any language. */
export function isErrorValue(text: string): boolean {
  return /^(#([\p{Lu}¡¿/0_]+[!?]|N\/?[ABDV])|Err:\d+)$/u.test(text);
}

/** Whether `import` would take a name for something else. */
function isMistakable(text: string): boolean {
  return (
    isEmptyOrZero(text) ||
    isNone(text) ||
    isErrorValue(text) ||
    labelOf(text) !== undefined ||
    headsNames(text) ||
    BRACKETED.test(text)
  );
}

function needsEscape(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return bare !== '' && (FORMULA.test(bare) || isMistakable(bare));
}

/** A leading `'` keeps text from being run as a formula, or taken for anything but text. */
export function escapeForCsv(text: string): string {
  return needsEscape(text) ? `'${text}` : text;
}

/** A workbook's text cell is never run as a formula, so fewer need the `'`. */
export function escapeForWorkbook(text: string): string {
  return escapeCodes(FORMULA.test(text) && !isMistakable(text) ? text : escapeForCsv(text));
}

/** In a workbook _x0041_ means A, and the writer leaves that to us. */
export function escapeCodes(text: string): string {
  return text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_');
}

export function unescapeText(text: string): string {
  return text.startsWith("'") && needsEscape(text) ? text.slice(1) : text;
}
