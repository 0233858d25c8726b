import { readFileSync } from 'node:fs';
import { define } from '../../src/scrabble/cli/program.js';
import { type RunOptions, runCommand } from '../support/run.js';

export const CLUB_NIGHT_PATH = 'fixtures/scrabble/club-night.gcg';
export const CLUB_NIGHT = readFileSync(CLUB_NIGHT_PATH, 'utf8');

export const scrabble = (args: (string | number)[], options?: RunOptions) =>
  runCommand(define, args, options);
