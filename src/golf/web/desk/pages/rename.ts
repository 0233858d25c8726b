import type { Renameable } from '../../../operations/write/rename.js';
import type { Page, Task } from '../page.js';

/** `pathOf` is for a page that is found by the name. */
export function renameTask(
  page: Page,
  kind: Renameable,
  old: string,
  pathOf?: (name: string) => string,
): Task {
  let renamed = old;
  return page.task<{ name?: string; merge?: boolean }>({
    id: 'rename',
    fields: [{ name: 'name', label: 'Name', stored: old, required: true }],
    run({ name = old, ...options }) {
      renamed = name;
      return page.committee.rename(kind, old, name, options);
    },
    next: () => pathOf?.(renamed) ?? page.here,
  });
}
