import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { toPar } from '../../reports/notation.js';
import { shared } from './shared.js';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** Formatting is slow, and a site has few dates on many pages. */
function remembered(format: Intl.DateTimeFormat): (time: string) => string {
  const texts = new Map<string, string>();
  return (time) => {
    if (!texts.has(time)) texts.set(time, format.format(new Date(time)));
    return texts.get(time) as string;
  };
}

/** `12 April 2025`. */
export const dateText = remembered(DAY);

/** `12 Apr`. */
export const shortDateText = remembered(
  new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' }),
);

/** `12–13 April 2025`. */
export function datesText(dates: string[]): string {
  const [first = '', ...others] = dates;
  if (others.every((date) => date === first)) return dateText(first);
  const times = dates.map(Date.parse);
  return DAY.formatRange(Math.min(...times), Math.max(...times));
}

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** `12 Apr 2025, 16:05`, by the club's clock. */
export const momentText = remembered(MOMENT);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A hyphen is too short to be read as a minus from across a room. */
export const withMinus = (figure: string): string =>
  figure[0] !== '-' ? figure : figure === '-' ? '–' : figure.replace(/^-(?=\d)/, '−');

export const parClass = (score: number | null): string => (!score ? 'level' : score < 0 ? 'under' : 'over');

export function ToPar({ score }: { score: number | null }): JSX.Element {
  return <span class={parClass(score)}>{withMinus(toPar(score))}</span>;
}

export type Fact = [label: string, value: Child, aside?: string];

/** A row of headline figures. */
export function Facts({ facts }: { facts: (Fact | false)[] }): JSX.Element | null {
  const known = facts.filter((fact) => fact !== false);
  if (known.length === 0) return null;
  return (
    <dl class="facts">{known.map((fact) => (typeof fact[1] === 'object' ? factOf : plainFactOf)(fact))}</dl>
  );
}

const factOf = ([label, value, aside]: Fact): JSX.Element => (
  <div>
    <dt>{label}</dt>
    <dd>
      {value} {aside && <small>{aside}</small>}
    </dd>
  </div>
);

const plainFactOf = shared(factOf);

/** `Greens 10/18 56%`, or nothing where there was no chance. */
export function shareFact(label: string, part: number | null, whole: number | null): Fact | false {
  return part !== null && !!whole && [label, `${part}/${whole}`, `${Math.round((100 * part) / whole)}%`];
}
