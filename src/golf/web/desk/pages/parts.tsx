import type { Child } from 'hono/jsx';
import { isTable, type Optional, partsOf, present, type Report } from '../../../../report.js';
import type { Html } from '../../pages/layout.js';
import { Parts } from '../../pages/parts.js';
import { Table } from '../../pages/table.js';
import { Said } from '../forms/advice.js';
import { Control, Problems } from '../forms/controls.js';
import type { Page, Task } from '../page.js';

// What the desk's pages are built from.

export function Panel({
  title,
  hint,
  kind = '',
  children,
}: {
  title: string;
  hint?: string;
  kind?: string;
  children?: Child;
}): Html {
  return (
    <section class={`panel ${kind}`}>
      <h2 dir="auto">{title}</h2>
      {hint && <p class="hint">{hint}</p>}
      {children}
    </section>
  );
}

/** What few people need, out of the way until it is asked for or has something to say. */
export function Fold({ title, open, children }: { title: string; open?: boolean; children: Child }): Html {
  return (
    <details open={open}>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}

export interface Link {
  label: string;
  href: string;
  isCurrent?: boolean;
  kind?: string | undefined;
}

export function Links({ label, kind, links }: { label: string; kind?: string; links: Link[] }): Html {
  return (
    <nav class={kind} aria-label={label}>
      {links.map((link) => (
        <a href={link.href} class={link.kind} aria-current={link.isCurrent ? 'page' : undefined}>
          {link.label}
        </a>
      ))}
    </nav>
  );
}

export function Go({ to, kind = '', children }: { to: string; kind?: string; children: Child }): Html {
  return (
    <a class={`button ${kind}`} href={to}>
      {children}
    </a>
  );
}

export interface GridRow {
  cells: Optional<Child>[];
  /** The one whose fields stand in the row. Its problems stand under it. */
  task?: Task;
  kind?: string | undefined;
}

/** A table with controls in it. A row's first cell heads it. */
export function Grid({
  label,
  headings,
  rows,
}: {
  label: string;
  headings: Optional<string>[];
  rows: GridRow[];
}): Html {
  const columns = present(headings);
  return (
    <div class="scrolls">
      <table class="list grid" aria-label={label}>
        <thead>
          <tr>
            {columns.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells, task, kind }) => (
            <>
              <tr class={kind}>
                {cells.map(
                  (cell, at) => headings[at] && (at === 0 ? <th scope="row">{cell}</th> : <td>{cell}</td>),
                )}
              </tr>
              {task && task.problems.length > 0 && (
                <tr class="under-row">
                  <td colspan={columns.length}>
                    <Problems task={task} />
                  </td>
                </tr>
              )}
            </>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface ReportProps {
  page: Page;
  report: Report;
  /** Where a player's name leads, if anywhere. */
  linkTo?: ((name: string) => string) | undefined;
}

/** A report as the viewers' pages show it, but with its advice. */
export function ReportParts({ page, report, task, linkTo }: ReportProps & { task?: Task }): Html {
  return (
    <>
      {partsOf(report).map((part) =>
        typeof part === 'object' && 'advice' in part ? (
          <Said page={page} notice={part} task={task} />
        ) : isTable(part) ? (
          <Table {...part} label={report.title ?? ''} linkTo={linkTo} />
        ) : (
          <Parts parts={[part]} label={report.title ?? ''} />
        ),
      )}
    </>
  );
}

/** A report as it is printed: nothing else of the page is. */
export function Sheet({ page, report, linkTo, kind = '' }: ReportProps & { kind?: string }): Html {
  const sections = report.sections.map(present).filter((parts) => parts.length > 0);
  return (
    <article class={`sheet ${kind}`}>
      <header>
        <h2 dir="auto">{report.title}</h2>
        <p class="details">{present(report.details ?? []).join(' · ')}</p>
      </header>
      {sections.map((parts) => (
        <section>
          <ReportParts page={page} report={{ ...report, sections: [parts] }} linkTo={linkTo} />
        </section>
      ))}
    </article>
  );
}

export function PrintButton({ children = 'Print' }: { children?: Child }): Html {
  return (
    <button type="button" class="primary" data-print>
      {children}
    </button>
  );
}

/** A task's controls for a row of a grid, each labelled with whose it is. */
export function controlsOf(task: Task, whose: string): Html[] {
  return task.fields.map(({ name, label }) => (
    <Control task={task} name={name} label={`${label}, ${whose}`} />
  ));
}
