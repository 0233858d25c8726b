import { numberOf } from '../../scoring/values.js';
import { type Definition, MEANINGS, type Meaning } from './meanings.js';
import { headingKey } from './name-headings.js';

export interface Heading {
  meaning: Meaning;
  isFirm: boolean;
  /** Of two columns with one meaning, the lower is read. */
  rank: number;
}

const LONGEST_HEADING = 60;
/** `7`, `7th`, `H7`, `Hole no. 7`, `Hole 7 score`, `7 (par 4)`. */
const HOLE =
  /^(?:hole(?: ?no)?|h)?[\s_.#-]{0,3}(\d[\d.,e+]*)(?:st|nd|rd|th)?(?:[\s_]score)?(?:\s*\(.*\))?$/is;
const ROUND = /^(?:round|rnd|rd|r|day|week|wk)[\s_.#-]{0,3}(\d{1,3})(?:[.,]0+)?(?![\p{L}\d])(.*)$/isu;

const HEADINGS = new Map(
  Object.entries<Definition>(MEANINGS).flatMap(([meaning, { firm, loose }]) => {
    const [firmly = [], loosely = []] = [firm?.split(', '), loose?.split(', ')];
    return [...firmly, ...loosely].map((text, rank): [string, Heading] => [
      headingKey(text),
      { meaning: meaning as Meaning, isFirm: rank < firmly.length, rank },
    ]);
  }),
);

export function headingNamed(text: string): Heading | undefined {
  const isMarkedAsText = text.startsWith("'") && !text.endsWith("'");
  return text.length < 2 || text.length > LONGEST_HEADING || isMarkedAsText
    ? undefined
    : HEADINGS.get(headingKey(text));
}

export const meaningOf = (text: string): Meaning | undefined => headingNamed(text)?.meaning;

/** One player's heading among several on a row: `Score1`, `Name 2`, `Player 3 handicap`. */
export function seatHeaded(text: string): { seat: number; heading: string } | undefined {
  if (text.length > LONGEST_HEADING || !/\d/.test(text) || meaningOf(text)) return undefined;
  const key = headingKey(text);
  const [, before = '', seat, after = ''] = /^(\D+)([1-8])(\D*)$/.exec(key) ?? [];
  const heading = after === '' ? before : /^(player|golfer|p)$/.test(before) ? after : before + after;
  const meaning = meaningOf(heading) ?? meaningOf(heading.replace(/^(player|golfer)/, ''));
  return meaning && isOfPlayer(meaning)
    ? { seat: Number(seat), heading: meaningOf(heading) ? heading : heading.replace(/^(player|golfer)/, '') }
    : undefined;
}

function isOfPlayer(meaning: Meaning): boolean {
  const { of }: Definition = MEANINGS[meaning];
  return (
    ['card', 'entry', 'total'].includes(of ?? '') ||
    ['name', 'firstName', 'lastName', 'tee'].includes(meaning)
  );
}

/** The heading that stands for a meaning. */
export function headingFor(meaning: Meaning): string {
  if (meaning === 'total' || meaning === 'strokes') return meaning === 'total' ? 'Total' : 'Strokes';
  const { firm, loose }: Definition = MEANINGS[meaning];
  return (firm ?? loose)?.split(', ')[0] ?? meaning;
}

export function holeNamed(text: string): number | undefined {
  const number = numberOf(HOLE.exec(text.normalize('NFKC'))?.[1] ?? '');
  return Number.isInteger(number) && number < 100 ? number : undefined;
}

/** The round that a heading, a tab or a title begins by naming, and whatever follows: `R2`, `Week 3 Ladies`. */
export function roundNamed(text: string): { number: number; rest: string } | undefined {
  const [, number, rest = ''] = ROUND.exec(text.normalize('NFKC')) ?? [];
  return Number(number) > 0
    ? { number: Number(number), rest: rest.replace(/^[\s_:,–-]+/, '').trim() }
    : undefined;
}

/** The round whose totals a column holds. */
export function roundHeaded(text: string): number | undefined {
  const round = roundNamed(text);
  return round && /^(score|gross|total|strokes|)$/i.test(round.rest) ? round.number : undefined;
}
