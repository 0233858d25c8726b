import { blank, instead, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import { type Card, isBegun } from '../../scoring/cards/card.js';
import type { Carried } from '../../scoring/cards/entry.js';
import { cardOf, type EntryDetails, isAbsent, statusIn } from '../../scoring/cards/side.js';
import { isLasting, statusShown } from '../../scoring/cards/status.js';
import { latestRound } from '../../scoring/current-round.js';
import { parseName } from '../../scoring/names.js';
import { lastOf } from '../../scoring/tournament.js';
import type { EntryStatus } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { enterPlayer, saveEntry } from '../../store/entries.js';
import { loadEntry, type StoredEntry } from '../../store/field.js';
import { shownName } from '../../store/namesakes.js';
import { entrants, storePlayers } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { takeOwnDetails } from '../members/entering.js';
import { Roll } from '../members/roll.js';
import type { Noted } from '../notices.js';
import { changeEntry, playerNamed, roundNumbered, type Selector, selectTournament } from '../select.js';
import { changeTerms } from './change-terms.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { enterContests } from './contest-entries.js';
import { moveToGroup } from './groups.js';
import { refuseTwice } from './places.js';
import { settleSides } from './sides.js';
import { giveStatuses } from './statuses.js';
import { describeChange, describeStatus, type Shown } from './wording.js';

export interface EntryOptions extends Selector, Partial<Omit<EntryDetails, 'statusRound'>>, Partial<Carried> {
  /** The one from which a handicap, tee or team holds, or in which a status arose. */
  round?: number | 'all' | undefined;
  /** `null` for the round's first. */
  tee?: string | null | undefined;
  add?: boolean | undefined;
  /** Contests to put them in, and to take them out of. */
  in?: string | readonly string[] | undefined;
  out?: string | readonly string[] | undefined;
  /** One of the draw's, in `round` or else the last. A new label begins a group. */
  group?: string | null | undefined;
}

export function editEntry(db: GolfDatabase, name: string, options: EntryOptions): Noted<Edit> {
  const work = (job: Job) => {
    const tournament = selectTournament(db, options, job.notices);
    const round = typeof options.round === 'number' ? roundNumbered(tournament, options.round) : undefined;
    const { id, isNew } = options.add
      ? enterIfNew(job, tournament, name)
      : { ...playerNamed(db, tournament, name, retry('enter a new player', { add: true })), isNew: false };
    const before = loadEntry(db, tournament, id);
    changeDetails(job, tournament, before, round, options);
    if (isNew) takeOwnDetails(job, tournament.id, id, options);
    if (options.group !== undefined)
      moveToGroup(job, tournament, round ?? lastOf(tournament.rounds), before, options.group);
    enterContests(job, tournament, before, options);
    if (options.team) settleSides(job, tournament.id);

    const changed = loadTournament(db, tournament.id);
    const after = loadEntry(db, changed, id);
    const rounds = round ? [round] : tournament.rounds;
    const differences = describeEntry(tournament, before, after, rounds);
    const week =
      round ?? (tournament.rules.league && options.status !== undefined && latestRound(tournament));
    const whose = week && tournament.rounds.length > 1 ? `${after.name}, round ${week.number}` : after.name;
    if (differences.length > 0) job.say(tournament.id, `${whose}: ${differences.join(', ')}`);
    noteOutranked(job, tournament, after, rounds, options);
    return { tournament: tournament.name };
  };
  return record(db, 'entry', work, SAYS_IT_ITSELF);
}

/** The entrant of that name, or else the member or the newcomer, who is entered. */
export function enterIfNew(
  job: Job,
  tournament: StoredTournament,
  name: string,
): { id: number; isNew: boolean } {
  const { db } = job;
  const isEntered = (text: string): boolean => entrants(db, tournament, text).length > 0;
  const whole = isEntered(name) ? name : (new Roll(db).only(name)?.name ?? shownName(db, name));
  const isNew = !isEntered(whole);
  if (isNew) addPlayer(job, tournament, parseName(whole));
  return { id: playerNamed(db, tournament, whole).id, isNew };
}

function addPlayer(job: Job, tournament: StoredTournament, name: string): void {
  const [id = 0] = storePlayers(job.db, [name]);
  enterPlayer(job.db, tournament.id, id);
  job.say(tournament.id, `${entrants(job.db, tournament, name)[0]?.name}: entered`);
}

function changeDetails(
  job: Job,
  tournament: StoredTournament,
  entry: StoredEntry,
  round: StoredRound | undefined,
  options: EntryOptions,
): void {
  const { handicap, index, playingHandicap, team, tee, status, division, amateur } = options;
  const hasTerms = [handicap, index, playingHandicap, team, tee].some((value) => value !== undefined);
  if (round && !hasTerms && status === undefined && options.group === undefined) {
    throw new Refusal(
      'A round says when a status arose, or which card a handicap, tee, team or group is for. Give one of those with it.',
    );
  }
  saveEntry(job.db, tournament.id, entry.id, { division, amateur });
  if (hasTerms) changeTerms(job, tournament, entry, options);
  if (status !== undefined) changeStatus(job, tournament, entry, round, status);
}

/** With no round named, it is the latest with scores. */
function changeStatus(
  job: Job,
  tournament: StoredTournament,
  entry: StoredEntry,
  named: StoredRound | undefined,
  status: EntryStatus | null,
): void {
  const round = named ?? latestRound(tournament);
  const where = { tournament: tournament.name, round: round.number };
  const others = tournament.rounds.filter((each) => each !== round && statusIn(each, entry) !== null);
  // An absence is often known before its round has any scores, so the latest that has is a poor guess.
  const isUnclear = status
    ? status === 'absent' && tournament.rounds.length > 1
    : statusShown(tournament.rules, round, entry).status === null && others.length > 0;
  if (!named && isUnclear) {
    throw new Refusal(
      status
        ? 'An absence is from one round.'
        : `${entry.name} has a status in round ${list(others.map(({ number }) => number))}, and none in round ${round.number}.`,
      { advice: [retry('say which', { round: blank('N') })] },
    );
  }
  if (status === 'absent' && isBegun(cardOf(round, entry))) {
    throw new Refusal(`${entry.name} has scores in round ${round.number}, and so was not absent.`, {
      advice: [
        retry('record a no return', { status: 'incomplete' }),
        cardOf(round, entry).totals
          ? instead('clear the card first', ['card', entry.name], { ...where, total: null, points: null })
          : instead('clear the card first', ['card', entry.name, ...Array(round.holes).fill('-')], where),
      ],
    });
  }
  if (status === null && isAbsent(round, entry)) refuseTwice(job.db, tournament, round, entry);
  giveStatuses(job, tournament, entry, [[round.number, status]]);
}

/** What a player's cards come to, which is what a secretary sees, wherever it is kept. */
export function describeEntry(
  tournament: StoredTournament,
  before: StoredEntry,
  after: StoredEntry,
  rounds: readonly StoredRound[],
): string[] {
  const { rules } = tournament;
  const statusOf = latestRound({ rules, rounds });
  const shown = (entry: StoredEntry): Record<string, Shown> => {
    const byRound = (value: (card: Card) => Shown): Shown => {
      const values = [...new Set(rounds.map((round) => value(cardOf(round, entry))))];
      return values.length > 1 ? list(values.map((each) => String(each ?? 'none'))) : values[0];
    };
    const { status, statusRound } = statusShown(rules, statusOf, entry);
    const isRoundClear =
      !isLasting(rules, status) || (rounds.length === 1 && statusRound === statusOf.number);
    return {
      status: describeStatus(status, isRoundClear ? null : statusRound),
      handicap: byRound((card) => card.handicap),
      index: byRound((card) => card.index),
      'playing handicap': byRound((card) => card.playingHandicap),
      tee: byRound((card) => card.tee.name),
      division: entry.division,
      team: byRound((card) => card.team),
      amateur: entry.amateur,
    };
  };
  const was = shown(before);
  return Object.entries(shown(after)).flatMap(([label, now]) =>
    now === was[label] ? [] : describeChange(label, was[label], now),
  );
}

/** A handicap that was just given may be outranked by another kind that the player has. */
function noteOutranked(
  job: Job,
  tournament: StoredTournament,
  entry: StoredEntry,
  rounds: readonly StoredRound[],
  options: EntryOptions,
): void {
  const has = (kind: 'handicap' | 'playingHandicap'): boolean =>
    options[kind] === undefined && rounds.some((round) => cardOf(round, entry)[kind] !== null);
  const isIndex = typeof options.index === 'number';
  if (!isIndex && typeof options.handicap !== 'number') return;
  const winner = has('playingHandicap') ? 'playingHandicap' : 'handicap';
  if (winner === 'handicap' && !(isIndex && has('handicap'))) return;
  const kind = winner === 'handicap' ? 'handicap' : 'playing handicap';
  const text = `${entry.name} also has a ${kind}, which wins over the ${isIndex ? 'index' : 'handicap'}.`;
  job.notices.push(
    notice(
      text,
      changeEntry('clear it', tournament, {
        round: options.round ?? (rounds.length > 1 ? 'all' : undefined),
        [winner]: null,
      }),
    ),
  );
}
