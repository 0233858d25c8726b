import type { Advice, Notice } from '../../../../advice.js';

/** The text of each field, by its name. */
export type Texts = Record<string, string>;

export interface Problem extends Notice {
  /** The field that it is to stand beside. */
  field?: string | undefined;
  /** Someone else has changed what the user was changing. */
  isClash?: boolean;
}

/** What was typed into a task's fields and is not stored yet. */
export interface Draft {
  typed: Texts;
  /** What those fields held when the user began. */
  was: Texts;
  problems: Problem[];
}

/** What an operation that went through has to say. */
export interface Done {
  /** What `undo` takes. */
  id?: number | null;
  /** It was erased, so there is nothing to undo. */
  forever?: boolean;
  changes?: string[];
  notices?: Notice[];
}

/** What came of a form, for the next page to show. */
export interface Aftermath {
  done: Done[];
  /** By the id of their task. */
  drafts: Map<string, Draft>;
  /** Those of no task. */
  problems: Problem[];
  /** Where to go next, if not back to the same page. */
  next?: string | undefined;
}

export const nothingYet = (): Aftermath => ({ done: [], drafts: new Map(), problems: [] });

export function hasProblems({ problems, drafts }: Aftermath): boolean {
  return problems.length > 0 || [...drafts.values()].some((draft) => draft.problems.length > 0);
}

/** What a button asks for. It is the button's value, as JSON. */
export interface Press {
  /** The id of a task, or of a group of them. */
  run?: string;
  /** The id of a task whose typing is to give way to what is stored. */
  keepTheirs?: string;
  advice?: Advice;
  /** What the names of the advice's fields begin with. */
  blanks?: string;
  /** The task to run again, for advice that names no operation. */
  task?: string | undefined;
}
