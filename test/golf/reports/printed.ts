import type { Reporter } from '../../../src/report.js';
import { reportLines } from '../../../src/terminal/report.js';
import { plain } from '../../../src/terminal/text.js';

/** A report's text without colour, from its title on. */
export const linesOf = <Data>(report: Reporter<Data>, data: Data) => [
  ...reportLines('golf', report(data), plain),
];

/** The same, below its heading. */
export function bodyOf<Data>(report: Reporter<Data>, data: Data) {
  const lines = linesOf(report, data);
  return lines.slice(lines.indexOf('') + 1);
}

export const blanks = (holes: number) => Array<string>(holes).fill('');
