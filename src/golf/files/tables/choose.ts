import { blank, type Notice, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { isSameName, nameKey } from '../../scoring/names.js';
import { tableOf } from '../records/layouts.js';
import type { ChosenBlock } from '../records/records.js';
import type { ReadOptions } from '../score-file.js';
import type { Sheet } from '../sheet.js';
import { findBlocks, type Headed } from './blocks.js';
import type { Explanations } from './explanations.js';
import { roundNamed } from './headings.js';
import { nameless, notUnderstood } from './not-understood.js';
import { questionAbout } from './questions.js';
import { type Found, reasonsToSkip, WEIGHT, weightOf } from './repeats.js';
import { type Draft, isTable } from './table.js';

export interface Skipped {
  sheet: Sheet;
  /** Its header's row, if it is one of several blocks. */
  row?: number;
  notice: Notice;
}

/** Finds the tables of a file, and leaves out those that only repeat or sum up the others. */
export function chooseTables(
  path: string,
  all: readonly Sheet[],
  explanations: Explanations,
  options: ReadOptions,
): { sheets: ChosenBlock[][]; skipped: Skipped[] } {
  const asked = options.sheet?.length ? sheetsNamed(path, all, options.sheet) : undefined;
  const sheets = asked ?? all.filter(({ isHidden }) => !isHidden);
  const bySheet = sheets.map((sheet) => tablesIn(sheet, explanations, options));
  const found = bySheet.flat();
  const [unused] = explanations.unused();
  if (unused !== undefined) {
    const headings = new Set(found.flatMap(({ draft }) => draft.header.cells.filter(Boolean).map(quote)));
    throw new Refusal(
      `${path} has no column ${quote(unused)}. Its headings are ${list([...headings], 30) || 'missing'}.`,
    );
  }

  const skipped = (asked ? [] : all.filter(({ isHidden }) => isHidden)).map((sheet) =>
    skip({ sheet }, 'it is hidden'),
  );
  const reasonToSkip = reasonsToSkip(found, asked !== undefined);
  const chosen = bySheet.map((blocks) =>
    blocks.map((each): ChosenBlock => {
      const reason = reasonToSkip(each);
      if (reason && each.isOneOfSeveral && weightOf(each.draft) < WEIGHT.totals) checkHasNoCards(each);
      if (reason)
        skipped.push(
          skip({ sheet: each.sheet, row: each.isOneOfSeveral ? each.block.header.row : undefined }, reason),
        );
      return { ...each.block, table: !reason && isTable(each.draft) ? each.draft : undefined };
    }),
  );
  const tables = chosen.flat().flatMap(({ table }) => table ?? []);
  if (tables.length === 0) throw nothingToRead(path, all, found);
  const unnamed = [...new Set(tables)].find((table) => weightOf(table) === WEIGHT.nameless);
  if (unnamed) throw nameless(unnamed);
  // A list of members on a tab of its own need not be understood, but a block or a round's tab must.
  const passed = found.filter(
    ({ draft, sheet, isOneOfSeveral }) =>
      weightOf(draft) === WEIGHT['start sheet'] && (isOneOfSeveral || roundNamed(sheet.name ?? '')),
  );
  for (const draft of new Set([...tables, ...passed.map((each) => each.draft)])) {
    const question = isTable(draft) && questionAbout(draft);
    if (question) throw question;
  }
  return { sheets: chosen, skipped };
}

function sheetsNamed(path: string, sheets: readonly Sheet[], names: readonly string[]): Sheet[] {
  const keys = names.map(nameKey);
  const missing = names.find((name) => !sheets.some((sheet) => isSameName(sheet.name, name)));
  if (missing === undefined) return sheets.filter(({ name = '' }) => keys.includes(nameKey(name)));
  const tabs = sheets.flatMap(({ name }) => (name === undefined ? [] : quote(name)));
  const known =
    tabs.length > 0 ? `Those with anything on them are ${list(tabs, 30)}.` : 'Only a workbook has sheets.';
  throw new Refusal(`${path} has no sheet ${quote(missing)}. ${known}`);
}

function tablesIn(sheet: Sheet, explanations: Explanations, options: ReadOptions): Found[] {
  const blocks = findBlocks(sheet, explanations);
  const drafts = new Map<Headed, Draft>();
  return blocks.map((block) => {
    const draft = drafts.get(block.headed) ?? tableOf(sheet, block.headed, explanations, options);
    drafts.set(block.headed, draft);
    return { sheet, block, draft, isOneOfSeveral: blocks.length > 1 };
  });
}

function skip({ sheet, row }: Omit<Skipped, 'notice'>, reason: string): Skipped {
  const place = row === undefined ? sheet.place : `${sheet.place}, the table at row ${row}`;
  const mayBeRead = sheet.name !== undefined && row === undefined && /gross|totals/.test(reason);
  const advice = mayBeRead ? [retry('choose the sheets yourself', { sheet: blank('NAME') })] : [];
  return { sheet, row, notice: notice(`${place}: Skipped, since ${reason}.`, ...advice) };
}

function nothingToRead(path: string, sheets: readonly Sheet[], found: readonly Found[]): Refusal {
  const hidden = sheets.find(({ isHidden }) => isHidden)?.name;
  const advice = hidden === undefined ? [] : [retry('read a hidden sheet', { sheet: hidden })];
  const likeliest = found.find(({ draft }) => draft.header.row > 0) ?? found[0];
  const refusal = likeliest ? notUnderstood(likeliest.draft) : new Refusal(`${path} has no sheet to read.`);
  return new Refusal(refusal.message, { advice: [...refusal.advice, ...advice] });
}

/** A header that is not understood must not hide the rest of a sheet's cards. */
function checkHasNoCards({ sheet, block, draft }: Found): void {
  if (!draft.sample.some((cells) => cells.filter((text) => /^\d$/.test(text)).length >= 9)) return;
  throw new Refusal(
    `${sheet.place}, row ${block.header.row}: Cards seem to follow this header, but it lacks their names or holes. ` +
      'Make it like the others, or remove it.',
  );
}
