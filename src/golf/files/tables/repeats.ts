import type { Sheet } from '../sheet.js';
import type { Block } from './blocks.js';
import { roundNamed } from './headings.js';
import { type Draft, isTable, namesPlayers } from './table.js';

export interface Found {
  sheet: Sheet;
  block: Block;
  draft: Draft;
  isOneOfSeveral: boolean;
}

/** How much a table tells of its players. A course's card tells of none. */
export const WEIGHT = {
  none: 0,
  nameless: 1,
  'start sheet': 2,
  members: 2,
  teams: 3,
  totals: 4,
  tall: 5,
  wide: 6,
  long: 6,
  courses: 0,
};

const NET = /(^|[^a-z])(nett?|points|pts|stableford|putts|skins)([^a-z]|$)/i;
const SUMMARY = /summary|overall|total|leaderboard|standings/i;
const NO_TABLE = 'it has no table of names and scores';

export function weightOf(draft: Draft): number {
  if (!isTable(draft) || draft.options.as === 'courses') return WEIGHT.none;
  const { layout, names, scores, columns, options } = draft;
  const isEmpty = ![...names, ...scores].some((column) => columns[column]?.sample.length);
  if (isEmpty && layout !== 'start sheet') return WEIGHT.none;
  if (draft.isOfTeams) return WEIGHT.teams;
  return namesPlayers(draft) || options.player ? WEIGHT[layout] : WEIGHT.nameless;
}

/** "May Stableford" beside "June Medal" is a round of its own, but "R1 points" is not. */
function isNet(caption: string): boolean {
  const rest = (roundNamed(caption)?.rest ?? caption)
    .replace(NET, '')
    .replace(/scores?|results?|by hole/i, '');
  return (
    NET.test(caption) && (!/\p{L}/u.test(rest) || (/\bnett?\b/i.test(caption) && !/gross/i.test(caption)))
  );
}

/** Says why a table is not to be read, if it only repeats or sums up the others. */
export function reasonsToSkip(
  found: readonly Found[],
  areAskedFor: boolean,
): (each: Found) => string | undefined {
  const captionOf = ({ sheet, block, isOneOfSeveral }: Found): string =>
    `${areAskedFor ? '' : (sheet.name ?? '')} ${isOneOfSeveral ? (block.title ?? '') : ''}`.trim();
  const weights = new Map(
    Array.from(new Set(found.map(({ draft }) => draft)), (draft) => [draft, weightOf(draft)]),
  );
  const weigh = ({ draft }: Found): number => weights.get(draft) ?? WEIGHT.none;
  const gross = found.filter((each) => weigh(each) >= WEIGHT.totals && !isNet(captionOf(each)));
  const heaviest = (gross.length > 0 ? gross : found).reduce((most, each) => Math.max(most, weigh(each)), 0);
  const hasRounds = gross.some((each) => roundNamed(captionOf(each)));
  const hasParts = gross.some((each) => !SUMMARY.test(captionOf(each)));
  return (each) => {
    const [weight, caption] = [weigh(each), captionOf(each)];
    if (!isTable(each.draft)) return each.draft.refusal ? 'its header is not understood' : NO_TABLE;
    if (weight === WEIGHT.none) return undefined;
    if (weight < WEIGHT.totals) return weight < heaviest ? NO_TABLE : undefined;
    if (gross.length > 0 && isNet(caption)) return 'it holds no gross scores';
    if (roundNamed(caption) || (areAskedFor && !each.isOneOfSeveral)) return undefined;
    const sumsUp = weight === WEIGHT.totals && (hasRounds || (hasParts && SUMMARY.test(caption)));
    return sumsUp || weight < heaviest ? 'its totals seem to sum up the other scores' : undefined;
  };
}
