import { type Advice, instead, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { isOnlySubstitute, subFor } from '../../scoring/cards/due.js';
import { type CardDetails, NO_DETAILS, NO_START, type Start } from '../../scoring/cards/entry.js';
import { cardOf } from '../../scoring/cards/side.js';
import { statusSetBy } from '../../scoring/cards/status.js';
import { termsOf } from '../../scoring/cards/terms.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { isDrawn, startIn } from '../../scoring/draw/groups.js';
import { saveCard, substitutesIn } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveEntry } from '../../store/entries.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { getRow } from '../../store/rows.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Job } from './command.js';
import { giveStatuses } from './statuses.js';

// A substitute's card has the regular's team, match and group. The regular is absent, and in no match.

export interface Substitution {
  sub: StoredEntry;
  regular: StoredEntry;
}

type Place = Start & Pick<CardDetails, 'pairing'>;

const NO_PLACE: Place = { ...NO_START, pairing: null };

const placeOf = (round: StoredRound, player: StoredEntry): Place => ({
  ...startIn(round, player),
  pairing: cardOf(round, player).pairing,
});

/** One for a regular who has been deleted is not among them. */
export function loadSubstitutions(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
): Substitution[] {
  const ids = [...substitutesIn(db, round)].flat();
  const players = ids.length > 0 ? loadField(db, tournament, [round], ids) : [];
  return players.flatMap((sub) =>
    players.filter(({ id }) => id === subFor(round, sub)).map((regular) => ({ sub, regular })),
  );
}

/** Refuses a player who is a substitute in the round already, or has one. */
export function refuseTwice(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  { id }: StoredEntry,
): void {
  const made = loadSubstitutions(db, tournament, round).find(
    ({ sub, regular }) => sub.id === id || regular.id === id,
  );
  if (!made) return;
  throw new Refusal(`${made.sub.name} already plays for ${made.regular.name} in round ${round.number}.`, {
    advice: [takingBack(tournament, round, made.sub)],
  });
}

export const takingBack = (tournament: StoredTournament, round: StoredRound, { name }: StoredEntry): Advice =>
  instead(`take ${name} out`, ['substitute', name], {
    tournament: tournament.name,
    round: round.number,
    remove: true,
  });

export function takePlace(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  { sub, regular }: Substitution,
): void {
  keepOwnTeam(job.db, tournament, round, sub);
  const [theirs, own] = [cardOf(round, regular), cardOf(round, sub)];
  // A file may have put the substitute in the match or the group already.
  saveCard(job.db, round, sub.id, {
    ...startIn(round, isDrawn(round, regular) ? regular : sub),
    pairing: theirs.pairing ?? (own.pairing?.match ? own.pairing : null),
    team: theirs.team,
    subFor: regular.id,
  });
  saveCard(job.db, round, regular.id, NO_PLACE);
  if (!statusSetBy(contestOf(tournament), round, regular))
    giveStatuses(job, tournament, regular, [[round.number, 'absent']]);
}

/** Later rounds may take a player's team from the card that is to be given another's. */
function keepOwnTeam(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  sub: StoredEntry,
): void {
  const team = sub.given[round.number - 1]?.team;
  if (!team || subFor(round, sub)) return;
  const next = tournament.rounds.find((each) => each.number > round.number && !subFor(each, sub));
  if (round === tournament.rounds[0]) saveEntry(db, tournament.id, sub.id, { team });
  else if (next) saveCard(db, next, sub.id, { team: cardOf(next, sub).team });
}

/** The regular is still absent. */
export function givePlaceBack(db: GolfDatabase, round: StoredRound, { sub, regular }: Substitution): void {
  saveCard(db, round, regular.id, placeOf(round, sub));
  saveCard(db, round, sub.id, { ...NO_PLACE, team: null, subFor: null });
}

/** Before a player is deleted. Any place that they took goes back. Returns whether there was one. */
export function leaveSubstitution(
  { db, notices }: Job,
  tournament: StoredTournament,
  round: StoredRound,
  player: StoredEntry,
): boolean {
  const made = loadSubstitutions(db, tournament, round).find(({ sub }) => sub.id === player.id);
  if (!made) return false;
  givePlaceBack(db, round, made);
  const { name } = made.regular;
  const where = { tournament: tournament.name, round: round.number, status: null };
  notices.push(
    notice(
      `${name} is absent from round ${round.number} with no substitute.`,
      instead('have them play', ['entry', name], where),
    ),
  );
  return true;
}

/** Whether a player was entered only so as to stand in. */
export const cameAsSubstitute = (db: GolfDatabase, player: StoredEntry): boolean =>
  isOnlySubstitute(player) && getRow(db, 'commands', { id: player.enteredBy })?.kind === 'substitute';

/** The field as it would be with nobody absent from a round, and so no substitutes. */
export function withNobodyAway(
  tournament: StoredTournament,
  round: StoredRound,
  field: readonly StoredEntry[],
): StoredEntry[] {
  const at = round.number - 1;
  const subs = new Map(field.map((player) => [subFor(round, player), player]));
  return field
    .filter((player) => !isOnlySubstitute(player))
    .map((player) => {
      const sub = subs.get(player.id);
      const own = { ...(player.given[at] ?? NO_DETAILS), hasScores: false };
      if (own.subFor) Object.assign(own, { subFor: null, team: null, pairing: null });
      else if (sub) own.pairing = cardOf(round, sub).pairing;
      else return player;
      const given = Object.assign([...player.given], { [at]: own });
      const { team, pairing } = termsOf(tournament, round, { ...player, given });
      return { ...player, given, cards: player.cards.with(at, { ...cardOf(round, player), team, pairing }) };
    });
}

/** After regulars are paired: each substitute takes the match that theirs was given. */
export function seatSubstitutes(job: Job, tournament: StoredTournament, round: StoredRound): void {
  for (const { sub, regular } of loadSubstitutions(job.db, tournament, round)) {
    if (cardOf(round, sub).pairing?.match) {
      throw new Refusal(
        `${sub.name} plays for ${regular.name} in round ${round.number}, and this draw gives them a match of their own.`,
        { advice: [takingBack(tournament, round, sub)] },
      );
    }
    const { team, pairing } = cardOf(round, regular);
    saveCard(job.db, round, sub.id, { team, pairing });
    saveCard(job.db, round, regular.id, { pairing: null });
  }
}
