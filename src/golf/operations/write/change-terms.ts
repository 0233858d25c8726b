import { blank, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import {
  HANDICAP_KINDS,
  type Handicaps,
  hasHandicap,
  isBegun,
  NO_HANDICAPS,
} from '../../scoring/cards/card.js';
import { subFor } from '../../scoring/cards/due.js';
import type { CardDetails, Carried } from '../../scoring/cards/entry.js';
import { cardOf } from '../../scoring/cards/side.js';
import { isFollowedByScores } from '../../scoring/cards/status.js';
import {
  handicapsGiven,
  handicapsOf,
  isSameHandicap,
  memberHandicap,
  termsReplaced,
} from '../../scoring/cards/terms.js';
import { isOverride } from '../../scoring/handicaps/league.js';
import { isSameName } from '../../scoring/names.js';
import { lastOf, playOf, withChanges } from '../../scoring/tournament.js';
import { saveCard } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveEntry } from '../../store/entries.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { roundNumbered } from '../select.js';
import type { Job } from './command.js';
import { loadSubstitutions } from './places.js';
import { refuseUnknownTee } from './round-tees.js';
import { leaveBall } from './sides.js';
import { fixTerms, settledRounds, withTee } from './terms.js';

// Changing a player's handicap, tee or team: in one round and on the blank cards after it, or in all.

export interface TermsChange extends Partial<Carried> {
  round?: number | 'all' | undefined;
  /** `null` for the round's first. */
  tee?: string | null | undefined;
}

interface Reach {
  job: Job;
  tournament: StoredTournament;
  entry: StoredEntry;
  /** The round that was named, if one was. */
  from: StoredRound | undefined;
  settled: readonly StoredRound[];
}

export function changeTerms(
  job: Job,
  tournament: StoredTournament,
  entry: StoredEntry,
  change: TermsChange,
): void {
  const { round, handicap, index, playingHandicap, team, tee } = change;
  const from = typeof round === 'number' ? roundNumbered(tournament, round) : undefined;
  const reach = { job, tournament, entry, from, settled: settledRounds(job.db, tournament, entry) };
  if (round === undefined && tournament.rounds.length > 1) refuseRescoring(reach, change);
  if (HANDICAP_KINDS.some((kind) => change[kind] !== undefined))
    changeHandicap(reach, { handicap, index, playingHandicap });
  if (team !== undefined) changeTeam(reach, team);
  if (tee !== undefined) changeTee(reach, tee);
}

/**
 * The rounds that a change reaches, each with whether its card must have the value written on it. A blank
 * one need not, if it follows another that has: it is then free to take what a round between is given later.
 */
function reached({ tournament, from, settled }: Reach): { round: StoredRound; isOwn: boolean }[] {
  const isReached = (round: StoredRound): boolean =>
    !from || round === from || (round.number > from.number && !settled.includes(round));
  return tournament.rounds.flatMap((round, at, rounds) => {
    const followsOn = round !== from && (at === 0 || isReached(rounds[at - 1] as StoredRound));
    return isReached(round) ? { round, isOwn: settled.includes(round) || !followsOn } : [];
  });
}

function changeHandicap(reach: Reach, change: Partial<Handicaps>): void {
  const { job, tournament, entry, from } = reach;
  const ownIn = ({ number }: StoredRound): CardDetails | undefined => entry.given[number - 1];
  const isLeague = tournament.rules.leagueHandicap !== null;
  const named = from && handicapsGiven(ownIn(from), change);
  if (from && named && isLeague) {
    saveCard(job.db, from, entry.id, { ...named, isCarried: false, league: null });
    if (reach.settled.includes(from)) fixTerms(job, tournament.id, from.number, [entry.id]);
    return;
  }
  let before = named ?? withChanges(handicapsOf(entry.starting), change);
  if (!from) saveEntry(job.db, tournament.id, entry.id, { ...before, isIndexCopied: false });
  for (const { round, isOwn } of reached(reach)) {
    // A starting handicap is for the weeks before the league has one to override.
    if (isLeague && isOverride(ownIn(round)) && (reach.settled[0]?.number ?? Infinity) < round.number)
      continue;
    const wanted =
      named ??
      (memberHandicap(round, entry) ? before : withChanges(handicapsOf(cardOf(round, entry)), change));
    const isCarried = round !== from && isSameHandicap(wanted, before);
    const written = isOwn || !isCarried ? wanted : NO_HANDICAPS;
    saveCard(job.db, round, entry.id, { ...written, isCarried: isCarried && hasHandicap(written) });
    before = wanted;
  }
}

