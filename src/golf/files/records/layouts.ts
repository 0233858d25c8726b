import { placed, Refusal } from '../../../refusal.js';
import type { ReadOptions } from '../score-file.js';
import type { Cells, Sheet } from '../sheet.js';
import { seatAcross } from '../tables/across.js';
import type { Headed } from '../tables/blocks.js';
import { type Column, chooseColumns, dropMisfits, headedColumns, readByHole } from '../tables/columns.js';
import type { Explanations } from '../tables/explanations.js';
import { filledIn, hasNames } from '../tables/header.js';
import { meaningOf } from '../tables/headings.js';
import { labelOf } from '../tables/labels.js';
import type { Meaning } from '../tables/meanings.js';
import { headsNames } from '../tables/name-headings.js';
import { bracketsIn, isOfTeams, nameColumns, unheadedNames, withNamesCell } from '../tables/names.js';
import { dropPersonal } from '../tables/personal.js';
import { seatPlayers } from '../tables/seats.js';
import { settleAdjusted, settleByHole, settleDraw } from '../tables/stand-ins.js';
import type { Draft, LayoutName, Table } from '../tables/table.js';
import { freeTicked } from '../tables/ticks.js';
import { courses } from './courses.js';
import { long } from './long.js';
import { headMemberIds, isOfMembers, members } from './members.js';
import type { Layout } from './row.js';
import { startSheet } from './start-sheet.js';
import { tall } from './tall.js';
import { totals } from './totals.js';
import { wide } from './wide.js';

/** In the order in which they are tried. */
export const LAYOUTS: Record<LayoutName, Layout> = {
  members,
  wide,
  long,
  tall,
  courses,
  totals,
  'start sheet': startSheet,
};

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
  for (const layout of Object.keys(LAYOUTS) as LayoutName[]) {
    const { claim, ignores, mayHoldCourses } = LAYOUTS[layout];
    const scores = (mayHoldCourses || options.as !== 'courses') && claim(draft);
    if (!scores) continue;
    for (const meaning of ignores) delete at[meaning];
    const isAside = ({ heading, isExplained }: Column): boolean =>
      !isExplained && ['total', 'toPar', 'thru'].includes(meaningOf(heading) ?? '');
    const asides = draft.isByHole ? [] : columns.filter(isAside).map((column) => column.at);
    const names = columns[draft.names.at(-1) ?? -1];
    const labels =
      layout === 'wide'
        ? columns
            .slice(0, scores[0])
            .filter(holdsLabels)
            .map((column) => column.at)
        : [];
    if (layout !== 'totals' && draft.names.length > 0 && !options.casual)
      dropPersonal(draft, layout !== 'start sheet');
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

function draftOf(
  sheet: Sheet,
  { header, sample }: Headed,
  explanations: Explanations,
  options: ReadOptions,
): Draft {
  const cells = withNamesCell(sheet.name === undefined ? header.cells : padded(header.cells, sample), sample);
  const isAlone = (row: Cells): boolean => filledIn(row) === 1 && filledIn(cells) > 1;
  const body = sample.filter((row) => !isAlone(row) && !isLabelled(row, cells));
  const columns = headedColumns(cells, body, explanations);
  const isList = options.as === 'members';
  const sideBySide = isList ? undefined : seatPlayers(columns, options);
  settleAdjusted(columns);
  settleDraw(columns);
  headMemberIds(columns, isList);
  const has = (meaning: Meaning): boolean => columns.some((column) => column.meaning === meaning);
  const isNamed = (): boolean => has('name') || (has('firstName') && has('lastName'));
  const isByHole =
    columns.filter(({ hole }) => hole !== undefined).length < 2 && readByHole(columns, isNamed());
  if (isByHole) settleByHole(columns, body);
  freeTicked(columns, isByHole);
  dropMisfits(
    columns.filter((column) => !(isList && isOfMembers(column))),
    isByHole,
  );
  const lacksNames = !isNamed() && !options.player;
  const seating = sideBySide ?? (lacksNames && !isByHole ? seatAcross(columns, body) : undefined);
  const unheaded = !lacksNames || isByHole || seating ? undefined : unheadedNames(columns);
  if (unheaded) Object.assign(unheaded, { meaning: 'name', round: undefined, misfit: undefined });
  const at = chooseColumns(columns);
  if (options.date) delete at.date;
  if (options.course) delete at.course;
  const names = nameColumns(at, columns);
  delete at.firstName;
  delete at.lastName;
  const draft = {
    sheet,
    header: { ...header, cells },
    columns,
    at,
    names,
    seating,
    isByHole,
    sample,
    options,
  };
  return isOfTeams(draft) ? { ...draft, names: [at.team ?? 0], isOfTeams: true } : draft;
}

/** A label stands before the figures of its row. Further on, "Par" may be what was scored on a hole. */
function isLabelled(row: Cells, header: Cells): boolean {
  const firstFigure = row.findIndex((text, at) => /^\d/.test(text) && /^\D*\d/.test(header[at] ?? ''));
  const before = firstFigure < 0 ? row.filter(Boolean).slice(0, 1) : row.slice(0, firstFigure);
  return before.some((text) => labelOf(text) !== undefined && labelOf(text) !== 'gross');
}

/** A workbook's row ends at its last cell, so a column with no heading may lie past the header. */
function padded(header: Cells, sample: readonly Cells[]): Cells {
  const length = Math.max(header.length, ...sample.map((cells) => cells.length));
  return header.length === 0 ? header : Array.from({ length }, (_, at) => header[at] ?? '');
}
