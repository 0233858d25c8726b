import type { Command } from 'commander';
import { readLines } from '../../files/text-file.js';
import { Refusal } from '../../refusal.js';
import { seededRandom } from '../../seeded-random.js';
import { examples, wholeNumber } from '../../terminal/program.js';
import type { Terminal } from '../../terminal/terminal.js';
import { count, quote } from '../../words.js';
import { parseRecord } from '../gcg/record.js';
import { replay } from '../gcg/replay.js';
import { replayJson, replayReport } from '../reports/replay.js';
import { scoreJson, scoreReport } from '../reports/score.js';
import { createBoard, type Position } from '../rules/board.js';
import { isBlank } from '../rules/notation.js';
import { BLANKS_IN_SET, createBag, drawTiles, RACK_SIZE, type Tile } from '../rules/tiles.js';
import { scoreAlone } from '../rules/word.js';
import { rackArgument, squareArgument, wordArgument } from './arguments.js';
import { dialogue } from './dialogue.js';

interface Options {
  rack?: Tile[];
  seed?: number;
  json?: boolean;
}

const MAX_RECORD_MEGABYTES = 1;

export function define(program: Command, terminal: Terminal): void {
  program.name('scrabble').helpCommand(true);
  defineScore(program, terminal);
  defineReplay(program, terminal);
  // Last, or the commands above would inherit allowExcessArguments.
  defineDialogue(program, terminal);
}

function defineDialogue(program: Command, terminal: Terminal): void {
  program
    .description('With no command, draws seven tiles and scores the word that you make of them.')
    .option('--seed <number>', 'repeat a draw', wholeNumber(0))
    .option('--rack <letters>', 'set the seven tiles, with ? for a blank', rackArgument)
    .addHelpText('after', examples('scrabble', 'scrabble --rack "ZEBRAS?"', 'scrabble score ZEBRA 8H'))
    .allowExcessArguments()
    .action(({ rack, seed }: Options) => {
      const [stray] = program.args;
      if (stray !== undefined) {
        throw new Refusal(`${quote(stray)} is not a command. Use score or replay, or see --help.`);
      }
      if (rack && rack.length !== RACK_SIZE) {
        throw new Refusal(`--rack has ${count(rack.length, 'tile')}. Give ${RACK_SIZE}, with ? for a blank.`);
      }
      const random = seed === undefined ? Math.random : seededRandom(seed);
      return dialogue(terminal, rack ?? drawTiles(createBag(), random).tiles);
    });
}

function defineScore(program: Command, terminal: Terminal): void {
  program
    .command('score')
    .description('score a word on the empty board')
    .argument('<word>', 'in mixed case, lower case is a blank', wordArgument)
    .argument('<square>', '8H is across, H8 is down', squareArgument)
    .option('--rack <letters>', 'make the word from these tiles, with ? for a blank', rackArgument)
    .option('--json', 'print JSON')
    .addHelpText('after', examples('scrabble score ZEBRA 8H', 'scrabble score ZEBRA H4 --rack "AEEORZ?"'))
    .action((word: string, position: Position, _: Options, command: Command) => {
      // The dialogue has a --rack too, and commander hands it to that one.
      const { rack, json } = command.optsWithGlobals<Options>();
      const blanks = [...word].filter(isBlank).length;
      if (blanks > BLANKS_IN_SET) {
        terminal.note(
          `${quote(word)} has ${blanks} blanks, since lower case is a blank. For none, use capitals.`,
        );
      }
      const scored = scoreAlone(createBoard(), { ...position, word }, rack);
      if (!scored) {
        throw new Refusal(
          `The rack does not have the tiles for ${quote(word)}. Check --rack, or leave it out.`,
        );
      }
      if (json) terminal.printJson(scoreJson(scored));
      else terminal.print(...scoreReport(scored, terminal.paint));
    });
}

function defineReplay(program: Command, terminal: Terminal): void {
  program
    .command('replay')
    .description('check every score of a game record')
    .argument('<file>', 'a .gcg file')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('scrabble replay game.gcg'))
    .action(async (file: string, { json }: Options) => {
      const game = replay(parseRecord(file, readLines(file, MAX_RECORD_MEGABYTES)));
      if (game.turns.some((turn) => turn.mismatch)) terminal.exitCode = 1;
      if (json) terminal.printJson(replayJson(game));
      else await terminal.printAll(replayReport(game, terminal.paint));
    });
}
