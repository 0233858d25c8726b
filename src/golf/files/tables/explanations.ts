import { type Advice, blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { type Cells, columnLettered, columnLetters } from '../sheet.js';
import { headingNamed, holeNamed, meaningOf, roundHeaded, seatHeaded } from './headings.js';
import type { Meaning } from './meanings.js';
import { headingKey } from './name-headings.js';

export const IGNORE = 'ignore';

interface Explanation {
  heading: string;
  meaning: string;
  isUsed: boolean;
}

const RUN = /^([a-z]{1,3}) ?[-–:] ?([a-z]{1,3})$/i;
const SUMS: readonly (Meaning | undefined)[] = ['out', 'in', 'total'];

const keyOf = (heading: string): string => headingKey(heading) || heading;

const isRun = ({ heading, meaning }: Omit<Explanation, 'isUsed'>): boolean =>
  RUN.test(heading) && (meaning === IGNORE || meaningOf(meaning) === 'holes');

/** What the user says that columns hold, each as `HEADING=MEANING`. */
export class Explanations {
  private readonly given = new Map<string, Explanation>();

  constructor(texts: readonly string[] = []) {
    for (const text of texts) {
      const [, heading = '', meaning = ''] = /^(.+)=([^=]+)$/s.exec(text)?.map((part) => part.trim()) ?? [];
      if (heading === '') {
        throw new Refusal(`${quote(text)} does not explain a column. Write it like "Ergebnis=total".`);
      }
      const isIgnored = headingKey(meaning) === IGNORE;
      if (
        !isIgnored &&
        !(headingNamed(meaning) ?? holeNamed(meaning) ?? roundHeaded(meaning) ?? seatHeaded(meaning))
      ) {
        throw new Refusal(
          `${quote(meaning)} is not a heading that is known. Give one such as name, total, handicap, date, ` +
            `a hole's number or R1, or else ${IGNORE}.`,
        );
      }
      this.given.set(keyOf(heading), { heading, meaning: isIgnored ? IGNORE : meaning, isUsed: false });
    }
  }

  /** A row with the meanings in place of the headings that they explain. */
  readonly applyTo = (cells: Cells): Cells =>
    this.given.size === 0 ? cells : cells.map((text) => this.given.get(keyOf(text))?.meaning ?? text);

  /** The meanings given to a header's columns. What is no heading of the header may be a column's letter. */
  meaningsIn(header: Cells, width: number): Map<number, string> {
    const keys = header.map(keyOf);
    const meanings = new Map<number, string>();
    const runs: Explanation[] = [];
    for (const [key, each] of this.given) {
      const headed = keys.flatMap((own, column) => (own === key ? column : []));
      const lettered = /^[a-z]{1,3}$/i.test(each.heading) ? [columnLettered(each.heading.toUpperCase())] : [];
      if (headed.length === 0 && isRun(each)) runs.push(each);
      for (const column of headed.length > 0 ? headed : lettered.filter((at) => at < width)) {
        meanings.set(column, each.meaning);
        each.isUsed = true;
      }
    }
    addRuns(meanings, runs, header, width);
    return meanings;
  }

  /** Whether what is said of the columns is said by their letters alone, as it must be where there is no header. */
  get areLettered(): boolean {
    const all = [...this.given.values()];
    return all.length > 0 && all.every((each) => isRun(each) || /^[a-z]{1,2}$/i.test(each.heading));
  }

  unused(): string[] {
    return [...this.given.values()].filter(({ isUsed }) => !isUsed).map(({ heading }) => heading);
  }
}

/** Numbers the holes of runs such as `E-V` from the left, leaving out any Out, In or Total among them. */
function addRuns(
  meanings: Map<number, string>,
  runs: readonly Explanation[],
  header: Cells,
  width: number,
): void {
  const holes = new Set<number>();
  for (const run of runs) {
    const [first = 0, last = 0] = (RUN.exec(run.heading.toUpperCase()) ?? []).slice(1).map(columnLettered);
    if (first > last || last >= width) continue;
    run.isUsed = true;
    for (let at = first; at <= last; at++) {
      if (meanings.has(at)) continue;
      if (run.meaning === IGNORE) meanings.set(at, IGNORE);
      else if (!SUMS.includes(meaningOf(header[at] ?? ''))) holes.add(at);
    }
  }
  if (![0, 9, 18].includes(holes.size)) {
    throw new Refusal(
      `${count(holes.size, 'column')} cannot be the holes, since a card has 9 or 18. ` +
        'To leave out a sum between the nines, name each nine, like "B-J=holes" and "L-T=holes".',
    );
  }
  // Beside a nine that is headed already, they are the other one.
  const headed = header.findIndex((text, at) => !holes.has(at) && !meanings.has(at) && holeNamed(text) === 1);
  const before = holes.size === 9 && headed >= 0 && headed < Math.min(...holes) ? 9 : 0;
  for (const [index, at] of [...holes].sort((a, b) => a - b).entries())
    meanings.set(at, String(before + index + 1));
}

/** Advises saying what a column holds. */
export function explaining(column: { heading: string; at: number } | undefined, meaning: string): Advice {
  const which = column && quote(column.heading || columnLetters(column.at));
  const to =
    meaning === IGNORE
      ? `leave ${which ?? 'a column'} out`
      : which
        ? `read ${which} as ${meaning}`
        : `say which column holds the ${meaning}`;
  const named = column && `${column.heading || columnLetters(column.at)}=${meaning}`;
  return retry(to, { column: named ?? blank(`HEADING=${meaning}`) });
}

/** Advises saying what a column holds, where nothing suggests what that is. */
export function asking({ heading, at }: { heading: string; at: number }): Advice {
  const name = heading || columnLetters(at);
  return retry(`say what ${quote(name)} holds`, { column: blank(`${name}=MEANING`) });
}

/** Advises saying what the columns from the first of these to the last hold. */
export function explainingRun(columns: readonly { at: number }[], meaning: 'holes' | typeof IGNORE): Advice {
  const run = [columns[0], columns.at(-1)].map((column) => columnLetters(column?.at ?? 0)).join('-');
  return retry(meaning === IGNORE ? `leave columns ${run} out` : `read columns ${run} as holes`, {
    column: `${run}=${meaning}`,
  });
}
