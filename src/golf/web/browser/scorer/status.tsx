import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { draftIn, resultIn, unsentIn } from './boxes.js';
import { trouble } from './outbox.js';
import type { Box, State, Unsent } from './state.js';

/** How many entries the server lacks, for the gravest of the reasons that apply. */
function lacking(unsent: Unsent[], drafts: number): [count: number, reason: string] | undefined {
  const waiting = unsent.filter(({ problem }) => !problem).length;
  const counts: [number, string][] = [
    [waiting, 'Waiting'],
    [unsent.length - waiting, 'Not saved'],
    [drafts, 'Not holed'],
  ];
  return counts.find(([count]) => count > 0);
}

function Badge({ kind, text }: { kind: string; text: string }): JSX.Element {
  return (
    <span class={`sent ${kind.toLowerCase().replace(' ', '-')}`} role="status">
      {text}
    </span>
  );
}

/** Of everything on this phone. */
export function Status({ state: { unsent, drafts, group } }: { state: State }): JSX.Element {
  const [count, kind = 'Saved'] = lacking(unsent, drafts.length) ?? [];
  const text = count ? `${count} ${kind.toLowerCase()}` : group ? 'All saved' : '';
  return <Badge kind={kind} text={text && trouble ? `${text}, ${trouble}` : text} />;
}

export function BoxStatus({ state, box }: { state: State; box: Box }): JSX.Element {
  const [, kind] = draftIn(state, box) ? [1, 'Not holed'] : (lacking(unsentIn(state, box), 0) ?? []);
  const text = kind ?? (resultIn(state, box) === null ? '' : 'Saved');
  return <Badge kind={text} text={text} />;
}
