import { Refusal } from '../../../refusal.js';
import { count } from '../../../words.js';
import { numberOf } from '../../scoring/values.js';
import { remarkIn } from '../cell-values.js';
import type { Cells, Sheet } from '../sheet.js';
import type { Explanations } from './explanations.js';
import {
  contradicts,
  type Explain,
  filledIn,
  type Header,
  hasNames,
  headsHoles,
  holesIn,
  knownIn,
  NEARBY_ROWS,
  withNames,
} from './header.js';
import { headerOf } from './headerless.js';
import { holeNamed, meaningOf } from './headings.js';
import { isCaption, labelOf } from './labels.js';
import { headsNames } from './name-headings.js';

/** Headings, with the first rows under them, by which the columns are judged. */
export interface Headed {
  header: Header;
  sample: Cells[];
}

/** A header and the rows down to the next one. Blocks with the same columns share one `headed`. */
export interface Block {
  headed: Headed;
  header: Header;
  /** Its first row, which may be a title or pars above the header. */
  start: number;
  title?: string;
}

const SAMPLE_ROWS = 1000;
const MAX_TABLES = 100;
const MAX_BLOCKS = 100_000;
/** As many as Excel has. */
const MAX_COLUMNS = 16_384;
const REACH = Math.max(...NEARBY_ROWS);

/** A quick test that most rows fail: a header has a hole 9 or 18 after an 8 or a 17, or a heading among two words. */
function mayHead(cells: Cells): boolean {
  let words = 0;
  for (let at = 0; at < cells.length; at++) {
    const text = cells[at] ?? '';
    if (text.length > 1 && (text > '9z' || text.length > 2)) words++;
    else if (
      (text === '9' || text === '18' || text === '９') &&
      holeNamed(cells[at - 1] ?? '') === numberOf(text) - 1
    )
      return true;
  }
  return (
    words > 1 && cells.some((text) => text.length < 20 && (meaningOf(text) || /^\D*0?(1|9|18)\b/.test(text)))
  );
}

/** The blocks down a sheet, found in one pass that holds only a few rows. */
export function findBlocks(sheet: Sheet, explanations: Explanations): Block[] {
  const finder = new BlockFinder(sheet, explanations.applyTo, headerOf(sheet.top, explanations));
  let last = 0;
  sheet.forEachRow((cells, row) => {
    finder.add(cells, row);
    last = row;
  });
  for (let row = last + 1; row <= last + REACH; row++) finder.add([], row);
  return finder.blocks;
}

class BlockFinder {
  readonly blocks: Block[] = [];
  private readonly tables: Headed[] = [];
  /** The rows within reach of the one being judged. */
  private readonly near: Cells[] = [];
  private readonly first: Block;
  private current: Block;
  /** Whether the first block has pars above its header, as the others then may. */
  private readonly leadsWithPars: boolean;

  constructor(
    private readonly sheet: Sheet,
    private readonly explain: Explain,
    header: Header,
  ) {
    const above = sheet.top.slice(0, Math.max(0, topOf(header) - 1));
    this.leadsWithPars = above.some(isCourseRow);
    const title = (
      above.findLast((cells) => filledIn(cells) === 1) ?? above.findLast((cells) => isBanner(cells, header))
    )?.find(Boolean);
    this.first = this.current = { headed: this.headedBy(header), header, start: 1, title };
    this.blocks.push(this.first);
  }

  add(cells: Cells, row: number): void {
    this.near[row % (2 * REACH + 1)] = cells;
    if (row - REACH > this.current.header.row) this.judge(row - REACH);
  }

  private readonly rowAt = (row: number): Cells =>
    (row > bottomOf(this.current.header) && this.near[row % (2 * REACH + 1)]) || [];

  private judge(row: number): void {
    const { header: above, headed } = this.current;
    const cells = this.near[row % (2 * REACH + 1)] ?? [];
    const header =
      row > bottomOf(above) && mayHead(this.explain(cells)) ? this.headerAt(row, cells) : undefined;
    if (header) this.open(header);
    else if (headed.sample.length < SAMPLE_ROWS && row !== above.namesRow && cells.some(Boolean)) {
      headed.sample.push(cells);
    }
  }

