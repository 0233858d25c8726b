import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { parseRoundNumber } from '../scoring/values.js';
import { unescapeText } from './cell-text.js';
import { PLAYOFF_CELLS, playoffIn, yesOrNo } from './cell-values.js';

// A contest's column: its heading, and what a player's cell says, as in `yes; won in round 2`.

export interface GivenMark {
  isIn?: boolean | undefined;
  /** `level` is one of `PLAYOFF`. */
  wins: readonly { level: number; round?: number | undefined }[];
}

/** This heading can mean nothing else, whatever the contest is called. */
export const contestHeading = (name: string): string => `Contest: ${name}`;

export const contestHeaded = (heading: string): string | undefined =>
  /^contest\s*:\s*(\S.*)$/is.exec(unescapeText(heading))?.[1];

/** Whether a cell puts its player in, if it says that and no more. */
export const tickIn = (text: string): boolean | undefined =>
  /^(in|out)$/i.test(text) ? /^in$/i.test(text) : yesOrNo(text);

export function markIn(text: string, mayHaveWon: boolean): GivenMark {
  const [first = '', ...others] = text.split(';').map((part) => part.trim());
  const isIn = tickIn(first);
  const wins = (isIn === undefined ? [first, ...others] : others).map((part) => {
    const [, result, round] = /^(won(?: division)?)(?: in round (\d+))?$/i.exec(part) ?? [];
    if (result === undefined || !mayHaveWon) {
      throw new Refusal(
        `${quote(text)} does not say whether the player is in the contest. Write yes or no, or leave the cell empty.`,
      );
    }
    return { level: playoffIn(result), round: round === undefined ? round : parseRoundNumber(round) };
  });
  return { isIn, wins };
}

export function markCell({ isIn, wins }: GivenMark): string | null {
  const won = wins.map(({ level, round }) => `${PLAYOFF_CELLS[level]}${round ? ` in round ${round}` : ''}`);
  return [...(isIn === undefined ? [] : [isIn ? 'yes' : 'no']), ...won].join('; ') || null;
}

/** A column that is a contest's if its tournament has one of that name. */
export interface ContestColumn {
  heading: string;
  name: string;
  /** Whether its heading says that it is a contest's. Only then may it give settings and winners. */
  isFirm: boolean;
  /** Its cell on a Par row. */
  settings?: { text: string; place: string };
  /** Why it cannot be read as a contest's. */
  doubt?: Refusal;
}

export interface MarkedCell extends GivenMark {
  column: ContestColumn;
  row: number;
}
