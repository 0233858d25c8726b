import { Command, type ParseOptionsResult } from 'commander';

/** A command whose arguments may look like options, as the frames `--` and `-/` do. */
export class ScoreCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const isOption = (arg: string, at: number): boolean => /^--[a-z]{2}/.test(arg) || args[at - 1] === '--db';
    // Commander leaves alone what starts with a space, and spaces only separate frames.
    return super.parseOptions(args.map((arg, at) => (isOption(arg, at) ? arg : ` ${arg}`)));
  }
}
