import { raw } from 'hono/html';
import type { JSX } from 'hono/jsx/jsx-runtime';

/** Enough for all that one tournament's pages have in common. */
const MOST_KEPT = 2000;

/** For markup that many pages have in common: it is drawn once for each value of its props, which are plain data. */
export function shared<Props extends object>(
  draw: (props: Props) => JSX.Element,
): (props: Props) => JSX.Element {
  const drawn = new Map<string, JSX.Element>();
  return (props) => {
    const key = JSON.stringify(props);
    let html = drawn.get(key);
    if (html) return html;
    if (drawn.size === MOST_KEPT) drawn.clear();
    // Trimming joins the text's many pieces now, and not again for each page.
    html = raw(String(draw(props)).trim());
    drawn.set(key, html);
    return html;
  };
}
