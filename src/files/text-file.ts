import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { MalformedFile, Refusal } from '../refusal.js';
import { InputFile } from './input-file.js';

type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'win1252' | 'latin1';

/** UTF-8's bytes for letters and marks, in runs that no Windows-1252 text has, such as Ã©. */
const UTF8_BYTES = /[\xc2-\xc5][\x80-\xbf]|([\xc6-\xdf][\x80-\xbf]){2}|[\xe1-\xf0](?!\xa0)[\x80-\xbf]{2}/;
/** Windows-1252 has no letter for these bytes. The old encodings of the Mac, DOS and Japan do. */
const UNASSIGNED_BYTES = /[\x81\x8d\x8f\x90\x9d]/;

/** A text file in UTF-8, UTF-16 with a byte order mark, or Windows-1252 (which covers Latin-1). */
export class TextFile {
  private readonly encoding: Encoding;

  constructor(readonly file: InputFile) {
    this.encoding = encodingOf(file);
  }

  /** The text in pieces, with every kind of line end as `\n`. */
  chunks(onProgress?: (share: number) => void): Generator<string> {
    return decode(this.file, this.encoding, onProgress);
  }
}

/** The lines of a small text file. */
export function readLines(path: string, maxMegabytes: number): string[] {
  const file = new InputFile(path);
  if (file.size > maxMegabytes * 2 ** 20) {
    throw new Refusal(`${path} is over the limit of ${maxMegabytes} MB. Check that it is the right file.`);
  }
  return [...new TextFile(file).chunks()].join('').split('\n');
}

function* decode(
  file: InputFile,
  encoding: Encoding,
  onProgress?: (share: number) => void,
): Generator<string> {
  const decoder = iconv.getDecoder(encoding);
  let bytes = 0;
  let afterReturn = false;
  for (const chunk of file.chunks()) {
    let text = decoder.write(chunk);
    if (afterReturn && text.startsWith('\n')) text = text.slice(1);
    afterReturn = text.endsWith('\r');
    yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    bytes += chunk.length;
    onProgress?.(bytes / file.size);
  }
  yield decoder.end() ?? '';
}

function encodingOf(file: InputFile): Encoding {
  const head = file.head();
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf16be';
  if (head.includes(0)) refuseBytes(file, /\0/, 'This is not plain text: it has a NUL byte.');
  if (isWhollyUtf8(file)) return 'utf8';
  // Read as Windows-1252, the UTF-8 part of a pasted-together file would turn José into JosÃ©.
  refuseBytes(file, UTF8_BYTES, 'This line is UTF-8, but another part of the file is not.');
  refuseBytes(file, UNASSIGNED_BYTES, 'This line is neither UTF-8 nor Windows-1252.');
  return 'win1252';
}

function isWhollyUtf8(file: InputFile): boolean {
  let rest: Buffer = Buffer.alloc(0);
  for (const chunk of file.chunks()) {
    const bytes = rest.length ? Buffer.concat([rest, chunk]) : chunk;
    // The last character may go on in the next chunk, so it is checked with that one.
    let end = bytes.length - 1;
    while (end > 0 && bytes.length - end < 4 && ((bytes[end] ?? 0) & 0xc0) === 0x80) end--;
    if (!isUtf8(bytes.subarray(0, end))) return false;
    rest = bytes.subarray(end);
  }
  return isUtf8(rest);
}

/** Refuses the file at the first line that has these bytes, if any does. */
function refuseBytes(file: InputFile, bytes: RegExp, problem: string): void {
  let line = 1;
  let overlap = '';
  for (const chunk of decode(file, 'latin1')) {
    const text = overlap + chunk;
    const at = text.search(bytes);
    line += (at < 0 ? text : text.slice(0, at)).split('\n').length - 1;
    if (at >= 0) {
      throw new MalformedFile(file.path, line, `${problem} Save it as UTF-8, and check its accents.`);
    }
    overlap = text.slice(-3).replace(/.*\n/s, '');
  }
}
