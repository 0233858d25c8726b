import { optionsIn, pairsCell } from '../files/pairs-cell.js';
import { type Contest, DEFAULT_SETTINGS, type Settings } from '../scoring/contests/contest.js';
import { payText } from '../scoring/contests/pay.js';
import type { OptionTable } from '../scoring/option.js';
import { CONTEST, OWN_RULES } from './options/contests.js';

// A contest in one cell of a sheet, as the options that would add it: `kind: skins; fee: 10`.

const { add, remove, winner, ...SETTINGS } = CONTEST;
const IN_A_CELL: OptionTable = { ...SETTINGS, ...OWN_RULES };
const NAMES = Object.keys(IN_A_CELL);

const optionsOf = ({ only, fee, added, pay, ...settings }: Settings): Record<string, unknown> => ({
  ...settings,
  // A contest that once was skins may still say that they are not carried.
  carry: settings.carry || settings.kind !== 'skins',
  rounds: only?.join() ?? null,
  fee: fee / 100,
  added: added / 100,
  pay: pay && payText(pay),
});

/** Its kind, its own rules, and the settings that it would not have anyway. */
export function contestCell({ own, ...settings }: Settings & Pick<Contest, 'own'>): string {
  const [given, usual]: Record<string, unknown>[] = [
    { ...optionsOf(settings), ...own },
    optionsOf(DEFAULT_SETTINGS),
  ];
  return pairsCell(
    NAMES.filter((name) => name === 'kind' || given?.[name] !== usual?.[name]).map((name) => [
      name,
      given?.[name],
    ]),
  );
}

export const optionsInCell = (text: string): Record<string, unknown> =>
  optionsIn(text, IN_A_CELL, `is not a contest's setting. Write them like "kind: skins; fee: 10".`);
