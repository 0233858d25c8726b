import { blank, instead, notice } from '../../advice.js';
import {
  type Cell,
  type Column,
  heading,
  note,
  type Report,
  type Table,
  table,
  type Value,
} from '../../report.js';
import { list } from '../../words.js';
import type { MatchCard, Matches, MatchRound } from '../operations/read/matches.js';
import type { MatchSide, MatchStanding } from '../scoring/matches/match.js';
import type { TableRow } from '../scoring/matches/match-table.js';
import { leaderOf, playText, pointsText, stateText } from './match-words.js';
import { formatText, POSITION, titleOf } from './notation.js';

const pointsCell = (figure: number): Cell => ({ text: pointsText(figure), figure });

export const TABLE_KEY = 'P, W, H and L: matches played, won, halved and lost.';

const roundText = ({ round, date, play }: MatchRound): string =>
  `Round ${round} · ${date} · ${playText(play)}`;

export const hasTeams = ({ matches }: Pick<Matches, 'matches'>): boolean =>
  matches.some(({ sides }) => sides.some(({ team }) => team !== null));

export function pointsTable(board: Matches): Table<TableRow> {
  const counts = (['played', 'won', 'halved', 'lost'] as const).map(
    (name): Column<TableRow> => ({ heading: name.charAt(0).toUpperCase(), value: (row) => row[name] }),
  );
  const byTeam = hasTeams(board);
  return table(board.standings, [
    POSITION,
    {
      heading: byTeam ? 'Team' : 'Player',
      kind: 'name',
      value: ({ name }) => name,
      link: ({ name }) => (byTeam ? undefined : name),
    },
    { key: 'points', heading: 'Points', kind: 'score', value: ({ points }) => pointsCell(points) },
    ...counts,
  ]);
}

/** A row for each side, with how the match stands beside the one that is ahead. */
function roundTable(board: Matches, { round }: MatchRound): Table<{ match: MatchStanding; side: MatchSide }> {
  const rows = board.matches.flatMap((match) =>
    match.round === round ? match.sides.map((side) => ({ match, side })) : [],
  );
  const strokesOf = (side: MatchSide): number[] => side.players.map(({ strokes }) => strokes);
  return table(rows, [
    {
      heading: 'Match',
      kind: 'text',
      value: ({ match, side }) => (side === match.sides[0] ? match.match : null),
    },
    {
      heading: 'Side',
      kind: 'name',
      value: ({ match, side }) => ({ text: side.name, style: side === leaderOf(match) ? 'bold' : undefined }),
    },
    hasTeams(board) && { heading: 'Team', kind: 'text', value: ({ side }) => side.team },
    rows.some(({ side }) => strokesOf(side).some(Boolean)) && {
      heading: 'Strokes',
      value: ({ side }) => strokesOf(side).join(', '),
    },
    {
      heading: 'Result',
      kind: 'text',
      value: ({ match, side }) => (side === (leaderOf(match) ?? match.sides[0]) ? stateText(match) : null),
    },
    { heading: 'Points', value: ({ side }) => pointsCell(side.points) },
  ]);
}

function* matchRecords({ matches }: Matches): Generator<Value[]> {
  yield ['round', 'match', 'name', 'team', 'thru', 'up', 'result', 'winner', 'points'];
  for (const { round, match, thru, result, winner, sides } of matches) {
    for (const { name, team, up, points } of sides)
      yield [round, match, name, team, thru, up, result, winner, points];
  }
}

export const stakesText = ({ rules }: Pick<MatchCard, 'rules'>): string =>
  `Points: ${list(rules.matchPoints.split(',').map((stake) => stake.replace(/(\w+)=(.*)/, '$2 for the $1').replace('the hole', 'each hole')))}`;

export function matchesReport(board: Matches): Report {
  const { tournament, matches, rounds } = board;
  const open = matches.filter(({ settled }) => !settled).length;
  const pair = instead('pair two sides', ['match', blank('LABEL'), blank('SIDE'), blank('SIDE')], {
    tournament,
  });
  return {
    ...titleOf(board, formatText(board.rules, board.allowances)),
    sections:
      matches.length === 0
        ? [[notice('There are no matches yet. Import a Match column.', pair)]]
        : [
            ...rounds.map((round) => [heading(roundText(round)), roundTable(board, round)]),
            [heading('Table'), pointsTable(board), note(`${stakesText(board)}.`), note(TABLE_KEY)],
            [open > 0 && `Still to finish: ${open} of ${matches.length}.`],
          ],
    records: matchRecords(board),
  };
}
