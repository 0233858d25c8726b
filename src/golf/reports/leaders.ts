import { map, type Report } from '../../terminal/report.js';
import { type Cell, type Column, streamTable } from '../../terminal/table.js';
import type { Paint } from '../../terminal/text.js';
import { count, list } from '../../words.js';
import type { Leaderboard } from '../operations/read/leaderboard.js';
import { FORMATS } from '../scoring/format.js';
import type { Standing } from '../scoring/ranking.js';
import { marked, SAMPLE_ROWS, spacing } from './layout.js';
import {
  formatText,
  handicapText,
  headingLines,
  positionText,
  prose,
  scoreCell,
  toPar,
  unbroken,
} from './notation.js';
import { closeCommand, stillOutLines } from './still-out.js';

const MARK_NOTE = '* Not a whole score: it leaves out holes picked up or not played.';

type StandingColumn = Column & { cell: (standing: Standing) => Cell };

/** F once the last round shown is finished. */
export function thruText(board: Leaderboard, { status, thru }: Standing): string {
  return status === 'finished' || thru === board.holes ? 'F' : String(thru || '-');
}

function hasMarks(board: Leaderboard): boolean {
  return board.players.some((standing) => standing.partRounds.length > 0);
}

/** A column of strokes over these rounds, with a star where they leave out a hole. */
function strokesColumn(
  board: Leaderboard,
  heading: string,
  rounds: readonly number[],
  strokesOf: (standing: Standing) => number | null | undefined,
): StandingColumn {
  const isPart = (standing: Standing): boolean => standing.partRounds.some((round) => rounds.includes(round));
  if (!board.players.some(isPart)) return { heading, cell: (standing) => strokesOf(standing) ?? '-' };
  return {
    heading: marked(heading, false),
    cell: (standing) => marked(strokesOf(standing) ?? '-', isPart(standing) && '*'),
  };
}

function columnsOf(board: Leaderboard): StandingColumn[] {
  const { rules, roundsShown, players } = board;
  const { handicapped, points } = FORMATS[rules.format];
  const hasRounds = roundsShown.length > 1;
  const hasDecisions = players.some(({ decidedBy }) => decidedBy);
  const columns: (StandingColumn | false)[] = [
    { heading: 'Pos', cell: positionText },
    { heading: 'Player', left: true, cell: ({ name, amateur }) => (amateur ? `${name} (a)` : name) },
    handicapped && { heading: 'Hcp', cell: ({ handicap }) => handicapText(handicap) },
    { heading: points ? 'Points' : 'To par', cell: ({ score }) => scoreCell(rules, score) },
    { heading: 'Thru', cell: (standing) => thruText(board, standing) },
    hasRounds && !board.complete && { heading: 'Today', cell: ({ today }) => scoreCell(rules, today) },
    ...roundsShown.map(
      (round, at) => hasRounds && strokesColumn(board, `R${round}`, [round], ({ rounds }) => rounds[at]),
    ),
    strokesColumn(board, handicapped ? 'Gross' : 'Total', roundsShown, ({ strokes }) => strokes),
    handicapped && !points && strokesColumn(board, 'Net', roundsShown, ({ net }) => net),
    hasDecisions && { heading: 'Tie', left: true, cell: ({ decidedBy }) => decidedBy },
  ];
  return columns.filter((column) => column !== false);
}

/** `Cut at +2: the top 50 and ties after round 2`. */
export function cutText({ rules, cutScore }: Leaderboard): string {
  if (rules.cut === null || cutScore === null) return 'Missed the cut';
  const score = FORMATS[rules.format].points ? count(cutScore, 'point') : toPar(cutScore);
  return `Cut at ${score}: the top ${rules.cut} and ties after round ${rules.cutAfter}`;
}

/** Who won, or why nobody has yet. */
export function outcomeLines(board: Leaderboard): string[] {
  const { tournament, roundsShown, roundsToCome, stillOut } = board;
  if (stillOut.length > 0) return stillOutLines(tournament, roundsShown.at(-1) ?? 1, stillOut);
  const [next, another] = roundsToCome;
  if (next !== undefined) {
    const advice = another
      ? `Rounds ${list(roundsToCome)} have no scores yet. If none will come, close each:`
      : `Round ${next} has no scores yet. If none will come, close it:`;
    return [...prose(advice), closeCommand(tournament, next)];
  }
  const winner = winnerText(winnersOf(board).map(unbroken));
  return winner ? prose(winner) : [];
}

/** Nobody is called the winner until the board is final. */
export function winnersOf({ final, players }: Leaderboard): string[] {
  return final ? players.filter(({ position }) => position === 1).map(({ name }) => name) : [];
}

export function winnerText(winners: readonly string[], mostNamed?: number): string | undefined {
  return winners.length > 1
    ? `Tied first: ${list(winners, mostNamed)}`
    : winners[0] && `Winner: ${winners[0]}`;
}

function* tableLines(board: Leaderboard, paint: Paint): Generator<string> {
  const { players } = board;
  const columns = columnsOf(board);
  const rowOf = (standing: Standing): Cell[] => columns.map(({ cell }) => cell(standing));
  const options = spacing(columns, players.slice(0, SAMPLE_ROWS).map(rowOf));
  const firstCut = players.findIndex(({ status }) => status === 'cut');
  // The heading is row -1.
  let row = -1;
  for (const line of streamTable(columns, map(players, rowOf), paint, options)) {
    if (firstCut >= 0 && row++ === firstCut) yield paint('dim', `──── ${cutText(board)} ────`);
    yield line;
  }
}

const FIRST_FIELDS = ['position', 'tied', 'name', 'status', 'score', 'strokes', 'toPar', 'thru'] as const;
const LAST_FIELDS = ['handicap', 'net', 'points', 'decidedBy', 'division', 'team', 'amateur'] as const;

export const leadersReport: Report<Leaderboard> = {
  *text(board, paint) {
    const { players, rules, unlisted } = board;
    yield* headingLines(paint, board, formatText(rules), rules.ties === 'countback' ? 'countback' : '');
    if (players.length > 0) yield* tableLines(board, paint);
    else yield 'Nobody to list.';
    if (hasMarks(board)) yield paint('dim', MARK_NOTE);
    if (unlisted > 0) yield paint('dim', `${count(unlisted, 'more player')}: add --all to list everyone.`);
    const outcome = outcomeLines(board);
    if (outcome.length > 0) yield* ['', ...outcome];
  },

  *csv({ players, roundsShown }) {
    yield [...FIRST_FIELDS, ...roundsShown.map((number) => `round${number}`), ...LAST_FIELDS];
    for (const standing of players) {
      const first = FIRST_FIELDS.map((field) => standing[field]);
      yield [...first, ...standing.rounds, ...LAST_FIELDS.map((field) => standing[field])];
    }
  },
};
