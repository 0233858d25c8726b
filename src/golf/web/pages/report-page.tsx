import { html, raw } from 'hono/html';
import { isTable, partsOf, type Report } from '../../../report.js';
import { readAsset } from '../assets.js';
import { Details, type Html } from './layout.js';
import { Parts } from './parts.js';

/** A page as one file that needs no other, to print or to send. `kind` is the class of its body. */
export function standalonePage(title: string, kind: string, content: Html): string {
  return String(
    html`<!doctype html>${(
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta
            http-equiv="Content-Security-Policy"
            content="default-src 'none'; style-src 'unsafe-inline'"
          />
          <title>{title}</title>
          <style>{raw(readAsset('site.css'))}</style>
        </head>
        <body class={kind}>{content}</body>
      </html>
    )}`,
  );
}

export function reportPage(report: Report): string {
  const { title = 'Clubhouse', details = [] } = report;
  const parts = partsOf(report).map((part) =>
    isTable(part)
      ? { ...part, columns: part.columns.map((column) => ({ ...column, spare: undefined })) }
      : part,
  );
  return standalonePage(
    title,
    'report',
    <>
      <header class="masthead">
        <h1 dir="auto">{title}</h1>
        <Details items={details} />
      </header>
      <main>
        <Parts parts={parts} label={title} />
      </main>
    </>,
  );
}
