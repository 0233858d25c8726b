import { Refusal } from '../refusal.js';
import { quote } from '../words.js';
import { MAX_PLAYERS } from './game.js';

const MAX_NAME_LENGTH = 200;

/** Spellings that differ only in case, spacing or Unicode normal form are one player. */
export function isSamePlayer(one: string, other: string): boolean {
  return tidy(one).toUpperCase() === tidy(other).toUpperCase();
}

/** `Player 1` and so on, for an answer to "How many players?". */
export function numberedPlayers(answer: string): string[] {
  const length = Number(answer);
  if (!/^\d$/.test(answer) || length < 1 || length > MAX_PLAYERS) {
    throw new Refusal(`${quote(answer)} is not a number of players. Give 1 to ${MAX_PLAYERS}.`);
  }
  return Array.from({ length }, (_, at) => `Player ${at + 1}`);
}

/** The players of `--players Ann,Bo`. */
export function namedPlayers(text: string): string[] {
  const names = text.split(',').map(tidy);
  if (names.length > MAX_PLAYERS) {
    throw new Refusal(`--players has ${names.length} names. Give 1 to ${MAX_PLAYERS}.`);
  }
  for (const [at, name] of names.entries()) {
    const problem = problemWith(name, names.slice(0, at));
    if (problem) throw new Refusal(`Name ${at + 1} of --players, ${quote(name)}, ${problem}`);
  }
  return names;
}

function problemWith(name: string, earlier: string[]): string | undefined {
  if (name === '') return 'is empty. Write the names like this: --players "Ann,Bo Peep"';
  if (/\p{Cc}/u.test(name)) return 'has a control character. Take it out.';
  if ([...name].length > MAX_NAME_LENGTH) return `is over ${MAX_NAME_LENGTH} characters. Shorten it.`;
  if (earlier.some((other) => isSamePlayer(name, other))) return 'is there twice. Add an initial to one.';
  return undefined;
}

function tidy(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ');
}
