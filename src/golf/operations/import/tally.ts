const EXAMPLES = 10;

/** How many there are of something, and the first few in words. */
export class Tally {
  count = 0;
  readonly examples: string[] = [];

  add(describe: () => string): void {
    if (++this.count <= EXAMPLES) this.examples.push(describe());
  }
}
