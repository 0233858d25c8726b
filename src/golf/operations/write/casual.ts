import { blank, retry } from '../../../advice.js';
import { NotFound, Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import { NO_DETAILS } from '../../scoring/cards/entry.js';
import { loadCards, saveCard } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredPlayer } from '../../store/players.js';
import { casualRounds, removeRound, type StoredRound } from '../../store/rounds.js';
import { loadResults, saveScore } from '../../store/scores.js';
import type { Noted } from '../notices.js';
import { playerNamed } from '../select.js';
import { type Edit, record, SAYS_IT_ITSELF } from './command.js';

/** A tournament by its whole name, or one round or player of it, or one player's card in one round. */
export interface Deletion {
  tournament?: string | undefined;
  /** In place of a tournament: the player's casual cards, or those of one `date`. */
  casual?: boolean | undefined;
  date?: string | undefined;
  round?: number | undefined;
  player?: string | undefined;
  /** Erases a tournament or a round, and its history, so that no undo can bring it back. */
  forever?: boolean | undefined;
}

/** A player's casual cards, by their whole name: all of them, or those of one day. */
export function casualTarget(
  db: GolfDatabase,
  { player: name, date, tournament, round }: Deletion,
): { rounds: StoredRound[]; text: string } {
  if ((tournament ?? round) !== undefined)
    throw new Refusal('Casual cards have no tournament or round. Ask for one or the other.');
  if (name === undefined)
    throw new Refusal('Say whose casual cards are to be deleted.', {
      advice: [retry('name them', { player: blank('NAME') })],
    });
  const player = playerNamed(db, undefined, name);
  const rounds = casualRounds(db, player.id).filter((round) => date === undefined || round.date === date);
  const day = date === undefined ? '' : ` on ${date}`;
  if (rounds.length === 0) throw new NotFound(`${quote(player.name)} has no casual card${day}.`);
  return { rounds, text: `${count(rounds.length, 'casual card')} of ${player.name}${day}` };
}

export function removeCasual(db: GolfDatabase, deletion: Deletion): Noted<Edit & { deleted: string }> {
  return record(
    db,
    'delete',
    (job) => {
      const { rounds, text } = casualTarget(db, deletion);
      job.say(null, `Deleted ${text}`);
      for (const { id } of rounds) removeRound(db, id);
      return { tournament: null, deleted: text };
    },
    SAYS_IT_ITSELF,
  );
}

export function clearCard(db: GolfDatabase, round: StoredRound, playerId: number): void {
  for (const hole of upTo(round.holes)) saveScore(db, round, playerId, hole, null);
  saveCard(db, round, playerId, NO_DETAILS);
}

/** Gives one player's casual cards to another. */
export function moveCasualCards(db: GolfDatabase, old: StoredPlayer, kept: StoredPlayer): void {
  for (const round of casualRounds(db, old.id)) {
    const results = loadResults(db, round, [old.id]).cardOf(old.id);
    const details = loadCards(db, round, [old.id]).get(old.id);
    clearCard(db, round, old.id);
    for (const [at, result] of results.entries()) saveScore(db, round, kept.id, at + 1, result);
    if (details) saveCard(db, round, kept.id, details);
  }
}
