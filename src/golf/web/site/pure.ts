import { raw } from 'hono/html';
import type { Html } from '../pages/layout.js';

/** For markup that depends on its data alone: it is drawn again only when the data is another object. */
export function pure<Data extends object>(draw: (data: Data) => Html): (data: Data) => Html {
  const drawn = new WeakMap<Data, Html>();
  return (data) => {
    const html = drawn.get(data) ?? raw(String(draw(data)));
    drawn.set(data, html);
    return html;
  };
}
