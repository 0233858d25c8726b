import { groupBy } from '../../../group-by.js';
import { looseKey, nameKey } from '../../scoring/names.js';
import { attempt } from '../cell-values.js';
import { parseDate } from '../date.js';
import type { ChosenBlock } from '../records/records.js';
import type { SheetRecord } from '../records/row.js';
import type { ReadOptions } from '../score-file.js';
import type { Sheet } from '../sheet.js';
import type { Block } from '../tables/blocks.js';
import { roundNamed } from '../tables/headings.js';

export interface Days {
  dates: Set<string>;
  courses: Set<string>;
}

/** What a block's place in its file says of its rows. Blocks with one `id` are one round, unless the rows say more. */
export interface Part {
  id: number;
  number?: number;
  date?: string;
  division?: string;
  tee?: string;
}

interface Seen {
  block: ChosenBlock;
  sheet: Sheet | undefined;
  at: number;
  hasPlayers?: true;
  /** The last block above it on its sheet that has one of its players. */
  shares: number;
  pars?: string;
}

/** What a spreadsheet calls a tab that nobody has named. */
const UNNAMED_TAB = /^(sheet|tab|table|tabelle|feuil|hoja) ?\d*$/i;

/** Works out which blocks and tabs are one round, from the players that they share. */
export class Parts {
  private readonly seen: Map<Block, Seen>;
  private readonly lastSeen = new Map<string, Seen>();
  private readonly firstSheet = new Map<string, Sheet>();
  private tabsSharePlayers = false;

  constructor(
    blocks: readonly ChosenBlock[],
    private readonly options: ReadOptions,
  ) {
    this.seen = new Map(
      blocks.map((block, at) => [block, { block, sheet: block.table?.sheet, at, shares: -1 }]),
    );
  }

  note({ row, name, firstHole, figures }: SheetRecord): void {
    const here = this.seen.get(row.block);
    if (here && name === undefined) here.pars ??= figures?.pars?.join();
    if (!here || name === undefined) return;
    here.hasPlayers = true;
    const player = looseKey(nameKey(name));
    // A long table may break between two holes of one card.
    const key = firstHole === undefined ? player : `${player}\n${firstHole}`;
    const last = this.lastSeen.get(key);
    if (last && last !== here && last.sheet === here.sheet) here.shares = Math.max(here.shares, last.at);
    this.lastSeen.set(key, here);
    const { sheet } = row.table;
    if (sheet.name === undefined || roundNamed(sheet.name)) return;
    if (!this.firstSheet.has(player)) this.firstSheet.set(player, sheet);
    this.tabsSharePlayers ||= this.firstSheet.get(player) !== sheet;
  }

  settle(days: ReadonlyMap<Sheet, Days>): (block: Block) => Part {
    const bySheet = groupBy(this.seen.values(), ({ sheet }) => sheet);
    const played = [...bySheet.values()].filter((blocks) => blocks.some(({ hasPlayers }) => hasPlayers));
    const roundOf = ([first]: Seen[]): ReturnType<typeof roundNamed> =>
      (played.length > 1 || this.options.sheet?.length) && this.options.round === undefined
        ? roundNamed(first?.sheet?.name ?? '')
        : undefined;
    const unnamed = played.filter(([first]) => !roundNamed(first?.sheet?.name ?? ''));
    const areOneRound =
      unnamed.length > 1 &&
      !this.tabsSharePlayers &&
      !differ(unnamed.flatMap(([first]) => (first?.sheet && days.get(first.sheet)) ?? []));

    const parts = new Map<Block, Part>();
    for (const blocks of bySheet.values()) {
      const round = roundOf(blocks);
      const isShared = round
        ? played.some((other) => other !== blocks && roundOf(other)?.number === round.number)
        : areOneRound && unnamed.includes(blocks);
      const name = round ? round.rest : blocks[0]?.sheet?.name;
      const tab: Part = {
        id: isShared && !round ? (unnamed[0]?.[0]?.at ?? 0) : (blocks[0]?.at ?? 0),
        number: round?.number,
      };
      const isNamed =
        isShared && name && !UNNAMED_TAB.test(name) && blocks[0]?.block.table?.at.round === undefined;
      for (const [block, part] of this.partsOfSheet(
        blocks,
        isNamed ? { ...tab, division: name, tee: name } : tab,
      )) {
        parts.set(block, part);
      }
    }
    return (block) => parts.get(block) ?? { id: 0 };
  }

  /** A block begins another round if a player recurs in it, or its title names another round or date. */
  private partsOfSheet(blocks: readonly Seen[], tab: Part): [Block, Part][] {
    const runs: { part: Part; blocks: Seen[] }[] = [];
    for (const each of blocks) {
      const run = runs.at(-1);
      const titled = blocks.length > 1 ? this.titledBy(each.block) : {};
      const isOther = (['number', 'date'] as const).some(
        (name) => titled[name] && titled[name] !== run?.part[name],
      );
      if (run && !isOther && each.shares < (run.blocks[0]?.at ?? 0)) run.blocks.push(each);
      else
        runs.push({
          part: { ...tab, ...(run && { id: each.at, number: undefined }), ...titled },
          blocks: [each],
        });
    }
    return runs.flatMap(({ part, blocks }) => {
      // Men and ladies may each have a block, with its own pars.
      const hasTees = new Set(blocks.flatMap(({ pars }) => pars ?? [])).size > 1;
      return blocks.map(({ block }): [Block, Part] => [
        block,
        hasTees && block.title ? { ...part, tee: block.title } : part,
      ]);
    });
  }

  private titledBy({ title, header }: Block): Pick<Part, 'number' | 'date'> {
    const text = title ?? header.cells[0] ?? '';
    const round = this.options.round === undefined ? roundNamed(text) : undefined;
    const date = attempt(parseDate, round?.rest ?? text);
    return { ...(round && { number: round.number }), ...(typeof date === 'string' && { date }) };
  }
}

/** Whether tabs of one day each were played on different days or courses. */
function differ(days: readonly Days[]): boolean {
  return (['dates', 'courses'] as const).some(
    (kind) =>
      days.every((own) => own[kind].size <= 1) && new Set(days.flatMap((own) => [...own[kind]])).size > 1,
  );
}
