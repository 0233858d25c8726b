import type { InputFile } from '../../files/input-file.js';
import { Refusal } from '../../refusal.js';

const SAVE = 'Open it in a spreadsheet, and save it as .xlsx or .csv';

/** What a file is by its first bytes, whatever its name says. */
const OTHER_KINDS: [start: RegExp, problem: string][] = [
  [/^\xd0\xcf.\xe0/, 'is an old .xls file, or has a password. Save it as .xlsx or .csv, with none.'],
  [/^PK.*mimetypeapplication\/vnd\.oasis/s, 'is an .ods file. Save it as .xlsx or .csv.'],
  [/^PK.*Index\/Document\.iwa/s, 'is a .numbers file. Export it as .xlsx or .csv.'],
  [/^%PDF-/, 'is a PDF. Ask the program that made it for .xlsx or .csv.'],
  [/^(<.*)?<(!doctype html|html|table|body)[\s>]/is, `is HTML, a web page. ${SAVE}.`],
  [/^<\?xml/, `is XML. ${SAVE}.`],
  [/^(\{\s*["}]|\[\s*[[{"\]])/, 'is JSON. Ask the program that made it for .xlsx or .csv.'],
];

export const isZip = (file: InputFile): boolean => file.head().toString('hex', 0, 4) === '504b0304';

export function refuseOtherKinds(file: InputFile): void {
  const start = file
    .head()
    .toString('latin1', 0, 1000)
    .replace(/\0/g, '')
    .replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, '');
  const problem = OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1];
  if (problem) throw new Refusal(`${file.path} ${problem}`);
}
