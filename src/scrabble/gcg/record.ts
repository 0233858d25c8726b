import { MalformedFile, Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { colonOfMove, type Move, ONLY_ENGLISH, parseMove } from './move.js';

export interface Player {
  nickname: string;
  name: string;
}

export interface Turn extends Move {
  line: number;
  player: Player;
}

export interface GameRecord {
  file: string;
  players: Player[];
  turns: Turn[];
}

/** The headers that can change the scoring, and the values that do not. */
const STANDARD_GAME = new Map([
  ['tile-distribution', /^(standard|english|standard.english)?$/i],
  ['board-layout', /^(standard(15)?|english|classic|crossword.?game|scrabble)?$/i],
  ['game-type', /^(?!.*super)/i],
]);

/** A rack, square, word, score and total, then more. With less than that, the line could well be prose. */
const NOTED_PLAY = /\s[A-Z?]{1,7}\s+(\d\d?[A-Oa-o]|[A-Oa-o]\d\d?)\s+\S+\s+[+-]\d+\s+-?\d+\s/;

/** Runs a step for one line of a record, so that a refusal points at that line. */
export function atLine<Result>(file: string, line: number, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal ? new MalformedFile(file, line, error.message) : error;
  }
}

/** Reads the lines of a GCG file. `file` names it in refusals. */
export function parseRecord(file: string, lines: readonly string[]): GameRecord {
  const reader = new RecordReader();
  lines.forEach((text, at) => {
    atLine(file, at + 1, () => reader.read(text.trim(), at + 1));
  });
  const { players, turns } = reader;
  if (players.length === 0) throw new Refusal(`${file} has no players and no moves. Give a GCG game record.`);
  return { file, players, turns };
}

class RecordReader {
  readonly turns: Turn[] = [];
  /** The players named by `#player1` and so on, by number. */
  private readonly seated = new Map<number, Player>();
  /** The players known only from their moves. */
  private readonly unseated: Player[] = [];
  private inNote = false;

  get players(): Player[] {
    const seats = [...this.seated].sort(([one], [other]) => one - other);
    return [...seats.map(([, player]) => player), ...this.unseated];
  }

  read(text: string, line: number): void {
    // Ctrl-Z ends a file from DOS.
    if (text === '' || text === '\x1a') return;
    if (text.startsWith('#')) this.readHeader(text);
    else if (!this.inNote || this.looksLikeMove(text)) this.readTurn(text, line);
  }

  private readHeader(text: string): void {
    const [header = '', ...words] = text.slice(1).split(/\s+/);
    const [key, value] = [header.toLowerCase(), words.join(' ')];
    if (STANDARD_GAME.get(key)?.test(value) === false) {
      throw new Refusal(`#${key} is ${quote(value)}. ${ONLY_ENGLISH}`);
    }
    const seat = /^player([1-4])$/.exec(key)?.[1];
    if (seat) this.seat(Number(seat), words);
    // A later line of a note may itself start with a #hashtag, so any other header may be within one.
    this.inNote = !seat;
  }

  private seat(seat: number, [nickname, ...name]: string[]): void {
    if (!nickname) throw new Refusal(`#player${seat} names nobody. Add a nickname, then the full name.`);
    if (this.seated.has(seat)) {
      throw new Refusal(
        `this is a second #player${seat}. Keep one game to a file, with each player named once.`,
      );
    }
    if (this.players.some((player) => player.nickname === nickname)) {
      throw new Refusal(`${quote(nickname)} is already playing. Name each player once, above the moves.`);
    }
    this.seated.set(seat, { nickname, name: name.join(' ') || nickname });
  }

  /** Within a note, a damaged move must not pass as prose, nor a quotation as a move. */
  private looksLikeMove(text: string): boolean {
    // The nickname may come first, after the ">", or after a slip for it.
    const label = /^.[^:]*/.exec(text)?.[0] ?? '';
    const known = [label, label.slice(1)].some((nickname) => this.find(nickname));
    const scored = /\s[+-]\d+\s+-?\d+$/.test(text) || NOTED_PLAY.test(text);
    return text.startsWith('>') ? known || scored || /^>\S+:/.test(text) : known && scored;
  }

  private readTurn(text: string, line: number): void {
    const colon = colonOfMove(text);
    const nickname = text.slice(1, colon).trim();
    if (!text.startsWith('>') || colon < 0 || nickname === '') {
      throw new Refusal(
        `cannot read ${quote(text)}. In a GCG record a move starts with ">nickname:", and a note with "#note".`,
      );
    }
    const player = this.find(nickname) ?? this.admit(nickname);
    this.turns.push({ line, player, ...parseMove(text.slice(colon + 1)) });
    this.inNote = false;
  }

  /** By the exact nickname first, since two players may differ only in case. */
  private find(nickname: string): Player | undefined {
    const { players } = this;
    return (
      players.find((player) => player.nickname === nickname) ??
      players.find((player) => fold(player.nickname) === fold(nickname)) ??
      players.find((player) => fold(player.name) === fold(nickname))
    );
  }

  /** Once the headers have named two players, any other nickname is a slip. */
  private admit(nickname: string): Player {
    if (this.seated.size >= 2 || this.players.length >= 4) {
      const known = list(this.players.map((player) => quote(player.nickname)));
      throw new Refusal(`${quote(nickname)} is not in this game. Use one of the nicknames ${known}.`);
    }
    const player: Player = { nickname, name: nickname };
    this.unseated.push(player);
    return player;
  }
}

function fold(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}
