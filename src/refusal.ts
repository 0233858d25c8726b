import type { Advice } from './advice.js';

/** Input or a request that was turned down. The message says what is wrong, where, and what to do. */
export class Refusal extends Error {
  override name = 'Refusal';
  /** The operations and options that would mend it. */
  readonly advice: readonly Advice[];

  constructor(message?: string, options: ErrorOptions & { advice?: readonly Advice[] } = {}) {
    super(message, options);
    this.advice = options.advice ?? [];
  }
}

/** Names the place in a refusal that does not know it. */
export function placed<Value>(place: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(`${place}: ${error.message}`, { advice: error.advice })
      : error;
  }
}

/** Nothing has the name that was asked for. */
export class NotFound extends Refusal {
  override name = 'NotFound';
}

/** What is stored is not what a change was based on. */
export class Conflict extends Refusal {
  override name = 'Conflict';
}

/** A refusal that points at a line of a text file. */
export class MalformedFile extends Refusal {
  override name = 'MalformedFile';

  constructor(
    readonly file: string,
    readonly line: number,
    problem: string,
  ) {
    super(`${file}:${line}: ${problem}`);
  }
}

/** Nothing can be worked out while a figure is still to be asked for, such as the rating that an index needs. */
export function unlessLacking<Value>(workOut: () => Value): Value | undefined {
  try {
    return workOut();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
