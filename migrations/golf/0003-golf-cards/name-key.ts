// A frozen copy, so that a later change to the program's keys leaves this migration as it was released.

const MAX_NAME_LENGTH = 200;
const SIMPLE = /^[!-^`-~]+(?:[ _][!-^`-~]+)*$/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

const PLAIN: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ł: 'l',
  þ: 'th',
  '’': "'",
  '‘': "'",
  '–': '-',
};

/** Equal for two spellings of one name. */
export function nameKey(name: string): string {
  if (name.length <= MAX_NAME_LENGTH && SIMPLE.test(name)) return name.toLowerCase().replaceAll('_', ' ');
  const accented = name
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC')
    .replace(/[\s_]+/g, ' ')
    .trim();
  const plain = accented
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
  return plain === accented ? plain : `${plain}\t${accented}`;
}
