import { type Column, note, type Optional, type Styled, type Table, type Text, table } from '../../report.js';
import { count } from '../../words.js';
import type { Leaderboard } from '../operations/read/leaderboard.js';
import { FORMATS } from '../scoring/contests/format.js';
import type { Line } from '../scoring/contests/positions.js';
import type { Standing } from '../scoring/contests/standing.js';
import { figureCell, handicapCell, PLAYER, POSITION, scoreCell, scoreHead } from './notation.js';

/** Standings, with as much of their board as it takes to show them. */
type Listing = Pick<
  Leaderboard,
  'rules' | 'play' | 'roundsShown' | 'holes' | 'hasPars' | 'complete' | 'cutScore' | 'players'
>;

/** F once the last round shown is finished. */
export function thruText(board: Listing, { status, thru }: Standing): string {
  return status === 'finished' || thru === board.holes ? 'F' : String(thru || '-');
}

/** Until the pars are known, stroke play is ranked by strokes. */
export const isByStrokes = ({ rules, hasPars }: Listing): boolean =>
  !hasPars && !FORMATS[rules.format].points;

const rankedCell = (board: Listing, score: number | null): Styled =>
  isByStrokes(board) ? figureCell(score) : scoreCell(board.rules, score);

/** The figure ranked on. */
export function scoreColumn(board: Listing): Column<Standing> {
  const head = { ...scoreHead(board.rules), ...(isByStrokes(board) && { heading: 'Score' }) };
  return { ...head, value: ({ score }) => rankedCell(board, score) };
}

/** What a star means, if any of these lines has one. */
export function starNote(lines: readonly Standing[]): Text | false {
  const hasStar = lines.some(({ partRounds }) => partRounds.length > 0);
  return hasStar && note('* Not a whole score: it leaves out holes picked up or not played.');
}

export function parsNote(board: Listing): Text | false {
  return (
    isByStrokes(board) &&
    note('The pars are not known, so scores are strokes and only finished cards are ranked.')
  );
}

/** Strokes over these rounds, with a star where they leave out a hole. */
function strokesColumn(
  { players }: Listing,
  heading: string,
  rounds: readonly number[],
  strokesOf: (line: Standing) => number | null | undefined,
): Column<Standing> {
  const mark = (line: Standing): '*' | false =>
    line.partRounds.some((round) => rounds.includes(round)) && '*';
  return {
    key: 'strokes',
    heading,
    value: (line) => figureCell(strokesOf(line)),
    ...(players.some(mark) && { mark }),
  };
}

/** Each round's strokes, or its points where those are what is added up. None for a single round. */
export function roundColumns(board: Listing): Column<Standing>[] {
  const { rules, roundsShown } = board;
  return (roundsShown.length > 1 ? roundsShown : []).map((round, at) => ({
    ...(FORMATS[rules.format].points
      ? { heading: `R${round}`, value: (line: Standing) => scoreCell(rules, line.roundScores[at] ?? null) }
      : strokesColumn(board, `R${round}`, [round], (line) => line.rounds[at])),
    key: `round ${round}`,
    spare: 'phone',
  }));
}

function totalColumns(board: Listing): Optional<Column<Standing>>[] {
  const { rules, roundsShown } = board;
  const { handicapped, points, quota } = FORMATS[rules.format];
  const gross = strokesColumn(board, handicapped ? 'Gross' : 'Total', roundsShown, ({ strokes }) => strokes);
  if (isByStrokes(board)) return [handicapped && gross];
  if (!handicapped || points)
    return [quota && { heading: 'Points', value: (line) => figureCell(line.points) }, gross];
  return [{ ...gross, spare: 'phone' }, strokesColumn(board, 'Net', roundsShown, ({ net }) => net)];
}

/** A side's players, unless they are its name. */
export const partnersText = ({ name, players }: Line): string | false =>
  players !== undefined && players.join(' & ') !== name && players.join(' & ');

export const hasSeveralTees = ({ players }: Listing): boolean =>
  players.some(({ tee }) => tee !== players[0]?.tee);

export function standingsTable(board: Listing): Table<Standing> {
  const { rules, roundsShown, players } = board;
  const firstCut = players.find(({ status }) => status === 'cut');
  return table(
    players,
    [
      POSITION,
      {
        ...PLAYER,
        heading: board.play === 'individual' ? 'Player' : 'Side',
        value: ({ name, amateur }) => (amateur ? `${name} (a)` : name),
      },
      players.some(partnersText) && {
        key: 'players',
        heading: 'Players',
        kind: 'text',
        spare: 'phone',
        value: (line) => partnersText(line) || null,
      },
      hasSeveralTees(board) && { heading: 'Tee', kind: 'text', spare: 'terminal', value: ({ tee }) => tee },
      FORMATS[rules.format].handicapped &&
        board.play !== 'four-ball' && {
          heading: 'Hcp',
          spare: 'phone',
          value: ({ handicap }) => handicapCell(handicap),
        },
      scoreColumn(board),
      { key: 'thru', heading: 'Thru', value: (line) => thruText(board, line) },
      roundsShown.length > 1 &&
        !board.complete && { key: 'today', heading: 'Today', value: ({ today }) => rankedCell(board, today) },
      ...roundColumns(board),
      ...totalColumns(board),
      players.some(({ decidedBy }) => decidedBy) && {
        key: 'tie',
        heading: 'Tie',
        kind: 'text',
        value: ({ decidedBy }) => decidedBy,
      },
    ],
    { lineAbove: (line) => (line === firstCut ? cutText(board) : undefined) },
  );
}

/** `Cut at +2: the top 50 and ties after round 2`. */
function cutText(board: Listing): string {
  const { rules, cutScore } = board;
  if (rules.cut === null || cutScore === null) return 'Missed the cut';
  const score = FORMATS[rules.format].takesPoints
    ? count(cutScore, 'point')
    : rankedCell(board, cutScore).text;
  return `Cut at ${score}: the top ${rules.cut} and ties after round ${rules.cutAfter}`;
}
