import { TOTAL_NAMES } from '../../scoring/cards/card.js';
import { isEmpty } from '../cell-text.js';
import { canRead, resultIn } from '../cell-values.js';
import type { Cells } from '../sheet.js';
import type { Explanations } from './explanations.js';
import { filledIn, findHeader, type Header, numbersHoles } from './header.js';
import { headingNamed, holeNamed, meaningOf, roundHeaded } from './headings.js';
import { MEANINGS, type Meaning } from './meanings.js';

const SCORES: readonly Meaning[] = TOTAL_NAMES;

/** A sheet's header. Where its columns are named by letter, what looks like one may be a card. */
export function headerOf(rows: readonly Cells[], explanations: Explanations): Header {
  const header = findHeader(rows, explanations.applyTo);
  if (!explanations.areLettered) return header;
  const width = Math.max(0, ...rows.map((cells) => cells.findLastIndex(Boolean) + 1));
  if (header.row > 0 && !isCard(header.cells, width, explanations)) return header;
  // Only titles stand above the first card.
  const row = Math.max(
    0,
    rows.findIndex((cells) => filledIn(cells) > 1),
  );
  return { sign: 'none', row, cells: Array.from({ length: width }, () => '') };
}

/** Whether a row has scores, or a status, wherever the scores are said to be. */
function isCard(cells: Cells, width: number, explanations: Explanations): boolean {
  if (numbersHoles(cells) || cells.some((text) => headingNamed(text)?.isFirm)) return false;
  const headings = cells.map((text) => (meaningOf(text) ? text : ''));
  const fits = [...explanations.meaningsIn(headings, width)].flatMap(([at, said]) => {
    const [text = '', meaning] = [cells[at], meaningOf(said)];
    const isScore = holeNamed(said) ?? roundHeaded(said) ?? (meaning && SCORES.includes(meaning));
    if (!isScore || isEmpty(text)) return [];
    const parse: (text: string) => unknown = holeNamed(said) ? resultIn : MEANINGS.total.parse;
    return canRead(parse, text);
  });
  return fits.length > 0 && fits.every(Boolean);
}
