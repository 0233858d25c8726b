import type { Child } from 'hono/jsx';
import type { Html } from '../../pages/layout.js';
import type { Task } from '../page.js';
import { pressing, Said } from './advice.js';
import { boxesOf, type Choice, choicesOf, type Field } from './field.js';

const idOf = (task: Task, name: string): string =>
  `${task.prefix}-${task.fields.findIndex((field) => field.name === name)}`;

interface ControlProps {
  task: Task;
  name: string;
  /** Which box, of a field that has one for each hole. */
  at?: number;
  /** For a control that stands in a table, with no label beside it. */
  label?: string;
  autofocus?: boolean;
}

/** What is stored is always among the choices, or showing the field would change it. */
function optionsOf({ choices = [], stored }: Field, shown: string): Choice[] {
  const others = [...new Set([stored ?? shown, shown])].filter(
    (text) => !choices.some(([value]) => value === text),
  );
  return [...choices, ...choicesOf(others)];
}

/** A field's box, list or tick, with what is stored or was typed. */
export function Control({ task, name, at, label, autofocus }: ControlProps): Html | null {
  const field = task.field(name);
  if (!field) return null;
  const { kind, hint, suggestions, placeholder, required } = field;
  const id = idOf(task, name);
  const shown = at === undefined ? task.shown(field) : (boxesOf(task.shown(field))[at] ?? '');
  const isWrong = task.problems.some((problem) => problem.field === name);
  const shared = {
    id: at === undefined ? id : undefined,
    name: task.nameOf(name),
    autofocus,
    'data-group': task.group,
    'aria-label': label,
    'aria-required': required && 'true',
    'aria-invalid': isWrong ? 'true' : undefined,
    'aria-describedby': isWrong ? `${id}-problem` : hint && !label ? `${id}-hint` : undefined,
  };
  if (kind === 'hidden') return <input type="hidden" name={shared.name} value={shown} />;
  if (kind === 'check') return <input type="checkbox" {...shared} value="yes" checked={shown !== ''} />;
  if (kind === 'lines')
    return (
      <textarea {...shared} placeholder={placeholder}>
        {shown}
      </textarea>
    );
  if (field.choices) {
    return (
      <select {...shared}>
        {optionsOf(field, shown).map(([value, text]) => (
          <option value={value} selected={value === shown}>
            {text}
          </option>
        ))}
      </select>
    );
  }
  return (
    <>
      <input
        {...shared}
        type={kind === 'date' || kind === 'time' ? kind : 'text'}
        class={kind === 'figure' ? kind : undefined}
        inputmode={field.holes ? 'numeric' : undefined}
        list={suggestions && `${id}-list`}
        placeholder={placeholder}
        value={shown}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((text) => (
            <option value={text} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** Why a task did not go through: all of its problems, or those of these fields (`undefined` for none). */
export function Problems({ task, of }: { task: Task; of?: (string | undefined)[] }): Html {
  const problems = task.problems.filter(({ field }) => of?.includes(field) ?? true);
  return (
    <>
      {problems.map((problem) => (
        <Said
          page={task.page}
          task={task}
          notice={problem}
          kind="problem"
          id={problem.field && `${idOf(task, problem.field)}-problem`}
        />
      ))}
    </>
  );
}

/** Fields with their labels, hints and problems: those named, or all. */
export function Fields({
  task,
  names,
  autofocus,
}: {
  task: Task;
  names?: string[];
  autofocus?: boolean;
}): Html {
  const fields = names?.flatMap((name) => task.field(name) ?? []) ?? task.fields;
  return (
    <div class="fields">
      {fields.map(({ name, label, hint, kind }, at) =>
        kind === 'hidden' ? (
          <Control task={task} name={name} />
        ) : (
          <div class={`field ${kind ?? ''}`}>
            <label for={idOf(task, name)}>{label}</label>
            <Control task={task} name={name} autofocus={autofocus && at === 0} />
            {hint && <small id={`${idOf(task, name)}-hint`}>{hint}</small>}
            <Problems task={task} of={[name]} />
          </div>
        ),
      )}
    </div>
  );
}

interface ButtonProps {
  /** A task, or the id of a group of them. */
  runs: Task | string;
  kind?: 'primary' | 'danger' | 'quiet' | undefined;
  label?: string;
  children: Child;
}

export function Button({ runs, kind, label, children }: ButtonProps): Html {
  const run = typeof runs === 'string' ? runs : runs.id;
  return (
    <button type="submit" class={kind} aria-label={label} data-runs={run} {...pressing({ run })}>
      {children}
    </button>
  );
}

interface SaveBarProps {
  group: string;
  button?: string;
  children: Child;
}

/** Saves a group of tasks, and stays in view under a long list of them. */
export function SaveBar({ group, button = 'Save changes', children }: SaveBarProps): Html {
  return (
    <div class="buttons sticks">
      <Button runs={group} kind="primary">
        {button}
      </Button>
      {children}
    </div>
  );
}

interface FootProps {
  task: Task;
  button: string;
  kind?: ButtonProps['kind'];
  children?: Child;
}

/** The end of a task's fields: the problems that belong to none of them, and its button. */
export function Foot({ task, button, kind = 'primary', children }: FootProps): Html {
  return (
    <>
      <Problems task={task} of={[undefined]} />
      <div class="buttons">
        <Button runs={task} kind={kind}>
          {button}
        </Button>
        {children}
      </div>
    </>
  );
}

interface EditorFootProps {
  task: Task;
  /** What the form is for, such as `contest`. */
  noun: string;
  isStored: boolean;
  removal: Task | false | undefined;
  children: Child;
}

/** The end of a form that adds something, or saves or removes one that is stored. */
export function EditorFoot({ task, noun, isStored, removal, children }: EditorFootProps): Html {
  return (
    <>
      <Foot task={task} button={`${isStored ? 'Save' : 'Add'} the ${noun}`}>
        {children}
        <span class="apart" />
        {removal && (
          <Button runs={removal} kind="danger">
            Remove the {noun}
          </Button>
        )}
      </Foot>
      {removal && <Problems task={removal} />}
    </>
  );
}

/** A task's fields with its button at the end of the line. */
export function Line({ task, button, kind, autofocus }: FootProps & { autofocus?: boolean }): Html {
  return (
    <>
      <div class="line">
        <Fields task={task} autofocus={autofocus} />
        <Button runs={task} kind={kind}>
          {button}
        </Button>
      </div>
      <Problems task={task} of={[undefined]} />
    </>
  );
}
