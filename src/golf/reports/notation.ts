import type { Cell } from '../../terminal/table.js';
import type { Paint, Style } from '../../terminal/text.js';
import { printable, wrap } from '../../terminal/text.js';
import { FORMATS } from '../scoring/format.js';
import type { Status } from '../scoring/status.js';
import type { Rules } from '../scoring/tournament.js';
import type { Heading } from '../store/query/competition.js';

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
  return !score ? undefined : score < 0 ? 'red' : 'blue';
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

/** `round 2`, `rounds 1 to 4`, or nothing for a first round alone. */
export function roundsText({ roundsShown }: Heading): string {
  if (roundsShown.length > 1) return `rounds ${roundsShown[0]} to ${roundsShown.at(-1)}`;
  return roundsShown[0] === 1 ? '' : `round ${roundsShown[0]}`;
}

/** A report's title, a line of details, and a blank. */
export function title(paint: Paint, name: string, ...details: (string | null)[]): string[] {
  const shown = details.filter(Boolean).join(' · ');
  return [
    paint('bold', printable(name)),
    ...(shown ? prose(shown).map((line) => paint('dim', line)) : []),
    '',
  ];
}

export function headingLines(
  paint: Paint,
  heading: Heading & { division?: string | null },
  ...details: string[]
): string[] {
  const { tournament, course, date, division } = heading;
  return title(
    paint,
    tournament,
    course,
    date,
    roundsText(heading),
    ...details,
    division ? `division ${division}` : '',
  );
}

/** A sentence that may hold users' text, in 80 columns. */
export function prose(text: string): string[] {
  return wrap(printable(text));
}
