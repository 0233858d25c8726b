import { placed, Refusal } from '../../../refusal.js';
import { LAYOUTS, type Layout } from '../records/layouts.js';
import { headMemberIds, isOfMembers } from '../records/members.js';
import type { ReadOptions } from '../score-file.js';
import type { Cells, Sheet } from '../sheet.js';
import type { Headed } from './blocks.js';
import { type Column, chooseColumns, dropMisfits, headedColumns, readByHole } from './columns.js';
import type { Explanations } from './explanations.js';
import { filledIn, type Header, hasNames } from './header.js';
import { meaningOf } from './headings.js';
import { labelOf } from './labels.js';
import type { Meaning } from './meanings.js';
import { headsNames } from './name-headings.js';
import { bracketsIn, nameColumns, unheadedNames, withNamesCell } from './names.js';
import { dropPersonal } from './personal.js';

/** A table whose columns have their meanings, but whose layout is not yet known. */
export interface Draft {
  sheet: Sheet;
  header: Header;
  columns: Column[];
  /** Where each meaning is in a row. */
  at: Partial<Record<Meaning, number>>;
  /** One column, those of the first and last names, or none. */
  names: number[];
  /** Each row is of one hole. */
  isByHole: boolean;
  sample: readonly Cells[];
  options: ReadOptions;
  /** What is wrong with its header. */
  refusal?: Refusal;
}

export interface Table extends Draft {
  layout: Layout;
  /** The columns of the holes in order, or else of the strokes, the players or the totals. */
  scores: number[];
  /** Columns that may have a status even if they are not read, such as a Score that is to par. */
  asides: number[];
  /** The columns left of a wide sheet's holes that may say what each row is. */
  labels: number[];
  /** What the number in brackets after a name is. */
  brackets: 'playingHandicap' | 'index' | undefined;
}

/** Works out what each column holds. A table that no layout takes stays a draft. */
export function tableOf(
  sheet: Sheet,
  headed: Headed,
  explanations: Explanations,
  options: ReadOptions,
): Table | Draft {
  const { header, sample } = headed;
  try {
    return placed(`${sheet.place}, row ${header.row || 1}`, () =>
      laidOut(draftOf(sheet, headed, explanations, options)),
    );
  } catch (refusal) {
    // Any other table may be a directory or a summary, which need not be understood.
    if (!(refusal instanceof Refusal) || (header.sign === 'holes' && hasNames(header.cells))) throw refusal;
    return { sheet, header, columns: [], at: {}, names: [], isByHole: false, sample, options, refusal };
  }
}

function laidOut(draft: Draft): Table | Draft {
  const { at, columns, options } = draft;
  for (const layout of LAYOUTS.filter(({ mayHoldCourses }) => mayHoldCourses || options.as !== 'courses')) {
    const scores = layout.claim(draft);
    if (!scores) continue;
    for (const meaning of layout.ignores) delete at[meaning];
    const isAside = ({ heading, isExplained }: Column): boolean =>
      !isExplained && (meaningOf(heading) === 'total' || meaningOf(heading) === 'toPar');
    const asides = draft.isByHole ? [] : columns.filter(isAside).map((column) => column.at);
    const names = columns[draft.names.at(-1) ?? -1];
    const labels =
      layout.name === 'wide'
        ? columns
            .slice(0, scores[0])
            .filter(holdsLabels)
            .map((column) => column.at)
        : [];
    if (layout.name !== 'totals' && draft.names.length > 0 && !options.casual)
      dropPersonal(draft, layout.name !== 'start sheet');
    return { ...draft, layout, scores, asides, labels, brackets: names && bracketsIn(names) };
  }
  return draft;
}

function holdsLabels({ heading, meaning, sample }: Column): boolean {
  return (
    (!meaning || meaning === 'hole') &&
    (heading === '' || headsNames(heading) || sample.some((text) => labelOf(text) === 'gross'))
  );
}

export const isTable = (draft: Draft): draft is Table => 'layout' in draft;

function draftOf(
  sheet: Sheet,
  { header, sample }: Headed,
  explanations: Explanations,
  options: ReadOptions,
): Draft {
  const cells = withNamesCell(header.cells, sample);
  const isAlone = (row: Cells): boolean => filledIn(row) === 1 && filledIn(cells) > 1;
  const body = sample.filter((row) => !isAlone(row) && !isLabelled(row, cells));
  const columns = headedColumns(cells, body, explanations);
  const isList = options.as === 'members';
  headMemberIds(columns, isList);
  const has = (meaning: Meaning): boolean => columns.some((column) => column.meaning === meaning);
  const isNamed = (): boolean => has('name') || (has('firstName') && has('lastName'));
  const isByHole =
    columns.filter(({ hole }) => hole !== undefined).length < 2 && readByHole(columns, isNamed());
  dropMisfits(
    columns.filter((column) => !(isList && isOfMembers(column))),
    isByHole,
  );
  const unheaded = isNamed() || isByHole || options.player ? undefined : unheadedNames(columns);
  if (unheaded) Object.assign(unheaded, { meaning: 'name', round: undefined, misfit: undefined });
  const at = chooseColumns(columns);
  if (options.date) delete at.date;
  if (options.course) delete at.course;
  const names = nameColumns(at, columns);
  delete at.firstName;
  delete at.lastName;
  return { sheet, header: { ...header, cells }, columns, at, names, isByHole, sample, options };
}

/** A label stands before the figures of its row. Further on, "Par" may be what was scored on a hole. */
function isLabelled(row: Cells, header: Cells): boolean {
  const firstFigure = row.findIndex((text, at) => /^\d/.test(text) && /^\D*\d/.test(header[at] ?? ''));
  const before = firstFigure < 0 ? row.filter(Boolean).slice(0, 1) : row.slice(0, firstFigure);
  return before.some((text) => labelOf(text) !== undefined && labelOf(text) !== 'gross');
}
