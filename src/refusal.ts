/** Input or a request that was turned down. The message says what is wrong, where, and what to do. */
export class Refusal extends Error {
  override name = 'Refusal';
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
