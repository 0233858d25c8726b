import type { Child } from 'hono/jsx';
import {
  type Column,
  type ColumnKey,
  isLeft,
  type Optional,
  type Table as ReportTable,
  styled,
  withMark,
} from '../../../report.js';
import { withMinus } from './figures.js';
import type { Html } from './layout.js';

interface TableProps<Row> extends ReportTable<Row> {
  label: string;
  kind?: string;
  /** Columns that the page has no use for, or shows in another way. */
  without?: readonly ColumnKey[];
  /** Where a name leads, if anywhere. */
  linkTo?: ((name: string) => string | undefined) | undefined;
  /** Small print under the name that heads a row. */
  aside?: (row: Row) => Child;
  rowAttributes?: (row: Row) => Record<string, string | undefined>;
}

const STYLE_CLASSES: Record<string, string> = { red: 'under', blue: 'over' };

/** A cell's text, with its mark. */
export function cellText<Row>(column: Column<Row>, row: Row): string {
  return withMark(withMinus(String(styled(column.value(row)).text)), column.mark?.(row));
}

export function cellContent<Row>(column: Column<Row>, row: Row, linkTo?: TableProps<Row>['linkTo']): Child {
  const { text, style = '' } = styled(column.value(row));
  const shown = cellText(column, row);
  if (isLeft(column)) {
    const name = column.link?.(row);
    const whole = String(text).trim();
    return [
      <Names text={name ?? whole} linkTo={name ? linkTo : undefined} />,
      name && whole.slice(name.length),
    ];
  }
  const kind =
    STYLE_CLASSES[style] ?? (column.kind === 'score' && (column.key === 'points' ? 'points' : 'level'));
  return kind && shown ? <span class={kind}>{shown}</span> : shown;
}

/** A report's table, with what a page adds to it. */
export function Table<Row>(props: TableProps<Row>): Html {
  const { label, kind = '', rows, without = [], linkTo, aside, rowAttributes, lineAbove } = props;
  const columns = props.columns.filter(
    ({ key, kind }) => kind !== 'drawing' && !(key && without.includes(key)),
  );
  const classes = columns.map(
    ({ kind, spare }) => [kind, spare && 'wide'].filter(Boolean).join(' ') || undefined,
  );

  return (
    <table class={`list ${kind}`} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ heading }, at) => (
            <th scope="col" class={classes[at]}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from(rows, (row) => (
          <>
            {lineAbove?.(row) && (
              <tr class="line">
                <td colspan={columns.length}>{lineAbove(row)?.replace(' -', ' −')}</td>
              </tr>
            )}
            <tr {...rowAttributes?.(row)}>
              {columns.map((column, at) =>
                column.kind === 'name' ? (
                  <th scope="row" class="name">
                    {cellContent(column, row, linkTo)}
                    {aside?.(row)}
                  </th>
                ) : (
                  <td class={classes[at]}>{cellContent(column, row, linkTo)}</td>
                ),
              )}
            </tr>
          </>
        ))}
      </tbody>
    </table>
  );
}

/** A name, or partners joined by ` & `, who each lead to their own page. */
export function Names({ text, linkTo }: { text: string; linkTo: TableProps<never>['linkTo'] }): Html {
  const names = linkTo && !linkTo(text) ? text.split(' & ') : [text];
  return <>{names.map((name, at) => [at > 0 && ' & ', <Name name={name} href={linkTo?.(name)} />])}</>;
}

/** Small print, if there is any. */
export function Aside({ text }: { text: Optional<string> }): Html | null {
  return text ? <small dir="auto">{text}</small> : null;
}

/** A phone sets a name with a long word in smaller type, rather than break the word. */
function sizeOf(name: string): string | undefined {
  if (/[^\s-]{15}/.test(name)) return 'longer';
  return /[^\s-]{12}/.test(name) ? 'long' : undefined;
}

/** Users' text, kept from reordering its neighbours, and a link if there is somewhere to go. */
export function Name({ name, href }: { name: string; href?: string | undefined }): Html {
  const text = <bdi class={sizeOf(name)}>{name}</bdi>;
  return href ? <a href={href}>{text}</a> : text;
}
