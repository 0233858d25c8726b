import { blank, instead, type Notice, notice } from '../../../advice.js';
import { Conflict, NotFound, placed, Refusal } from '../../../refusal.js';
import { count, list, quote } from '../../../words.js';
import { type Change, lastChange, placesMovedBy, removerOfPlace, touchedSince } from '../../store/changes.js';
import {
  beganWith,
  type Command,
  commandsIn,
  findCommand,
  tournamentsChangedBy,
} from '../../store/commands.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveEntry, withStatusOutside } from '../../store/entries.js';
import { loadRound } from '../../store/rounds.js';
import type { CommandKind } from '../../store/schema.js';
import { type StoredTournament, tournamentWithId } from '../../store/tournaments.js';
import { type Noted, noted } from '../notices.js';
import { type Selector, selectTournament } from '../select.js';
import { type Edit, type Job, record } from './command.js';
import { isOfTerms, Reversal, SCORING } from './revert.js';
import { checkCards, checkRound } from './round-checks.js';
import { checkSides } from './sides.js';
import { absenteesWithScores } from './statuses.js';
import { checkNumberIsFree, rejoinMerged } from './undo-names.js';

/** The commands that `undo` finds by itself. Any other needs its ID. */
const CORRECTIONS: CommandKind[] = [...SCORING, 'import --replace'];

/** More than any real field has players, and far fewer than the largest. */
const MOST_TOLD = 1000;

const ALL_IDS = instead('see every change with its ID', ['history'], { all: true });

/** Reverts a command: by default, the tournament's last correction that is not yet undone. */
export function undo(
  db: GolfDatabase,
  id: number | undefined,
  selector: Selector,
): Noted<Edit & { undone: number }> {
  const notices: Notice[] = [];
  const isSelected = id === undefined || selector.tournament !== undefined || selector.course !== undefined;
  const selected = isSelected ? selectTournament(db, selector, notices) : undefined;
  const target =
    selected && id === undefined ? lastCorrection(db, selected, notices) : commandWithId(db, id ?? 0);
  const tournamentIds = tournamentsChangedBy(db, target.last);
  if (tournamentIds.length === 0 && target.origin === target.last) {
    throw new Refusal(
      `Change ${target.id} (${target.kind}) has nothing that undo can revert. What was deleted for ever ` +
        'is gone, and of its first release the history keeps only scores and imports.',
    );
  }
  const tournaments = tournamentIds.flatMap((each) => (each !== null && tournamentWithId(db, each)) || []);
  if (selected && !tournamentIds.includes(selected.id)) {
    const where =
      tournaments.length > 0
        ? `in ${list(tournaments.map(({ name }) => quote(name)))}`
        : 'outside any tournament';
    throw new Refusal(`Change ${target.id} was made ${where}, not in ${quote(selected.name)}.`, {
      advice: [ALL_IDS],
    });
  }

  const remover = removerOfPlace(db, target.last);
  if (remover !== undefined) {
    throw new Conflict(
      `Cannot undo change ${target.id}: its round or tournament has been deleted, by change ${remover}.`,
      {
        advice: [instead('undo that first', ['undo', remover])],
      },
    );
  }
  const removed =
    target.kind === 'delete' ? placesMovedBy(db, target.last).filter(({ before }) => before) : [];
  for (const change of removed) checkNumberIsFree(db, change, target.id);

  const work = (job: Job) => {
    const start = lastChange(db);
    const reversal = new Reversal(job, target, removed.length > 0);
    reversal.run();
    job.settle();
    rejoinMerged(job);
    job.settle();
    placed(`Cannot undo change ${target.id}`, () => checkOutcome(job, start, reversal.keepsLaterDetails));
    for (const each of tournamentIds) {
      if (each !== null && tournamentWithId(db, each))
        placed(`Cannot undo change ${target.id}`, () => checkSides(job, each));
    }
    if (target.kind.startsWith('import')) job.notices.push(...emptyRounds(db, start));
    return {
      tournament: tournaments.length === 1 ? (tournaments[0]?.name ?? null) : null,
      undone: target.id,
    };
  };
  const edit = record(db, 'undo', work, {
    undoes: { id: target.last, origin: target.origin },
    worded: (changes, job) => worthTelling(job, changes, target),
  });
  return noted(edit, [...notices, ...edit.notices]);
}

