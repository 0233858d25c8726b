import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { ForDeskNote } from './for-desk.js';
import { Problems } from './problems.js';
import type { State } from './state.js';

/** The foot of the screen. What appears here is always in view, and moves no button above it. */
export function Dock({ state, children }: { state: State; children: Child }): JSX.Element {
  return (
    <div class="dock">
      <Problems state={state} />
      <ForDeskNote state={state} />
      {children}
    </div>
  );
}
