import { blank, instead, type Notice, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { indented, Tally } from '../../../tally.js';
import { count, list, quote } from '../../../words.js';
import { giveFigures } from '../../scoring/cards/lacking.js';
import { holeNumbers, type Tee } from '../../scoring/cards/tee.js';
import { isSameName } from '../../scoring/names.js';
import { hasMatches, type RoundSetup } from '../../scoring/tournament.js';
import { eachEntry } from '../../store/field.js';
import { namesNotEntered } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import type { RoundImport } from './job.js';
import type { Merge } from './merge.js';

// What an import refuses, and what it warns of, once a file's round lies beside the stored one.

const NAMES_SHOWN = 5;
const KEEP_BOTH = retry('keep both', { tournament: blank('NEW_NAME') });
const OWN_TEE = retry('put its players on a tee of their own', { tee: blank('TEE') });

const difference = (what: string, ours: unknown, theirs: unknown): string[] =>
  ours === null || String(ours) === String(theirs) ? [] : [`${what}: stored ${ours}, file ${theirs}`];

/** A file that only shares a tournament's name must not be mixed into it. */
export function refuseOtherEvent(job: RoundImport, merge: Merge, ids: Uint32Array): void {
  const { db, options, tournament, number, given } = job;
  const refuse = (what: string, lacking: Tally): never => {
    const replace = what === 'scores' ? [retry("take the file's cards", { replace: true })] : [];
    throw new Refusal(
      `${given.place} lacks ${what} that round ${number} of ${quote(tournament.name)} has, so it may be another event:${indented(lacking)}`,
      { advice: [KEEP_BOTH, retry('add to it', { tournament: tournament.name }), ...replace] },
    );
  };
  // A start sheet has no scores to lack, so a file is another event's if it has none of the players.
  const [anyEntered] = eachEntry(db, tournament, { playerIds: [...ids] });
  const playerIds = anyEntered || ids.length === 0 ? merge.absent : undefined;
  const absent = new Tally();
  for (const { name } of eachEntry(db, tournament, { playerIds })) absent.add(() => name);
  if (absent.count > 0) refuse('players', absent);
  if (merge.lacking.count > 0 && !options.replace) refuse('scores', merge.lacking);
}

/** Whether the file names no tee, and its players are all others than those who have scores. */
function isOtherField({ given, options }: RoundImport, merge: Merge, stored: StoredRound): boolean {
  return (
    options.tee === undefined &&
    given.tees.length === 0 &&
    stored.hasScores &&
    merge.absent.length === stored.cardCount
  );
}

/** The ladies' file must not rescore the men. */
export function refuseRescoring(
  job: RoundImport,
  merge: Merge,
  stored: StoredRound,
  setup: RoundSetup,
): void {
  const details = stored.tees.flatMap((tee, at) => [
    ...difference('rating', tee.rating, setup.tees[at]?.rating),
    ...difference('slope', tee.slope, setup.tees[at]?.slope),
    ...difference('stroke indexes', tee.strokeIndexes, setup.tees[at]?.strokeIndexes),
  ]);
  const isSameRound = setup.holes === stored.holes && isSameName(setup.course, stored.course);
  if (details.length === 0 || merge.added === 0 || !isSameRound || !isOtherField(job, merge, stored)) return;
  throw new Refusal(
    `${job.given.place}: The others in round ${stored.number} of ${quote(job.tournament.name)} played from another tee:` +
      indented({ count: details.length, examples: details }),
    { advice: [OWN_TEE, retry("score everyone on the file's", { replace: true })] },
  );
}

/** Refuses the differences that only replacing may overrule. */
export function refuseDifferences(
  job: RoundImport,
  merge: Merge,
  stored: StoredRound,
  setup: RoundSetup,
  terms: Tally,
): void {
  const { differing, lacking, absent } = merge;
  // A long sheet that stops at the turn reads as a nine-hole round, until it grows.
  const hasGrown =
    setup.holes > stored.holes &&
    stored.nine !== 'back' &&
    stored.hasScores &&
    lacking.count + absent.length === 0;
  const isOtherNine = setup.holes === stored.holes && setup.nine !== stored.nine;
  const isOnlyNamed = stored.nine === null && job.given.pars.join() === stored.tees[0].pars?.join();
  const pars = stored.tees.flatMap((tee, at) => parDifferences(stored, tee, setup.tees[at]));
  const details = [
    ...(isSameName(stored.course, setup.course)
      ? []
      : difference('course', quote(stored.course), quote(setup.course))),
    ...(stored.dated ? difference('date', stored.date, setup.date) : []),
    ...(hasGrown ? [] : difference('holes', stored.holes, setup.holes)),
    ...(isOtherNine && !isOnlyNamed ? difference('nine', stored.nine ?? 'front', setup.nine) : []),
    ...pars,
  ];
  if (details.length + terms.count + differing.count === 0) return;
  throw new Refusal(
    `${job.given.place}: Round ${stored.number} of ${quote(job.tournament.name)} already has other ` +
      `${details.length + terms.count > 0 ? 'details' : 'scores'}:` +
      indented({
        count: details.length + terms.count + differing.count,
        examples: [...details, ...terms.examples, ...differing.examples],
      }),
    {
      advice: [
        ...(isOtherNine && stored.nine === 'back'
          ? [retry('read its holes as the back nine', { nine: 'back' })]
          : []),
        ...(pars.length > 0 && isOtherField(job, merge, stored) ? [OWN_TEE] : []),
        retry("take the file's side", { replace: true }),
        retry('make it another round', { round: blank('N') }),
        KEEP_BOTH,
      ],
    },
  );
}

function parDifferences(round: StoredRound, { name, pars, par }: Tee, after: Tee | undefined): string[] {
  const ofTee = round.tees.length > 1 ? ` from the ${name ?? 'unnamed'} tee` : '';
  if (!pars || !after?.pars) return after?.par ? difference(`par${ofTee}`, par, after.par) : [];
  return holeNumbers(round).flatMap((number, at) =>
    difference(`par of hole ${number}${ofTee}`, pars[at], after.pars?.[at] ?? pars[at]),
  );
}

export function cardWarnings(
  { given, number }: RoundImport,
  { unfinished, notBegun, added }: Merge,
): Notice[] {
  const warning = ({ count: players, examples }: Tally, what: string): Notice[] => {
    const names = examples.slice(0, NAMES_SHOWN).join(', ') + (players > NAMES_SHOWN ? ', ...' : '');
    return players > 0
      ? [notice(`${given.place}: Round ${number} has ${count(players, 'player')} with ${what}: ${names}`)]
      : [];
  };
  return [...warning(unfinished, 'an unfinished card'), ...(added > 0 ? warning(notBegun, 'no scores') : [])];
}

export function parWarnings({ tournament, given }: RoundImport, round: StoredRound): Notice[] {
  const unknown = round.teesInPlay.filter(({ par }) => par === null);
  if (unknown.length === 0) return [];
  const text = `${given.place}: No pars are known for round ${round.number} of ${quote(tournament.name)}, so only its finished cards are ranked, by their strokes.`;
  return [notice(text, ...unknown.map((tee) => giveFigures('pars', tournament, round, tee)))];
}

/** No field's best takes this many strokes for eighteen holes. */
const HIGHEST_BEST = 135;

export function sumWarnings({ given: { lowestTotal, cards } }: RoundImport): Notice[] {
  if (!lowestTotal || lowestTotal.total <= HIGHEST_BEST || cards.names.length < 2) return [];
  return [
    notice(
      `${lowestTotal.place}: Even the best total is ${lowestTotal.total}, as if for several rounds, but it counts as one.`,
    ),
  ];
}

/** A season's file would otherwise say the same of every week. */
export function withParWarningsJoined(notices: readonly Notice[]): Notice[] {
  const [, ...others] = notices.filter(({ advice }) =>
    advice.some((each) => each.operation === 'round' && each.options.pars),
  );
  if (others.length < 2) return [...notices];
  const repeats = new Set(others);
  const again = retry('give them to every round', { pars: blank('4,5,3,...'), replace: true });
  return [
    ...notices.filter((each) => !repeats.has(each)),
    notice(`Nor are any pars known for ${count(others.length, 'more round')}.`, again),
  ];
}

/** A name that is new among known ones is often a misspelling. Call this before entering the players. */
export function newcomerWarnings(
  { db, tournament, given, created }: RoundImport,
  ids: Uint32Array,
): Notice[] {
  // A league has newcomers every week.
  const isFirstOfSeason =
    created.has(tournament.id) && (given.isWeek ?? given.isDay ?? hasMatches(tournament));
  const names =
    tournament.entryCount === 0 || isFirstOfSeason ? [] : namesNotEntered(db, tournament, [...ids]);
  if (names.length === 0) return [];
  const merge = instead('mend a misspelt name', ['rename', 'player', blank('OLD'), blank('NEW')], {
    merge: true,
  });
  return [notice(`${given.place}: New in ${quote(tournament.name)}: ${list(names, NAMES_SHOWN)}.`, merge)];
}
