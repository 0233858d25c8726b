import { printable, width } from '../terminal/text.js';

/** A name as it can be shown in so many columns, ending in `…` if it had to be cut. */
export function clip(name: string, columns: number): string {
  const text = printable(name);
  return width(text) <= columns ? text : `${head(text, columns - 1)}…`;
}

/** A name over two rows, broken at a space if there is one to break at. */
export function fold(name: string, columns: number): [string, string] {
  const text = printable(name);
  if (width(text) <= columns) return [text, ''];
  const most = head(text, columns);
  const space = text.lastIndexOf(' ', most.length);
  const top = space > 0 ? text.slice(0, space) : most;
  return [top, clip(text.slice(top.length).trimStart(), columns)];
}

/** Cuts between whole characters, so that an accent or an emoji is never split. */
function head(text: string, columns: number): string {
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (width(kept + segment) > columns) break;
    kept += segment;
  }
  return kept;
}
