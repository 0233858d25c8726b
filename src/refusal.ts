/** Input or a request that was turned down. The message says what is wrong, where, and what to do. */
export class Refusal extends Error {
  override name = 'Refusal';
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
