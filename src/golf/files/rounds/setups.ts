import { upTo } from '../../scoring/arithmetic.js';
import { joinedMarks } from '../cards.js';
import type { Faults } from '../faults.js';
import type { Sheet } from '../sheet.js';
import type { Group, Grouping } from './grouping.js';
import type { Place } from './places.js';
import { hasOtherPars, hasPars, inherit, inheritTees, TWO_TEES } from './tees.js';

const KEYS = ['number', 'date', 'course', 'tournament', 'year'] as const;

/** Gives each round the pars and the like of the rows that are for it among others. */
export function shareSetups(grouping: Grouping, faults: Faults): void {
  const setups = [...grouping.setups.values()];
  const parts = new Map<Sheet, number[]>();
  for (const { reading, place } of setups) {
    const ids = parts.get(reading.table.sheet) ?? [];
    if (ids.at(-1) !== place.part.id) ids.push(place.part.id);
    parts.set(reading.table.sheet, ids);
  }
  let previous: Group | undefined;
  for (const group of grouping.rounds) {
    const { round, place, sources, follows } = group;
    const from = (sheet: Sheet, part: number | undefined): Group[] =>
      part === undefined
        ? []
        : narrowings(group).flatMap(
            (some) => grouping.setups.get(grouping.setupKey(sheet, part, some)) ?? [],
          );
    let first: Group | undefined;
    for (const [sheet, part] of sources) {
      const ids = parts.get(sheet) ?? [];
      const own = ids.length > 0 ? from(sheet, part) : [];
      const withPars = own.find((setup) => setup.round.pars.length > 0);
      if (first && withPars && hasOtherPars(first.round, withPars.round)) {
        const problem = `${place.number ? `Round ${place.number}` : 'The round'} has other pars in ${first.round.place}.`;
        faults.add(sheet.place, `${problem} ${TWO_TEES}`, sheet.place);
      }
      first ??= withPars;
      // A header that is repeated on each page has its pars on the first, or on the last.
      const others = [ids.findLast((id) => id < part), ids[0], ids.at(-1)].flatMap((id) =>
        id === part ? [] : from(sheet, id),
      );
      for (const setup of own) inherit(round, setup.round);
      for (const setup of others) if (!hasOtherPars(round, setup.round)) inherit(round, setup.round);
    }
    if (follows && place.kind === 'part') inherit(round, follows.round);
    const isNextBlock =
      place.kind === 'part' && previous?.reading === group.reading && !place.tournament && !place.year;
    if (previous && isNextBlock && !hasPars(round) && round.course === previous.round.course)
      inheritTees(round, previous.round);
    previous = group;
  }
  for (const setup of setups) {
    const { row, column = 'round' } = setup.unplaced ?? {};
    row?.fault(row.table.at[column], `The row has scores but no ${column}. Fill it in.`);
    enterInFirstRound(setup, grouping.rounds);
  }
}

/** The ways in which a row could name the round or more, the narrowest first. */
function narrowings({ place, round }: Group): Partial<Place>[] {
  const whole = { ...place, course: round.course };
  const isByDay = place.kind === 'day' || place.kind === 'casual';
  const named = KEYS.filter(
    (key) => whole[key] !== undefined && (isByDay || (key !== 'date' && key !== 'course')),
  );
  const subsets = upTo(2 ** named.length).map((left) => named.filter((_, at) => !((left - 1) & (2 ** at))));
  return subsets
    .sort((a, b) => b.length - a.length)
    .map((keys) => Object.fromEntries(keys.map((key) => [key, whole[key]])));
}

/** A player whose row has no round and no scores is entered in the first. */
function enterInFirstRound({ round: { cards }, reading }: Group, rounds: readonly Group[]): void {
  const { sheet } = reading.table;
  if (cards.names.length === 0) return;
  const [first] = rounds
    .filter(({ sources }) => sources.has(sheet))
    .sort((a, b) => (a.place.number ?? 0) - (b.place.number ?? 0));
  if (!first) return;
  const { details } = first.round.cards;
  for (const [from, name] of cards.names.entries()) {
    const row = first.round.cards.enter(name);
    details[row] = {
      ...cards.details[from],
      ...details[row],
      ...joinedMarks(cards.details[from], details[row]),
    };
  }
}
