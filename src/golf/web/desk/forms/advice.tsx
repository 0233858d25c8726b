import type { Advice, Notice } from '../../../../advice.js';
import { withPlainSpaces } from '../../../../report.js';
import { capitalised } from '../../pages/figures.js';
import type { Html } from '../../pages/layout.js';
import type { Page, Task } from '../page.js';
import {
  BACKUP,
  BACKUPS,
  FILES,
  HISTORY,
  HOME,
  MEMBERS,
  memberPath,
  NEW,
  type Query,
  SERIES,
  seriesPath,
  withQuery,
} from '../paths.js';
import type { Press, Problem } from './aftermath.js';
import { labelOf } from './field.js';
import { canFollow, isBlank, valuesOf, withoutMeaning } from './follow.js';

// Advice as buttons and fields. Nothing here knows any one refusal.

export const pressing = (press: Press): { name: string; value: string } => ({
  name: 'press',
  value: JSON.stringify(press),
});

/** The operations that have a page of their own, to which their advice leads. */
function placeOf(page: Page, { operation, args, options }: Advice): string | undefined {
  const { tournament, round, player, as, series, reverse } = options as Query;
  const cancel = reverse ? 1 : undefined;
  // With nothing to change, these two commands only show.
  const isLooking = Object.keys(options).every((option) => option === 'tournament');
  const name = typeof tournament === 'string' ? tournament : undefined;
  const places: Record<string, () => string | undefined> = {
    import: () => withQuery(FILES, { as }),
    handicap: () => memberPath(String(args[0])),
    members: () => MEMBERS,
    matches: () => page.pathTo(name, 'matches', { round }),
    new: () => NEW,
    tournaments: () => HOME,
    history: () => HISTORY,
    backup: () => BACKUP,
    backups: () => BACKUPS,
    restore: () => BACKUPS,
    delete: () => page.pathTo(name, 'delete', { only: round, player }),
    // Money is never posted unseen.
    post: () =>
      series === undefined
        ? page.pathTo(name, 'post', { round, only: round, cancel })
        : seriesPath('post', String(series), { cancel }),
    contests: () => page.pathTo(name, 'contests'),
    contest: () => (isLooking ? page.pathTo(name, 'results', { report: `contest ${args[0]}` }) : undefined),
    series: () => (isLooking ? SERIES : undefined),
    card: () => page.pathTo(name, 'cards', { round, player: String(args[0]) }),
  };
  return places[operation ?? '']?.();
}

interface AdviceProps {
  page: Page;
  advice: Advice;
  /** The one to run again, for advice that names no operation. */
  task?: Task | undefined;
  /** It stands beside what it is about, and need not name that. */
  isBeside?: boolean;
}

export function Offer({ page, advice, task, isBeside }: AdviceProps): Html | null {
  const label = capitalised(advice.to);
  const href = placeOf(page, advice);
  if (href) {
    return (
      <a class="button" href={href}>
        {label}
      </a>
    );
  }
  if (advice.operation ? !canFollow(advice.operation) : !task) return null;
  const blanks = page.newId();
  // A terminal shows what is to be added, so a button does too, unless its words have said it.
  const given = advice.operation
    ? []
    : Object.values(advice.options)
        .filter((value) => typeof value === 'string')
        .filter((value) => !advice.to.split(' ').includes(value) && !isBeside);
  return (
    <span class="offer">
      {valuesOf(advice).map(([at, value]) => {
        if (!isBlank(value)) return null;
        const example = withoutMeaning(value.blank).replaceAll('"', '');
        return (
          <label>
            {labelOf(/^\d/.test(at) ? value.blank : at)}
            <input
              name={`${blanks}/${at}`}
              value={value.typed}
              placeholder={/[^A-Z_]/.test(example) ? example : undefined}
            />
          </label>
        );
      })}
      <button type="submit" {...pressing({ advice, blanks, task: task?.id })}>
        {given.length > 0 ? `${label}: ${given.map(withoutMeaning).join(', ')}` : label}
      </button>
    </span>
  );
}

interface SaidProps {
  page: Page;
  notice: Notice | Problem;
  task?: Task | undefined;
  kind?: 'problem' | 'notice';
  id?: string;
}

/** A refusal or a notice, with what can be done about it. */
export function Said({ page, notice, task, kind = 'notice', id }: SaidProps): Html {
  const isProblem = kind === 'problem';
  return (
    <div class={`said ${kind}`} role={isProblem ? 'alert' : undefined} tabindex={isProblem ? -1 : undefined}>
      <p id={id}>{withPlainSpaces(notice.text)}</p>
      <div class="offers">
        {notice.advice.map((advice) => (
          <Offer page={page} advice={advice} task={task} />
        ))}
        {task && 'isClash' in notice && (
          <>
            <button type="submit" {...pressing({ run: task.id })}>
              Go ahead with mine
            </button>
            <button type="submit" {...pressing({ keepTheirs: task.id })}>
              Keep theirs
            </button>
          </>
        )}
      </div>
    </div>
  );
}

export function Notices({ page, of, task }: { page: Page; of: readonly Notice[]; task?: Task }): Html {
  return (
    <>
      {of.map((notice) => (
        <Said page={page} notice={notice} task={task} />
      ))}
    </>
  );
}
