import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { shellWord } from '../src/words.js';

afterEach(() => vi.restoreAllMocks());

test.skipIf(process.platform === 'win32')('a POSIX shell reads a quoted word back as it was', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aé "\'$`\\!%&*;#~') });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const printed = execFileSync('sh', ['-c', `printf '%s\\n' ${words.map(shellWord).join(' ')}`]);
      expect(String(printed)).toBe(`${words.join('\n')}\n`);
    }),
  );
});

test.each([
  ["Captain's $100 Cup!", `"Captain's $100 Cup!"`],
  ['The "Pitch & Putt" Cup', '"The ""Pitch & Putt"" Cup"'],
  ['C:\\Golf Club\\', '"C:\\Golf Club\\\\"'],
  ['a\\"b', '"a\\\\""b"'],
  ['95% medal', '"95% medal"'],
  ['My %OS% cup', '"My "^%"OS"^%" cup"'],
])('on Windows, %s is quoted for cmd.exe', (text, quoted) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  expect(shellWord(text)).toBe(quoted);
});
