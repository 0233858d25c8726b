import { blank, instead } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import { isBegun, NO_TOTALS } from '../../scoring/cards/card.js';
import { ballOf } from '../../scoring/sides/one-ball.js';
import { saveCard } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { removeEntries } from '../../store/entries.js';
import { loadEntry } from '../../store/field.js';
import { unrecorded } from '../../store/journal.js';
import { dropUnusedPlayers, type StoredPlayer } from '../../store/players.js';
import { forgetRound, type StoredRound } from '../../store/rounds.js';
import { saveScore } from '../../store/scores.js';
import { forgetTournament, removeTournament, type StoredTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { sharingBall } from '../read/partners.js';
import { playerNamed, roundNumbered, tournamentNamed } from '../select.js';
import { casualTarget, type Deletion, removeCasual } from './casual.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { removeOneRound } from './delete-round.js';
import { leaveSubstitution } from './places.js';
import { refuseIfPosted } from './post.js';
import { leaveSide } from './sides.js';

export interface Deleted extends Edit {
  /** What it was, in words. */
  deleted: string;
  forever?: boolean;
}

interface Target {
  tournament: StoredTournament;
  round: StoredRound | undefined;
  player: StoredPlayer | undefined;
}

/** What a deletion would remove, in words. */
export function describeDeletion(db: GolfDatabase, deletion: Deletion): string {
  return deletion.casual ? casualTarget(db, deletion).text : describe(targetOf(db, deletion));
}

export function remove(db: GolfDatabase, deletion: Deletion): Noted<Deleted> {
  if (deletion.forever && (deletion.casual || deletion.player !== undefined))
    throw new Refusal(
      'Only a tournament or a round is deleted for ever. A player or a card can always be brought back.',
    );
  if (deletion.casual) return removeCasual(db, deletion);
  const work = (job: Job) => {
    const target = targetOf(db, deletion);
    const { tournament, round, player } = target;
    const deleted = describe(target);
    if (!round) refuseIfPosted(db, { tournamentId: tournament.id }, tournament.name, player);
    if (isBlankCard(db, target)) return { tournament: tournament.name, deleted };
    job.say(
      round || player ? tournament.id : null,
      `Deleted ${deleted}${deletion.forever ? ' for ever' : ''}`,
    );
    if (player) removePlayer(job, tournament, round, player);
    else if (deletion.forever) unrecorded(db, () => erase(job, tournament, round), tournament.entryCount);
    else removeWhole(job, tournament, round);
    return { tournament: tournament.name, deleted, ...(deletion.forever && { forever: true }) };
  };
  return record(db, 'delete', work, SAYS_IT_ITSELF);
}

function targetOf(db: GolfDatabase, deletion: Deletion): Target {
  if (deletion.tournament === undefined || deletion.date !== undefined) {
    throw new Refusal(
      deletion.date ? 'Only casual cards are deleted by their date.' : 'Say what is to be deleted.',
      {
        advice: [
          instead('delete a tournament', ['delete'], { tournament: blank('NAME') }),
          instead('delete casual cards', ['delete'], { casual: true, player: blank('NAME') }),
        ],
      },
    );
  }
  const tournament = tournamentNamed(db, deletion.tournament);
  const round = deletion.round === undefined ? undefined : roundNumbered(tournament, deletion.round);
  const player = deletion.player === undefined ? undefined : playerNamed(db, tournament, deletion.player);
  if (round && !player && tournament.rounds.length === 1) {
    throw new Refusal(`Round ${round.number} is the only round of ${quote(tournament.name)}.`, {
      advice: [instead('delete the tournament', ['delete'], { tournament: tournament.name })],
    });
  }
  return { tournament, round, player };
}

function isBlankCard(db: GolfDatabase, { tournament, round, player }: Target): boolean {
  if (!round || !player) return false;
  const entry = loadEntry(db, tournament, player.id);
  return !isBegun(ballOf(round, sharingBall(db, tournament, round, entry)));
}

function describe({ tournament, round, player }: Target): string {
  const name = quote(tournament.name);
  if (player && round) return `${player.name}'s card in round ${round.number} of ${name}`;
  if (player) return `${player.name} from ${name}`;
  if (round) return `round ${round.number} of ${name} (${count(round.cardCount, 'card')})`;
  return `${name} (${count(tournament.rounds.length, 'round')}, ${count(tournament.entryCount, 'player')})`;
}

/** With a round, only that card's scores go, which for a single ball are the side's. */
function removePlayer(
  job: Job,
  tournament: StoredTournament,
  only: StoredRound | undefined,
  player: StoredPlayer,
): void {
  const { db } = job;
  const entry = loadEntry(db, tournament, player.id);
  for (const round of only ? [only] : tournament.rounds) {
    if (!only && !leaveSubstitution(job, tournament, round, entry)) leaveSide(job, tournament, round, entry);
    for (const { id } of only ? sharingBall(db, tournament, only, entry) : [entry]) {
      for (const hole of upTo(round.holes)) saveScore(db, round, id, hole, null);
      if (only) saveCard(db, only, id, { ...NO_TOTALS, statistics: null, league: null });
    }
  }
  if (!only) removeEntries(db, tournament.id, [player.id]);
}

function removeWhole(job: Job, tournament: StoredTournament, round: StoredRound | undefined): void {
  if (round) removeOneRound(job, tournament, round);
  else removeTournament(job.db, tournament);
}

function erase(job: Job, tournament: StoredTournament, round: StoredRound | undefined): void {
  removeWhole(job, tournament, round);
  if (round) forgetRound(job.db, round);
  else forgetTournament(job.db, tournament);
  dropUnusedPlayers(job.db);
}
