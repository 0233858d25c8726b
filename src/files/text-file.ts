import { isAscii } from 'node:buffer';
import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import { MalformedFile, Refusal } from '../refusal.js';
import { InputFile } from './input-file.js';

/** Given a free choice, the detector takes a few Western names for Czech. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];
/** The detector reads no further. */
const SAMPLE_BYTES = 200_000;
/** The bytes that are no character of Windows-1252. */
const NOT_TEXT = /[\0\x81\x8d\x8f\x90\x9d]/;

/** A text file in UTF-8, UTF-16 with a byte order mark, or Windows-1252 (which covers Latin-1). */
export class TextFile {
  private readonly encoding: iconv.Encoding;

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
  encoding: iconv.Encoding,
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

function encodingOf(file: InputFile): iconv.Encoding {
  const sample = sampleOf(file);
  if (sample === '') return 'utf8';
  // Loaded only now, since it takes longer than all the rest of a small import.
  const { detect }: typeof import('jschardet') = createRequire(import.meta.url)('jschardet');
  const { encoding } = detect(`${sample}\n`, { detectEncodings: ENCODINGS });
  if (/^utf-16/i.test(encoding ?? '')) return 'utf16';
  if (/^utf-8/i.test(encoding ?? '') && !sample.includes('\0')) return 'utf8';
  if (NOT_TEXT.test(sample)) refuseBytes(file, sample.includes('\0'));
  return 'win1252';
}

/** The bytes that plain ASCII lacks, with a space for each run of the rest: a first accent may come very late. */
function sampleOf(file: InputFile): string {
  let sample = '';
  for (const chunk of file.chunks()) {
    if (isAscii(chunk) && !chunk.includes(0)) continue;
    sample += chunk.toString('latin1').replace(/[^\0\x80-\xff]+/g, ' ');
    if (sample.length > SAMPLE_BYTES) break;
  }
  return sample;
}

function refuseBytes(file: InputFile, hasNul: boolean): never {
  let line = 1;
  for (const text of decode(file, 'latin1')) {
    const found = hasNul ? /\0/.exec(text) : NOT_TEXT.exec(text);
    line += text.slice(0, found?.index).split('\n').length - 1;
    if (found) break;
  }
  const problem = hasNul
    ? 'This is not plain text: it has a NUL byte.'
    : 'The file is not all UTF-8, and this line is not Windows-1252.';
  throw new MalformedFile(file.path, line, `${problem} Save it as UTF-8, and check its accents.`);
}
