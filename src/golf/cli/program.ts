import { type Definition, examples } from '../../terminal/program.js';
import { defineClub } from './club.js';
import { defineContests } from './contests.js';
import { Context } from './context.js';
import { defineCorrections } from './corrections.js';
import { defineDatabase } from './database.js';
import { defineDay } from './day.js';
import { defineFiles } from './files.js';
import { defineHandicaps } from './handicaps.js';
import { defineMatches } from './matches.js';
import { defineMoney } from './money.js';
import { clearNones } from './options.js';
import { defineReports } from './reports.js';
import { defineSetup } from './setup.js';
import { defineShell } from './shell.js';
import { defineWeb } from './web.js';

export const defineGolf: Definition = (program, terminal) => {
  program
    .name('golf')
    .description("Golf results in one SQLite file: import a day's scores, then report on them.")
    .option('--db <file>', 'the database (default: GOLF_DB, else see golf path)')
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .hook('preAction', (_, command) => clearNones(command))
    .hook('preAction', () => terminal.stopwatch?.start())
    .addHelpText('after', examples('golf import torrey-pines.txt', 'golf leaders --course "Torrey Pines" 5'));

  const context = new Context(program, terminal);
  const groups = {
    'Files:': defineFiles,
    'Reports:': defineReports,
    'Contests:': defineContests,
    'Side games and the season:': defineClub,
    'Series and money:': defineMoney,
    'Match play:': defineMatches,
    'Members and handicaps:': defineHandicaps,
    'Running a tournament:': defineSetup,
    'The day:': defineDay,
    'Cards and corrections:': defineCorrections,
    'On the web:': defineWeb,
    'The database:': defineDatabase,
    'Others:': defineShell,
  };
  for (const [heading, define] of Object.entries(groups)) {
    program.commandsGroup(heading);
    define(context);
  }
  program.helpCommand('help [command]', 'Show how to use a command');
};