  private headerAt(row: number, cells: Cells): Header | undefined {
    const read = this.explain(cells);
    const earlier = this.current.headed.header.cells;
    if (headsHoles(read)) {
      const corner = read.slice(0, read.findIndex(holeNamed)).filter(Boolean);
      // Stroke indexes may run in order too.
      const isLabelled = read.some(
        (text, at) => labelOf(text) && !headsNames(text) && text !== earlier[at] && corner.includes(text),
      );
      if (isLabelled && !corner.some(headsNames)) return undefined;
      // Nobody scores 1 to 18, but a made-up card may run 1 to 9.
      const isHeader =
        holesIn(read).includes(18) ||
        corner.some(headsNames) ||
        corner.every((text) => meaningOf(text) || isCaption(text) || earlier.includes(text));
      return isHeader ? withNames({ sign: 'holes', row, cells }, this.rowAt, this.explain) : undefined;
    }
    const isAboveHoles = [1, 2].some((down) => headsHoles(this.explain(this.rowAt(row + down))));
    const isRepeat = filledIn(cells) > 1 && cells.every((text, column) => text === (earlier[column] ?? ''));
    const isHeader = isRepeat || (hasNames(read) && knownIn(read) > 1);
    return isHeader && !isAboveHoles ? { sign: 'headings', row, cells } : undefined;
  }

  private open(header: Header): void {
    const { headed } = this.current;
    const block = { headed, header, ...this.leadOf(header) };
    // The rows that lead up to the header were taken for the last block's.
    while (headed.sample.length > 0 && this.isLead(headed.sample.at(-1), block)) headed.sample.pop();
    const isLike = (other: Headed): boolean =>
      !contradicts(this.explain(header.cells), this.explain(other.header.cells)) &&
      (!hasNames(header.cells) ||
        header.sign === 'headings' ||
        filledIn(header.cells) === filledIn(other.header.cells));
    block.headed = [headed, ...this.tables].find(isLike) ?? this.headedBy(completed(header, headed.header));
    this.current = block;
    if (this.blocks.push(block) > MAX_BLOCKS) this.refuse(header, count(MAX_BLOCKS, 'header'));
  }

  private isLead(cells: Cells | undefined, { start, header }: Block): boolean {
    for (let row = start; row < header.row; row++) if (this.rowAt(row) === cells) return true;
    return false;
  }

  /** A name alone above a header is a player with no scores, unless something marks it as a title. */
  private leadOf(header: Header): Pick<Block, 'start' | 'title'> {
    const highest = Math.max(header.row - REACH + 1, bottomOf(this.current.header) + 1);
    let [start, title]: [number, string | undefined] = [topOf(header), undefined];
    for (let row = start - 1; row >= highest; row--) {
      const cells = this.rowAt(row);
      const isSetApart = filledIn(this.rowAt(row - 1)) === 0;
      const text =
        filledIn(cells) === 1 || (isSetApart && isBanner(cells, header)) ? cells.find(Boolean) : undefined;
      if (text && !title && (isSetApart || isCaption(text) || this.first.title)) [start, title] = [row, text];
      else if (isCourseRow(cells) && this.leadsWithPars && !title) start = row;
      else if (filledIn(cells) > 0 || start < topOf(header)) break;
    }
    return { start, title };
  }

  private headedBy(header: Header): Headed {
    const headed = { header, sample: [] };
    if (header.cells.findLastIndex(Boolean) >= MAX_COLUMNS) this.refuse(header, count(MAX_COLUMNS, 'column'));
    if (this.tables.push(headed) > MAX_TABLES) this.refuse(header, count(MAX_TABLES, 'different header'));
    return headed;
  }

  private refuse({ row }: Header, limit: string): never {
    throw new Refusal(`${this.sheet.place}, row ${row}: The sheet is over the limit of ${limit}. Split it.`);
  }
}

const topOf = ({ row, namesRow = row }: Header): number => Math.min(row, namesRow);
const bottomOf = ({ row, namesRow = row }: Header): number => Math.max(row, namesRow);

/** A title in several cells has words over the holes, and too few figures there to be a card. */
function isBanner(cells: Cells, header: Header): boolean {
  const overHoles = cells.filter(
    (text, at) => text !== '' && holeNamed(header.cells[at] ?? '') !== undefined,
  );
  const words = overHoles.filter(
    (text) => /\p{L}{3}/u.test(text) && !/^[fgrbh]+$/i.test(text) && !remarkIn(text),
  );
  return words.length > overHoles.length / 2;
}

const isCourseRow = (cells: Cells): boolean =>
  filledIn(cells) > 9 &&
  cells.some((text) => ['pars', 'strokeIndexes', 'yards'].includes(labelOf(text) ?? ''));

/** A later row of holes' numbers may leave the headings to its left unsaid. */
function completed(header: Header, earlier: Header): Header {
  const firstHole = header.cells.findIndex(holeNamed);
  if (hasNames(header.cells) || firstHole !== earlier.cells.findIndex(holeNamed)) return header;
  return {
    ...header,
    cells: header.cells.map((text, at) => (at < firstHole ? earlier.cells[at] || text : text)),
  };
}
