import type { Child } from 'hono/jsx';
import type { Html } from './layout.js';

export interface Column<Row> {
  heading: string;
  /** The class of its cells. `name` heads each row, and `wide` is left out on a phone. */
  kind?: string;
  cell: (row: Row) => Child;
}

interface TableProps<Row> {
  label: string;
  kind?: string;
  columns: (Column<Row> | false)[];
  rows: readonly Row[];
  rowAttributes?: (row: Row) => Record<string, string | undefined>;
  /** Text for a line across the table, above this row. */
  lineAbove?: (row: Row) => string | undefined;
}

export function Table<Row>({
  label,
  kind = '',
  rows,
  rowAttributes,
  lineAbove,
  ...props
}: TableProps<Row>): Html {
  const columns = props.columns.filter((column) => column !== false);
  return (
    <table class={`list ${kind}`} aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col" class={column.kind}>
              {column.heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <>
            {lineAbove?.(row) && (
              <tr class="line">
                <td colspan={columns.length}>{lineAbove(row)}</td>
              </tr>
            )}
            <tr {...rowAttributes?.(row)}>
              {columns.map((column) =>
                column.kind === 'name' ? (
                  <th scope="row" class="name">
                    {column.cell(row)}
                  </th>
                ) : (
                  <td class={column.kind}>{column.cell(row)}</td>
                ),
              )}
            </tr>
          </>
        ))}
      </tbody>
    </table>
  );
}

/** Users' text, kept from reordering its neighbours, and a link if there is somewhere to go. */
export function Name({ name, href }: { name: string; href?: string | undefined }): Html {
  const text = <bdi>{name}</bdi>;
  return href ? <a href={href}>{text}</a> : text;
}
