import { crc32 } from 'node:zlib';
import { type UnzipFileFilter, unzipSync } from 'fflate';
import type { InputFile } from '../../files/input-file.js';
import { checkSpreadsheetSize } from './sheet.js';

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

/** A workbook's XML files, by their paths in the zip. */
export function workbookParts(file: InputFile): Partial<Record<string, Uint8Array>> {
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
