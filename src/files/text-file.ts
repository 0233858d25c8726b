import iconv from 'iconv-lite';
import { MalformedFile, Refusal } from '../refusal.js';
import { InputFile } from './input-file.js';

type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'win1252' | 'latin1';

const MARKS: Partial<Record<string, Encoding>> = { fffe: 'utf16le', feff: 'utf16be' };
/** Bytes that it has no letter for, and runs such as Ã©, which are UTF-8 in a pasted-together file. */
const NOT_WINDOWS_1252 =
  /[\0\x81\x8d\x8f\x90\x9d]|[\xc2-\xc5][\x80-\xbf]|([\xc6-\xdf][\x80-\xbf]){2}|[\xe1-\xf0](?!\xa0)[\x80-\xbf]{2}/;
const MIXED = 'The file is not all UTF-8, and this line is not Windows-1252.';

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

/** Libraries that guess an encoding take a few Western names for Czech, so only the sure signs count. */
function encodingOf(file: InputFile): Encoding {
  const head = file.head();
  const marked = MARKS[head.toString('hex', 0, 2)];
  if (marked) return marked;
  if (!head.includes(0) && isUtf8(file)) return 'utf8';
  let line = 1;
  let overlap = '';
  for (const chunk of decode(file, 'latin1')) {
    const text = overlap + chunk;
    const found = NOT_WINDOWS_1252.exec(text);
    line += text.slice(0, found?.index).split('\n').length - 1;
    if (found) {
      const problem = found[0] === '\0' ? 'This is not plain text: it has a NUL byte.' : MIXED;
      throw new MalformedFile(file.path, line, `${problem} Save it as UTF-8, and check its accents.`);
    }
    overlap = text.slice(-3).replace(/.*\n/s, '');
  }
  return 'win1252';
}

function isUtf8(file: InputFile): boolean {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for (const chunk of file.chunks()) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}
