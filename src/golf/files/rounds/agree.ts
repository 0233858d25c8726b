import { type Advice, blank, retry } from '../../../advice.js';
import { quote } from '../../../words.js';
import { isSameName } from '../../scoring/names.js';
import { type Cards, GIVE_IDS, IF_TWO_PEOPLE, scoresOf, whyTwoPeople } from '../cards.js';
import type { Row, SheetRecord } from '../records/row.js';
import type { Column } from '../tables/columns.js';
import { explaining } from '../tables/explanations.js';
import { meaningOf } from '../tables/headings.js';
import { BY_HOLE, type ByHole, isOfTee, type Meaning } from '../tables/meanings.js';
import { TWO_TEES } from './tees.js';

// Several rows may repeat a value, but not contradict it.

export type Values = Partial<Record<string, unknown>>;

const textOf = (value: unknown): string =>
  typeof value === 'object' && value ? Object.values(value).join('/') : String(value ?? 'none');

/** `whose` is the record's player unless it is given. */
export function agree(
  record: SheetRecord,
  known: object,
  name: string,
  value: unknown,
  whose?: string,
): void {
  const earlier = (known as Values)[name];
  if (value === undefined || value === earlier) return;
  if (earlier === undefined) (known as Values)[name] = value;
  if (earlier === undefined || isSameName(textOf(earlier), textOf(value))) return;
  const { row, columns } = record;
  const [above, here] = [earlier, value].map((each) => quote(textOf(each)));
  row.fault(
    (row.table.isByHole ? undefined : columns?.[0]) ?? row.table.at[name as Meaning],
    `${whose ?? quote(record.name ?? '')} has ${name} ${here} here, but ${above} above. Make them agree.${whose ? '' : ` ${IF_TWO_PEOPLE}`}`,
    adviceOn(name, record),
  );
}

/** Faults a row that cannot be of the same person as the round's earlier row of its name. Returns whether it did. */
export function faultNamesake(record: SheetRecord, cards: Cards, player: number): boolean {
  const { row, name = '', given, results = [] } = record;
  const why = whyTwoPeople(name, cards.asRow(player), {
    card: given,
    // A status may stand on any of the rows of a card's holes.
    scores: row.table.isByHole || record.isOfCardAbove ? 'part' : scoresOf(given, results),
  });
  if (why) row.fault(undefined, why, [GIVE_IDS]);
  return why !== undefined;
}

function adviceOn(name: string, { row }: SheetRecord): Advice[] {
  if (name === 'date' || name === 'course') {
    const numbers = row.table.columns[row.table.at.round ?? -1];
    return [
      retry(`give the ${name} yourself`, { [name]: blank(name.toUpperCase()) }),
      ...(numbers ? [{ ...explaining(numbers, 'ignore'), to: `make a round of each ${name}` }] : []),
    ];
  }
  if (name === 'total' || name === 'points') return tellingApart(row);
  const isOfRound = ['rating', 'slope', 'holes', 'nine', 'par'].includes(name);
  return isOfRound && !row.table.isByHole
    ? [retry('keep each card apart, in no tournament', { casual: true })]
    : [];
}

export function agreeByHole(
  { row, figures, firstHole = 1 }: SheetRecord,
  lists: Partial<Record<ByHole, (number | null | undefined)[]>>,
  figure: ByHole,
): void {
  const { what, meaning } = BY_HOLE[figure];
  for (const [index, value] of figures?.[figure]?.entries() ?? []) {
    if (value === undefined) continue;
    const list = lists[figure] ?? [];
    const earlier = list[firstHole + index - 1] ?? value;
    list[firstHole + index - 1] = earlier;
    lists[figure] = list;
    if (earlier === value) continue;
    const column = row.table.isByHole ? row.table.at[meaning] : row.table.scores[index];
    const fix = isOfTee(figure) ? TWO_TEES : 'Make them agree.';
    row.fault(column, `The ${what} is ${value} here, but ${earlier} above. ${fix}`);
  }
}

/** A player who comes twice may be in two events, which a column that was ignored tells apart. */
export function tellingApart({ reading }: Row): Advice[] {
  const varies = ({ sample }: Column): boolean =>
    new Set(sample).size > 1 && new Set(sample).size <= sample.length / 2;
  const column = reading.notes.ignored().find(varies);
  // One slip may have cost a Week its meaning. Insisting on it finds the cell.
  const own = column && meaningOf(column.heading);
  if (own === 'week' || own === 'year' || own === 'date') return [explaining(column, own)];
  const isNumbered = column?.sample.every((text) => /^\d\d?$/.test(text)) ?? true;
  return [explaining(column, isNumbered ? 'round' : 'tournament')];
}
