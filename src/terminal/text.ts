import { inspect } from 'node:util';
import type StringWidth from 'string-width';

export type Style =
  'bold' | 'dim' | 'inverse' | 'underline' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan';

/** Styles text for a terminal, or leaves it as it is. */
export type Paint = (style: Style | undefined, text: string) => string;

export const plain: Paint = (_, text) => text;

export const coloured: Paint = (style, text) => {
  const codes = style && inspect.colors[style];
  return codes ? `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m` : text;
};

/** Shows control characters as escapes, so that users' text cannot drive the terminal. */
export function printable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Latin letters, dashes, quotes, and what the reports draw with: one column each. */
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2212\u2500-\u259f○●]*$/;

/** The columns that unstyled text takes on a terminal. */
export function width(text: string): number {
  if (NARROW.test(text)) return text.length;
  // Required late, since loading it takes longer than starting Node.
  const stringWidth: typeof StringWidth = require('string-width').default;
  return stringWidth(text);
}

export function padEnd(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - width(text)));
}

/** Breaks a sentence at spaces, so that it fits the columns. */
export function wrap(text: string, columns = 80): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && width(`${last} ${word}`) <= columns) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
