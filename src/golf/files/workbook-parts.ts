import { crc32 } from 'node:zlib';
import { type UnzipFileFilter, unzipSync, zipSync } from 'fflate';
import type { InputFile } from '../../files/input-file.js';
import { Refusal } from '../../refusal.js';
import { count } from '../../words.js';
import { columnLettered, columnLetters } from './column-names.js';
import { checkSpreadsheetSize } from './sheet.js';

// read-excel-file has no limits, does not tell of hidden sheets or merged cells, and misreads a few
// kinds of cell. So the workbook's XML is looked over here, and put in the forms that it reads rightly.

/** The reader fills in every gap, so one stray cell far from the rest could take gigabytes. */
const MAX_CELLS = 20_000_000;
const WORKBOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';

/** The first column of a merged range, counted from 0. */
export interface MergedCells {
  column: number;
  top: number;
  bottom: number;
}

export interface Tab {
  isHidden: boolean;
  merged: MergedCells[];
}

/** The workbook zipped anew for the reader, and what the reader does not tell of each sheet, in order. */
export function prepareWorkbook(file: InputFile): { zip: Buffer; tabs: Tab[] } {
  const parts = unzipped(file);
  const xmlOf = (name: string): string => new TextDecoder().decode(parts[name]);
  const workbook = xmlOf(WORKBOOK);
  // LibreOffice writes "true", which the reader takes for no: every date would be four years early.
  parts[WORKBOOK] = Buffer.from(workbook.replace(/\bdate1904=["']true["']/, 'date1904="1"'));
  const targets = new Map(
    tagsIn(xmlOf(LINKS), 'Relationship').map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]),
  );

  let cells = 0;
  const tabs = tagsIn(workbook, 'sheet').map((tag) => {
    const target = targets.get(attribute(tag, 'id')) ?? '';
    const name = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    if (!parts[name]) throw new Error(`The workbook lacks ${name}.`);
    const xml = mended(xmlOf(name));
    const { rows, columns } = extentOf(xml);
    cells += rows * columns;
    if (cells > MAX_CELLS) {
      throw new Refusal(
        `${file.path} spans more than the limit of ${count(MAX_CELLS, 'cell')}, as far as ` +
          `row ${rows} and column ${columnLetters(columns - 1)}. Clear the cells outside the table.`,
      );
    }
    parts[name] = Buffer.from(xml);
    return { isHidden: /hidden/i.test(attribute(tag, 'state')), merged: mergedIn(xml) };
  });
  return { zip: Buffer.from(zipSync(parts, { level: 0 }).buffer), tabs };
}

/** Read from the zip's directory, without unzipping anything. */
export function unzippedSize(zip: Buffer): number {
  let bytes = 0;
  const filter: UnzipFileFilter = ({ originalSize }) => {
    bytes += originalSize;
    return false;
  };
  unzipSync(zip, { filter });
  return bytes;
}

function unzipped(file: InputFile): Record<string, Uint8Array> {
  const zip = Buffer.concat([...file.chunks()]);
  checkSpreadsheetSize(file.path, unzippedSize(zip), ' once unzipped');
  const parts = unzipSync(zip, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  for (const [name, content] of Object.entries(parts)) {
    // fflate neither checks nor shows a part's checksum, and one damaged bit can turn a 4 into a 5.
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32LE(crc32(content));
    if (zip.lastIndexOf(checksum) < 0) throw new Error(`${name} fails its checksum.`);
  }
  return parts;
}

function mended(xml: string): string {
  return (
    xml
      // Formatting alone can run to the sheet's last row and column.
      .replace(/<(?:\w+:)?c [^<>]*\/>/g, '')
      .replace(/<(?:\w+:)?row [^<>]*(?:\/>|><\/(?:\w+:)?row>)/g, '')
      // The reader takes #REF! for an empty cell, a hole not played, and moves an ISO date by the time zone.
      .replace(/(<(?:\w+:)?c [^<>]*?\bt=)["'][ed]["']/g, '$1"str"')
      // It does the same with a formula that a program wrote and no spreadsheet has calculated.
      .replace(
        /<c (?![^<>]*t="str")[^<>]*?\b(r="\w+")[^<>]*><f[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
        '<c $1 t="str"><v>#UNCALCULATED!</v></c>',
      )
  );
}

function extentOf(xml: string): { rows: number; columns: number } {
  // Even an empty row takes the memory of several cells.
  const extent = { rows: 0, columns: 8 };
  for (const [, letters = '', row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    extent.rows = Math.max(extent.rows, Number(row));
    extent.columns = Math.max(extent.columns, columnLettered(letters.slice(0, 7)) + 1);
  }
  return extent;
}

function mergedIn(xml: string): MergedCells[] {
  return tagsIn(xml, 'mergeCell').map((tag) => {
    const [, letters = '', top, bottom] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, 'ref')) ?? [];
    return { column: columnLettered(letters), top: Number(top) - 1, bottom: Number(bottom) - 1 };
  });
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}(?:\\s+[\\w:]+=(?:"[^"]*"|'[^']*'))+`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';
}
