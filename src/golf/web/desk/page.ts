import type { Child } from 'hono/jsx';
import type { Optional } from '../../../report.js';
import { Committee } from '../../operations/committee.js';
import type { GolfDatabase } from '../../operations/database.js';
import { findTournament } from '../../operations/read/directory.js';
import { CourseRepository } from '../../operations/repository.js';
import { type Aftermath, nothingYet } from './forms/aftermath.js';
import { Task, type TaskSpec } from './forms/task.js';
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
    const tournament = name ? findTournament(this.db, name) : undefined;
    return tournament ? competitionPath(tournament, page, query) : HOME;
  }
}
