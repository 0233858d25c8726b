import { Argument } from 'commander';
import { Refusal } from '../../refusal.js';
import { wholeNumber } from '../../terminal/program.js';
import { printable } from '../../terminal/text.js';
import { type HistoryOptions, history } from '../operations/read/history.js';
import type { RoundSelector } from '../operations/repository.js';
import { type Deletion, describeDeletion, remove } from '../operations/write/delete.js';
import { RENAMEABLE, type Renameable, rename } from '../operations/write/rename.js';
import { enterScore } from '../operations/write/score.js';
import { undo } from '../operations/write/undo.js';
import { editLines, renameLine } from '../reports/edits.js';
import { historyReport } from '../reports/history.js';
import { parseHole, parseRoundNumber } from '../scoring/values.js';
import type { Selector } from '../store/tournaments.js';
import type { Context } from './context.js';
import { option, parsing, ROUND, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

export function defineCorrections(context: Context): void {
  const { terminal } = context;

  context
    .command('score <name>', {
      summary: 'Enter or correct one hole',
      options: [
        ...SELECTORS,
        option('--round <number>', 'the round, when there are several', parseRoundNumber),
      ],
      examples: ['golf score "Ann Albatross" 7 4', 'golf score "Ann Albatross" 7 frgh --round 2'],
    })
    .argument('<hole>', '1 to 18', parsing(parseHole))
    .argument('<result>', 'strokes, shot letters, X for a pick-up, or - to clear the hole')
    .action(async (player: string, hole: number, result: string, flags: RoundSelector) => {
      const edit = await context.withDatabase((db) => enterScore(db, { ...flags, player, hole, result }));
      terminal.print(...editLines(edit));
    });

  context
    .command('history', {
      summary: "List the changes to a tournament's scores",
      options: [...SELECTORS, ROUND, option('--player <name>', "this player's scores alone"), ...OUTPUT],
      examples: ['golf history --player "Ann Albatross"'],
    })
    .action((flags: HistoryOptions & OutputFlags) =>
      context.report(flags, historyReport, (db) => history(db, flags)),
    );

  context
    .command('undo', {
      summary: 'Revert the last score or import --replace',
      options: SELECTORS,
      examples: ['golf undo', 'golf undo 12'],
    })
    .argument('[id]', 'another change, by its ID in golf history', wholeNumber(1))
    .action(async (id: number | undefined, selector: Selector) => {
      const undone = await context.withDatabase((db) => undo(db, selector, id));
      terminal.print(`Undid change ${undone.id}.`, ...undone.edits.flatMap(editLines));
    });

  context
    .command('rename', {
      summary: 'Rename a player, course or tournament everywhere',
      options: [option('--merge', 'join it to the player or course that has the new name')],
      examples: ['golf rename player "Anne Albatross" "Ann Albatross" --merge'],
    })
    .addArgument(new Argument('<kind>', 'what to rename').choices(RENAMEABLE))
    .arguments('<old> <new>')
    .action(async (kind: Renameable, old: string, name: string, flags: { merge?: boolean }) => {
      const renamed = await context.withDatabase((db) => rename(db, kind, old, name, flags.merge));
      terminal.print(renameLine(renamed));
    });

  context
    .command('delete', {
      summary: 'Remove a tournament, or one round or player of it',
      options: [
        option('--tournament <name>', "the tournament's whole name").makeOptionMandatory(),
        ROUND,
        option('--player <name>', 'this player alone, by whole name'),
        option('--yes', 'do not ask first'),
      ],
      examples: ['golf delete --tournament "Club Cup" --round 2'],
    })
    .action((deletion: Deletion & { yes?: boolean }) =>
      context.withDatabase(async (db) => {
        if (!deletion.yes) await confirm(context, describeDeletion(db, deletion));
        terminal.print(printable(`Deleted ${await remove(db, deletion)}.`));
      }),
    );
}

async function confirm({ terminal }: Context, what: string): Promise<void> {
  const { stdin, stderr } = terminal.streams;
  if (!stdin.isTTY) throw new Refusal(`This would delete ${what}. Add --yes to go ahead.`);
  const answer = await terminal.ask(printable(`Delete ${what}? [y/N] `), stderr);
  if (!/^y(es)?$/i.test(answer?.trim() ?? '')) throw new Refusal('Nothing was deleted.');
}
