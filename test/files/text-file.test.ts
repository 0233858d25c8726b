import { appendFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { InputFile } from '../../src/files/input-file.js';
import { readLines } from '../../src/files/text-file.js';
import { scratchFile, scratchFolder } from '../support/run.js';

const CHUNK = 65_536;
const bytes = (text: string) => Buffer.from(text, 'latin1');
const linesOf = (content: string | Buffer) => readLines(scratchFile('card.txt', content), 1);

describe('encodings', () => {
  const text = 'Zoë O’Bunker\n€5';

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', bytes('Zo\xeb O\x92Bunker\n\x805')],
  ])('%s is read', (_, content) => {
    expect(linesOf(content)).toEqual(['Zoë O’Bunker', '€5']);
  });

  test('Windows-1252 is recognised by a letter far into the file', () => {
    expect(linesOf(bytes(`${'a'.repeat(2 * CHUNK)}\nZo\xeb`))[1]).toBe('Zoë');
  });

  test('Windows-1252 that happens to look like UTF-8 in places is still read', () => {
    expect(linesOf(bytes('\xab\xa0Andr\xe9\xa0\xbb JOS\xc9\x92S'))).toEqual(['«\u00a0André\u00a0» JOSÉ’S']);
  });

  test.each([1, 2, 3, 4, 5])(
    'a character or a line end may be cut by a chunk that ends %i bytes on',
    (before) => {
      const start = 'a'.repeat(CHUNK - before);
      expect(linesOf(`${start}𠮷\r\nb`)).toEqual([`${start}𠮷`, 'b']);
    },
  );

  test('any line end is one line end', () => {
    expect(linesOf('a\r\nb\rc\n\nd')).toEqual(['a', 'b', 'c', '', 'd']);
  });

  test.each(['José', 'Åsa', 'Ørjan', 'Müller', 'Iñigo', 'Þór', 'BMW Café', 'ÿ'])(
    '%s is read in each encoding, alone or after 400 kB with no accent',
    (name) => {
      for (const text of [name, `${'Ann 4 5\n'.repeat(50_000)}${name}`]) {
        const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
        for (const content of [Buffer.from(text), bytes(text), wide, Buffer.from(wide).swap16()])
          expect(linesOf(content).at(-1)).toBe(name);
      }
    },
  );

  test.each([
    ['UTF-16 with no BOM', Buffer.from('Ann', 'utf16le'), ':1: This is not plain text'],
    [
      'Mac Roman',
      bytes('Ann\rFran\x8doise'),
      ':2: The file is not all UTF-8, and this line is not Windows-1252',
    ],
  ])('%s is refused', (_, content, message) => {
    expect(() => linesOf(content)).toThrow(message);
  });
});

describe('an input file', () => {
  test('that is missing, or is a folder, is refused by name', () => {
    const folder = scratchFolder();
    expect(() => new InputFile(join(folder, 'card.txt'))).toThrow('card.txt: there is no such file');
    expect(() => new InputFile(folder)).toThrow(`${folder}: it is a folder`);
  });

  test('that grows is read as it was found', () => {
    const file = new InputFile(scratchFile('card.txt', 'Ann'));
    appendFileSync(file.path, ' Bo');
    expect([...file.chunks()].join('')).toBe('Ann');
  });

  test('that shrinks is refused', () => {
    const file = new InputFile(scratchFile('card.txt', 'Ann'));
    truncateSync(file.path, 1);
    expect(() => [...file.chunks()]).toThrow('shrank while it was being read');
  });
});
