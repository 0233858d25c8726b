import { blank, instead, type Notice, notice } from '../../advice.js';
import {
  type Cell,
  type Column,
  heading,
  note,
  type Optional,
  type Part,
  type Report,
  records,
  type Table,
  table,
  type Value,
} from '../../report.js';
import { list } from '../../words.js';
import type { MatchCard, Matches, MatchRound } from '../operations/read/matches.js';
import type { FixtureTeam } from '../scoring/matches/fixture.js';
import type { MatchSide, MatchStanding } from '../scoring/matches/match.js';
import type { TableRow } from '../scoring/matches/match-table.js';
import { type Stake, stakesIn } from '../scoring/matches/match-values.js';
import { leaderOf, playText, pointsText, sideText, stateText } from './match-words.js';
import { formatText, POSITION, titleOf } from './notation.js';

const pointsCell = (figure: number): Cell => ({ text: pointsText(figure), figure });

export const TABLE_KEY = 'P, W, H and L: matches played, won, halved and lost.';

const roundText = (line: MatchRound): string =>
  `Round ${line.round} · ${line.date} · ${line.void ? 'void' : playText(line.play)}`;

const hasTeams = ({ matches }: Pick<Matches, 'matches'>): boolean =>
  matches.some(({ sides }) => sides.some(({ team }) => team !== null));

/** A fixture's totals are net in every format that has handicaps. */
export const totalHeading = ({ rules }: Matches): string => (rules.format === 'gross' ? 'Gross' : 'Net');

export function pointsTable(board: Pick<Matches, 'matches' | 'standings'>): Table<TableRow> {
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
      value: ({ match, side }) => ({
        text: sideText(side),
        style: side === leaderOf(match) ? 'bold' : undefined,
      }),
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

/** A row for each team. Outside a league, it is wanted only where a fixture has points of its own. */
function fixturesTable(board: Matches, { round }: MatchRound): Optional<Table<FixtureRow>> {
  const hasTeamPoints = stakesIn(board.rules.matchPoints).has('team');
  const rows = board.fixtures.flatMap((fixture) =>
    fixture.round === round ? fixture.teams.map((team, at) => ({ team, other: fixture.teams[1 - at] })) : [],
  );
  if (rows.length === 0 || !(hasTeamPoints || board.rules.league)) return undefined;
  return table(rows, [
    { heading: 'Team', kind: 'name', value: ({ team }) => team.name },
    { heading: 'Against', kind: 'text', value: ({ other }) => other?.name ?? null },
    { heading: totalHeading(board), value: ({ team }) => team.net },
    hasTeamPoints && { heading: 'Team points', value: ({ team }) => pointsCell(team.teamPoints) },
    { heading: 'In all', value: ({ team }) => pointsCell(team.points) },
  ]);
}

type FixtureRow = { team: FixtureTeam; other: FixtureTeam | undefined };

function* matchRecords({ matches }: Matches): Generator<Value[]> {
  yield ['round', 'match', 'name', 'team', 'thru', 'up', 'result', 'winner', 'points'];
  for (const { round, match, thru, result, winner, sides } of matches) {
    for (const { name, team, up, points } of sides)
      yield [round, match, name, team, thru, up, result, winner, points];
  }
}

const PLAYED_FOR: Partial<Record<Stake, string>> = { hole: 'each hole', team: "the team's total" };

export const stakesText = ({ rules }: Pick<MatchCard, 'rules'>): string =>
  `Points: ${list(Array.from(stakesIn(rules.matchPoints), ([stake, points]) => `${points} for ${PLAYED_FOR[stake] ?? `the ${stake}`}`))}`;

function noMatches({ tournament }: Matches): Notice {
  const pair = instead('pair two sides', ['match', blank('LABEL'), blank('SIDE'), blank('SIDE')], {
    tournament,
  });
  return notice('There are no matches yet. Import a Match column.', pair);
}

const tableParts = (board: Matches): Optional<Part>[] =>
  board.rounds.length === 0
    ? [noMatches(board)]
    : board.standings.length === 0
      ? []
      : [pointsTable(board), note(`${stakesText(board)}.`), note(TABLE_KEY)];

export function tableReport(board: Matches): Report {
  const { matches, fixtures, ...json } = board;
  return {
    ...titleOf(board, formatText(board.rules, board.allowances)),
    sections: [tableParts(board)],
    records: records(board.standings, [
      'position',
      'tied',
      'name',
      'points',
      'played',
      'won',
      'halved',
      'lost',
    ]),
    json,
  };
}

/** A league's season would bury its table, so only its current week is printed. The JSON and CSV have them all. */
export function matchesReport(board: Matches): Report {
  const { tournament, rounds } = board;
  const shown = rounds.filter(({ round }) => !board.rules.league || round === board.currentRound);
  const matches = board.matches.filter(({ round }) => shown.some((each) => each.round === round));
  const open = matches.filter(({ settled }) => !settled).length;
  const another = instead('see another', ['matches'], { tournament, round: blank('N') });
  return {
    ...titleOf(board, formatText(board.rules, board.allowances)),
    sections: [
      ...shown.flatMap((round) => [
        [heading(roundText(round)), !round.void && roundTable(board, round)],
        [fixturesTable(board, round)],
      ]),
      [board.standings.length > 0 && heading('Table'), ...tableParts(board)],
      [
        open > 0 && `Still to finish: ${open} of ${matches.length}.`,
        shown.length < rounds.length &&
          notice(`These are the matches of one week of ${rounds.length}.`, another),
      ],
    ],
    records: matchRecords(board),
  };
}
