import { list } from '../../words.js';
import { STILL_OUT_NAMED } from '../operations/read/shortlist.js';
import { roundCommand } from '../scoring/handicap.js';
import { prose, unbroken } from './notation.js';

/** `Ann, Bo and others`: a board knows only the first few by name. */
function someOf(names: readonly string[]): string {
  const named = names.length < STILL_OUT_NAMED ? names : [...names.slice(0, STILL_OUT_NAMED - 1), 'others'];
  return list(named, STILL_OUT_NAMED);
}

export function closeCommand(tournament: string, round: number): string {
  return `  ${roundCommand({ name: tournament }, { number: round })} --close`;
}

/** Who is still out, and how to stop waiting for them. */
export function stillOutLines(tournament: string, round: number, names: readonly string[]): string[] {
  return [
    ...prose(`Still out: ${someOf(names.map(unbroken))}.`),
    'If no more scores will come, close the round:',
    closeCommand(tournament, round),
  ];
}
