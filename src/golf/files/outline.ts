import type { InputFile } from '../../files/input-file.js';
import { TextFile } from '../../files/text-file.js';
import { givenAnswers, recall, sheetsAskedFor } from './answers.js';
import { contentOf } from './read.js';
import { tableOf } from './records/layouts.js';
import { examplesOf, TableNotes } from './records/table-notes.js';
import type { ColumnReading, ReadOptions, TableReading } from './score-file.js';
import { columnLetters, type Sheet } from './sheet.js';
import { findBlocks, type Headed } from './tables/blocks.js';
import { type Column, headedColumns } from './tables/columns.js';
import { Explanations } from './tables/explanations.js';
import { headingFor } from './tables/headings.js';
import { isTable } from './tables/table.js';

/** The columns of a spreadsheet that was refused, as far as they are understood, to ask about them. */
export async function outlineOf(file: InputFile, options: ReadOptions): Promise<TableReading[]> {
  const sheets = await contentOf(file, options);
  if (sheets instanceof TextFile) return [];
  const column = [...recall(sheets, options), ...givenAnswers(options)];
  const explanations = new Explanations(column);
  return sheetsAskedFor(sheets, options).flatMap((sheet) =>
    [...new Set(findBlocks(sheet, explanations).map(({ headed }) => headed))].map((headed) =>
      outline(sheet, headed, explanations, { ...options, column }),
    ),
  );
}

function outline(
  sheet: Sheet,
  headed: Headed,
  explanations: Explanations,
  options: ReadOptions,
): TableReading {
  const { header, sample } = headed;
  const draft = tableOf(sheet, headed, explanations, options);
  if (isTable(draft) && header.row > 0) return new TableNotes(draft).reading();
  // With no header, a column is still there to be named by its letter.
  const cells = header.row > 0 ? header.cells : (sample[0] ?? []).map(() => '');
  const columns =
    header.row > 0 && draft.columns.length > 0 ? draft.columns : headedColumns(cells, sample, explanations);
  return {
    place: sheet.place,
    sheet: sheet.name ?? null,
    layout: 'unknown',
    headerRow: header.row || null,
    columns: columns.filter(({ heading, sample }) => heading || sample.length > 0).map(describe),
    skippedRows: [],
    skippedRowCount: 0,
  };
}

function describe({ at, heading, meaning, hole, round, misfit, sample }: Column): ColumnReading {
  return {
    letter: columnLetters(at),
    heading,
    meaning: meaning ? headingFor(meaning) : hole ? `Hole ${hole}` : round ? `Round ${round}` : null,
    why: misfit ?? null,
    examples: examplesOf(sample),
  };
}
