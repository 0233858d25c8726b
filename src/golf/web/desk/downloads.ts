import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { today } from '../../../clock.js';
import { NotFound } from '../../../refusal.js';
import type { Report } from '../../../report.js';
import { BYTE_ORDER_MARK } from '../../files/output-file.js';
import { reportWorkbook } from '../../files/report-workbook.js';
import { csvLines } from '../../reports/csv.js';
import { reportPage } from '../pages/report-page.js';
import type { Page } from './page.js';
import type { Competition } from './pages/competition.js';
import { chosenAmong, type Offered } from './pages/reports.js';

type Content = string | Uint8Array;

function attachment(name: string, content: Content): Response {
  const encoded = Buffer.from(name.replace(/[\\/:*?"<>|]/g, ' '))
    .toString('hex')
    .replace(/../g, '%$&');
  const headers = {
    'Content-Type': 'application/octet-stream',
    'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
  };
  return new Response(content, { headers });
}

/** What an operation writes to a file. */
async function written(
  folder: string,
  ending: string,
  write: (path: string) => Promise<unknown>,
): Promise<Content> {
  const scratch = mkdtempSync(join(folder, 'download-'));
  try {
    const path = join(scratch, `file.${ending}`);
    await write(path);
    return readFileSync(path);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export async function backupFile({ committee }: Page, folder: string): Promise<Response> {
  return attachment(`golf-${today()}.db`, await written(folder, 'db', (path) => committee.backup(path)));
}

const RENDERERS = new Map<string | undefined, (report: Report) => Promise<Content>>([
  ['csv', async (report) => `${BYTE_ORDER_MARK}${[...(await csvLines(report))].join('\n')}\n`],
  ['xlsx', reportWorkbook],
  ['html', async (report) => reportPage(report)],
]);

/** Every score of a competition, as a workbook to edit and read in again. */
export async function scoresFile(
  { page, tournament: { name } }: Competition,
  folder: string,
): Promise<Response> {
  const write = (path: string) => page.repository.export(path, { tournament: name });
  return attachment(`${name}.xlsx`, await written(folder, 'xlsx', write));
}

export async function reportFile(page: Page, reports: readonly Offered[]): Promise<Response> {
  const ending = page.query('as');
  const render = RENDERERS.get(ending);
  if (!render) throw new NotFound('A report can be had as a workbook, a CSV file or a web page.');
  const { label, make } = chosenAmong(reports, page);
  const report = await make(page);
  return attachment(
    `${[...new Set([report.title ?? label, label])].join(' - ')}.${ending}`,
    await render(report),
  );
}
