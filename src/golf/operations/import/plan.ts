import { type Notice, notice, retry } from '../../../advice.js';
import { list, quote } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import { nameKey } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { type EarlierImport, earlierImports, optionsDiffer } from './earlier.js';
import type { NumberedSource } from './numbers.js';
import type { ImportOptions } from './sources.js';

/** Where a file goes. */
export interface Plan {
  tournament: string;
  /** Those that are to be imported: all, but for any that are there already. */
  rounds: [round: FileRound, number: number][];
  /** Where the others are. */
  skipped?: EarlierImport;
  notices: Notice[];
}

export function planImport(db: GolfDatabase, source: NumberedSource, options: ImportOptions): Plan {
  const { path, tournament } = source;
  const rounds = [...source.numbers];
  const earlier = earlierImports(db, source);
  const [first] = earlier;
  if (!first) return { tournament, rounds, notices: [] };

  const here = earlier.find((each) => nameKey(each.tournament) === nameKey(tournament));
  const missing = rounds.filter(([, number]) => !here?.rounds.includes(number));
  const isElsewhere = !here || missing.length === rounds.length;
  const skipped = isElsewhere ? first : here;
  const hasOptions = optionsDiffer(db, skipped, options);
  if (
    options.replace ||
    (options.tournament !== undefined && isElsewhere) ||
    (hasOptions && (options.tournament !== undefined || source.isOneOfSeveral))
  ) {
    const note = `${path}: The same file is also round ${list(first.rounds)} of ${quote(first.tournament)}.`;
    return { tournament, rounds, notices: isElsewhere ? [notice(note)] : [] };
  }
  // Some of a file's rounds are missing if they have been deleted since.
  const apply = retry('apply them', { tournament: skipped.tournament });
  const notices = hasOptions ? [notice(`${path}: The options given with it were not applied.`, apply)] : [];
  if (isElsewhere || missing.length === 0) return { tournament, rounds: [], skipped, notices };
  const note = `${path}: Round ${list(here.rounds)} was already imported, and stays as it is.`;
  return { tournament, rounds: missing, notices: [notice(note)] };
}
