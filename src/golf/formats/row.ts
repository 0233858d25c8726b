import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { columnLetters } from './header.js';

const MAX_FAULTS = 20;
const ERROR_VALUE = /^#([A-Z/0]+[!?]|N\/A)$/;

/** A file's faults, gathered so that they can be mended in one go. */
export class Faults {
  private readonly messages: string[] = [];

  add(place: string, problem: string): void {
    if (this.messages.length === MAX_FAULTS) {
      throw new Refusal([...this.messages, `There are more faults after these ${MAX_FAULTS}.`].join('\n'));
    }
    this.messages.push(`${place}: ${problem}`);
  }

  /** Runs a step, and returns `undefined` if it is refused. */
  catching<Value>(place: () => string, step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.add(place(), error.message);
      return undefined;
    }
  }

  refuseAny(): void {
    if (this.messages.length > 0) throw new Refusal(this.messages.join('\n'));
  }
}

/** A row of a sheet, which reports a cell that cannot be read by its place. */
export class Row {
  constructor(
    readonly cells: readonly string[],
    private readonly sheet: string,
    readonly number: number,
    private readonly headings: readonly string[],
    private readonly faults: Faults,
  ) {}

  text(column: number | undefined): string {
    return column === undefined ? '' : (this.cells[column] ?? '');
  }

  place(column?: number): string {
    const row = `${this.sheet}, row ${this.number}`;
    if (column === undefined) return row;
    const heading = this.headings[column] ?? '';
    const about = /^\d+$/.test(heading) ? `hole ${heading}` : heading.replace(/\s+/g, ' ').slice(0, 30);
    return `${row}, column ${columnLetters(column)}${about && ` (${about})`}`;
  }

  fault(column: number | undefined, problem: string): void {
    this.faults.add(this.place(column), problem);
  }

  /** What `parse` makes of a cell, or `undefined` if the cell is empty, a dash or at fault. */
  read<Value>(column: number | undefined, parse: (text: string) => Value): Value | undefined {
    const text = this.text(column);
    if (isEmpty(text)) return undefined;
    return this.faults.catching(
      () => this.place(column),
      () => {
        if (ERROR_VALUE.test(text))
          throw new Refusal(`${quote(text)} is a formula's error. Type the value instead.`);
        return parse(text);
      },
    );
  }
}

export function isEmpty(text: string): boolean {
  return /^[-–—−]*$/.test(text);
}
