/** How many there are of something, and the first few in words. */
export class Tally {
  count = 0;
  readonly examples: string[] = [];

  constructor(private readonly limit = 10) {}

  add(describe: () => string): void {
    if (++this.count <= this.limit) this.examples.push(describe());
  }
}

/** Each example on a line of its own, and then how many more there are. */
export function indented({ count, examples }: Pick<Tally, 'count' | 'examples'>): string {
  const more = count > examples.length ? [`and ${count - examples.length} more`] : [];
  return [...examples, ...more].map((line) => `\n  ${line}`).join('');
}
