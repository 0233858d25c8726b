import { today } from '../../../clock.js';
import { hasHandicap, isBegun } from '../../scoring/cards/card.js';
import { NO_DETAILS } from '../../scoring/cards/entry.js';
import { cardOf } from '../../scoring/cards/side.js';
import { type Tee, teeNamed } from '../../scoring/cards/tee.js';
import { handicapsOf, termsOf } from '../../scoring/cards/terms.js';
import { type Partners, partnersIn } from '../../scoring/sides/partners.js';
import { playOf } from '../../scoring/tournament.js';
import { saveCard } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import { type StoredRound, saveDayOfPlay, saveRound } from '../../store/rounds.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { loadPartners } from '../read/partners.js';
import { voidNotice } from '../read/warnings.js';
import { roundNumbered } from '../select.js';
import { halvedRatings, knownTee } from '../tees.js';
import type { Job } from './command.js';
import { fixLeagueHandicaps } from './league.js';
import { refuseReplaced } from './places.js';
import { refuseAbsentee } from './statuses.js';

// Writing a card's terms on it, so that nothing which is done elsewhere can change its result.

/** The round with a tee of this name, which it copies from its course if need be; or nothing, if neither has one. */
export function withTee(
  job: Job,
  round: StoredRound,
  name: string | null,
): { round: StoredRound; tee: Tee } | undefined {
  const own = teeNamed(round.tees, name);
  if (own) return { round, tee: own };
  const known = knownTee(job.db, round.course, round, name);
  if (!known) return undefined;
  job.notices.push(...halvedRatings(job.db, round.course, round, [known]));
  return withTee(job, saveRound(job.db, round, { ...round, tees: [...round.tees, known] }), name);
}

/** Before a first score: settles the day of an undated round, and the terms of a blank card and its partners'. */
export function beginCard(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  entry: StoredEntry,
): void {
  if (isBegun(cardOf(round, entry))) return;
  refuseReplaced(job.db, tournament, round, ({ id }) => id === entry.id);
  refuseAbsentee(tournament, round, entry);
  if (round.void) job.notices.push(voidNotice(tournament, round));
  if (!round.dated && !round.hasScores) saveDayOfPlay(job.db, round, today());
  const players = sideOf(job.db, tournament, round, entry).filter(
    (player) => !isBegun(cardOf(round, player)),
  );
  fixTerms(
    job,
    tournament.id,
    round.number,
    players.map(({ id }) => id),
  );
}

function sideOf(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  entry: StoredEntry,
): Partners<StoredEntry> {
  return playOf(tournament, round) === 'individual' ? [entry] : loadPartners(db, tournament, round, entry);
}

/** The rounds in which a player's terms have decided something: they, or their side, have scores. */
export function settledRounds(
  db: GolfDatabase,
  tournament: StoredTournament,
  entry: StoredEntry,
): StoredRound[] {
  return tournament.rounds.filter(
    (round) =>
      round.hasScores &&
      sideOf(db, tournament, round, entry).some((player) => isBegun(cardOf(round, player))),
  );
}

/** Writes on these players' cards in a round the terms that they would have if they were still blank. */
export function fixTerms(
  job: Job,
  tournamentId: number,
  number: number,
  playerIds: readonly number[],
  looksAhead = true,
): void {
  carryTerms(job, tournamentId, number, playerIds, looksAhead);
  fixLeagueHandicaps(job, tournamentId, new Map([[number, playerIds]]));
}

/** The same, but for a league's handicap, which goes by the rounds' dates and not by their numbers. */
export function carryTerms(
  job: Job,
  tournamentId: number,
  number: number,
  playerIds: readonly number[],
  looksAhead = true,
): void {
  if (playerIds.length === 0) return;
  const tournament = loadTournament(job.db, tournamentId);
  let round = roundNumbered(tournament, number);
  job.quietly(() => {
    for (const entry of loadField(job.db, tournament, [], playerIds))
      round = writeTerms(job, tournament, round, entry, looksAhead);
  });
}

/** Returns the round, which may have gained the player's tee. */
function writeTerms(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  entry: StoredEntry,
  looksAhead: boolean,
): StoredRound {
  const own = entry.given[round.number - 1] ?? NO_DETAILS;
  entry.given[round.number - 1] = { ...own, hasScores: false };
  const { team, pairing, tee, ...handicaps } = termsOf(tournament, round, entry, looksAhead);
  // The totals of a card with scores rest on its tee, so an import has chosen that beforehand.
  const found = tee && !own.tee && !own.hasScores ? withTee(job, round, tee.name) : undefined;
  // A partner's card may stay blank, and would then go on following the tee of an earlier round.
  const mayStayBlank = !own.tee && !own.hasScores && playOf(tournament, round) !== 'individual';
  saveCard(job.db, found?.round ?? round, entry.id, {
    team,
    pairing,
    ...(!hasHandicap(own) && hasHandicap(handicaps) && { ...handicapsOf(handicaps), isCarried: true }),
    ...(mayStayBlank && { tee: round.tees[0] }),
    ...(found && found.tee !== found.round.tees[0] && { tee: found.tee }),
  });
  return found?.round ?? round;
}

/** Those whose own card in a round is blank, but who are on a side with scores. */
export function blankPartners(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): number[] {
  if (!round.hasScores || playOf(tournament, round) === 'individual') return [];
  const hasScores = ({ given }: StoredEntry): boolean => Boolean(given[round.number - 1]?.hasScores);
  const sides = partnersIn(round, loadField(db, tournament, [])).filter((players) => players.some(hasScores));
  return sides.flat().flatMap((player) => (hasScores(player) ? [] : player.id));
}
