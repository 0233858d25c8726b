import type { Column, Optional, Report, Styled } from '../../report.js';
import type { Style } from '../../terminal/text.js';
import { list } from '../../words.js';
import type { Heading } from '../operations/read/competition.js';
import { toParText } from '../scoring/cards/card.js';
import type { Status } from '../scoring/cards/status.js';
import { FORMATS } from '../scoring/contests/format.js';
import type { Rules } from '../scoring/rules.js';

// Golf's figures as leaderboards write them.

export const toPar = (score: number | null): string => (score === null ? '-' : toParText(score));

/** Points as they are, and strokes to par. */
export function scoreText(rules: Pick<Rules, 'format'>, score: number | null): string {
  const { points, wording } = FORMATS[rules.format];
  return score === null ? '-' : (wording?.text ?? (points ? String : toPar))(score);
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
  absent: 'ABS',
};

interface Placing {
  position: number | null;
  tied: boolean;
  status?: Status;
}

/** 1, T3, or why there is no position. */
export function positionText(line: Placing): string {
  if (line.position !== null) return `${line.tied ? 'T' : ''}${line.position}`;
  return (line.status && STATUS_MARKS[line.status]) ?? '-';
}

/** Under par is red, as on a tour's boards. */
export function parStyle(score: number | null): Style | undefined {
  if (!score) return undefined;
  return score < 0 ? 'red' : 'blue';
}

export const toParCell = (figure: number | null): Styled => ({
  text: toPar(figure),
  style: parStyle(figure),
  figure,
});
export const decimalCell = (figure: number | null): Styled => ({ text: decimal(figure), figure });
export const signedCell = (figure: number | null): Styled => ({ text: signed(figure), figure });
export const figureCell = (figure: number | null = null): Styled => ({ text: figure ?? '-', figure });

export const handicapCell = (figure: number | null): Styled => ({ text: handicapText(figure), figure });
export const moneyCell = (figure: number): Styled => ({ text: money(figure), figure });

export function scoreCell(rules: Rules, score: number | null): Styled {
  const { points, wording } = FORMATS[rules.format];
  if (wording) return { text: scoreText(rules, score), figure: score };
  return points ? figureCell(score) : toParCell(score);
}

export const scoreHead = (rules: Rules): Pick<Column<never>, 'key' | 'heading' | 'kind'> =>
  FORMATS[rules.format].points
    ? { key: 'points', heading: FORMATS[rules.format].wording?.heading ?? 'Points', kind: 'score' }
    : { heading: 'To par', kind: 'score' };

export const POSITION: Column<Placing> = {
  heading: 'Pos',
  kind: 'position',
  value: (line) => (line.position === null || line.tied ? positionText(line) : line.position),
};

export const PLAYER: Column<{ name: string }> = {
  heading: 'Player',
  kind: 'name',
  value: ({ name }) => name,
  link: ({ name }) => name,
};

/** `net at 95%`, `gross, maximum double par`. A board knows which allowances its handicaps took. */
export function formatText(
  { format, allowance, maxScore }: Rules,
  taken: readonly number[] = [allowance],
): string {
  const { title, handicapped, points } = FORMATS[format];
  const isWhole = !handicapped || taken.every((percent) => percent === 100);
  const text = isWhole ? title : `${title} at ${list(taken.map((percent) => `${percent}%`))}`;
  return maxScore === null || points ? text : `${text}, maximum ${maxScore.replaceAll('-', ' ')}`;
}

/** Skins go by strokes, whatever the format. */
export const skinsText = (rules: Rules, taken: readonly number[]): string =>
  `skins, ${FORMATS[rules.format].handicapped ? formatText({ ...rules, format: 'net' }, taken) : 'gross'}`;

/** `round 2`, `rounds 1 to 4`, `rounds 1 and 3`, or nothing for a tournament of one round. */
function roundsText({ roundsShown, lastRound }: Heading): string {
  const [first = 1] = roundsShown;
  const last = roundsShown.at(-1) ?? first;
  if (first === last) return lastRound === 1 ? '' : `round ${first}`;
  const isRun = roundsShown.length > 2 && roundsShown.length === last - first + 1;
  return `rounds ${isRun ? `${first} to ${last}` : list(roundsShown, 10)}`;
}

/** The title of a report on a tournament, and the details under it. */
export function titleOf(
  heading: Heading & { division?: string | null },
  ...details: Optional<string>[]
): Pick<Report, 'title' | 'details'> {
  const { tournament, course, date, division } = heading;
  return {
    title: tournament,
    details: [course, date, roundsText(heading), ...details, division && `division ${division}`],
  };
}

/** `Division A`, but `Ladies' Division` as it is. */
export const divisionText = (name: string): string =>
  /\bdivision\b/i.test(name) ? name : `Division ${name}`;

export const money = (amount: number): string => amount.toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');

export const PRIZE: Column<{ prize?: number | null }> = {
  heading: 'Prize',
  value: ({ prize }) => (prize ? moneyCell(prize) : null),
};
