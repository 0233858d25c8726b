import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { parseName } from '../names.js';
import { parseChoice, parseNumber, parsePoints } from '../values.js';

// How matches, their results and their stakes are written.

export const HALVED = 'halved';
export const CONCEDED = 'conceded';
export const BYE = 'bye';
export const FORFEIT = 'forfeit';
export const DISQUALIFIED = 'disqualified';

/** A spreadsheet may write match 4 as 4.0. */
export const parseMatchLabel = (text: string): string => parseName(text).replace(/^(\d+)\.0+$/, '$1');

/** `4&3`, or `2 up` on the last hole. */
export const marginText = (up: number, left: number): string => (left > 0 ? `${up}&${left}` : `${up} up`);

/** A result in its stored form: `3&2`, `1 up`, `19 holes`, `conceded` or `halved`. */
export function parseMatchResult(text: string): string {
  const written = text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^(won|wins|w) (by )?/, '');
  if (/^(halved?|half|tied?|all square|a\/?s)$/.test(written)) return HALVED;
  if (/^(conceded|concession|walkover|w\/?o)$/.test(written)) return CONCEDED;
  const [, up, left = 0] = /^(\d\d?) ?(?:up|(?:&|and) ?(\d\d?))$/.exec(written) ?? [];
  if (Number(up) > Number(left) && Number(up) <= 19) return marginText(Number(up), Number(left));
  const holes = /^(?:at (?:the )?)?([1-9]\d)(?: ?holes|(?:st|nd|rd|th)(?: hole)?)$/.exec(written)?.[1];
  if (holes) return `${holes} holes`;
  throw new Refusal(
    `${quote(text)} is not the result of a match. Write it as in 3&2, 1 up, 19 holes, conceded or halved.`,
  );
}

/** The winner's lead and the holes played that a stored result tells of. A concession tells neither. */
export function marginOf(result: string, holes: number): { up: number; thru: number } | undefined {
  if (result === CONCEDED) return undefined;
  if (result === HALVED) return { up: 0, thru: holes };
  const [first = 0, left = 0] = result.match(/\d+/g)?.map(Number) ?? [];
  if (result.endsWith('holes')) return { up: 1, thru: first };
  // A margin too wide for one round comes from a match over two.
  return { up: first, thru: (first + left > holes ? 2 * holes : holes) - left };
}

const STAKES = ['match', 'hole', 'front', 'back', 'total', 'team'] as const;

export type Stake = (typeof STAKES)[number];

/** What `hole=2,total=2` plays for. */
export function stakesIn(text: string): Map<Stake, number> {
  const stakes = new Map<Stake, number>();
  for (const item of text.split(',')) {
    const [name = '', points, more] = item.split('=');
    if (points === undefined || more !== undefined)
      throw new Refusal(`${quote(text)} is not a list of points. Write it as in hole=2,total=2.`);
    const stake = parseChoice(name.trim(), 'something to play for', STAKES);
    if (stakes.has(stake)) throw new Refusal(`${quote(text)} gives ${stake} twice. Give it once.`);
    stakes.set(stake, parsePoints(points));
  }
  return stakes;
}

export const parseStakes = (text: string): string =>
  Array.from(stakesIn(text), ([stake, points]) => `${stake}=${points}`).join();

/** The percentages in `35,15`. */
export const weightsIn = (text: string): number[] =>
  text.split(',').map((item) => parseNumber(item.replace(/%\s*$/, ''), 'a percentage', 0, 100, 1));

/** What an absence costs: `forfeit`, or `par+3` for a stand-in who scores three over par. */
export function parseAbsence(text: string): string {
  const written = text.toLowerCase().replace(/\s/g, '');
  if (written === FORFEIT) return written;
  const [found, over = 0] = /^par(?:\+(\d\d?))?$/.exec(written) ?? [];
  if (found && Number(over) <= 18) return `par+${Number(over)}`;
  throw new Refusal(`${quote(text)} is not a rule for absences. Write forfeit, or from par+0 to par+18.`);
}
