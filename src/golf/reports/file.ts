import { map, type Report } from '../../report.js';
import { BYTE_ORDER_MARK, byEnding, type Content } from '../files/output-file.js';
import { csvLines } from './csv.js';

function* csvFile(lines: Iterable<string>): Generator<string> {
  yield BYTE_ORDER_MARK;
  yield* map(lines, (line) => `${line}\n`);
}

/** A report as the kind of file that the name's ending asks for. Only that kind's renderer is loaded. */
export function reportContent(name: string, report: Report, asPage: () => Promise<string>): Promise<Content> {
  return byEnding<() => Promise<Content>>(name, {
    '.csv': async () => csvFile(await csvLines(report)),
    '.xlsx': async () => [await (await import('../files/report-workbook.js')).reportWorkbook(report)],
    '.html': async () => [await asPage()],
  })();
}
