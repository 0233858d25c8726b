import { sum } from '../../scoring/arithmetic.js';
import { BRACKETED } from '../cell-text.js';
import type { Cells } from '../sheet.js';
import type { Column } from './columns.js';
import { holeNamed, roundNamed } from './headings.js';
import { labelOf } from './labels.js';
import type { Meaning } from './meanings.js';
import { headsNames } from './name-headings.js';
import type { Draft } from './table.js';

/** Letters that are not the shots of a hole. */
export const isWord = (text = ''): boolean => /\p{L}/u.test(text) && !/^([fgrbh]+|x|nr|n\/a)$/i.test(text);

/** Some programs leave out the heading of the names, cell and all, so that the holes begin over them. */
export function withNamesCell(header: Cells, body: readonly Cells[]): Cells {
  const first = header.findIndex((text) => text !== '');
  const isHole = holeNamed(header[first] ?? '') !== undefined;
  const isShort = isHole && body.filter((cells) => isWord(cells[first])).length > body.length / 2;
  return isShort ? header.toSpliced(first, 0, '') : header;
}

/** Of the columns before the scores that are headed "Hole", like a title or not at all, the one with most letters. */
export function unheadedNames(columns: readonly Column[]): Column | undefined {
  const isScore = ({ meaning, round, sample }: Column): boolean =>
    round
      ? sample.some((text) => /^\d/.test(text))
      : meaning === 'total' || meaning === 'out' || meaning === 'points';
  const first = columns.find(({ hole }) => hole !== undefined) ?? columns.find(isScore);
  const letters = columns.slice(0, first?.at ?? 0).map(({ heading, isExplained, sample }) => {
    const isFree = heading === '' || headsNames(heading) || roundNamed(heading);
    const words = isFree && !isExplained ? sample.filter((text) => !labelOf(text)) : [];
    return sum(words.map((text) => text.replace(/\P{L}/gu, '').length));
  });
  return columns[letters.indexOf(Math.max(1, ...letters))];
}

/** Strokes beside a Team, where no column could hold the players' names, are the team's. */
export function isOfTeams({ at, names, columns, seating, options }: Draft): boolean {
  if (at.team === undefined || names.length > 0 || seating || options.player || options.casual || options.as)
    return false;
  const mayHoldNames = ({ meaning, hole, round, isExplained, sample }: Column): boolean =>
    !(meaning ?? hole ?? round) && !isExplained && sample.filter(isWord).length > sample.length / 2;
  const hasStrokes =
    (at.total ?? at.strokes) !== undefined || columns.some(({ hole, round }) => hole ?? round);
  return hasStrokes && !columns.some(mayHoldNames);
}

/** Beside Surname or First name alone, Name is the other half. A bare First or Last could be anything. */
export function nameColumns(at: Partial<Record<Meaning, number>>, columns: readonly Column[]): number[] {
  const { name, firstName, lastName } = at;
  const halves = [firstName, lastName].filter((column) => column !== undefined);
  if (name === undefined || (halves.length > 1 && !columns[name]?.isFirm)) {
    return halves.filter((half) => halves.length > 1 || /name/i.test(columns[half]?.heading ?? ''));
  }
  const [half] = halves;
  if (half === undefined || halves.length > 1 || !/name/i.test(columns[half]?.heading ?? '')) return [name];
  return half === firstName ? [half, name] : [name, half];
}

/** What the number in brackets after most names is: one with decimals can only be an index. */
export function bracketsIn({ sample }: Column): 'playingHandicap' | 'index' | undefined {
  const numbers = sample.flatMap((text) => (text.startsWith("'") ? [] : (BRACKETED.exec(text)?.[1] ?? [])));
  if (numbers.length <= sample.length / 2) return undefined;
  return numbers.some((number) => /[.,][1-9]/.test(number)) ? 'index' : 'playingHandicap';
}
