import { join } from 'node:path';
import { define } from '../../src/bowling/cli.js';
import type { GameSummary } from '../../src/bowling/reports.js';
import { type RunOptions, runCommand, scratchFolder } from '../support/run.js';

/** The `bowling` command, on a database of its own. */
export function club() {
  const path = join(scratchFolder(), 'bowling.db');
  const bowling = (args: (string | number)[], options: RunOptions = {}) =>
    runCommand(define, args, { ...options, env: { BOWLING_DB: path, ...options.env } });
  const play = (keys: (string | number)[], ...args: string[]) =>
    bowling(args, { input: `${keys.join('\n')}\n` });
  const games = async (): Promise<GameSummary[]> =>
    JSON.parse((await bowling(['games', '--json'])).stdout).games;
  /** For each stored game, each player's marks. */
  const marks = async () =>
    (await games()).map(({ players }) => players.map(({ frames }) => frames.map((f) => f.marks).join(' ')));
  return { path, bowling, play, games, marks };
}
