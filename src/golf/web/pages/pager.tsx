import { NotFound } from '../../../refusal.js';
import { count } from '../../../words.js';
import type { Html } from './layout.js';

export const pageCount = (items: number, length: number): number => Math.max(1, Math.ceil(items / length));

export function pageOf<Item>(items: readonly Item[], page: number, length: number): Item[] {
  const pages = pageCount(items.length, length);
  if (page > pages) throw new NotFound(`There is no page ${page}. The list has ${count(pages, 'page')}.`);
  return items.slice((page - 1) * length, page * length);
}

interface PagerProps {
  page: number;
  pages: number;
  hrefOf: (page: number) => string;
}

export function Pager({ page, pages, hrefOf }: PagerProps): Html | null {
  if (pages < 2) return null;
  return (
    <nav class="pager" aria-label="More of the field">
      {page > 2 && <a href={hrefOf(1)}>First</a>}
      {page > 1 && (
        <a rel="prev" href={hrefOf(page - 1)}>
          Previous
        </a>
      )}
      <span>
        Page {page} of {pages}
      </span>
      {page < pages && (
        <a rel="next" href={hrefOf(page + 1)}>
          Next
        </a>
      )}
      {page < pages - 1 && <a href={hrefOf(pages)}>Last</a>}
    </nav>
  );
}
