import { Option } from 'commander';
import type { Notice } from '../../advice.js';
import { isTable, partsOf, type Report, type Reporter } from '../../report.js';
import { noticeText } from '../../terminal/advice.js';
import { jsonLines } from '../../terminal/json.js';
import { reportLines, unlistedLine } from '../../terminal/report.js';
import type { Terminal } from '../../terminal/terminal.js';
import { csvLines } from '../reports/csv.js';

export interface OutputFlags {
  json?: boolean;
  csv?: boolean;
  output?: string;
}

/** For a command that writes, and then says what it did. */
export const PRINT_AS = [
  new Option('--json', 'print JSON').conflicts('csv'),
  new Option('--csv', 'print CSV'),
];
export const OUTPUT = [...PRINT_AS, new Option('--output <file>', 'also write it as .csv, .xlsx or .html')];

export const isPlain = ({ json, csv, output }: OutputFlags): boolean => !json && !csv && output === undefined;

/** Prints notices on standard error, with their advice as commands. */
export function showNotices(terminal: Terminal, notices: readonly Notice[]): void {
  for (const each of notices) terminal.note(noticeText('golf', each));
}

/** Prints a report and its notices, and writes its file. With a file, the data's lists are read twice. */
export async function showReport<Data extends object>(
  terminal: Terminal,
  flags: OutputFlags,
  reporter: Reporter<Data>,
  data: Data & { notices?: readonly Notice[] },
): Promise<void> {
  showNotices(terminal, data.notices ?? []);
  if (flags.output !== undefined) showNotices(terminal, await writeReport(flags.output, reporter(data)));
  const report = reporter(data);
  if (flags.json) return terminal.printAll(jsonLines(report.json ?? data));
  if (!flags.csv) return terminal.printAll(reportLines('golf', report, terminal.paint));
  await terminal.printAll(await csvLines(report));
  for (const part of partsOf(report)) {
    if (typeof part === 'object' && 'kind' in part && part.kind === 'unlisted')
      terminal.note(unlistedLine(part.text));
  }
}

/** The renderers are loaded only when they are asked for, so that a report starts quickly. */
async function writeReport(path: string, report: Report): Promise<Notice[]> {
  const { writeOutput } = await import('../files/output-file.js');
  const { reportContent } = await import('../reports/file.js');
  async function asPage(): Promise<string> {
    const { heldRows } = await import('../files/write-workbook.js');
    const parts = partsOf(report).map((part) =>
      isTable(part) ? { ...part, rows: heldRows(part.rows, '.html') } : part,
    );
    return (await import('../web/commands.js')).reportPage({ ...report, sections: [parts] });
  }
  return writeOutput(path, await reportContent(path, report, asPage));
}
