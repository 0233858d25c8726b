import type { Advice } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { count } from '../../words.js';

const MAX_LISTED = 20;
/** Reading stops here, since a huge file that is wrong on every row would take long to no purpose. */
const MAX_FOUND = 2000;

/** A file's faults, gathered so that they can be mended in one go. */
export class Faults {
  /** A fault that runs down a column is listed once, so that it does not crowd out the others. */
  private readonly listed = new Map<string, { message: string; repeats: number }>();
  private readonly advice = new Map<string, Advice>();
  private found = 0;

  add(place: string, problem: string, column: string, advice: readonly Advice[] = []): void {
    for (const each of advice) this.advice.set(each.to, each);
    const key = `${column}\n${problem}`;
    const earlier = this.listed.get(key);
    if (++this.found > MAX_FOUND || (!earlier && this.listed.size === MAX_LISTED)) {
      this.refuse('There are more faults after these.');
    }
    if (earlier) earlier.repeats++;
    else this.listed.set(key, { message: `${place}: ${problem}`, repeats: 0 });
  }

  refuseAny(): void {
    if (this.found > 0) this.refuse();
  }

  private refuse(...more: string[]): never {
    const messages = Array.from(this.listed.values(), ({ message, repeats }) =>
      repeats > 0 ? `${message} The same goes for ${count(repeats, 'more row')}.` : message,
    );
    throw new Refusal([...messages, ...more].join('\n'), { advice: [...this.advice.values()] });
  }
}
