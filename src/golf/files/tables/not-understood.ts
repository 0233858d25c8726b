import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { HEADER_ROWS } from '../sheet.js';
import { likePlayers } from './across.js';
import type { Column } from './columns.js';
import { explaining } from './explanations.js';
import { couldBeStrokes, couldBeTotals, headsOtherFigures } from './figures.js';
import { hasRowPerShot, ROW_PER_SHOT } from './shots.js';
import type { Draft } from './table.js';

/** Says what was found in a table that is not understood. */
export function notUnderstood({ sheet, header, columns, options, refusal }: Draft): Refusal {
  if (refusal) return refusal;
  const headings = columns.flatMap(({ heading }) => (heading ? quote(heading) : []));
  if (headings.length === 0) {
    const advice = [
      retry('say what each column holds', { column: blank('LETTER=MEANING') }),
      retry('say which columns are the holes', { column: blank('FIRST-LAST=holes') }),
    ];
    return new Refusal(
      `${sheet.place} has no header row${sheet.top.length < HEADER_ROWS ? '' : ` among its first ${HEADER_ROWS}`}. Add one with Name, and the holes 1, 2, 3 and so on or Total.`,
      { advice },
    );
  }
  const found = `${sheet.place}, row ${header.row}: The headings are ${list(headings, 12)}`;
  if (options.as === 'courses') {
    return new Refusal(`${found}, but a table of courses needs Hole and Par.`, {
      advice: [explaining(undefined, 'hole')],
    });
  }
  const side = likePlayers(columns).length > 1 && wordsIn(columns);
  const across = side
    ? [{ ...explaining(side, 'week'), to: 'read the headings as players, and each row as a round' }]
    : [];
  const totals = columns.filter((column) => isUnknown(column) && couldBeTotals(column));
  return new Refusal(`${found}, and none is known to mean names or scores.`, {
    advice: [
      ...(options.player ? [] : [explaining(wordsIn(columns), 'name')]),
      explaining(totals.length === 1 ? totals[0] : undefined, 'total'),
      ...across,
    ],
  });
}

const isUnknown = ({ meaning, isExplained, heading }: Column): boolean =>
  !meaning && !isExplained && !headsOtherFigures(heading);

/** The first column of text that has no meaning. */
function wordsIn(columns: readonly Column[]): Column | undefined {
  return columns.find(({ meaning, sample }) => !meaning && sample.some((text) => /\p{L}{2}/u.test(text)));
}

export function nameless({ sheet, header, columns }: Draft): Refusal {
  const headings = columns.flatMap(({ heading, hole }) =>
    heading && hole === undefined ? quote(heading) : [],
  );
  const among = headings.length > 0 ? `, among ${list(headings, 12)}` : '';
  return new Refusal(
    `${sheet.place}, row ${header.row}: There are scores, but no column is known to hold names${among}.`,
    {
      advice: [
        retry('say whose scores they are', { player: blank('NAME') }),
        explaining(wordsIn(columns), 'name'),
      ],
    },
  );
}

export function strokeless(draft: Draft): Refusal {
  if (hasRowPerShot(draft)) return new Refusal(ROW_PER_SHOT);
  const likely = draft.columns.filter((column) => isUnknown(column) && couldBeStrokes(column));
  return new Refusal('The header has a Hole column, but no column for the scores. Head it Strokes.', {
    advice: (likely.length > 0 ? likely : [undefined]).map((column) => explaining(column, 'strokes')),
  });
}
