import { Argument, Option } from 'commander';
import { parseChangeId } from '../operations/options/all.js';
import { TOTALS } from '../operations/options/cards.js';
import type { HistoryOptions } from '../operations/read/history.js';
import type { RoundSelector, Selector } from '../operations/select.js';
import type { CardOptions } from '../operations/write/card.js';
import type { Deletion } from '../operations/write/casual.js';
import { RENAMEABLE, type Renameable } from '../operations/write/rename.js';
import { deletionReport, editReport, renamingReport, undoReport } from '../reports/edits.js';
import { commandsReport, historyReport } from '../reports/history.js';
import { parseHole } from '../scoring/values.js';
import { confirm } from './confirm.js';
import type { Context } from './context.js';
import { flag, flagsOf, parsing, ROUND, ROUND_TO_SCORE, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

export function defineCorrections(context: Context): void {
  context
    .command('card <name>', {
      summary: "Enter a player's whole card, or its total",
      options: [...SELECTORS, ROUND_TO_SCORE, ...flagsOf(TOTALS)],
      examples: [
        'golf card "Ann Albatross" 4 5 3 4 X 3 4 6 4',
        'golf card "Bo Bunker" --total 84 --out 43 --in 41',
      ],
    })
    .argument('[results...]', 'one for each hole, as for golf score')
    .action((name: string, results: string[], flags: CardOptions) =>
      context.write((committee) => committee.card(name, results, flags), { report: editReport }),
    );

  context
    .command('score <name>', {
      summary: 'Enter or correct one hole',
      options: [...SELECTORS, ROUND_TO_SCORE],
      examples: ['golf score "Ann Albatross" 7 4', 'golf score "Ann Albatross" 7 frgh --round 2'],
    })
    .argument('<hole>', '1 to 18', parsing(parseHole))
    .argument('<result>', 'strokes, shot letters, X for a pick-up, or - to clear the hole')
    .action((name: string, hole: number, result: string, flags: RoundSelector) =>
      context.write((committee) => committee.score(name, hole, result, flags), { report: editReport }),
    );

  context
    .command('history', {
      summary: 'List the changes to a tournament, each with its ID',
      options: [
        ...SELECTORS,
        ROUND,
        flag('player', "this player's alone"),
        flag('all', 'every command of the database'),
        ...OUTPUT,
      ],
      examples: ['golf history --player "Ann Albatross"', 'golf history --all'],
    })
    .action((flags: HistoryOptions & OutputFlags & { all?: true }) =>
      flags.all
        ? context.report(flags, commandsReport, (repository) => repository.history({ ...flags, all: true }))
        : context.report(flags, historyReport, (repository) => repository.lazily.history(flags)),
    );

  context
    .command('undo', {
      summary: 'Revert the last score, card or import --replace, or any change by its ID',
      options: SELECTORS,
      examples: ['golf undo', 'golf undo 12'],
    })
    .argument('[id]', 'a change, by its ID in golf history', parsing(parseChangeId))
    .action((id: number | undefined, flags: Selector) =>
      context.write((committee) => committee.undo(id, flags), { report: undoReport }),
    );

  context
    .command('rename', {
      summary: 'Rename a player, course or tournament everywhere',
      options: [flag('merge')],
      examples: ['golf rename player "Anne Albatross" "Ann Albatross" --merge'],
    })
    .addArgument(new Argument('<kind>', 'what to rename').choices(RENAMEABLE))
    .arguments('<old> <new>')
    .action((kind: Renameable, old: string, name: string, flags: { merge?: boolean }) =>
      context.write((committee) => committee.rename(kind, old, name, flags), { report: renamingReport }),
    );

  context
    .command('delete', {
      summary: 'Remove a tournament, one round or player of it, or casual cards',
      options: [
        flag('tournament', "the tournament's whole name", { takes: 'name' }),
        ROUND,
        flag('player', 'this player alone, by whole name'),
        flag('casual', "the player's casual cards, in place of a tournament"),
        flag('date', 'the casual cards of this day alone'),
        flag('forever'),
        new Option('--yes', 'do not ask first'),
      ],
      examples: ['golf delete --tournament "Club Cup" --round 2'],
    })
    .action((deletion: Deletion & { yes?: boolean }) =>
      context.write(
        async (committee) => {
          if (!deletion.yes)
            await confirm(
              context.terminal,
              'Delete',
              `${await committee.wouldDelete(deletion)}${deletion.forever ? ' for ever' : ''}`,
            );
          return committee.delete(deletion);
        },
        { report: deletionReport },
      ),
    );
}
