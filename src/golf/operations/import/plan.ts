import { parse } from 'node:path';
import { blank, type Notice, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import { nameKey, parseName } from '../../scoring/names.js';
import { MAX_ROUNDS } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { findTournament } from '../../store/tournaments.js';
import { type EarlierImport, earlierImports, optionsDiffer } from './earlier.js';
import type { Batch, ImportOptions, Source } from './sources.js';

/** A file, with the number that each of its rounds is to have. */
export interface NumberedSource extends Source {
  numbers: Map<FileRound, number>;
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

/** In a tournament that is named, the files follow on from each other. Otherwise each starts again. */
export function numberRounds({ sources, options }: Batch): NumberedSource[] {
  let next = options.round ?? 1;
  return sources.map((source) => {
    if (options.tournament === undefined) next = options.round ?? 1;
    const numbers = new Map<FileRound, number>();
    for (const round of source.rounds) {
      const number = round.number ?? next;
      if (number > MAX_ROUNDS) {
        throw new Refusal(
          `${source.path} goes past the limit of ${MAX_ROUNDS} rounds. Start another tournament.`,
        );
      }
      numbers.set(round, number);
      next = number + 1;
    }
    return { ...source, numbers };
  });
}

export function planImport(db: GolfDatabase, source: NumberedSource, options: ImportOptions): Plan {
  const { path } = source;
  const tournament = options.tournament ?? nameAfterFile(db, source, options);
  const rounds = [...source.numbers];
  const earlier = earlierImports(db, source);
  const [first] = earlier;
  if (!first) return { tournament, rounds, notices: [] };

  const here = earlier.find((each) => nameKey(each.tournament) === nameKey(tournament));
  const missing = rounds.filter(([, number]) => !here?.rounds.includes(number));
  const isElsewhere = !here || missing.length === rounds.length;
  const skipped = isElsewhere ? first : here;
  const hasOptions = optionsDiffer(db, skipped, options);
  if (options.replace || (options.tournament !== undefined && (isElsewhere || hasOptions))) {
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

/** The file's name, with a number added for as long as that is taken on another course. */
function nameAfterFile(db: GolfDatabase, { path, rounds }: Source, options: ImportOptions): string {
  const courses = rounds.flatMap((round) => options.course ?? round.course ?? []).map(nameKey);
  for (let copy = 1; ; copy++) {
    const name = tournamentName(path, copy);
    const taken = findTournament(db, name);
    if (!taken || courses.length === 0) return name;
    if (taken.rounds.some((round) => courses.includes(nameKey(round.course)))) return name;
  }
}

function tournamentName(path: string, copy: number): string {
  try {
    return parseName(parse(path).name + (copy > 1 ? ` (${copy})` : ''));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${path}: ${error.message}`, {
      advice: [retry('name the tournament yourself', { tournament: blank('NAME') })],
    });
  }
}
