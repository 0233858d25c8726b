import type { Renameable } from '../../../operations/write/rename.js';
import type { Html } from '../../pages/layout.js';
import { Line } from '../forms/controls.js';
import { NAME } from '../forms/field.js';
import type { Page, Task } from '../page.js';
import { Fold } from './parts.js';

interface RenamingProps {
  page: Page;
  kind: Renameable;
  name: string;
  /** For a page that is found by the name. */
  pathOf?: (name: string) => string;
}

export function renameTask({ page, kind, name: old, pathOf }: RenamingProps): Task {
  return page.task<{ name?: string; merge?: boolean }>({
    id: 'rename',
    fields: [{ ...NAME, stored: old }],
    run: ({ name = old, ...options }) => page.committee.rename(kind, old, name, options),
    next: (_, { name = old }) => pathOf?.(name),
  });
}

export function Renaming({ title, ...props }: RenamingProps & { title: string }): Html {
  const task = renameTask(props);
  return (
    <Fold title={title} open={task.isDrafted}>
      <Line task={task} button="Rename" />
    </Fold>
  );
}
