import { type CsvValue, csvRows, map, type Report } from '../../terminal/report.js';
import { type Cell, type Column, streamTable } from '../../terminal/table.js';
import { list } from '../../words.js';
import { FORMATS } from '../scoring/format.js';
import { roundCommand } from '../scoring/handicap.js';
import type { Standing } from '../scoring/ranking.js';
import type { Leaderboard } from '../store/query/leaderboard.js';
import { STILL_OUT_NAMED } from '../store/query/shortlist.js';
import {
  formatText,
  handicapText,
  headingLines,
  positionText,
  prose,
  scoreCell,
  scoreText,
} from './notation.js';

type StandingColumn = Column & { cell: (standing: Standing) => Cell };

/** F once the last round shown is finished. */
export function thruText(board: Leaderboard, { status, thru }: Standing): string {
  return status === 'finished' || thru === board.holes ? 'F' : String(thru || '-');
}

function columnsOf(board: Leaderboard): StandingColumn[] {
  const { rules, roundsShown } = board;
  const { handicapped, points } = FORMATS[rules.format];
  const hasRounds = roundsShown.length > 1;
  const columns: (StandingColumn | false)[] = [
    { heading: 'Pos', cell: positionText },
    { heading: 'Player', left: true, cell: ({ name, amateur }) => (amateur ? `${name} (a)` : name) },
    handicapped && { heading: 'Hcp', cell: ({ handicap }) => handicapText(handicap) },
    { heading: points ? 'Points' : 'To par', cell: ({ score }) => scoreCell(rules, score) },
    { heading: 'Thru', cell: (standing) => thruText(board, standing) },
    hasRounds && !board.complete && { heading: 'Today', cell: ({ today }) => scoreCell(rules, today) },
    ...(hasRounds ? roundsShown : []).map(
      (number, at): StandingColumn => ({ heading: `R${number}`, cell: ({ rounds }) => rounds[at] ?? '-' }),
    ),
    { heading: handicapped ? 'Gross' : 'Total', cell: ({ strokes }) => strokes ?? '-' },
    handicapped && !points && { heading: 'Net', cell: ({ net }) => net ?? '-' },
    board.players.some(({ decidedBy }) => decidedBy) && {
      heading: 'Tie',
      left: true,
      cell: ({ decidedBy }) => decidedBy,
    },
  ];
  return columns.filter((column) => column !== false);
}

/** `Cut at +2: the top 50 and ties after round 2`. */
export function cutText({ rules, cutScore }: Leaderboard): string {
  if (rules.cut === null || cutScore === null) return 'Missed the cut';
  return `Cut at ${scoreText(rules, cutScore)}: the top ${rules.cut} and ties after round ${rules.cutAfter}`;
}

export function stillOutText({ stillOut }: Leaderboard): string {
  return list(
    stillOut.length < STILL_OUT_NAMED ? stillOut : [...stillOut.slice(0, -1), 'others'],
    STILL_OUT_NAMED,
  );
}

/** Who won, or why nobody has yet. */
export function outcomeLines(board: Leaderboard): string[] {
  const { tournament, roundsShown, roundsToCome, stillOut } = board;
  const close = (number = 1): string => `  ${roundCommand({ name: tournament }, { number })} --close`;
  if (stillOut.length > 0) {
    return [
      ...prose(`Still out: ${stillOutText(board)}. If no more scores will come, close the round:`),
      close(roundsShown.at(-1)),
    ];
  }
  if (roundsToCome.length > 0) {
    return [
      `Round ${list(roundsToCome)} has no scores yet. If none will come, close it:`,
      close(roundsToCome[0]),
    ];
  }
  const first = board.players.filter(({ position }) => position === 1).map(({ name }) => name);
  if (first.length === 0 || !board.final) return [];
  return prose(first.length > 1 ? `Tied first: ${list(first)}` : `Winner: ${first[0]}`);
}

export const leadersReport: Report<Leaderboard> = {
  *text(board, paint) {
    const { players, rules } = board;
    yield* headingLines(paint, board, formatText(rules), rules.ties === 'countback' ? 'countback' : '');
    const columns = columnsOf(board);
    const rows = map(players, (standing) => columns.map(({ cell }) => cell(standing)));
    const firstCut = players.findIndex(({ status }) => status === 'cut');
    let at = -1;
    for (const line of players.length > 0 ? streamTable(columns, rows, paint) : ['Nobody is ranked.']) {
      if (firstCut >= 0 && at++ === firstCut) yield paint('dim', `──── ${cutText(board)} ────`);
      yield line;
    }
    const outcome = outcomeLines(board);
    if (outcome.length > 0) yield* ['', ...outcome];
  },

  csv({ players, roundsShown }) {
    const rounds = roundsShown.map((number) => `round${number}`);
    const rows = map(
      players,
      ({ rounds: strokes, ...standing }): Record<string, CsvValue> => ({
        ...standing,
        ...Object.fromEntries(rounds.map((heading, at) => [heading, strokes[at]])),
      }),
    );
    const extras = ['handicap', 'net', 'points', 'decidedBy', 'division', 'team', 'amateur'];
    return csvRows(rows, [
      'position',
      'tied',
      'name',
      'status',
      'score',
      'strokes',
      'toPar',
      'thru',
      ...rounds,
      ...extras,
    ]);
  },
};
