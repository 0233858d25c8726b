import { Option } from 'commander';
import { notice } from '../../advice.js';
import type { Reporter } from '../../report.js';
import { count } from '../../words.js';
import { Committee } from '../operations/committee.js';
import { DRAWING, RETIMING, SUBSTITUTION } from '../operations/options/draw.js';
import type { Draw } from '../operations/read/draw.js';
import { CourseRepository } from '../operations/repository.js';
import type { DrawOptions } from '../operations/write/draw.js';
import type { SubstituteOptions } from '../operations/write/substitute.js';
import { drawnReport, drawReport } from '../reports/draw.js';
import { editReport } from '../reports/edits.js';
import { resultsReport } from '../reports/results.js';
import type { Context } from './context.js';
import { flag, flagsOf, hasAny, ROUND, ROUND_TO_SCORE, RULE_FLAGS, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags, showNotices, showReport } from './output.js';

type DrawFlags = DrawOptions & OutputFlags & { cards?: string };

export function defineDay(context: Context): void {
  context
    .command('draw', {
      summary: 'Show or make the draw: tee times, a knockout or fixtures',
      options: [
        ...SELECTORS,
        flag('round', 'the round (default: the last)'),
        new Option('--cards <file>', 'write scorecards to print, as .html'),
        ...OUTPUT,
        ...flagsOf(DRAWING, 'Making it:'),
        ...flagsOf(RETIMING, 'Changing it:'),
      ],
      examples: [
        'golf draw --start 08:30 --every 8 --cards cards.html',
        'golf draw --knockout',
        'golf draw --round-robin --weekly 2026-05-07 --alternate-nines',
      ],
    })
    .action(async (flags: DrawFlags) => {
      const show = async <Data extends Draw>(report: Reporter<Data>, data: Data): Promise<Draw> => {
        await showReport(context.terminal, flags, report, data);
        return data;
      };
      const { byEnding } = await import('../files/output-file.js');
      if (flags.cards !== undefined) byEnding(flags.cards, { '.html': true });
      const draw = await context.withDatabase<Draw>(async (db) => {
        if (!hasAny(flags, { ...DRAWING, ...RETIMING }))
          return show(drawReport, await new CourseRepository(db).draw(flags));
        return show(drawnReport, await new Committee(db).draw(flags));
      });
      if (flags.cards !== undefined) await writeCards(context, flags.cards, draw);
    });

  context
    .command('substitute <name>', {
      summary: "Give a regular's place to another player for one round",
      options: [...SELECTORS, ROUND_TO_SCORE, ...flagsOf(SUBSTITUTION)],
      examples: [
        'golf substitute "Sam Shank" --for "Ann Albatross" --round 3 --handicap 9',
        'golf substitute "Sam Shank" --round 3 --remove',
      ],
    })
    .action((name: string, flags: SubstituteOptions) =>
      context.write((committee) => committee.substitute(name, flags), { report: editReport }),
    );

  context.shows('results', resultsReport, {
    summary: 'Show the notice for the board',
    options: [...SELECTORS, flag('top'), ROUND, flag('through'), ...RULE_FLAGS],
    examples: ['golf results --divisions 12,20 --output results.html'],
  });
}

async function writeCards(context: Context, path: string, { tournament, round }: Draw): Promise<void> {
  const { writeOutput } = await import('../files/output-file.js');
  const { cardsPage } = await import('../web/commands.js');
  const blank = await context.withDatabase((db) =>
    new CourseRepository(db).blankCards({ tournament, round }),
  );
  const written = notice(`Wrote ${count(blank.cards.length, 'card')} to ${path}. Print it from a browser.`);
  showNotices(context.terminal, [...blank.notices, ...writeOutput(path, [cardsPage(blank)]), written]);
}
