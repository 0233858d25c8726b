import type { Report } from '../../../src/terminal/report.js';
import { plain } from '../../../src/terminal/text.js';

/** A report's text without colour, from its title on. */
export const linesOf = <Data>(report: Report<Data>, data: Data) => [...report.text(data, plain)];

/** The same, below its heading. */
export function bodyOf<Data>(report: Report<Data>, data: Data) {
  const lines = linesOf(report, data);
  return lines.slice(lines.indexOf('') + 1);
}

export const blanks = (holes: number) => Array<string>(holes).fill('');