function changeTeam(reach: Reach, team: string | null): void {
  const { job, tournament, entry, from } = reach;
  if (!from) saveEntry(job.db, tournament.id, entry.id, { team });
  // A substitute's card keeps the team that it was played for.
  const rounds = reached(reach).filter(({ round }) => round === from || !subFor(round, entry));
  for (const { round } of rounds) {
    const card = cardOf(round, entry);
    if (!card.pairing && !isSameName(card.team, team)) leaveBall(job, tournament, round, entry);
  }
  for (const { round, isOwn } of rounds) saveCard(job.db, round, entry.id, { team: isOwn ? team : null });
  // Their own substitutes go with them, but for one whose card is in and whose round is not named.
  for (const { round } of rounds) {
    const made = loadSubstitutions(job.db, tournament, round).find(({ regular }) => regular.id === entry.id);
    if (made && (round === from || !isBegun(cardOf(round, made.sub))))
      saveCard(job.db, round, made.sub.id, { team });
  }
}

/** A round on another course, which has no such tee, is left as it is. */
function changeTee(reach: Reach, name: string | null): void {
  const { job, entry, from } = reach;
  const rounds = reached(reach);
  const lacking = rounds.flatMap(({ round, isOwn }, at) => {
    const found = name === null ? { round, tee: null } : withTee(job, round, name);
    // An entry has no tee for the first round to take.
    if (found)
      saveCard(job.db, found.round, entry.id, { tee: isOwn || at === 0 || !from ? found.tee : null });
    return found ? [] : round;
  });
  const refused = from
    ? lacking.find((round) => round === from)
    : lacking.length === rounds.length && lastOf(lacking);
  if (refused) refuseUnknownTee(job.db, refused.course, name);
  if (lacking.length > 0)
    job.notices.push(notice(`Round ${list(lacking.map(({ number }) => number))} has no ${name} tee.`));
}

/** With no round named, a change may fill a blank, but must not alter a round that has been played. */
function refuseRescoring({ job, tournament, entry, settled }: Reach, change: TermsChange): void {
  const isLeague = tournament.rules.leagueHandicap !== null;
  const asked = isLeague ? { team: change.team, tee: change.tee } : change;
  const altered = settled.filter((round) => termsReplaced(cardOf(round, entry), asked).length > 0);
  const [first = joinedSide(job.db, tournament, entry, change.team)] = altered;
  if (!first) return;
  const next = tournament.rounds.find(
    (round) => !round.closed && round.number > (settled.at(-1) ?? first).number,
  );
  const rounds = list((altered.length > 0 ? altered : [first]).map(({ number }) => number));
  throw new Refusal(`That would change ${entry.name}'s result in round ${rounds}, which has been played.`, {
    advice: [
      ...(next ? [retry(`change it from round ${next.number} on`, { round: next.number })] : []),
      retry('change one round that has been played', { round: blank('N') }),
      retry('change every round', { round: 'all' }),
    ],
  });
}

/** A round that is over, in which the player would join a side that has scores. */
function joinedSide(
  db: GolfDatabase,
  tournament: StoredTournament,
  entry: StoredEntry,
  team: string | null = null,
): StoredRound | undefined {
  const over = tournament.rounds.filter(
    (round) =>
      playOf(tournament, round) !== 'individual' && (round.closed || isFollowedByScores(tournament, round)),
  );
  const field = team !== null && over.length > 0 ? loadField(db, tournament, over) : [];
  return over.find(
    (round) =>
      !isSameName(cardOf(round, entry).team, team) &&
      field
        .map((player) => cardOf(round, player))
        .some((card) => isBegun(card) && !card.pairing && isSameName(card.team, team)),
  );
}
