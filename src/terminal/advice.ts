import type { Advice, AdviceValue, Notice } from '../advice.js';
import { hyphenated, shellWord } from '../words.js';

/** `strokeIndex` is `--stroke-index`. */
export const flagOf = (option: string): string => `--${hyphenated(option)}`;

function wordOf(value: AdviceValue): string {
  if (value === null) return 'none';
  if (typeof value === 'object') return value.blank;
  return typeof value !== 'string' || /^[a-z][a-z-]*$/.test(value) ? String(value) : shellWord(value);
}

/** `To close the round, run: golf round 2 --close`, or `To overrule it, add: --replace`. */
export function adviceLine(program: string, { to, operation, args, options }: Advice): string {
  const flags = Object.entries(options).flatMap(([option, value]) => {
    if (value === undefined) return [];
    return value === true ? flagOf(option) : [flagOf(option), wordOf(value)];
  });
  const words = operation ? [program, operation, ...args.map(wordOf), ...flags] : flags;
  return `To ${to}, ${operation ? 'run' : 'add'}: ${words.join(' ')}`;
}

/** A notice or a refusal, with a line for each piece of advice. */
export function noticeText(program: string, { text, advice }: Notice): string {
  return [text, ...advice.map((each) => adviceLine(program, each))].join('\n');
}
