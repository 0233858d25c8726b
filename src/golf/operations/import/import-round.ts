import { basename } from 'node:path';
import { placed } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { type Tee, teeNamed } from '../../scoring/cards/tee.js';
import { playOf, type RoundSetup } from '../../scoring/tournament.js';
import { saveCard, saveCards } from '../../store/cards.js';
import { enterPlayers } from '../../store/entries.js';
import { hasScoreChanges } from '../../store/history.js';
import { saveImport } from '../../store/imports.js';
import { recordFile, recordWhole, unrecorded } from '../../store/journal.js';
import { storePlayers } from '../../store/players.js';
import { loadRound, type StoredRound, saveRound, saveRoundRules } from '../../store/rounds.js';
import { noteNewCourse } from '../write/course.js';
import { checkRound } from '../write/round-checks.js';
import type { RoundImport, RoundOutcome } from './job.js';
import { Merge } from './merge.js';
import { grossCards } from './net-scores.js';
import {
  cardWarnings,
  newcomerWarnings,
  parWarnings,
  refuseDifferences,
  refuseOtherEvent,
  refuseRescoring,
  sumWarnings,
} from './objections.js';
import { Pairings } from './pairings.js';
import { checkLowestTotal, roundSetup } from './setup.js';
import { type OnProgress, shareProgress } from './sources.js';
import { placeHolders } from './substitutes.js';
import { foundIn, termDifferences, withoutSettledTerms } from './terms.js';

/** How a large round's time divides between storing its players, its scores and its totals. */
const STEPS = [1, 4, 1];

/** Brings one round of a file into a tournament. */
export function importRound(job: RoundImport): RoundOutcome {
  const { db, command, options, source, tournament, number, notices } = job;
  const progressOf = (step: number): OnProgress => shareProgress(STEPS, step, job.onProgress);
  const stored = tournament.rounds.find((round) => round.number === number);
  const ids = storePlayers(db, job.given.cards.names, job.given.cards.keys, progressOf(0));
  const found = foundIn(db, tournament, stored);
  const { cards } = found;
  const read = withoutSettledTerms(job, found, ids);
  const { setup, teeOf } = placed(placeOf(job), () =>
    roundSetup({ ...job, given: read }, found, ids, source.venue),
  );
  checkLowestTotal(read, setup);
  const given = { ...read, cards: placed(read.place, () => grossCards(read, setup, teeOf, notices)) };
  const replaces = Boolean(options.replace) && !given.namesOnly;
  const merge = placed(given.place, () => new Merge(db, found, setup, given.cards, ids, replaces));
  if (stored && options.tournament === undefined) refuseOtherEvent(job, merge, ids);
  if (stored && !options.replace) {
    refuseRescoring(job, merge, stored, setup);
    refuseDifferences(job, merge, stored, setup, termDifferences(found, given.cards, ids, teeOf));
  }

  const { changed: pairings } = new Pairings(job, placeHolders(job, stored, ids), cards, merge.absent);
  const round = saveSetup(job, stored, setup);
  // In a match or on a side, a blank is no sign of a missing score.
  const hasBlanks = pairings.size > 0 || round.hasMatches || playOf(tournament, round) !== 'individual';
  notices.push(...(hasBlanks ? [] : cardWarnings(job, merge)), ...newcomerWarnings(job, ids));
  enterPlayers(db, tournament.id, ids, command);
  const teeOfRow = (row: number): Tee | undefined => {
    const name = teeOf(row);
    return name === undefined ? undefined : teeNamed(round.tees, name);
  };
  saveCards(db, round, ids, (row) => {
    const details = merge.detailsOf(row, teeOfRow(row));
    return pairings.has(ids[row] ?? 0) ? { ...details, pairing: pairings.get(ids[row] ?? 0) } : details;
  });
  // Those who are not in the file. For the others this changes nothing.
  for (const [id, pairing] of pairings) if (cards.has(id)) saveCard(db, round, id, { pairing });
  const counts = {
    added: merge.added,
    changed: merge.differing.count,
    removed: replaces ? merge.lacking.count : 0,
  };
  const scores = counts.added + counts.changed + counts.removed;
  const isOld = Boolean(stored?.hasScores) && scores === 0;
  saveScores(job, round, merge, scores, progressOf(1));
  merge.writeTotals(round, teeOfRow, progressOf(2));
  job.settle();
  notices.push(...sumWarnings(job));
  // A file that grows brings its old rounds again, and they need no second warning.
  if (!isOld && (scores > 0 || job.lineUps.length === 0))
    notices.push(...parWarnings(job, loadRound(db, round.id) ?? round));

  const where = { file: source.path, tournament: tournament.name, round: number, course: round.course };
  const matches = job.lineUps.length > 0 && { matches: job.lineUps.length };
  return {
    imported: { ...where, players: ids.length, ...counts, ...matches, isOld },
    given,
    holes: round.holes,
    ids,
    settled: found.settled,
  };
}

function placeOf({ source, given, number, tournament }: RoundImport): string {
  const isOnly = source.rounds.length === 1 && !source.isOneOfSeveral;
  return isOnly ? given.place : `${given.place}, round ${number} of ${quote(tournament.name)}`;
}

/** A round that an import opens is not recorded, and so stays, empty, if the import is undone. */
function saveSetup(job: RoundImport, stored: StoredRound | undefined, setup: RoundSetup): StoredRound {
  const { db, options, tournament, number } = job;
  placed(placeOf(job), () => checkRound(db, stored, setup));
  noteNewCourse(job, setup.course, options.dryRun);
  const save = (): StoredRound => {
    const round = saveRound(db, { id: stored?.id, tournamentId: tournament.id, number }, setup);
    return saveRoundRules(db, round, job.given);
  };
  return stored ? save() : unrecorded(db, save);
}

/** Puts the file in the history, and each of its holes unless they are the round's first. */
function saveScores(
  job: RoundImport,
  round: StoredRound,
  merge: Merge,
  scores: number,
  onProgress: OnProgress,
): void {
  const { db, command, source } = job;
  const listed = round.hasScores || hasScoreChanges(db, round.tournamentId, round.id);
  const file = { name: basename(source.path), sha256: source.sha256 };
  recordFile(db, saveImport(db, { command, roundId: round.id, ...file, scores, listed }));
  if (listed) merge.writeScores(round, onProgress);
  else if (scores > 0) {
    unrecorded(db, () => merge.writeScores(round, onProgress), scores);
    recordWhole(db, 'hole_scores', round.tournamentId, round.id);
  }
  recordFile(db, null);
}
