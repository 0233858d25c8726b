import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { today } from '../../../clock.js';
import { NotFound } from '../../../refusal.js';
import { reportContent } from '../../reports/file.js';
import { reportPage } from '../pages/report-page.js';
import type { Page } from './page.js';
import type { Competition } from './pages/competition.js';
import { chosenAmong, type Offered } from './pages/reports.js';

function attachment(name: string, content: Buffer): Response {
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
): Promise<Buffer> {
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

/** Every score of a competition, as a workbook to edit and read in again. */
export async function scoresFile(
  { page, tournament: { name } }: Competition,
  folder: string,
): Promise<Response> {
  const write = (path: string) => page.repository.export(path, { tournament: name });
  return attachment(`${name}.xlsx`, await written(folder, 'xlsx', write));
}

export async function reportFile(page: Page, reports: readonly Offered[]): Promise<Response> {
  const ending = page.query('as') ?? '';
  if (!['csv', 'xlsx', 'html'].includes(ending))
    throw new NotFound('A report can be had as a workbook, a CSV file or a web page.');
  const { label, make } = chosenAmong(reports, page);
  const report = await make(page);
  const title = (report.title ?? label).replace(`: ${label}`, '');
  const name = `${[...new Set([title, label])].join(' - ')}.${ending}`;
  const content = await reportContent(name, report, async () => reportPage(report));
  return attachment(name, Buffer.concat(Array.from(content, (chunk) => Buffer.from(chunk))));
}
