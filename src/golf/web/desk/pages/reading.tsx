import { count } from '../../../../words.js';
import type { TableReading } from '../../../files/score-file.js';
import { columnLettered, columnLetters } from '../../../files/sheet.js';
import { IGNORE } from '../../../files/tables/explanations.js';
import { headingFor } from '../../../files/tables/headings.js';
import { MEANINGS, type Meaning } from '../../../files/tables/meanings.js';
import { readingSections } from '../../../reports/reading.js';
import { upTo } from '../../../scoring/arithmetic.js';
import type { Html } from '../../pages/layout.js';
import { Parts } from '../../pages/parts.js';
import { Offer } from '../forms/advice.js';
import { Button, Control } from '../forms/controls.js';
import { type Choice, choicesOf, type Field } from '../forms/field.js';
import type { Task } from '../page.js';
import type { Questions } from './column-questions.js';
import { Fold, Grid, type GridRow, Panel } from './parts.js';

type Column = TableReading['columns'][number];

/** A file of many blocks has the same columns in each, and a list for every one would swamp the page. */
const TABLES_SHOWN = 6;
const COLUMNS_SHOWN = 120;

const CHOICES: Choice[] = [
  [IGNORE, 'Leave it out'],
  ...choicesOf([
    ...new Set((Object.keys(MEANINGS) as Meaning[]).map(headingFor).sort()),
    ...upTo(18).map((hole) => `Hole ${hole}`),
    ...upTo(4).map((round) => `Round ${round}`),
  ]),
];

const UNDECIDED: Choice = ['', 'Choose…'];

/** An unread column may begin a card's holes. The choice's value is then a whole answer, such as `E-V=holes`. */
function runsFrom({ letter, meaning }: Column, { columns }: TableReading): Choice[] {
  return (meaning === null ? [9, 18] : []).flatMap((holes): Choice[] => {
    const last = columnLetters(columnLettered(letter) + holes - 1);
    const fits = columns.some((column) => column.letter === last && column.meaning === null);
    return fits ? [[`${letter}-${last}=holes`, `${holes} holes, from here to ${last}`]] : [];
  });
}

export const COLUMN_FIELD = 'column ';

/** A heading means the same on every tab. A column with none of its own goes by its letter. */
function nameOf(column: Column, { columns }: TableReading): string {
  const isOwn =
    column.heading !== '' && columns.filter(({ heading }) => heading === column.heading).length === 1;
  return COLUMN_FIELD + (isOwn ? column.heading : column.letter);
}

export const shownOf = (tables: readonly TableReading[]): TableReading[] =>
  tables
    .filter(({ layout }) => layout !== null)
    .slice(0, TABLES_SHOWN)
    .map((table) => ({ ...table, columns: table.columns.slice(0, COLUMNS_SHOWN) }));

/** A list of meanings for each column, which stands where the column is first seen. */
export function columnFields(tables: readonly TableReading[], questions: Questions): Field[] {
  const fields = new Map<string, Field>();
  for (const table of tables) {
    for (const column of table.columns) {
      const name = nameOf(column, table);
      const isOpen = questions.has(column) && column.meaning === null;
      if (!fields.has(name))
        fields.set(name, {
          name,
          label: `Column ${column.letter}`,
          choices: [...(isOpen ? [UNDECIDED] : []), ...runsFrom(column, table), ...CHOICES],
          stored: isOpen ? '' : (column.meaning ?? IGNORE),
        });
    }
  }
  return [...fields.values()];
}

interface ReadingsProps {
  /** Those that are shown, and how many more there are. */
  tables: readonly TableReading[];
  more: number;
  questions: Questions;
  task: Task;
}

/** How each table was read: its columns, which can be changed, and the rows that were skipped. */
export function Readings({ tables, more, questions, task }: ReadingsProps): Html {
  const seen = new Set<string>();
  const grid = (table: TableReading, columns: Column[]): Html => {
    const rows = columns.map((column): GridRow => {
      const name = nameOf(column, table);
      const meaning = seen.has(name) ? (
        (column.meaning ?? 'Left out')
      ) : (
        <Control task={task} name={name} label={`Column ${column.letter} is read as`} />
      );
      seen.add(name);
      const cells = (
        <>
          <p>{[column.examples.join(', '), column.why].filter(Boolean).join(' · ')}</p>
          <div class="offers">
            {questions.get(column)?.map((advice) => (
              <Offer page={task.page} advice={advice} task={task} isBeside />
            ))}
          </div>
        </>
      );
      return {
        cells: [column.letter, column.heading, meaning, cells],
        kind: questions.has(column) ? 'asked' : column.meaning ? undefined : 'left-out',
      };
    });
    return (
      <Grid
        label={`Columns of ${table.place}`}
        headings={['Column', 'Heading', 'Read as', 'First cells']}
        rows={rows}
      />
    );
  };
  return (
    <div class="stack">
      {tables.map((table) => {
        const holes = table.columns.filter(
          (column) => /^Hole \d/.test(column.meaning ?? '') && !questions.has(column),
        );
        return (
          <Panel title={`How ${table.place} is read`}>
            {grid(
              table,
              table.columns.filter((column) => !holes.includes(column)),
            )}
            {holes.length > 0 && (
              <Fold
                title={`${count(holes.length, 'hole')}, in columns ${holes[0]?.letter} to ${holes.at(-1)?.letter}`}
              >
                {grid(table, holes)}
              </Fold>
            )}
            <div class="buttons">
              <Button runs={task}>Use these meanings</Button>
            </div>
            <Parts parts={readingSections(table)[1] ?? []} label="Rows skipped" />
          </Panel>
        );
      })}
      {more > 0 && <p class="hint">And {count(more, 'more table')}.</p>}
    </div>
  );
}
