import type { ImportOptions } from '../../../operations/import/sources.js';
import type { OptionName } from '../../../operations/options/all.js';
import { type Field, field, textOf } from '../forms/field.js';
import type { Page, Task } from '../page.js';
import type { Upload } from '../uploads.js';
import { COLUMN_FIELD } from './reading.js';

/** A list whose blank choice leaves the matter to the file. */
function orFile(
  name: OptionName & keyof ImportOptions,
  words = 'As the file says',
): Field<keyof ImportOptions> {
  const made = field(name);
  return { ...made, choices: [['', words], ...(made.choices ?? []).filter(([value]) => value)] };
}

export const MAIN_OPTIONS = ['tournament', 'round', 'format'];

/** The task that changes how an upload is read. Advice to try again with other options comes to it too. */
export async function optionsTask(
  page: Page,
  upload: Upload,
  tabs: string[],
  columns: Field[],
): Promise<Task> {
  const { tournaments } = await page.repository.tournaments();
  const { courses } = await page.repository.courses();
  const fields: Field<keyof ImportOptions>[] = [
    {
      name: 'tournament',
      label: 'Competition',
      placeholder: "the file's name",
      suggestions: tournaments.slice(0, 50).map(({ name }) => name),
    },
    field('round'),
    orFile('format', 'As stored, or as the file shows'),
    field('allowance', { required: false }),
    orFile('as', 'Whatever it seems to'),
    field('course', { suggestions: courses.map(({ name }) => name) }),
    field('tee'),
    orFile('tees', 'As stored, or ask'),
    orFile('nine'),
    { ...orFile('handicapHoles', 'As stored, or ask'), label: 'Nine-hole handicaps' },
    field('date'),
    orFile('dates'),
    field('sheet', { kind: undefined, suggestions: tabs }),
    field('player', { label: 'With no names, whose scores' }),
    field('casual'),
    field('replace', { label: "Take the file's side where it differs from what is stored" }),
  ];
  const stored = fields.map((field) => ({
    ...field,
    stored: textOf(upload.options[field.name] as string | undefined),
  }));
  return page.task<Record<string, unknown>>({
    id: 'options',
    // Storing takes up what was changed here, so that it cannot go ahead without it.
    before: 'store',
    fields: [...stored, ...columns],
    async run({ column, ...changes }) {
      const answers = [upload.options.column ?? [], column ?? []].flat().map(String);
      const options: Record<string, unknown> = { ...upload.options };
      for (const [name, value] of Object.entries(changes)) {
        if (!name.startsWith(COLUMN_FIELD)) options[name] = value ?? undefined;
        else if (String(value).includes('=')) answers.push(String(value));
        else answers.push(`${name.slice(COLUMN_FIELD.length)}=${value}`);
      }
      upload.options = { ...options, column: answers };
      return {};
    },
  });
}
