import { FILE_KINDS } from '../../../files/score-file.js';
import type { ImportOptions } from '../../../operations/import/sources.js';
import { capital } from '../forms/advice.js';
import { type Choice, type Field, textOf } from '../forms/field.js';
import type { Page, Task } from '../page.js';
import type { Preview, Upload } from '../uploads.js';
import { COLUMN_FIELD, columnFields } from './reading.js';
import { FORMAT_CHOICES, HANDICAP_HOLES_CHOICES, NINE_CHOICES, TEES_CHOICES } from './rules-form.js';

const orFile = (choices: Choice[], words = 'As the file says'): Choice[] => [
  ['', words],
  ...choices.filter(([value]) => value),
];

export const MAIN_OPTIONS = ['tournament', 'round', 'format'];

/** The task that changes how an upload is read. Advice to try again with other options comes to it too. */
export async function optionsTask(page: Page, upload: Upload, { tables }: Preview): Promise<Task> {
  const { tournaments } = await page.repository.tournaments();
  const { courses } = await page.repository.courses();
  const tabs = [...new Set(tables.flatMap(({ sheet }) => sheet ?? []))];
  const fields: Field<keyof ImportOptions>[] = [
    {
      name: 'tournament',
      label: 'Competition',
      placeholder: "the file's name",
      suggestions: tournaments.slice(0, 50).map(({ name }) => name),
    },
    { name: 'round', label: 'Round', kind: 'figure' },
    { name: 'format', label: 'Format', choices: orFile(FORMAT_CHOICES, 'As stored, or as the file shows') },
    { name: 'allowance', label: 'Allowance, %', kind: 'figure' },
    {
      name: 'as',
      label: 'The file holds',
      choices: orFile(
        FILE_KINDS.map((kind) => [kind, capital(kind)]),
        'Whatever it seems to',
      ),
    },
    { name: 'course', label: 'Course', suggestions: courses.map(({ name }) => name) },
    { name: 'tee', label: 'Tee' },
    { name: 'tees', label: 'Members play', choices: orFile(TEES_CHOICES, 'As stored, or ask') },
    { name: 'nine', label: 'Holes', choices: orFile(NINE_CHOICES) },
    {
      name: 'handicapHoles',
      label: 'Nine-hole handicaps',
      choices: orFile(HANDICAP_HOLES_CHOICES, 'As stored, or ask'),
    },
    { name: 'date', label: 'Date', kind: 'date' },
    {
      name: 'dates',
      label: 'Its dates are',
      choices: orFile(Object.entries({ dmy: 'Day first', mdy: 'Month first' })),
    },
    { name: 'sheet', label: 'Only this tab', suggestions: tabs },
    { name: 'player', label: 'With no names, whose scores' },
    { name: 'casual', label: 'Casual rounds, in no competition', kind: 'check' },
    { name: 'replace', label: "Take the file's side where it differs from what is stored", kind: 'check' },
  ];
  const stored = fields.map((field) => ({
    ...field,
    stored: textOf(upload.options[field.name] as string | undefined),
  }));
  return page.task<Record<string, unknown>>({
    id: 'options',
    // Storing takes up what was changed here, so that it cannot go ahead without it.
    before: 'store',
    fields: [...stored, ...columnFields(tables)],
    async run({ column, ...changes }) {
      const columns = [upload.options.column ?? [], column ?? []].flat().map(String);
      const options: Record<string, unknown> = { ...upload.options };
      for (const [name, value] of Object.entries(changes)) {
        if (name.startsWith(COLUMN_FIELD)) columns.push(`${name.slice(COLUMN_FIELD.length)}=${value}`);
        else options[name] = value ?? undefined;
      }
      upload.options = { ...options, column: columns };
      return {};
    },
  });
}
