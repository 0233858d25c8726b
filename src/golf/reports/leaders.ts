import {
  type Column,
  note,
  type Report,
  type Table,
  type Text,
  table,
  unbroken,
  type Value,
} from '../../report.js';
import { count, list } from '../../words.js';
import type { Leaderboard } from '../operations/read/leaderboard.js';
import { waitNotice } from '../operations/read/still-out.js';
import { FORMATS } from '../scoring/format.js';
import type { Standing } from '../scoring/ranking.js';
import {
  figureCell,
  formatText,
  handicapText,
  PLAYER,
  POSITION,
  scoreCell,
  scoreHeading,
  titleOf,
  toPar,
} from './notation.js';

/** F once the last round shown is finished. */
export function thruText(board: Leaderboard, { status, thru }: Standing): string {
  return status === 'finished' || thru === board.holes ? 'F' : String(thru || '-');
}

/** What a star means, if any of these lines has one. */
export function starNote(lines: readonly Standing[]): Text | false {
  const hasStar = lines.some(({ partRounds }) => partRounds.length > 0);
  return hasStar && note('* Not a whole score: it leaves out holes picked up or not played.');
}

export function standingsTable(board: Leaderboard): Table<Standing> {
  const { rules, roundsShown, players } = board;
  const { handicapped, points } = FORMATS[rules.format];
  const hasRounds = roundsShown.length > 1;
  const hasNet = handicapped && !points;
  const firstCut = players.find(({ status }) => status === 'cut');

  /** Strokes over these rounds, with a star where they leave out a hole. */
  function strokes(
    heading: string,
    rounds: readonly number[],
    strokesOf: (line: Standing) => number | null | undefined,
    spare?: 'phone',
  ): Column<Standing> {
    const mark = (line: Standing): '*' | false =>
      line.partRounds.some((round) => rounds.includes(round)) && '*';
    return {
      heading,
      spare,
      value: (line) => figureCell(strokesOf(line)),
      ...(players.some(mark) && { mark }),
    };
  }

  return table(
    players,
    [
      POSITION,
      { ...PLAYER, value: ({ name, amateur }) => (amateur ? `${name} (a)` : name) },
      handicapped && {
        heading: 'Hcp',
        spare: 'phone',
        value: ({ handicap }) => ({ text: handicapText(handicap), figure: handicap }),
      },
      { heading: scoreHeading(rules), kind: 'score', value: ({ score }) => scoreCell(rules, score) },
      { heading: 'Thru', value: (line) => thruText(board, line) },
      hasRounds && !board.complete && { heading: 'Today', value: ({ today }) => scoreCell(rules, today) },
      ...roundsShown.map(
        (round, at) => hasRounds && strokes(`R${round}`, [round], (line) => line.rounds[at], 'phone'),
      ),
      strokes(
        handicapped ? 'Gross' : 'Total',
        roundsShown,
        (line) => line.strokes,
        hasNet ? 'phone' : undefined,
      ),
      hasNet && strokes('Net', roundsShown, ({ net }) => net),
      players.some(({ decidedBy }) => decidedBy) && {
        heading: 'Tie',
        kind: 'text',
        value: ({ decidedBy }) => decidedBy,
      },
    ],
    { lineAbove: (line) => (line === firstCut ? cutText(board) : undefined) },
  );
}

/** `Cut at +2: the top 50 and ties after round 2`. */
function cutText({ rules, cutScore }: Leaderboard): string {
  if (rules.cut === null || cutScore === null) return 'Missed the cut';
  const score = FORMATS[rules.format].points ? count(cutScore, 'point') : toPar(cutScore);
  return `Cut at ${score}: the top ${rules.cut} and ties after round ${rules.cutAfter}`;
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

const FIRST_FIELDS = ['position', 'tied', 'name', 'status', 'score', 'strokes', 'toPar', 'thru'] as const;
const LAST_FIELDS = ['handicap', 'net', 'points', 'decidedBy', 'division', 'team', 'amateur'] as const;

function* standingRecords({ players, roundsShown }: Leaderboard): Generator<Value[]> {
  yield [...FIRST_FIELDS, ...roundsShown.map((number) => `round${number}`), ...LAST_FIELDS];
  for (const standing of players) {
    const first = FIRST_FIELDS.map((field) => standing[field]);
    yield [...first, ...standing.rounds, ...LAST_FIELDS.map((field) => standing[field])];
  }
}

export function leadersReport(board: Leaderboard): Report {
  const { players, rules, unlisted } = board;
  return {
    ...titleOf(board, formatText(rules), rules.ties === 'countback' && 'countback'),
    sections: [
      [
        players.length > 0 ? standingsTable(board) : 'Nobody to list.',
        starNote(players),
        unlisted > 0 && { kind: 'unlisted', text: count(unlisted, 'more player') },
      ],
      [waitNotice(board) ?? winnerText(winnersOf(board).map(unbroken))],
    ],
    records: standingRecords(board),
  };
}
