import type { Advice } from '../../../../advice.js';
import { groupBy } from '../../../../group-by.js';
import { Refusal } from '../../../../refusal.js';
import { list } from '../../../../words.js';
import type { Page, Task } from '../page.js';
import { type Aftermath, type Draft, nothingYet, type Press, type Problem, type Texts } from './aftermath.js';
import { type Field, inWords, parseField, textOfBoxes } from './field.js';
import { filledIn, follow, withTyped } from './follow.js';

// A page is one form, so any button sends all that is typed. The button's tasks are run, and the rest comes back.

export const problemOf = (error: unknown, field?: string): Problem => {
  if (!(error instanceof Refusal)) throw error;
  return { text: error.message, advice: error.advice, field };
};

function parsed<Value extends object>(json: string | null): Partial<Value> {
  try {
    return { ...JSON.parse(json || '{}') };
  } catch {
    throw new Refusal('The form did not arrive whole. Reload the page and try again.');
  }
}

/** Runs what a form asks for, on a page that has just been made from what is stored now. */
export async function submit(page: Page, sent: URLSearchParams): Promise<Aftermath> {
  const aftermath = nothingYet();
  // `getAll` would search the whole of a long form for each of its fields.
  const form = groupBy([...sent], ([name]) => name);
  const textIn = (name: string): string => textOfBoxes(form.get(name)?.map(([, value]) => value) ?? []);
  const press = parsed<Press>(sent.get('press'));
  const advice = press.advice && withTyped(press.advice, (at) => sent.get(`${press.blanks}/${at}`) ?? '');
  if (advice?.operation) await takeAdvice(page, advice, aftermath);

  const pressed = press.run ?? (advice?.operation ? undefined : press.task);
  for (const [id, was] of Object.entries(parsed<Record<string, Texts>>(sent.get('was')))) {
    const typed = Object.keys(was ?? {}).map((name) => [name, textIn(`${id}/${name}`)]);
    const draft: Draft = { typed: Object.fromEntries(typed), was: { ...was }, problems: [] };
    const isChanged = Object.keys(changesIn(draft).typed).length > 0;
    const task = page.tasks.get(id);
    if (!task) {
      if (isChanged || id === pressed) aftermath.problems.push(goneProblem(draft));
      continue;
    }
    // Enter with no script presses no button of a task's, and saves whatever was changed.
    const isMeant =
      !sent.get('press') ||
      (pressed &&
        (task.group === pressed || task.spec.before === (page.tasks.get(pressed)?.group ?? pressed)));
    if (id === press.keepTheirs) keepTheirs(task, draft);
    const isRun = id === pressed || (isMeant && isChanged);
    if (isRun && (await run(task, draft, id === press.task ? advice : undefined, aftermath))) continue;
    if (isChanged || draft.problems.length > 0)
      aftermath.drafts.set(id, task.spec.whole ? draft : changesIn(draft));
  }
  return aftermath;
}

/** The fields that the user left alone follow what is stored. */
function changesIn({ typed, was, problems }: Draft): Draft {
  const changed = (texts: Texts): Texts =>
    Object.fromEntries(Object.entries(texts).filter(([name]) => typed[name] !== was[name]));
  return { typed: changed(typed), was: changed(was), problems };
}

function goneProblem(draft: Draft): Problem {
  const typed = Object.values(changesIn(draft).typed).map((text) => text.replace(/\s+/g, ' '));
  const kept = typed.some(Boolean) ? ` You had typed: ${typed.join(', ')}` : '';
  return {
    text: `Someone else has changed or removed that meanwhile, so nothing was done.${kept}`,
    advice: [],
  };
}

async function takeAdvice(page: Page, advice: Advice, aftermath: Aftermath): Promise<void> {
  try {
    aftermath.done.push(await follow(page.committee, advice));
  } catch (error) {
    const problem = problemOf(error);
    const hasBlanks = JSON.stringify(advice).includes('"blank"');
    const further = building(advice, problem);
    aftermath.problems.push({ ...problem, advice: further.length === 0 && hasBlanks ? [advice] : further });
  }
}

/** Advice to try again keeps what the try before it had added. */
function building(earlier: Advice, { advice }: Problem): Advice[] {
  return advice.map((each) =>
    each.operation ? each : { ...earlier, to: each.to, options: { ...earlier.options, ...each.options } },
  );
}

/** The fields that someone else has changed since the user's page was made, and to something else. */
function clashesIn({ fields, spec }: Task, { typed, was }: Draft): Field[] {
  return fields.filter(
    ({ name, stored }) =>
      stored !== undefined &&
      name in was &&
      stored !== was[name] &&
      (stored !== typed[name] || typed[name] === was[name]) &&
      (spec.whole || typed[name] !== was[name]),
  );
}

/** Once the user has been asked, what is stored is what they began with. */
function keepTheirs(task: Task, draft: Draft): void {
  for (const { name, stored } of task.fields) {
    if (stored === undefined) continue;
    draft.typed[name] = stored;
    draft.was[name] = stored;
  }
}

function clashProblem(task: Task, clashes: Field[], { was }: Draft): Problem {
  const parts = clashes.map((field) =>
    field.kind === 'hidden'
      ? `${field.label} has changed`
      : `${field.label} is now ${inWords(field, field.stored ?? '')} (it was ${inWords(field, was[field.name] ?? '')})`,
  );
  const text = `Someone else has changed ${task.spec.about ?? 'this'} since you opened the page. ${list(parts)}.`;
  return { text, advice: [], isClash: true };
}

/** Runs a task, and says whether it went through. If not, its draft has why. */
async function run(
  task: Task,
  draft: Draft,
  advice: Advice | undefined,
  aftermath: Aftermath,
): Promise<boolean> {
  const { typed, was, problems } = draft;
  const clashes = clashesIn(task, draft);
  if (clashes.length > 0) {
    problems.push(clashProblem(task, clashes, draft));
    // Having been asked, the user may send it again.
    for (const { name, stored = '' } of clashes) was[name] = stored;
    return false;
  }

  const sent = task.fields.filter(
    ({ name, stored }) =>
      name in typed && (task.spec.whole || stored === undefined || typed[name] !== was[name]),
  );
  const options: Record<string, unknown> = {};
  for (const field of sent) {
    try {
      const value = parseField(field, typed[field.name] ?? '');
      if (value !== undefined) options[field.name] = value;
    } catch (error) {
      problems.push(problemOf(error, field.name));
    }
  }
  if (problems.length > 0) return false;
  try {
    if (advice) Object.assign(options, filledIn(advice).options);
    const outcome = await task.spec.run(options);
    aftermath.done.push(...[outcome].flat());
    aftermath.next = task.spec.next?.(outcome, options);
    return true;
  } catch (error) {
    // A refusal beside a hidden field would not be seen.
    const seen = sent.filter(({ kind }) => kind !== 'hidden');
    const problem = problemOf(error, seen.length === 1 ? seen[0]?.name : task.spec.blame);
    const further = advice ? building(advice, problem) : problem.advice;
    problems.push({ ...problem, advice: advice && further.length === 0 ? [advice] : further });
    return false;
  }
}
