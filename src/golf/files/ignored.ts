import { type Notice, notice } from '../../advice.js';
import { list } from '../../words.js';
import type { ScoreFile } from './score-file.js';

/** Names the columns that were not read, but for those whose headings have turned out to be contests'. */
export function ignoredNotices(
  { ignored }: Pick<ScoreFile, 'ignored'>,
  used: ReadonlySet<string> = new Set(),
): Notice[] {
  return ignored.flatMap(({ place, columns }) => {
    const named = columns.flatMap(({ heading, label }) => (used.has(heading) ? [] : label));
    return named.length > 0 ? notice(`${place}: Ignored columns: ${list(named, 10)}.`) : [];
  });
}
