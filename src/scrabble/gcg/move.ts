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

// A plus may stand before every score, even a negative one.
const POINTS = String.raw`\+?-?\d{1,6}`;
const IS_POINTS = new RegExp(`^${POINTS}$`);
const SCORED_MOVE = new RegExp(String.raw`:[^:]*?\s${POINTS}\s+${POINTS}(\s|$)`);

/** The index of the colon that starts a line's move, or -1. A nickname and a note may hold colons too. */
export function colonOfMove(text: string): number {
  return SCORED_MOVE.exec(text)?.index ?? text.lastIndexOf(':');
}

/** Reads what follows `>nickname:`. Words after the running total are a note. */
export function parseMove(text: string): Move {
  const fields = text.trim().split(/\s+/);
  const at = indexOfScore(fields);
  const written = fields.slice(0, at);
  const foreign = FOREIGN_TILE.exec(written.join(' '))?.[0];
  if (foreign) throw new Refusal(`the tile ${quote(foreign)} is outside A to Z. ${ONLY_ENGLISH}`);
  const [score, total, ...note] = fields.slice(at);
  if (score === undefined || total === undefined) {
    throw new Refusal(
      'this move needs its score and the running total. Follow it with both, as in "+24 130".',
    );
  }
  // Taken as a note, a move that has lost its line break would go unscored.
  if (note.some((word) => /^>.*:/.test(word)) && SCORED_MOVE.test(note.join(' '))) {
    throw new Refusal('this line holds a second move. Start each move on a line of its own.');
  }
  const action = parseAction(withoutRack(written));
  if (action) return { action, score: parsePoints(score), total: parsePoints(total) };
  throw new Refusal(
    `cannot read the move ${quote(written.join(' '))}. After the rack, write a square and a word (8H WORD), ` +
      'an exchange (-ABC), -, --, (challenge), (time) or the tiles left, as in (ABC).',
  );
}

/** Where two numbers first follow the action, which as an exchange (`-3`) may look like one. Else the end. */
function indexOfScore(fields: string[]): number {
  const action = fields.length - withoutRack(fields).length;
  const isPoints = (at: number): boolean => IS_POINTS.test(fields[at] ?? '');
  const found = fields.findIndex((_, at) => at > action && isPoints(at) && isPoints(at + 1));
  return found < 0 ? fields.length : found;
}

function withoutRack(fields: string[]): string[] {
  return RACK.test(fields[0] ?? '') ? fields.slice(1) : fields;
}

function parsePoints(text: string): number {
  // `|| 0` turns -0 into 0.
  return Number(text.replace('+', '')) || 0;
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