function commandWithId(db: GolfDatabase, id: number): Command {
  const command = findCommand(db, id);
  if (!command) throw new NotFound(`There is no change ${id}.`, { advice: [ALL_IDS] });
  if (!command.isUndone) return command;
  throw new Refusal(`Change ${id} was already undone.`, {
    advice: [instead('bring it back', ['undo', command.last])],
  });
}

/** Whoever asks for no change in particular, after a merge or a deletion, may have meant that. */
function lastCorrection(db: GolfDatabase, tournament: StoredTournament, notices: Notice[]): Command {
  const passedOver: string[] = [];
  for (const { id, origin, last } of commandsIn(db, tournament.id)) {
    const first = id === last ? findCommand(db, origin) : undefined;
    if (!first || first.isUndone) continue;
    const isFirstImport = first.kind === 'import --replace' && beganWith(db, tournament.id, origin);
    if (CORRECTIONS.includes(first.kind) && !isFirstImport) {
      if (passedOver.length > 0) notices.push(notice(`Later changes stay as they are: ${list(passedOver)}.`));
      return first;
    }
    passedOver.unshift(`${origin} (${first.kind})`);
  }
  throw new Refusal(`${quote(tournament.name)} has no score, card or replacing import left to undo.`, {
    advice: [ALL_IDS, instead('undo another change', ['undo', blank('ID')])],
  });
}

/** Each row may go back by itself and yet leave a whole that no command could have made. */
function checkOutcome({ db }: Job, start: number, keepsLaterDetails: boolean): void {
  for (const { tournamentId, roundId, playerIds } of touchedSince(db, start)) {
    const round = roundId !== null && loadRound(db, roundId);
    if (round) {
      checkRound(db, round, round);
      checkCards(db, round, playerIds);
    }
    const tournament = tournamentId !== null && tournamentWithId(db, tournamentId);
    if (!tournament) continue;
    if (tournament.rounds.length === 0)
      throw new Conflict(`${quote(tournament.name)} would be left with no round.`);
    const [absentee] = round ? absenteesWithScores(db, tournament, round) : [];
    if (round && absentee)
      throw new Conflict(
        `${absentee.name} would be absent from round ${round.number}, and have scores in it.`,
      );
    for (const playerId of withStatusOutside(
      db,
      tournament.id,
      tournament.rounds.map(({ number }) => number),
    )) {
      if (!keepsLaterDetails)
        throw new Conflict("A player's status would date from a round that is not there.");
      saveEntry(db, tournament.id, playerId, { status: null, statusRound: null });
    }
  }
}

/** An empty round keeps the history of its scores, but it also holds the board open. */
function emptyRounds(db: GolfDatabase, start: number): Notice[] {
  return touchedSince(db, start).flatMap(({ tournamentId, roundId }) => {
    const tournament = tournamentId === null ? undefined : tournamentWithId(db, tournamentId);
    const round = tournament?.rounds.find(({ id, hasScores }) => id === roundId && !hasScores);
    if (!tournament || !round || (tournament.rounds.length === 1 && tournament.entryCount > 0)) return [];
    const part = { tournament: tournament.name, round: tournament.entryCount > 0 ? round.number : undefined };
    const text = part.round
      ? `Round ${round.number} has no scores now.`
      : `${quote(tournament.name)} is empty now.`;
    return notice(text, instead('remove it, if it is not to be played', ['delete'], part));
  });
}

/** A tournament that comes or goes is told of in one line, and a first score's terms not at all. */
function worthTelling(job: Job, changes: Iterable<Change>, { kind }: Command): Change[] {
  const whole =
    kind === 'delete' && placesMovedBy(job.db, job.command).find(({ subject }) => subject === 'tournaments');
  if (whole) return [whole];
  const told: Change[] = [];
  for (const change of changes) {
    if (told.length === MOST_TOLD) {
      job.say(change.tournament_id, `Only the first ${count(MOST_TOLD, 'change')} to details follow`);
      break;
    }
    if (!(SCORING.includes(kind) && isOfTerms(change))) told.push(change);
  }
  return told;
}
