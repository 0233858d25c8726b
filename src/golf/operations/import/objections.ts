import { Refusal } from '../../../refusal.js';
import { count, list, quote, shellWord } from '../../../words.js';
import { nameKey } from '../../scoring/names.js';
import { eachEntry } from '../../store/field.js';
import type { RoundSetup, StoredRound } from '../../store/rounds.js';
import { among } from '../../store/scores.js';
import type { RoundImport } from './import-round.js';
import { type Merge, Tally } from './merge.js';

// What an import refuses, and what it warns of, once a file's round lies beside the stored one.

const NAMES_SHOWN = 5;

function indented({ count, examples }: Pick<Tally, 'count' | 'examples'>): string {
  const more = count > examples.length ? [`and ${count - examples.length} more`] : [];
  return [...examples, ...more].map((line) => `  ${line}\n`).join('');
}

/** A file that only shares a tournament's name must not be mixed into it. */
export function refuseOtherEvent(job: RoundImport, merge: Merge, ids: Uint32Array): void {
  const { db, options, tournament, number, given } = job;
  const refuse = (what: string, lacking: Tally, advice = ''): never => {
    throw new Refusal(
      `${given.place} lacks ${what} that round ${number} of ${quote(tournament.name)} has, ` +
        `so it may be another event:\n${indented(lacking)}` +
        `Use --tournament with a new name to keep both, or --tournament ${shellWord(tournament.name)} ` +
        `to add to it.${advice}`,
    );
  };
  // A start sheet has no scores to lack, so a file is another event's if it has none of the players.
  const [anyEntered] = eachEntry(db, tournament, { playerIds: [...ids] });
  const playerIds = anyEntered || ids.length === 0 ? merge.absent : undefined;
  const absent = new Tally();
  for (const { name } of eachEntry(db, tournament, { playerIds })) absent.add(() => name);
  if (absent.count > 0) refuse('players', absent);
  if (merge.lacking.count > 0 && !options.replace) {
    refuse('scores', merge.lacking, " Use --replace to take the file's cards.");
  }
}

/** Refuses the differences that only `--replace` may overrule. */
export function refuseDifferences(
  job: RoundImport,
  merge: Merge,
  stored: StoredRound,
  setup: RoundSetup,
): void {
  const { differing, lacking, absent } = merge;
  const difference = (what: string, ours: unknown, theirs: unknown): string[] =>
    ours === theirs ? [] : [`${what}: stored ${ours}, file ${theirs}`];
  // A long sheet that stops at the turn reads as a nine-hole round, until it grows.
  const hasGrown =
    setup.pars.length > stored.pars.length && stored.hasScores && lacking.count + absent.length === 0;
  const isSameCourse = nameKey(stored.course) === nameKey(setup.course);
  const details = [
    ...(isSameCourse ? [] : difference('course', quote(stored.course), quote(setup.course))),
    ...(stored.dated ? difference('date', stored.date, setup.date) : []),
    ...(hasGrown ? [] : difference('holes', stored.pars.length, setup.pars.length)),
    ...stored.pars.flatMap((par, at) => difference(`par of hole ${at + 1}`, par, job.given.pars[at] ?? par)),
  ];
  if (details.length === 0 && differing.count === 0) return;
  throw new Refusal(
    `${job.given.place}: Round ${stored.number} of ${quote(job.tournament.name)} already has other ` +
      `${details.length > 0 ? 'details' : 'scores'}:\n` +
      indented({ count: details.length + differing.count, examples: [...details, ...differing.examples] }) +
      "Use --replace to take the file's side, --round N if it is another round, " +
      'or --tournament NAME to keep both.',
  );
}

export function cardWarnings(
  { given, number }: RoundImport,
  { unfinished, notBegun, added }: Merge,
): string[] {
  const warning = ({ count: players, examples }: Tally, what: string): string[] => {
    const names = examples.slice(0, NAMES_SHOWN).join(', ') + (players > NAMES_SHOWN ? ', ...' : '');
    return players > 0
      ? [`${given.place}: Round ${number} has ${count(players, 'player')} with ${what}: ${names}`]
      : [];
  };
  return [...warning(unfinished, 'an unfinished card'), ...(added > 0 ? warning(notBegun, 'no scores') : [])];
}

/** A name that is new among known ones is often a misspelling. Call this before entering the players. */
export function newcomerWarnings({ db, tournament, given }: RoundImport, ids: Uint32Array): string[] {
  if (tournament.entryCount === 0) return [];
  const entry = db.kysely
    .selectFrom('entries')
    .select('player_id')
    .where('tournament_id', '=', tournament.id);
  const names = db
    .all(
      db.kysely
        .selectFrom('players')
        .select('name')
        .where('id', 'in', among([...ids]))
        .where('id', 'not in', entry),
    )
    .map(({ name }) => name);
  if (names.length === 0) return [];
  return [
    `${given.place}: New in ${quote(tournament.name)}: ${list(names, NAMES_SHOWN)}. ` +
      'To mend a misspelt name, run: golf rename player OLD NEW --merge',
  ];
}
