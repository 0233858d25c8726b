import { Refusal } from '../refusal.js';
import { DatabaseFailure } from '../sqlite/failure.js';
import type { Terminal } from '../terminal/terminal.js';
import type { Paint } from '../terminal/text.js';
import { MAX_PLAYERS, nextTurn, scoreGame } from './game.js';
import { parseThrow } from './notation.js';
import { numberedPlayers } from './players.js';
import { openScreen, type Page } from './screen.js';
import { drawSheet } from './sheet.js';
import { addThrow, type BowlingDatabase, type OpenGame, StaleGame, takeBack } from './store.js';

const ESC = '\x1b';

const KEYS = [
  'Type one, then Enter:  0-10 pins   X strike   / spare   - miss   F foul',
  '                       s skip   u undo   r reset   q new game   Esc exit',
];

/** Keeps score until Esc or the end of input. With no game to start from, it asks who is playing. */
export async function play(db: BowlingDatabase, terminal: Terminal, first?: OpenGame): Promise<void> {
  const screen = openScreen(terminal);
  let game = first;
  let problem: string | undefined;
  try {
    for (;;) {
      const input = await screen.ask({ ...pageOf(game, terminal.paint), problem });
      if (input === null || isEsc(input.trim())) break;
      try {
        game = await respond(db, game, input.trim());
        problem = undefined;
      } catch (error) {
        // After a throw that could not be saved, those piped in behind it would land a ball early.
        if (!(error instanceof Refusal) || error instanceof DatabaseFailure) throw error;
        if (error instanceof StaleGame) game = error.current;
        problem = error.message;
      }
    }
  } finally {
    screen.close(game ? drawSheet(scoreGame(game), terminal.paint) : []);
  }
  if (game?.id !== undefined && nextTurn(game.throws, game.players.length)) {
    terminal.note('The game is saved. Continue it with --resume.');
  }
}

/** Nothing happens until Enter, so the key is often pressed more than once. */
function isEsc(input: string): boolean {
  return /^(esc)+$/i.test(input.replaceAll(ESC, 'esc'));
}

function pageOf(game: OpenGame | undefined, paint: Paint): Omit<Page, 'problem'> {
  if (game) return { lines: drawSheet(scoreGame(game), paint), keys: KEYS };
  return {
    lines: [paint('bold', `How many players? (1 to ${MAX_PLAYERS})`)],
    keys: ['Type the number, or Esc to exit, then Enter.'],
  };
}

/** The game after an input, already saved. There is none while the number of players is asked for. */
async function respond(
  db: BowlingDatabase,
  game: OpenGame | undefined,
  input: string,
): Promise<OpenGame | undefined> {
  const key = input.toLowerCase();
  if (key === 'q') return undefined;
  if (!game) return { players: numberedPlayers(input), throws: [] };

  const { players, throws } = game;
  const turn = nextTurn(throws, players.length);
  if (key === 'r') return turn ? takeBack(db, game, 0) : { players, throws: [] };
  if (key === 'u') {
    if (throws.length === 0) throw new Refusal('There is no throw to undo.');
    return takeBack(db, game, throws.length - 1);
  }
  if (!turn) throw new Refusal('The game is over. Give r to play again, q for new players, or u to undo.');
  return addThrow(db, game, parseThrow(input, turn));
}
