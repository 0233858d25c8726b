import { type Notice, notice, retry } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { list, quote } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import { type Tee, teeNamed } from '../../scoring/cards/tee.js';
import { isSameName } from '../../scoring/names.js';
import { withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { roundsHolding } from '../../store/imports.js';
import { findTournament } from '../../store/tournaments.js';
import { figuresIn } from '../tees.js';
import type { NumberedSource } from './numbers.js';
import type { ImportOptions, Source } from './sources.js';

/** Where a file's bytes were imported before. */
export interface EarlierImport {
  file: string;
  tournament: string;
  rounds: number[];
}

/** The places that hold the file's bytes, oldest first. */
function earlierImports(db: GolfDatabase, source: Source): EarlierImport[] {
  const places = groupBy(roundsHolding(db, source.sha256), ({ tournament }) => tournament);
  return Array.from(places, ([tournament, held]) => ({
    file: source.path,
    tournament,
    rounds: held.map(({ round }) => round),
  }));
}

/** Whether the options ask for rules, a course, a date or a tee that the earlier import may not have. */
function optionsDiffer(db: GolfDatabase, earlier: EarlierImport, options: ImportOptions): boolean {
  const { course, date, nine, tee } = options;
  const tournament = findTournament(db, earlier.tournament);
  if (!tournament) return true;
  const rounds = tournament.rounds.filter((round) => earlier.rounds.includes(round.number));
  const differs = <Values extends object>(values: Values, changes: Partial<Values>): boolean =>
    JSON.stringify(withChanges(values, changes)) !== JSON.stringify(values);
  return (
    differs(tournament.rules, options) ||
    rounds.some((round) => {
      const meant = tee === undefined ? round.tees[0] : teeNamed(round.tees, tee);
      return (
        (course !== undefined && !isSameName(course, round.course)) ||
        (date !== undefined && !(round.dated && date === round.date)) ||
        (nine !== undefined && nine !== round.nine) ||
        !meant ||
        differs<Tee>(meant, figuresIn(options, round.nine))
      );
    })
  );
}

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

  const here = earlier.find((each) => isSameName(each.tournament, tournament));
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
