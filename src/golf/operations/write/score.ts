import { Conflict, Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { describeResult, parseResult, type Result } from '../../scoring/result.js';
import { lastOf } from '../../scoring/tournament.js';
import { parseHole } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { playerNamed } from '../../store/players.js';
import { roundNumbered, type StoredRound } from '../../store/rounds.js';
import { type Selector, type StoredTournament, selectTournament } from '../../store/tournaments.js';
import { describeScore, type Edit, recordCommand } from './journal.js';
import { ScoreBook } from './score-book.js';

export interface ScoreEntry extends Selector {
  /** Needed when there are several. */
  round?: number | undefined;
  /** The whole name. */
  player: string;
  hole: number;
  /** `-` clears the hole. */
  result: string;
  /** What the scorer took the hole to hold. If it holds something else by now, the entry is a conflict. */
  before?: string | null | undefined;
}

const resultOrNone = (text: string | null): Result | null =>
  text === null || text === '-' ? null : parseResult(text);

/** Enters or corrects one hole. Entering what is already there changes nothing. */
export function enterScore(
  db: GolfDatabase,
  entry: ScoreEntry,
  source: 'score' | 'web' = 'score',
): Promise<Edit> {
  return db.write(() => {
    const after = resultOrNone(entry.result);
    const tournament = selectTournament(db, entry);
    const round = roundToScore(tournament, entry.round);
    const hole = parseHole(String(entry.hole), round.pars.length);
    const advice = 'To enter a new player, run: golf entry NAME --add';
    const player = playerNamed(db, tournament, entry.player, advice);

    const book = new ScoreBook(db, round);
    const before = book.get(player.id, hole);
    const expected = entry.before === undefined ? before : resultOrNone(entry.before);
    if (before === after) return { tournament: tournament.name, changes: [] };
    if (before !== expected) {
      throw new Conflict(
        `${player.name}, round ${round.number}, hole ${hole} has ${describeResult(before)} by now. ` +
          'Check the card, then enter it again.',
      );
    }
    book.set(recordCommand(db, source), player.id, hole, after);
    book.total();
    const change = describeScore({ player: player.name, round: round.number, hole, before, after });
    return { tournament: tournament.name, changes: [change] };
  });
}

function roundToScore(tournament: StoredTournament, number: number | undefined): StoredRound {
  if (number !== undefined) return roundNumbered(tournament, number);
  if (tournament.rounds.length === 1) return lastOf(tournament.rounds);
  const numbers = list(tournament.rounds.map((round) => round.number));
  throw new Refusal(`${quote(tournament.name)} has rounds ${numbers}. Say which with --round.`);
}
