import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { Refusal } from '../refusal.js';
import { databasePath } from '../sqlite/location.js';
import { examples, wholeNumber } from '../terminal/program.js';
import type { Terminal } from '../terminal/terminal.js';
import { quote } from '../words.js';
import { scoreThrows } from './game.js';
import { parseThrows } from './notation.js';
import { play } from './play.js';
import { namedPlayers } from './players.js';
import { gamesReport, scoreReport, statsReport, summarise } from './reports.js';
import { ScoreCommand } from './score-command.js';
import { type HandicapRule, statsOf } from './stats.js';
import {
  type BowlingDatabase,
  lastUnfinishedGame,
  loadGames,
  openDatabase,
  type StoredGame,
} from './store.js';

const DB_OPTION = ['--db <file>', 'the database (default: BOWLING_DB, else in your data folder)'] as const;

export function define(program: Command, terminal: Terminal): void {
  // Otherwise the program would search the frames of `score` for options of its own.
  program.name('bowling').enablePositionalOptions().helpCommand(true);
  defineScore(program, terminal);
  defineGames(program, terminal);
  defineStats(program, terminal);
  defineScoresheet(program, terminal);
}

function defineScoresheet(program: Command, terminal: Terminal): void {
  program
    .description('Keep a ten-pin scoresheet for one to four players. Every throw is saved.')
    .option('--players <names>', 'one to four names, with commas between them')
    .addOption(new Option('--resume', 'continue the last unfinished game').conflicts('players'))
    .option(...DB_OPTION)
    .allowExcessArguments()
    .addHelpText('after', examples('bowling', 'bowling --players Ann,Bo', 'bowling --resume'))
    .action(async ({ players, resume }: { players?: string; resume?: boolean }) => {
      const named = players === undefined ? undefined : { players: namedPlayers(players), throws: [] };
      const [stray] = program.args;
      if (stray !== undefined) {
        throw new Refusal(`${quote(stray)} is not a command. Use score, games or stats, or see --help.`);
      }
      const path = pathOf(program, terminal);
      const noGame = new Refusal(`${path} has no unfinished game. Start one without --resume.`);
      await withDatabase(path, terminal, resume ? noGame : undefined, (db) => {
        const game = resume ? lastUnfinishedGame(db) : named;
        if (resume && !game) throw noGame;
        return play(db, terminal, game);
      });
    });
}

function defineScore(program: Command, terminal: Terminal): void {
  const command = new ScoreCommand('score').copyInheritedSettings(program).helpOption('--help');
  program.addCommand(command);
  asReport(command)
    .description('score one game, without storing it')
    .argument('<throws...>', 'the pins of each throw, or the marks of each frame')
    .addHelpText('after', examples('bowling score 10 7 3 9 0 F 6', 'bowling score X 7/ 9- F6'))
    .action((words: string[], { json }: ReportOptions) => {
      const throws = parseThrows(words.join(' '));
      if (throws.length === 0) throw new Refusal('There are no throws. Give some, as in: X 7/ 9-');
      const score = scoreThrows(throws);
      if (json) terminal.printJson(score);
      else terminal.print(...scoreReport(score, terminal.paint));
    });
}

function defineGames(program: Command, terminal: Terminal): void {
  asReport(program.command('games'))
    .description('list the stored games, oldest first')
    .addHelpText('after', examples('bowling games --json'))
    .action(async ({ json }: ReportOptions, command: Command) => {
      const path = pathOf(command, terminal);
      const games = (await readGames(path, terminal)).map(summarise);
      if (json) terminal.printJson({ games });
      else if (games.length > 0) await terminal.printAll(gamesReport(games, terminal.paint));
      if (games.length === 0) terminal.note(noGames(path));
    });
}

function defineStats(program: Command, terminal: Terminal): void {
  asReport(program.command('stats'))
    .description("show a player's average, rates and handicap")
    .argument('<name>', 'the player, in any case')
    .option('--base <score>', 'the average that gets no handicap', wholeNumber(0, 300), 220)
    .option('--percent <percent>', 'how much of the gap to the base is given', wholeNumber(0, 100), 80)
    .addHelpText('after', examples('bowling stats Ann', 'bowling stats "Player 1" --base 200 --percent 90'))
    .action(async (name: string, options: ReportOptions & HandicapRule, command: Command) => {
      const stats = statsOf(name, await readGames(pathOf(command, terminal), terminal), options);
      if (options.json) terminal.printJson(stats);
      else terminal.print(...statsReport(stats, options, terminal.paint));
    });
}

interface ReportOptions {
  json?: boolean;
}

function asReport(command: Command): Command {
  return command.option('--json', 'print JSON').option(...DB_OPTION);
}

function pathOf(command: Command, terminal: Terminal): string {
  return databasePath('bowling', command.optsWithGlobals<{ db?: string }>().db, terminal.streams.env);
}

function noGames(path: string): string {
  return `${path} has no games yet. Run bowling to play one.`;
}

/** A report never creates the database: where there is none, there are no games. */
async function readGames(path: string, terminal: Terminal): Promise<StoredGame[]> {
  return existsSync(path) ? withDatabase(path, terminal, new Refusal(noGames(path)), loadGames) : [];
}

async function withDatabase<Result>(
  path: string,
  terminal: Terminal,
  ifMissing: Refusal | undefined,
  work: (db: BowlingDatabase) => Result | Promise<Result>,
): Promise<Result> {
  const db = await openDatabase(path, { ifMissing, onNote: (message) => terminal.note(message) });
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}
