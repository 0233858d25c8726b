import { Option } from 'commander';
import { wholeNumber } from '../../terminal/program.js';
import type { KeysOptions } from '../operations/keys.js';
import { keysReport } from '../reports/keys.js';
import type { COMMANDS } from '../web/commands.js';
import type { PublishOptions } from '../web/publish.js';
import type { ServeOptions } from '../web/serve.js';
import type { Context } from './context.js';
import { flag, SELECTORS } from './options.js';
import { type OutputFlags, PRINT_AS } from './output.js';

const SERVING = [
  ...SELECTORS,
  new Option('--port <number>', 'the port; 0 takes a free one')
    .argParser(wholeNumber(0, 65_535))
    .default(8080),
  new Option('--host <address>', 'where to listen; 0.0.0.0 lets phones in').default('127.0.0.1'),
  new Option('--public <url>', 'the https:// address of a proxy on this machine'),
];

export function defineWeb(context: Context): void {
  /** Loads the web code, once there is known to be a database for it. */
  const commands = (create = false): Promise<typeof COMMANDS> =>
    context.withDatabase(
      async () => (await import('../web/commands.js')).COMMANDS,
      context.openOptions(create),
    );

  context
    .command('desk', {
      summary: 'Run competitions in a browser, beside the live leaderboard',
      options: [new Option('--open', 'open it in a browser, or the one that is running already'), ...SERVING],
      examples: ['golf desk --open', 'golf desk --public https://scores.example.org'],
    })
    .action(async (flags: ServeOptions) =>
      (await commands(true)).desk(context.path, flags, context.terminal),
    );

  context
    .command('serve', {
      summary: 'Show the live leaderboard, and take scores from phones',
      options: SERVING,
      examples: ['golf serve', 'golf serve --host 0.0.0.0 --tournament "Club Cup"'],
    })
    .action(async (flags: ServeOptions) => (await commands()).serve(context.path, flags, context.terminal));

  context
    .command('keys', {
      summary: "Print the desk's key and the scorers' token, or replace one",
      options: [flag('new'), ...PRINT_AS],
      examples: ['golf keys', 'golf keys --new scoring'],
    })
    .action((flags: KeysOptions & OutputFlags) =>
      context.write((committee) => committee.keys(flags), { report: keysReport, flags }),
    );

  context
    .command('publish <folder>', {
      summary: 'Write the same pages as files, for any web site',
      options: [...SELECTORS, new Option('--only', 'leave out the other tournaments')],
      examples: ['golf publish site', 'golf publish cup --tournament "Club Cup" --only'],
    })
    .action(async (folder: string, flags: Omit<PublishOptions, 'folder'>) =>
      (await commands()).publish(context.path, { ...flags, folder }, context.terminal),
    );
}
