import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { createBoard } from '../rules/board.js';
import { ImpossiblePlay, type LaidTile, type Play, place } from '../rules/play.js';
import { type PlayScore, rackValue, scorePlay } from '../rules/score.js';
import { RACK_SIZE } from '../rules/tiles.js';
import { atLine, type GameRecord, type Player, type Turn } from './record.js';

export interface Mismatch {
  of: 'score' | 'total';
  recorded: number;
  computed: number;
}

interface Outcome {
  score: number;
  /** How a play's score adds up. */
  working?: PlayScore;
}

/** A turn with its score and running total recomputed. */
export interface ReplayedTurn extends Outcome {
  turn: Turn;
  total: number;
  mismatch: Mismatch | null;
}

export interface Replay {
  file: string;
  players: (Player & { score: number })[];
  turns: ReplayedTurn[];
  laid: LaidTile[];
}

/** Plays a record through from the empty board. Throws at the first move that cannot be made. */
export function replay({ file, players, turns }: GameRecord): Replay {
  const game = new Game();
  const latest = new Map<Player, ReplayedTurn>();
  const replayed = turns.map((turn): ReplayedTurn => {
    const outcome = atLine(file, turn.line, () => game.take(turn));
    const previous = latest.get(turn.player);
    const total = (previous?.total ?? 0) + outcome.score;
    const mismatch = findMismatch(turn, outcome.score, total, previous?.turn.total ?? 0);
    const result: ReplayedTurn = { ...outcome, turn, total, mismatch };
    latest.set(turn.player, result);
    return result;
  });
  return {
    file,
    players: players.map((player) => ({ ...player, score: latest.get(player)?.total ?? 0 })),
    turns: replayed,
    laid: game.laid,
  };
}

function findMismatch(turn: Turn, score: number, total: number, recordedBefore: number): Mismatch | null {
  if (turn.score !== score) return { of: 'score', recorded: turn.score, computed: score };
  // A total that only carries an earlier slip forward is not a new one.
  if (turn.total === total || turn.total === recordedBefore + score) return null;
  return { of: 'total', recorded: turn.total, computed: total };
}

/** Going out earns the other rack twice in tournaments, and once where its owner also loses it. */
function endRackScore(tiles: string, recorded: number): number {
  const value = rackValue(tiles);
  if (recorded < 0) return 0 - value;
  return recorded === value ? value : 2 * value;
}

class Game {
  laid: LaidTile[] = [];
  private readonly board = createBoard();
  private lastPlay: { player: Player; score: number; laidBefore: LaidTile[] } | null = null;

  take({ action, player, score: recorded }: Turn): Outcome {
    switch (action.kind) {
      case 'play':
        return this.play(player, action.play);
      case 'withdrawal':
        return this.withdraw(player);
      case 'end rack':
        return { score: endRackScore(action.tiles, recorded) };
      case 'challenge':
      case 'time':
        return { score: recorded };
      case 'exchange':
      case 'pass':
        return { score: 0 };
    }
  }

  private play(player: Player, play: Play): Outcome {
    const placement = place(this.board, this.laid, play);
    if (placement.tiles.length > RACK_SIZE) {
      throw new ImpossiblePlay(play, `needs ${placement.tiles.length} tiles, and a rack holds ${RACK_SIZE}`);
    }
    const working = scorePlay(this.board, this.laid, placement);
    const score = working.score + working.bingo;
    this.lastPlay = { player, score, laidBefore: this.laid };
    this.laid = [...this.laid, ...placement.tiles];
    return { score, working };
  }

  private withdraw(player: Player): Outcome {
    const { lastPlay } = this;
    if (lastPlay?.player !== player) {
      throw new Refusal(
        `${quote(player.nickname)} has no play to withdraw. Put "--" right after the play it takes back.`,
      );
    }
    this.laid = lastPlay.laidBefore;
    this.lastPlay = null;
    return { score: 0 - lastPlay.score };
  }
}
