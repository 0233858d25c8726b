import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { MalformedFile, Refusal } from '../refusal.js';
import { InputFile } from './input-file.js';

type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'win1252';

/** A text file in UTF-8, UTF-16 with a byte order mark, or Windows-1252 (which covers Latin-1). */
export class TextFile {
  private readonly encoding: Encoding;

  constructor(readonly file: InputFile) {
    this.encoding = encodingOf(file);
  }

  /** The text in pieces, with every kind of line end as `\n`. */
  *chunks(onProgress?: (share: number) => void): Generator<string> {
    const decoder = iconv.getDecoder(this.encoding);
    let bytes = 0;
    let afterReturn = false;
    for (const chunk of this.file.chunks()) {
      let text = decoder.write(chunk);
      if (afterReturn && text.startsWith('\n')) text = text.slice(1);
      afterReturn = text.endsWith('\r');
      yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
      bytes += chunk.length;
      onProgress?.(bytes / this.file.size);
    }
    yield decoder.end() ?? '';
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

function encodingOf(file: InputFile): Encoding {
  const head = file.head();
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf16be';
  if (head.includes(0)) {
    const line = countLines(head.toString('latin1', 0, head.indexOf(0)));
    throw new MalformedFile(
      file.path,
      line,
      'this is not plain text: it has a NUL byte. Save it as UTF-8 text.',
    );
  }
  if (isWhollyUtf8(file)) return 'utf8';
  refuseMixedEncodings(file);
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

/** Read as Windows-1252, the UTF-8 part of a pasted-together file would turn José into JosÃ©. */
function refuseMixedEncodings(file: InputFile): void {
  let line = 1;
  for (const chunk of file.chunks()) {
    const text = chunk.toString('latin1');
    const at = text.search(/[\xc2\xc3][\x80-\xbf]|[\xe2-\xe9\xef][\x80-\xbf]{2}/);
    line += countLines(at < 0 ? text : text.slice(0, at)) - 1;
    if (at < 0) continue;
    const problem =
      'this line is UTF-8, but another is not. Save the whole file as UTF-8, and check its accents.';
    throw new MalformedFile(file.path, line, problem);
  }
}

function countLines(text: string): number {
  return text.split(/\r\n?|\n/).length;
}
