import { quote } from '../../../words.js';
import type { EntryDetails } from '../../scoring/tournament.js';
import { entrants } from '../../store/players.js';
import { findTournament, loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { changeDetails, type DetailChange } from '../write/entry.js';
import { recordNotes } from '../write/journal.js';
import { type Overwritten, swapOf } from '../write/overwritten.js';
import { createTournament, saveRules } from '../write/rules.js';
import { type FileImport, type ImportedRound, importRound, type RoundOutcome } from './import-round.js';
import type { Plan } from './plan.js';
import { type OnProgress, shareProgress } from './sources.js';

const ENTRIES_NOTED = 20;

/** Brings a file into its tournament: the rules of the command, then the rounds, then the players' details. */
export function importFile(job: FileImport, plan: Plan, onProgress: OnProgress): ImportedRound[] {
  const { db, command, options, source, notes, created } = job;
  for (const { text } of source.notices) notes.push(text);
  if (options.round !== undefined && source.rounds.some(({ number }) => number && number !== options.round)) {
    notes.push(`${source.path}: Its Round column numbers the rounds, not --round.`);
  }
  const before = findTournament(db, plan.tournament) ?? begin(job, plan);
  const entered = new Set(entrants(db, before).map(({ id }) => id));

  const ruleChanges = saveRules(db, before, options);
  recordNotes(db, command, before.id, ruleChanges);
  if (before.rounds.length > 0) notes.push(...ruleChanges.map((change) => `${change}.`));

  const sizes = plan.rounds.map(([round]) => round.cards.names.length);
  const outcomes = plan.rounds.map(([round, number], at) =>
    importRound({
      ...job,
      tournament: loadTournament(db, before.id),
      number,
      given: { ...round, course: options.course ?? round.course, date: options.date ?? round.date },
      onProgress: shareProgress(sizes, at, onProgress),
    }),
  );

  const details = changeDetails(db, before, detailsById(job, plan, outcomes));
  const overwritten = details.filter(({ id }) => entered.has(id)).map(({ text }) => text);
  recordNotes(db, command, before.id, overwritten);
  notes.push(...overwritten.slice(0, ENTRIES_NOTED).map((change) => `${change}.`));
  if (overwritten.length > ENTRIES_NOTED) {
    notes.push(`The entries of ${overwritten.length - ENTRIES_NOTED} more changed: see golf history.`);
  }

  // `delete` takes back the import that began a tournament, so nothing is kept for `undo`.
  if (!created.has(before.id)) keepForUndo(job, before, outcomes, details);
  return outcomes.map(({ imported }) => imported);
}

function begin({ db, notes, created }: FileImport, plan: Plan): StoredTournament {
  const tournament = createTournament(db, plan.tournament);
  created.add(tournament.id);
  // A later round in a new tournament often comes of a misspelt name.
  if (plan.rounds.every(([, number]) => number > 1)) {
    notes.push(`Created the tournament ${quote(tournament.name)}, which has no round 1 yet.`);
  }
  return tournament;
}

function detailsById(
  { source }: FileImport,
  plan: Plan,
  outcomes: RoundOutcome[],
): Map<number, Partial<EntryDetails>> {
  const details = new Map<number, Partial<EntryDetails>>();
  for (const [at, [round, number]] of plan.rounds.entries()) {
    for (const [row, key] of round.cards.keys.entries()) {
      const id = outcomes[at]?.ids[row] ?? 0;
      const card = round.cards.details[row];
      const given = {
        ...details.get(id),
        ...source.entries.get(key),
        ...card,
        ...(card?.status && { statusRound: number }),
      };
      if (Object.keys(given).length > 0) details.set(id, given);
    }
  }
  return details;
}

/** Marks a file that changed anything as one that `undo` can revert, with what it overwrote. */
function keepForUndo(
  { db }: FileImport,
  before: StoredTournament,
  outcomes: RoundOutcome[],
  details: DetailChange[],
): void {
  const after = loadTournament(db, before.id);
  const hasChanged =
    details.length > 0 ||
    JSON.stringify(before) !== JSON.stringify(after) ||
    outcomes.some(({ imported: { added, changed, removed } }) => added + changed + removed > 0);
  if (!hasChanged) return;
  const ofWholeFile: Overwritten = {
    rules: swapOf(before.rules, after.rules),
    entries: details.map(({ id, key, before, after }) => ({ id, key, ...swapOf(before, after) })),
  };
  for (const [at, { importId, setup }] of outcomes.entries()) {
    const replaced = JSON.stringify({ setup, ...(at === 0 && ofWholeFile) } satisfies Overwritten);
    db.run(db.kysely.updateTable('imports').set({ replaced }).where('id', '=', importId));
  }
}
