import { instead, type Notice, notice } from '../../../advice.js';
import { placed, Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { isBegun } from '../../scoring/cards/card.js';
import { cardOf } from '../../scoring/cards/side.js';
import { contestOf } from '../../scoring/contests/contest.js';
import type { EntryStatus } from '../../scoring/values.js';
import { saveCard } from '../../store/cards.js';
import { type Change, standingChanges } from '../../store/changes.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveEntry } from '../../store/entries.js';
import { eachEntry } from '../../store/field.js';
import { unrecorded } from '../../store/journal.js';
import { copyIndexes } from '../../store/members.js';
import {
  createTournament,
  findTournament,
  loadTournament,
  type StoredTournament,
} from '../../store/tournaments.js';
import { checkOnePrize, roundNumbered } from '../select.js';
import { refuseReplaced } from '../write/places.js';
import { storeRules } from '../write/rules.js';
import { absenteesWithScores, giveStatuses } from '../write/statuses.js';
import { describeChanges } from '../write/wording.js';
import { rulesToSave, savePlayoffs, settleLeague, take } from './conditions.js';
import { saveContestEntries } from './contest-entries.js';
import { saveContests } from './contests.js';
import { importRound } from './import-round.js';
import type { FileImport, ImportedRound, RoundOutcome } from './job.js';
import { settleHandicapHoles } from './nine-hole-handicaps.js';
import type { Plan } from './plan.js';
import { checkImportedSides, readSides } from './sides.js';
import { type OnProgress, shareProgress } from './sources.js';
import { statedIn, statedWarnings } from './stated.js';
import { checkFormat, settleFormat, totalsWarnings } from './stated-format.js';
import { saveSubstitutes } from './substitutes.js';
import { fixImportedTerms } from './terms.js';

const CHANGES_NOTED = 20;

/** Brings a file into its tournament: the rules, then the rounds, then the players' entries. */
export function importFile(job: FileImport, plan: Plan, onProgress: OnProgress): ImportedRound[] {
  const { db, options, source, notices } = job;
  if (source.rounds.some(({ event }) => event?.tournament) && options.tournament !== undefined) {
    notices.push(
      notice(`${source.path}: Its own column names the tournaments, not the name that was asked for.`),
    );
  }
  if (options.round !== undefined && source.rounds.some(({ number }) => number && number !== options.round)) {
    notices.push(
      notice(
        `${source.path}: Its ${source.rounds.some(({ isWeek }) => isWeek) ? 'Week' : 'Round'} column numbers the rounds, not the round that was asked for.`,
      ),
    );
  }
  const stored = findTournament(db, plan.tournament);
  const isNew = !stored || isUnset(job, stored);
  const before = stored ?? begin(job, plan);
  const { id } = before;
  const kept = isNew && before.entryCount === 0 ? undefined : stored;
  const rules = rulesToSave(job, kept);
  storeRules(job, before, rules);
  saveContests(job, before, kept !== undefined && !options.replace);
  if (rules.onePrize)
    placed(`${source.path}, the rule one-prize`, () => checkOnePrize(db, loadTournament(db, id)));

  const sizes = plan.rounds.map(([round]) => round.cards.names.length);
  const rounds = readSides(job, loadTournament(db, id), plan);
  const outcomes = rounds.map(({ given: round, number, lineUps }, at) =>
    importRound({
      ...job,
      tournament: loadTournament(db, id),
      number,
      lineUps,
      given: { ...round, course: options.course ?? round.course, date: options.date ?? round.date },
      onProgress: shareProgress(sizes, at, onProgress),
    }),
  );

  const tournament = loadTournament(db, id);
  // Undoing the import that began a tournament removes its entries whole.
  if (stored) saveEntries(job, tournament, outcomes);
  else unrecorded(db, () => saveEntries(job, tournament, outcomes), source.entries.size);
  saveSubstitutes(job, id, outcomes);
  saveContestEntries(job, tournament, outcomes);
  copyIndexes(db, id, job.command);
  fixImportedTerms(job, id, outcomes);
  checkImportedSides(job, id, rounds);
  settleLeague(job, loadTournament(db, id));

  const stated = statedIn(db, loadTournament(db, id), outcomes);
  const hasFirstScores =
    !stored?.rounds.some(({ hasScores }) => hasScores) &&
    tournament.rounds.some(({ hasScores }) => hasScores);
  if (hasFirstScores && rules.format === undefined)
    (isNew ? settleFormat : checkFormat)(job, tournament, stated);
  settleHandicapHoles(job, loadTournament(db, id), outcomes, stated);
  notices.push(...statedWarnings(contestOf(loadTournament(db, id)), stated));
  notices.push(...totalsWarnings(loadTournament(db, id), outcomes));
  return outcomes.map(({ imported }) => imported);
}

/** Whether a tournament is this command's own, or all that is left of an import that was undone. */
function isUnset({ db, created, command }: FileImport, { id, entryCount }: StoredTournament): boolean {
  return (
    created.has(id) ||
    (entryCount === 0 && standingChanges(db, 0, command, { tournament_id: id }).length === 0)
  );
}

/** The tournament stays, empty, if the import is undone. */
function begin({ db, notices, created, options }: FileImport, plan: Plan): StoredTournament {
  const tournament = unrecorded(db, () => createTournament(db, plan.tournament));
  created.add(tournament.id);
  // A later round in a new tournament often comes of a misspelt name.
  if (plan.rounds.every(([{ isWeek }, number]) => number > 1 && !(isWeek && plan.rounds.length > 1))) {
    const verb = options.dryRun ? 'Would create' : 'Created';
    notices.push(notice(`${verb} the tournament ${quote(tournament.name)}, which has no round 1 yet.`));
  }
  return tournament;
}

function saveEntries(job: FileImport, tournament: StoredTournament, outcomes: RoundOutcome[]): void {
  const { db, source } = job;
  const statuses = new Map<number, [round: number, status: EntryStatus][]>();
  const winners = new Map<number, number>();
  for (const { imported, given, ids } of outcomes) {
    for (const [row, id] of ids.entries()) {
      const entry = source.entries.get(given.cards.keys[row] ?? '');
      const status = given.cards.details[row]?.status;
      if (entry) saveEntry(db, tournament.id, id, { division: entry.division, amateur: entry.amateur });
      if (entry?.playoff) winners.set(id, entry.playoff);
      if (status) statuses.set(id, [...(statuses.get(id) ?? []), [imported.round, status]]);
    }
  }
  savePlayoffs(job, tournament, winners);
  for (const entry of [...eachEntry(db, tournament, { playerIds: [...statuses.keys()] })]) {
    giveStatuses(job, tournament, entry, statuses.get(entry.id) ?? []);
  }
  for (const outcome of outcomes) settleAbsences(job, tournament, outcome);
}

/** Nobody is both absent and has scores. Only replacing lets a file's scores overrule an absence that is stored. */
function settleAbsences(
  job: FileImport,
  tournament: StoredTournament,
  { imported, given, ids }: RoundOutcome,
): void {
  const round = roundNumbered(tournament, imported.round);
  placed(given.place, () =>
    refuseReplaced(job.db, tournament, round, (regular) => isBegun(cardOf(round, regular))),
  );
  for (const { id, name } of absenteesWithScores(job.db, tournament, round)) {
    const where = `${given.place}: ${name}`;
    if (given.cards.details[ids.indexOf(id)]?.status === 'absent') {
      throw new Refusal(
        `${where} is marked absent from round ${round.number}, but has scores in it. Take out the mark, or the scores.`,
      );
    }

    if (!job.options.replace)
      throw new Refusal(`${where} has scores in round ${round.number}, but is stored as absent from it.`, {
        advice: [take('scores')],
      });
    saveCard(job.db, round, id, { status: null });
  }
}

/** Where the file has won over what was stored. */
export function overwrittenNotices(db: GolfDatabase, changes: readonly Change[]): Notice[] {
  const noted = describeChanges(db, changes.slice(0, CHANGES_NOTED)).map(([, text]) => notice(`${text}.`));
  const more = changes.length - CHANGES_NOTED;
  return more > 0
    ? [...noted, notice(`The details of ${more} more changed.`, instead('see them all', ['history']))]
    : noted;
}
