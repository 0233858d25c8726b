import { isTable, type Optional, type Part, present, wordsOf } from '../../../report.js';
import type { Html } from './layout.js';
import { Table } from './table.js';

/** Parts of a report as they are. Advice is left out, since a reader can run nothing. */
export function Parts({ parts, label = '' }: { parts: Optional<Part>[]; label?: string }): Html {
  const htmlOf = (part: Part): Html => {
    if (isTable(part)) return <Table {...part} label={label} />;
    const kind = typeof part === 'object' && 'kind' in part ? part.kind : undefined;
    return kind === 'heading' ? <h2>{wordsOf(part)}</h2> : <p class={kind && 'note'}>{wordsOf(part)}</p>;
  };
  return <>{present(parts).map(htmlOf)}</>;
}

/** What a reader should know of the figures, such as who has no result for want of a handicap. */
export function Warnings({ of }: { of: { warnings: readonly string[] } }): Html {
  return (
    <>
      {of.warnings.map((warning) => (
        <p class="panel warning">{warning}</p>
      ))}
    </>
  );
}
