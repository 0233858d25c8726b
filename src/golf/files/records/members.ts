import { type Notice, notice } from '../../../advice.js';
import { quote } from '../../../words.js';
import { bareName } from '../../scoring/handicaps/member.js';
import { parseName } from '../../scoring/names.js';
import type { GivenMember } from '../score-file.js';
import type { Column } from '../tables/columns.js';
import { explaining } from '../tables/explanations.js';
import { MEANINGS, type Meaning } from '../tables/meanings.js';
import { headingKey } from '../tables/name-headings.js';
import { playerRecord } from './player.js';
import type { Layout, Reading, SheetRecord } from './row.js';

const READ: readonly (Meaning | undefined)[] = ['memberId', 'index', 'tee'];

/** A row for each member. Only a file that is said to be one is read so. */
export const members: Layout = {
  // These stand for its scores, so that a row which has them and no name is a fault.
  claim: ({ options, names, at }) =>
    options.as === 'members' && names.length > 0 ? [at.memberId ?? [], at.index ?? []].flat() : undefined,
  ignores: (Object.keys(MEANINGS) as Meaning[]).filter((each) => each !== 'name' && !READ.includes(each)),
  reader: () => ({ player: (row, name) => [playerRecord(row, name)] }),
};

/** Finds the IDs whose headings do not settle it: `Member #`, and in a members' list a bare `ID`. */
export function headMemberIds(columns: readonly Column[], isList: boolean): void {
  for (const column of columns.filter(({ isExplained }) => !isExplained)) {
    const isId = /^member\s*#$/i.test(column.heading) || (isList && headingKey(column.heading) === 'id');
    if (isId) Object.assign(column, { meaning: 'memberId', rank: 50 });
  }
}

/** In a members' list, a cell of these columns that cannot be read is a fault, whatever the heading. */
export const isOfMembers = ({ meaning }: Column): boolean => READ.includes(meaning);

export function memberIn({ row, name = '', given }: SheetRecord): GivenMember[] {
  const { memberId: id, index, tee } = given;
  const parsed = row.attempt(row.table.names[0], parseName, bareName({ name, id: id ?? null }));
  return parsed === undefined ? [] : [{ place: row.place(), row: row.number, name: parsed, id, index, tee }];
}

/** A member keeps an index, which a club's list may well head Handicap. */
export function unreadHandicaps({ table: { at, columns, sheet } }: Reading): Notice[] {
  const column = columns.find(({ meaning }) => meaning === 'handicap');
  if (!column || at.index !== undefined) return [];
  const text = `${sheet.place}: No index was read. A member has one in place of a ${quote(column.heading)}.`;
  return [notice(text, explaining(column, 'index'))];
}
