import { unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import type { InputFile } from '../../files/input-file.js';
import { Refusal } from '../../refusal.js';
import { count, quote } from '../../words.js';
import { findHeading } from './header.js';
import { checkSpreadsheetSize, HEADER_ROWS, type Sheet } from './sheet.js';

/** The reader fills in every gap, so one stray cell far from the rest could take gigabytes. */
const MAX_CELLS = 20_000_000;

export async function workbookSheets(file: InputFile): Promise<Sheet[]> {
  checkSpreadsheetSize(file.path, file.size);
  try {
    const sheets = await readExcelFile(vetted(file));
    return sheets.map(({ sheet, data }) => ({
      place: `${file.path}, sheet ${quote(sheet)}`,
      heading: findHeading(data.slice(0, HEADER_ROWS).map((cells) => cells.map(textOf))),
      forEachRow(visit) {
        for (const [at, cells] of data.entries()) visit(cells.map(textOf), at + 1);
      },
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `${file.path} is damaged, or is not an Excel workbook. Save it again as .xlsx or .csv.`,
      {
        cause: error,
      },
    );
  }
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '#VALUE!') : String(cell ?? '').trim();
}

/** The workbook zipped anew, once it is known to be within the limits. */
function vetted(file: InputFile): Buffer {
  const zip = Buffer.concat([...file.chunks()]);
  let bytes = 0;
  const parts = unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      bytes += originalSize;
      checkSpreadsheetSize(file.path, bytes, ' once unzipped');
      return /\.(xml|rels)$/.test(name);
    },
  });
  let cells = 0;
  for (const [name, content] of Object.entries(parts)) {
    const xml = Buffer.from(content).toString();
    if (!xml.includes('sheetData')) continue;
    cells += cellsSpanned(xml);
    parts[name] = Buffer.from(withErrorsAsText(xml));
  }
  if (cells > MAX_CELLS) {
    throw new Refusal(
      `${file.path} spans more than the limit of ${count(MAX_CELLS, 'cell')}. Clear those outside the table.`,
    );
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

function cellsSpanned(xml: string): number {
  let rows = 0;
  let columns = 8;
  for (const [, letters = '', row, empty] of xml.matchAll(/ r=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g)) {
    rows = Math.max(rows, Number(row));
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    if (!empty) columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** The reader takes #REF!, or a formula never calculated, for an empty cell: a hole not played. */
function withErrorsAsText(xml: string): string {
  return xml
    .replace(/(<(?:\w+:)?c [^<>]*?\bt=)["']e["']/g, '$1"str"')
    .replace(
      /<c (?![^<>]*t="str")[^<>]*?\b(r="\w+")[^<>]*><f[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#UNCALCULATED!</v></c>',
    );
}
