import { type Advice, blank, instead, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import type { GivenCard } from '../../files/cards.js';
import { isBegun } from '../../scoring/cards/card.js';
import { isDue, isOnlySubstitute, isRegular, subFor } from '../../scoring/cards/due.js';
import { type CardDetails, NO_DETAILS, NO_START, type Start } from '../../scoring/cards/entry.js';
import { cardOf, isAbsent, statusIn } from '../../scoring/cards/side.js';
import { statusSetBy } from '../../scoring/cards/status.js';
import { termsOf } from '../../scoring/cards/terms.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { isDrawn, startIn } from '../../scoring/draw/groups.js';
import { ballOf } from '../../scoring/sides/one-ball.js';
import { type Partners, pairingIn } from '../../scoring/sides/partners.js';
import { saveCard, substitutesIn } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveEntry } from '../../store/entries.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { getRow } from '../../store/rows.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { sharingBall } from '../read/partners.js';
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
  if (made) throw alreadyMade(tournament, round, made);
}

const alreadyMade = (
  tournament: StoredTournament,
  round: StoredRound,
  { sub, regular }: Substitution,
): Refusal =>
  new Refusal(`${sub.name} already plays for ${regular.name} in round ${round.number}.`, {
    advice: [takingBack(tournament, round, sub)],
  });

/** Refuses scores for a regular who has a substitute, whatever their status. */
export function refuseReplaced(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  isScored: (regular: StoredEntry) => boolean,
): void {
  const made = loadSubstitutions(db, tournament, round).find(({ regular }) => isScored(regular));
  if (made) throw alreadyMade(tournament, round, made);
}

export const takingBack = (tournament: StoredTournament, round: StoredRound, { name }: StoredEntry): Advice =>
  instead(`take ${name} out`, ['substitute', name], {
    tournament: tournament.name,
    round: round.number,
    remove: true,
  });

/** `players` are those whose cards may hold the scores. */
export function refuseScores(
  tournament: StoredTournament,
  round: StoredRound,
  { name }: StoredEntry,
  players: Partners,
): void {
  if (!isBegun(ballOf(round, players))) return;
  const card = { tournament: tournament.name, round: round.number, player: name };
  throw new Refusal(`${name} has scores in round ${round.number}.`, {
    advice: [instead('take them away first', ['delete'], card)],
  });
}

/** What a sheet says of the substitute. It is stored by now, and so is no objection to them. */
interface SheetRow extends Pick<GivenCard, 'match' | 'status'> {
  /** It is of a tournament as it stood, where the place may have lost its match. */
  isExport: boolean;
}

/** Refuses a substitution, whether by a command or by a `row`, unless the regular has a place and the substitute none. */
export function checkSubstitution(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  { sub, regular }: Substitution,
  row?: SheetRow,
): void {
  if (sub.id === regular.id)
    throw new Refusal(`${sub.name} cannot be their own substitute. Name another player.`);
  refuseTwice(db, tournament, round, regular);
  // A sheet brings the scores of the ball that the substitute shared.
  refuseScores(tournament, round, regular, row ? [regular] : sharingBall(db, tournament, round, regular));
  const [theirs, own] = [regular, sub].map((player) => pairingIn(round, player)?.match);
  const isPutThere = row?.match !== undefined && !theirs;
  const isAway = (row || isAbsent(round, regular)) && (!round.hasMatches || theirs);
  if (!(isAway || isPutThere || row?.isExport || isDue(tournament, round, regular))) {
    throw new Refusal(
      `${regular.name} does not play in round ${round.number}, so there is no place to take.`,
      {
        advice: row ? [] : [retry('name another round', { round: blank('N') })],
      },
    );
  }

  refuseTwice(db, tournament, round, sub);
  const status = statusIn(round, sub);
  if (status && status !== row?.status) {
    const where = { tournament: tournament.name, round: round.number, status: null };
    throw new Refusal(`${sub.name} is marked ${status} in round ${round.number}.`, {
      advice: [instead('clear that', ['entry', sub.name], where)],
    });
  }
  // Until there are matches, every regular is taken to play, unless a sheet shows whose card they played.
  const playsOwn = !row && (isBegun(cardOf(round, sub)) || (!round.hasMatches && isRegular(sub)));
  if (playsOwn || (own && !isPutThere)) {
    throw new Refusal(
      `${sub.name} is already playing in round ${round.number}${own ? `, in match ${own}` : ''}. Choose someone who is not.`,
    );
  }
}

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
