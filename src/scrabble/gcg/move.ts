import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { parsePosition } from '../rules/notation.js';
import type { Play } from '../rules/play.js';

export type Action =
  | { kind: 'play'; play: Play }
  | { kind: 'exchange' | 'end rack'; tiles: string }
  | { kind: 'pass' | 'withdrawal' | 'challenge' | 'time' };

/** What a player did, with the score and running total as recorded. */
export interface Move {
  action: Action;
  score: number;
  total: number;
}

export const ONLY_ENGLISH = 'Only English games on the standard board are supported.';

// Racks are not checked, so any stand-in for an unknown tile will do.
const RACK = /^[a-z?_*.]+$/i;
const WORD = /^([a-z.]|\([a-z]+\))+$/i;
/** A letter beyond A to Z, or a tile of several letters such as the Spanish `[CH]`. */
const FOREIGN_TILE = /[a-zA-Z]\p{M}|(?![a-zA-Z])\p{L}|\[[A-Za-z·]{2,3}\]/u;

/** Reads what follows `>nickname:`. */
export function parseMove(text: string): Move {
  const foreign = FOREIGN_TILE.exec(text)?.[0];
  if (foreign) throw new Refusal(`the tile ${quote(foreign)} is outside A to Z. ${ONLY_ENGLISH}`);
  const fields = text.trim().split(/\s+/);
  const [score, total] = fields.splice(-2).map(parsePoints);
  if (score === undefined || total === undefined) {
    throw new Refusal('this move does not end with its score and the running total. End it as in "+24 130".');
  }
  const action = parseAction(RACK.test(fields[0] ?? '') ? fields.slice(1) : fields);
  if (action) return { action, score, total };
  throw new Refusal(
    `cannot read the move ${quote(fields.join(' '))}. After the rack, write a square and a word (8H WORD), ` +
      'an exchange (-ABC), -, --, (challenge), (time) or the tiles left, as in (ABC).',
  );
}

function parsePoints(text: string): number | undefined {
  // A plus may stand before every score, even a negative one. `|| 0` turns -0 into 0.
  return /^\+?-?\d{1,6}$/.test(text) ? Number(text.replace('+', '')) || 0 : undefined;
}

function parseAction([first = '', word, ...extra]: string[]): Action | null {
  if (word !== undefined) {
    const position = parsePosition(first);
    return position && WORD.test(word) && extra.length === 0
      ? { kind: 'play', play: { ...position, word } }
      : null;
  }
  if (first === '-') return { kind: 'pass' };
  if (first === '--') return { kind: 'withdrawal' };
  if (/^-([a-z?_]+|\d)$/i.test(first)) return { kind: 'exchange', tiles: first.slice(1) };
  if (/^\(challenge\)$/i.test(first)) return { kind: 'challenge' };
  // In capitals, (TIME) is four tiles left on a rack.
  if (/^\([Tt]ime\)$/.test(first)) return { kind: 'time' };
  if (/^\([a-z?]*\)$/i.test(first)) return { kind: 'end rack', tiles: first.slice(1, -1) };
  return null;
}
