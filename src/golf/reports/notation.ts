import type { Cell } from '../../terminal/table.js';
import { type Paint, printable, type Style, wrap } from '../../terminal/text.js';
import { list } from '../../words.js';
import type { Heading } from '../operations/read/competition.js';
import { FORMATS } from '../scoring/format.js';
import type { Status } from '../scoring/status.js';
import type { Rules } from '../scoring/tournament.js';

// Golf's figures as leaderboards write them.

/** -2, E, +3. */
export function toPar(score: number | null): string {
  if (score === null) return '-';
  return score === 0 ? 'E' : score > 0 ? `+${score}` : String(score);
}

/** Points as they are, and strokes to par. */
export function scoreText(rules: Pick<Rules, 'format'>, score: number | null): string {
  return FORMATS[rules.format].points ? String(score ?? '-') : toPar(score);
}

/** A plus handicap is stored as a negative number. */
export function handicapText(handicap: number | null): string {
  return handicap !== null && handicap < 0 ? `+${-handicap}` : String(handicap ?? '');
}

export function decimal(value: number | null): string {
  return value === null ? 'n/a' : value.toFixed(2).replace(/^-0\.00$/, '0.00');
}

export function signed(value: number | null): string {
  return decimal(value).replace(/^\d/, '+$&');
}

/** `10/18 (55.56%)`. */
export function outOf(part: number | null, whole: number | null): string {
  return whole ? `${part}/${whole} (${decimal((100 * (part ?? 0)) / whole)}%)` : 'n/a';
}

const STATUS_MARKS: Partial<Record<Status, string>> = {
  cut: 'CUT',
  withdrawn: 'WD',
  disqualified: 'DQ',
  incomplete: 'NR',
};

/** 1, T3, or why there is no position. */
export function positionText(line: { position: number | null; tied: boolean; status?: Status }): string {
  if (line.position !== null) return `${line.tied ? 'T' : ''}${line.position}`;
  return (line.status && STATUS_MARKS[line.status]) ?? '-';
}

/** Under par is red, as on a tour's boards. */
export function parStyle(score: number | null): Style | undefined {
  if (!score) return undefined;
  return score < 0 ? 'red' : 'blue';
}

export function toParCell(score: number | null): Cell {
  return { text: toPar(score), style: parStyle(score) };
}

export function scoreCell(rules: Rules, score: number | null): Cell {
  return FORMATS[rules.format].points ? scoreText(rules, score) : toParCell(score);
}

/** `net at 95%`. */
export function formatText({ format, allowance }: Rules): string {
  const { title, handicapped } = FORMATS[format];
  return handicapped && allowance !== 100 ? `${title} at ${allowance}%` : title;
}

/** `round 2`, `rounds 1 to 4`, `rounds 1 and 3`, or nothing for a tournament of one round. */
function roundsText({ roundsShown, lastRound }: Heading): string {
  const [first = 1] = roundsShown;
  const last = roundsShown.at(-1) ?? first;
  if (first === last) return lastRound === 1 ? '' : `round ${first}`;
  const isRun = roundsShown.length > 2 && roundsShown.length === last - first + 1;
  return `rounds ${isRun ? `${first} to ${last}` : list(roundsShown, 10)}`;
}

/** A report's title, a line of details, and a blank. */
export function title(paint: Paint, name: string, ...details: (string | null)[]): string[] {
  return [paint('bold', printable(name)), ...dotted(details).map((line) => paint('dim', line)), ''];
}

export function headingLines(
  paint: Paint,
  heading: Heading & { division?: string | null },
  ...details: string[]
): string[] {
  const { tournament, course, date, division } = heading;
  const inDivision = division ? `division ${division}` : '';
  return title(paint, tournament, course, date, roundsText(heading), ...details, inDivision);
}

const NO_BREAK = '\u00a0';

/** Keeps a name or a short phrase on one line of `prose`. */
export function unbroken(text: string): string {
  return text.length > 40 ? text : text.replaceAll(' ', NO_BREAK);
}

/** A sentence that may hold users' text, in 80 columns. */
export function prose(text: string): string[] {
  return wrap(printable(text)).map((line) => line.replaceAll(NO_BREAK, ' '));
}

/** `Ann 3 · Bo 2`, in as many lines as it takes. Empty items are left out. */
export function dotted(items: readonly (string | null | false)[]): string[] {
  const shown = items.flatMap((item) => (item ? unbroken(item) : []));
  if (shown.length === 0) return [];
  return prose(shown.join(`${NO_BREAK}· `)).map((line) => line.replace(/ ·$/, ''));
}
