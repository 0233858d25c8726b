import { Refusal } from '../../refusal.js';
import type { Terminal } from '../../terminal/terminal.js';
import { CourseRepository } from '../operations/repository.js';
import type { RoundSelector } from '../operations/select.js';
import { cardLines, leaderLines, playerLines, statisticsLines, welcomeLines } from '../reports/shell.js';
import { type Course, findPlayer } from '../scoring/course.js';
import type { Context } from './context.js';
import { ROUND, SELECTORS } from './options.js';
import { showNotices } from './output.js';

const COMMANDS = 'p (players), l N (leaders), f NAME (scorecard), s (statistics), q (quit)';

export function defineShell(context: Context): void {
  context
    .command('shell [file]', {
      summary: 'Explore a course file or a stored round at a prompt',
      options: [...SELECTORS, ROUND],
      examples: ['golf shell torrey-pines.txt', 'golf shell --course "Torrey Pines"'],
    })
    .addHelpText('after', `\nAt the prompt:\n  ${COMMANDS}`)
    .action(async (file: string | undefined, selector: RoundSelector) => {
      const course = await chooseCourse(context, file, selector);
      if (course) await converse(context.terminal, course);
    });
}

async function chooseCourse(
  context: Context,
  file: string | undefined,
  selector: RoundSelector,
): Promise<Course | null> {
  if (Object.keys(selector).length > 0) {
    if (file !== undefined) {
      throw new Refusal('Give a file, or flags that select a stored round, but not both.');
    }
    const { course, notices } = await context.withDatabase((db) =>
      new CourseRepository(db).lazily.load(selector),
    );
    showNotices(context.terminal, notices);
    return course;
  }
  const path = file ?? (await context.terminal.ask('Enter a file name: '))?.trim();
  const { courseInFile } = await import('../files/read-course.js');
  return path === undefined ? null : courseInFile(path);
}

async function converse(terminal: Terminal, course: Course): Promise<void> {
  terminal.print(...welcomeLines(course));
  for (let line = await terminal.ask('? '); line !== null; line = await terminal.ask('? ')) {
    const [, command = '', argument = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
    const letter = command.toLowerCase();
    if (letter === 'q') return;
    if (letter) await answer(terminal, course, letter, argument);
  }
}

async function answer(terminal: Terminal, course: Course, letter: string, argument: string): Promise<void> {
  if (letter === 'p') return terminal.printAll(playerLines(course));
  if (letter === 's') return terminal.printAll(statisticsLines(course));
  if (letter === 'l' && /^\d+$/.test(argument)) {
    return terminal.printAll(leaderLines(course, Number(argument)));
  }
  if (letter === 'f' && argument) {
    const player = findPlayer(argument, course);
    return player ? terminal.printAll(cardLines(player)) : terminal.note(`Player "${argument}" not found.`);
  }
  terminal.note(`Unknown command\nUse ${COMMANDS}.`);
}
