import { zipSync } from 'fflate';
import { expect } from 'vitest';
import { InputFile } from '../../../src/files/input-file.js';
import { ignoredNotices } from '../../../src/golf/files/ignored.js';
import { readScoreFile } from '../../../src/golf/files/read.js';
import type { ReadOptions } from '../../../src/golf/files/score-file.js';
import { Refusal } from '../../../src/refusal.js';
import { scratchFile, worded } from '../../support/run.js';

/** Pieces of a nine-hole sheet, which keep the tests' rows short. */
export const HOLES = '1,2,3,4,5,6,7,8,9';
export const NINE = '4,5,3,4,4,3,4,5,4';
export const ANN = '3,5,3,4,4,3,4,5,6';
export const BO = '5,6,4,4,5,3,7,5,4';
export const BLANKS = ',,,,,,,,';

export const csv = (...lines: string[]) => scratchFile('medal.csv', lines.join('\n'));

/** What a file holds, with pars and cards written as they are in the pieces above. */
export async function read(path: string, options: ReadOptions = {}) {
  const file = await readScoreFile(new InputFile(path), options);
  const rounds = file.rounds.map(({ cards, pars, strokeIndexes, ...round }) => ({
    ...round,
    pars: pars.join(),
    strokeIndexes: strokeIndexes.join(),
    cards: Object.fromEntries(
      cards.names.map((name, row) => [name, cards.grid.card(row, round.holes ?? 9).join()]),
    ),
    details: Object.fromEntries(
      cards.details.flatMap((card, row) => (card ? [[cards.keys[row], card]] : [])),
    ),
  }));
  const notes = [...ignoredNotices(file), ...file.notices].map((note) => worded(note).replace(path, 'FILE'));
  return {
    rounds,
    courses: file.courses,
    tables: file.tables,
    cards: rounds[0]?.cards,
    pars: rounds[0]?.pars,
    details: rounds[0]?.details,
    entries: Object.fromEntries(file.entries),
    notes,
  };
}

/** The message with which a file is refused, with FILE for its path. */
export async function refusal(path: string, options: ReadOptions = {}) {
  const error = await read(path, options).catch((error) => error);
  expect(error).toBeInstanceOf(Refusal);
  return worded(error).replaceAll(path, 'FILE');
}

export interface Tab {
  /** Lines of comma-separated cells. One that begins with a space is the XML after a cell's address. */
  rows: (string | string[])[];
  name?: string;
  state?: string;
  /** XML for the end of the rows, and for after them. */
  lastRows?: string;
  after?: string;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';

function sheetXml({ rows, lastRows = '', after = '' }: Tab) {
  const cell = (text: string, column: number, row: number) => {
    const start = `<c r="${String.fromCharCode(65 + column)}${row}"`;
    if (text === '') return `${start} s="0"/>`;
    if (text.startsWith(' ')) return `${start}${text}</c>`;
    if (/^-?[\d.]+$/.test(text)) return `${start}><v>${text}</v></c>`;
    return `${start} t="inlineStr"><is><t>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
  };
  const body = rows.map((row, at) => {
    const cells = typeof row === 'string' ? row.split(',') : row;
    return `<row r="${at + 1}">${cells.map((text, column) => cell(text, column, at + 1)).join('')}</row>`;
  });
  return `<worksheet><sheetData>${body.join('')}${lastRows}</sheetData>${after}</worksheet>`;
}

/** A workbook's XML, written out so that a test can hold what no writer would. Style 1 is a date. */
export function workbookParts(tabs: Tab[], properties = ''): Record<string, string> {
  const sheets = tabs.map(
    ({ state = 'visible', name }, at) =>
      `<sheet name="${name ?? `Tab ${at + 1}`}" sheetId="${at + 1}" state="${state}" r:id="s${at}"/>`,
  );
  const type = `${SCHEMAS}/officeDocument/2006/relationships/worksheet`;
  const links = tabs.map(
    (_, at) => `<Relationship Id="s${at}" Type="${type}" Target="worksheets/${at}.xml"/>`,
  );
  return {
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(tabs.map((tab, at) => [`xl/worksheets/${at}.xml`, sheetXml(tab)])),
  };
}

/** Stored without compression, so that a test can find and change its bytes. */
export function zipped(parts: Record<string, string | Uint8Array>) {
  const entries = Object.entries(parts).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0, mtime: '2025-04-19' }));
}

export const xlsx = (tabs: Tab[], properties = '') =>
  scratchFile('medal.xlsx', zipped(workbookParts(tabs, properties)));
