import type { Child } from 'hono/jsx';
import { type Optional, present } from '../../../report.js';
import { Committee } from '../../operations/committee.js';
import type { GolfDatabase } from '../../operations/database.js';
import { lookUpTournament } from '../../operations/read/directory.js';
import { CourseRepository } from '../../operations/repository.js';
import { type Aftermath, type Draft, nothingYet, type Problem, type Texts } from './forms/aftermath.js';
import type { Field } from './forms/field.js';
import { competitionPath, HOME, type Query } from './paths.js';

/** What a page shows within the frame. */
export interface View {
  title: string;
  details?: Optional<string>[];
  /** The page of the main menu that it belongs under. */
  under?: string;
  /** Beside the title. */
  actions?: Child;
  /** Under the title. */
  tabs?: Child;
  /** Whether its form sends files. */
  takesFiles?: boolean;
  body: Child;
}

/** Who can reach the server just now, and at what address. */
export interface Reach {
  to: 'computer' | 'network' | 'internet';
  site: string;
}

export type Screen = (page: Page) => Promise<View>;

/** A page while it is being made: what was asked for, the two doors, and the tasks that it offers. */
export class Page {
  readonly repository: CourseRepository;
  readonly committee: Committee;
  readonly tasks = new Map<string, Task>();
  private serial = 0;

  constructor(
    readonly db: GolfDatabase,
    readonly url: URL,
    readonly params: Record<string, string>,
    readonly reach: Reach,
    readonly aftermath: Aftermath = nothingYet(),
  ) {
    this.repository = new CourseRepository(db);
    this.committee = new Committee(db);
  }

  /** Its own address. */
  get here(): string {
    return this.url.pathname + this.url.search;
  }

  query(name: string): string | undefined {
    return this.url.searchParams.get(name) || undefined;
  }

  /** A name that no other element of the page has. */
  newId(): string {
    return `e${++this.serial}`;
  }

  /** Offers a task. When the form comes back, the page is made again, and the task of that id is run. */
  task<Options, Outcome extends object = object>(spec: TaskSpec<Options, Outcome>): Task {
    const task = new Task(this, spec as unknown as TaskSpec);
    this.tasks.set(task.id, task);
    return task;
  }

  /** Where the competition of that whole name is. */
  pathTo(name: string | null | undefined, page = '', query: Query = {}): string {
    const tournament = name ? lookUpTournament(this.db, name) : undefined;
    return tournament ? competitionPath(tournament, page, query) : HOME;
  }
}

/** Some fields, and the operation that they are for. */
interface TaskSpec<Options = Record<string, unknown>, Outcome extends object = object> {
  /** The same whenever the page is made, for as long as it is about the same thing. */
  id: string;
  /** What it is about, where its fields' labels do not say: `Ann Albatross`. */
  about?: string;
  /** The id under which one button saves every task that was changed, as in a table. */
  group?: string;
  /** The id of a task, or of a group, whose buttons also save this one, if it was changed. */
  before?: string;
  fields?: Optional<Field<Extract<keyof Options, string>>>[];
  /** Its fields are one thing: all are sent, and anyone else's change to any of them is a clash. */
  whole?: boolean;
  /** The field beside which a refusal belongs, if it could be about several. */
  blame?: string | undefined;
  /** Gives the operation's outcome, or a list of them if it ran several. */
  run(options: Options): Promise<Outcome>;
  /** Where to go afterwards, if not back to the same page. */
  next?(outcome: Outcome, options: Options): string | undefined;
}

/** A task on a page, with whatever is typed into it. */
export class Task {
  readonly id: string;
  readonly group: string;
  readonly fields: Field[];
  /** Begins the ids of its elements. */
  readonly prefix: string;
  private readonly draft: Draft | undefined;

  constructor(
    readonly page: Page,
    readonly spec: TaskSpec,
  ) {
    this.id = spec.id;
    this.group = spec.group ?? spec.id;
    this.fields = present(spec.fields ?? []);
    this.prefix = page.newId();
    const draft = page.aftermath.drafts.get(spec.id);
    // A hidden field stands for what the page says, and the page is always new.
    const hidden = Object.fromEntries(
      this.fields.filter(({ kind }) => kind === 'hidden').map(({ name, stored = '' }) => [name, stored]),
    );
    this.draft = draft && {
      ...draft,
      typed: { ...draft.typed, ...hidden },
      was: { ...draft.was, ...hidden },
    };
  }

  field(name: string): Field | undefined {
    return this.fields.find((field) => field.name === name);
  }

  /** What its fields hold before anything is typed. */
  get fresh(): Texts {
    return Object.fromEntries(
      this.fields.map(({ name, stored, initial }) => [name, stored ?? initial ?? '']),
    );
  }

  /** What the user's changes are changes to. */
  get was(): Texts {
    return { ...this.fresh, ...this.draft?.was };
  }

  shown({ name, stored, initial }: Field): string {
    return this.draft?.typed[name] ?? stored ?? initial ?? '';
  }

  get problems(): Problem[] {
    return this.draft?.problems ?? [];
  }

  /** Whether it has something to show that a folded part would hide. */
  get isDrafted(): boolean {
    return this.draft !== undefined;
  }

  nameOf(field: string): string {
    return `${this.id}/${field}`;
  }
}
