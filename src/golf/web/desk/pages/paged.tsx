import type { Child } from 'hono/jsx';
import { batches } from '../../../../report.js';
import type { Page } from '../page.js';
import { withQuery } from '../paths.js';
import { Links } from './parts.js';

const ROWS_A_PAGE = 200;

/** The part of an alphabetical list that is asked for, and links to the others. */
export function paged<Item extends { name: string }>(
  page: Page,
  items: readonly Item[],
): { shown: Item[]; pager: Child } {
  const parts = [...batches(items, ROWS_A_PAGE)];
  const shown = parts[Number(page.query('part')) - 1] ?? parts[0] ?? [];
  const letters = (item: Item | undefined): string => [...(item?.name ?? '')].slice(0, 3).join('');
  const links = parts.map((part, at) => ({
    label: `${letters(part[0])} – ${letters(part.at(-1))}`,
    href: withQuery(page.url.pathname, { ...Object.fromEntries(page.url.searchParams), part: at + 1 }),
    isCurrent: part === shown,
  }));
  return { shown, pager: parts.length > 1 && <Links label="Parts of the list" kind="pills" links={links} /> };
}
