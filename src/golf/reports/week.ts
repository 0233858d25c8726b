import { batches, type Column, heading, note, type Report, type Table, table } from '../../report.js';
import type { Handicaps } from '../operations/read/handicaps.js';
import type { Matches } from '../operations/read/matches.js';
import type { Fixture } from '../scoring/matches/fixture.js';
import type { Round } from '../scoring/tournament.js';
import { pointsText } from './match-words.js';
import { pointsTable, stakesText, TABLE_KEY, totalHeading } from './matches.js';
import { handicapText } from './notation.js';

export interface Week {
  round: Round;
  /** Through this week. */
  board: Matches;
  /** For the next week that is to be played. */
  next: Handicaps | undefined;
}

const teamColumns = (board: Matches, at: number): Column<Fixture>[] => [
  {
    heading: at ? 'Against' : 'Team',
    kind: 'text',
    value: ({ teams }) => teams[at]?.name ?? null,
  },
  { heading: totalHeading(board), value: ({ teams }) => teams[at]?.net ?? null },
  {
    key: 'points',
    heading: 'Points',
    kind: 'score',
    value: ({ teams }) => pointsText(teams[at]?.points ?? 0),
  },
];

const ABREAST = 3;

/** Several players abreast, so that the notice keeps to a page. */
function handicapsTable({ players }: Handicaps): Table<number> {
  const lists = [...batches(players, Math.ceil(players.length / ABREAST))];
  const columns = lists.flatMap((list): Column<number>[] => [
    { heading: 'Player', kind: 'text', value: (row) => list[row]?.name ?? null },
    { heading: 'Plays off', value: (row) => handicapText(list[row]?.handicap ?? null) },
  ]);
  return table([...(lists[0] ?? []).keys()], columns);
}

/** A league's notice after a week: its fixtures, the table and next week's handicaps. */
export function weekReport({ round, board, next }: Week): Report {
  const fixtures = board.fixtures.filter((fixture) => fixture.round === round.number);
  return {
    title: `${board.tournament}, week ${round.number}`,
    details: [round.course, round.nine && `${round.nine} nine`, round.date],
    sections: [
      fixtures.length > 0
        ? [
            heading('Fixtures'),
            table(
              fixtures,
              [0, 1].flatMap((at) => teamColumns(board, at)),
            ),
          ]
        : [],
      board.standings.length > 0
        ? [heading('Table'), pointsTable(board), note(`${stakesText(board)}. ${TABLE_KEY}`)]
        : [],
      next ? [heading(`Handicaps for week ${next.round}`), handicapsTable(next)] : [],
    ],
  };
}
