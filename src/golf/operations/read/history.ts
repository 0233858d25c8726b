import type { Notice } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { count, list, quote } from '../../../words.js';
import { latestCommands, type Recorded, tournamentsChangedBy, tournamentsOf } from '../../store/commands.js';
import type { GolfDatabase } from '../../store/database.js';
import { allCommands, type Note, notesOn, type ScoreChange, scoreChanges } from '../../store/history.js';
import { filesImported, type ImportedFile } from '../../store/imports.js';
import { shownName } from '../../store/namesakes.js';
import { holderOf } from '../../store/tournaments.js';
import { type Noted, noted } from '../notices.js';
import { type RoundSelector, roundNumbered, selectPlayer, selectTournament } from '../select.js';
import { describeHoles } from '../write/command.js';

export type { Note };

export interface Change extends Recorded, ScoreChange {}

export interface History {
  tournament: string;
  /** Each file, and each change to anything but a hole. */
  notes: Note[];
  /** Oldest first, read from the database as they are asked for. */
  changes: Iterable<Change>;
}

export interface HistoryOptions extends RoundSelector {
  player?: string | undefined;
}

/** Every command of the database, oldest first. */
export interface Commands {
  commands: Note[];
}

export function history(db: GolfDatabase, options: HistoryOptions): Noted<History> {
  const notices: Notice[] = [];
  const tournament = selectTournament(db, options, notices);
  const rounds = options.round === undefined ? tournament.rounds : [roundNumbered(tournament, options.round)];
  const filter = { tournamentId: tournament.id, roundIds: rounds.map((round) => round.id) };
  // Unlike the field, the history still has the players who were deleted.
  const named =
    options.player === undefined ? undefined : holderOf(db, 'players', shownName(db, options.player));
  const [hasChanges] = named ? scoreChanges(db, { ...filter, playerId: named.id }) : [];
  const player =
    hasChanges || options.player === undefined ? named : selectPlayer(db, tournament, options.player);

  // Notes are words, so they concern the player and the round that they name.
  const namesRound = options.round === undefined ? undefined : new RegExp(`round ${options.round}\\b`, 'i');
  const edits = notesOn(db, tournament.id).filter(
    ({ text }) => text.includes(player?.name ?? '') && (namesRound?.test(text) ?? true),
  );
  const files = filesImported(db, filter.roundIds).map(({ id, at, source, ...file }) => ({
    id,
    at,
    source,
    text: describeFile(file),
  }));
  const changes = { [Symbol.iterator]: () => scoreChanges(db, { ...filter, playerId: player?.id }) };
  return noted(
    { tournament: tournament.name, notes: [...files, ...edits].sort((a, b) => a.id - b.id), changes },
    notices,
  );
}

function describeFile({ round, scores, listed }: Pick<ImportedFile, 'round' | 'scores' | 'listed'>): string {
  return `Round ${round}: ${listed || scores === 0 ? '' : 'its first '}${count(scores, 'score')}`;
}

const MOST_PARTS = 4;

export function allHistory(db: GolfDatabase, options: HistoryOptions): Commands {
  if (
    [options.tournament, options.course, options.round, options.player].some((each) => each !== undefined)
  ) {
    throw new Refusal(
      'The list of every command is of the whole database, so it takes no tournament, round or player.',
    );
  }
  return { commands: describeCommands(db) };
}

const COMMANDS_A_PAGE = 50;

export interface LatestOptions {
  tournament?: string | undefined;
  /** Only those before the command of this ID. */
  before?: number | undefined;
}

export interface LatestCommands {
  /** Newest first. */
  commands: (Note & { isUndone: boolean; canBeUndone: boolean })[];
  hasEarlier: boolean;
}

/** A page of the history, of one tournament or of the whole database. */
export function latestHistory(db: GolfDatabase, { tournament, before }: LatestOptions): LatestCommands {
  const tournamentId = tournament === undefined ? undefined : selectTournament(db, { tournament }).id;
  const latest = latestCommands(db, COMMANDS_A_PAGE + 1, { before, tournamentId });
  const page = new Map(latest.slice(0, COMMANDS_A_PAGE).map((command) => [command.id, command]));
  const commands = describeCommands(db, [...page.keys()]).map((note) => {
    const isUndone = page.get(note.id)?.isUndone ?? false;
    return { ...note, isUndone, canBeUndone: !isUndone && tournamentsChangedBy(db, note.id).length > 0 };
  });
  return { commands: commands.reverse(), hasEarlier: latest.length > COMMANDS_A_PAGE };
}

function describeCommands(db: GolfDatabase, ids?: readonly number[]): Note[] {
  const files = groupBy(filesImported(db), (file) => file.id);
  return allCommands(db, MOST_PARTS, ids).map(({ id, at, source, notes, noteCount }): Note => {
    const imported = files.get(id) ?? [];
    const scores = imported.map(
      (file) => `${file.tournament === null ? '' : `${quote(file.tournament)}: `}${describeFile(file)}`,
    );
    const holes = imported.length > 0 || source === 'card' ? [] : describeHoles(db, id, 1);
    const parts = [...scores, ...holes, ...notes].slice(0, MOST_PARTS);
    const more = scores.length + holes.length + noteCount - parts.length;
    const names = imported.length > 0 ? [] : tournamentsOf(db, id).map(quote);
    const where = names.length > 0 ? `${list(names, 3)}: ` : '';
    const text = where + [...parts, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
    return {
      id,
      at,
      source: imported[0]?.source ?? source,
      text: text || 'In a round or a tournament that is gone',
    };
  });
}
