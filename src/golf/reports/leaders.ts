import { type Report, unbroken, type Value } from '../../report.js';
import { count, list } from '../../words.js';
import { waitNotice } from '../operations/read/board.js';
import type { Leaderboard } from '../operations/read/leaderboard.js';
import { formatText, titleOf } from './notation.js';
import { parsNote, standingsTable, starNote } from './standings.js';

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
const LAST_FIELDS = ['handicap', 'net', 'points', 'decidedBy', 'division', 'team', 'amateur', 'tee'] as const;

function* standingRecords({ players, roundsShown, play }: Leaderboard): Generator<Value[]> {
  const byRound = (name: string): string[] => roundsShown.map((number) => name + number);
  yield [
    ...FIRST_FIELDS,
    ...byRound('round'),
    ...LAST_FIELDS,
    ...byRound('roundScore'),
    ...(play === 'individual' ? [] : ['players']),
  ];
  for (const standing of players) {
    const first = FIRST_FIELDS.map((field) => standing[field]);
    yield [
      ...first,
      ...standing.rounds,
      ...LAST_FIELDS.map((field) => standing[field]),
      ...standing.roundScores,
      ...(standing.players ? [standing.players.join('; ')] : []),
    ];
  }
}

export function leadersReport(board: Leaderboard): Report {
  const { players, rules, unlisted } = board;
  return {
    ...titleOf(
      board,
      board.play !== 'individual' && board.play,
      formatText(rules, board.allowances),
      rules.ties === 'countback' && 'countback',
    ),
    sections: [
      [
        players.length > 0 ? standingsTable(board) : 'Nobody to list.',
        starNote(players),
        parsNote(board),
        unlisted > 0 && {
          kind: 'unlisted',
          text: count(unlisted, board.play === 'individual' ? 'more player' : 'more side'),
        },
      ],
      [waitNotice(board) ?? winnerText(winnersOf(board).map(unbroken))],
    ],
    records: standingRecords(board),
  };
}
