import { type CsvValue, csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns, table } from '../../terminal/table.js';
import { count } from '../../words.js';
import { sum } from '../scoring/arithmetic.js';
import { FORMATS } from '../scoring/format.js';
import type { MemberRound } from '../scoring/teams.js';
import type { Prizes } from '../store/query/prizes.js';
import type { SkinsGame, TeamBoard } from '../store/query/side-games.js';
import { formatText, headingLines, positionText, prose, scoreCell, scoreText } from './notation.js';

export function teamRuleText({ rules }: TeamBoard): string {
  return `best ${rules.teamBest} for each ${rules.teamPer}`;
}

export const teamsReport: Report<TeamBoard> = {
  text(board, paint) {
    const { rules, teams } = board;
    const memberCell = ({ score, counted }: MemberRound): Cell =>
      counted || score === null
        ? scoreText(rules, score)
        : { text: `(${scoreText(rules, score)})`, style: 'dim' };
    const rows = teams.flatMap((team): Cell[][] => [
      [
        positionText(team),
        { text: team.name, style: 'bold' },
        scoreCell(rules, team.score),
        ...team.rounds.map((score) => scoreCell(rules, score)),
        team.decidedBy,
      ],
      ...team.members.map(({ name, rounds }) => [null, `  ${name}`, null, ...rounds.map(memberCell)]),
    ]);
    const total = FORMATS[rules.format].points ? 'Points' : 'To par';
    const tie = teams.some(({ decidedBy }) => decidedBy) ? '<Tie' : '';
    return [
      ...headingLines(paint, board, formatText(rules), teamRuleText(board)),
      ...table(
        columns('Pos', '<Team', total, ...board.roundsShown.map((number) => `R${number}`), tie),
        rows,
        paint,
      ),
      '',
      rules.teamPer === 'round'
        ? 'Scores in brackets are dropped.'
        : "A player's figure adds up their holes that counted.",
      ...(teams.some(({ position }) => position === null)
        ? [`A team is unranked while it is short of ${count(rules.teamBest ?? 0, 'score')}.`]
        : []),
    ];
  },
  csv({ teams, roundsShown }) {
    const rounds = roundsShown.map((number) => `round${number}`);
    const rows = teams.map(
      ({ position, tied, name, score, decidedBy, ...team }): Record<string, CsvValue> => ({
        ...{ position, tied, name, score, decidedBy, players: team.players.join('; ') },
        ...Object.fromEntries(rounds.map((heading, at) => [heading, team.rounds[at]])),
      }),
    );
    return csvRows(rows, ['position', 'tied', 'name', 'score', ...rounds, 'players', 'decidedBy']);
  },
};

export const skinsReport: Report<SkinsGame> = {
  text(game, paint) {
    const holes = game.holes.map(({ hole, low, winner, skins, outcome }): Cell[] => [
      hole,
      low ?? '-',
      winner ?? { text: outcome, style: 'dim' },
      skins || null,
    ]);
    const winners = game.players.map(({ name, skins }) => `${name} ${skins}`).join(' · ');
    const isOver = game.holes.every(({ outcome }) => outcome !== 'waiting');
    const basis = FORMATS[game.rules.format].handicapped
      ? formatText({ ...game.rules, format: 'net' })
      : 'gross';
    return [
      ...headingLines(paint, game, `skins, ${basis}`),
      ...table(columns('Hole', 'Low', '<Winner', 'Skins'), holes, paint),
      '',
      ...prose(`Skins: ${winners || 'none won'}`),
      ...(game.carried > 0
        ? [`${count(game.carried, 'skin')} carried and not ${isOver ? 'won' : 'yet won'}.`]
        : []),
    ];
  },
  csv: ({ holes }) => csvRows(holes, ['hole', 'winner', 'skins', 'outcome', 'low']),
};

const money = (amount: number): string => amount.toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');

export const prizesReport: Report<Prizes> = {
  text: (prizes, paint) => [
    ...headingLines(paint, prizes, formatText(prizes.rules)),
    ...table(
      columns('Pos', '<Player', 'Prize'),
      prizes.players.map((share) => [positionText(share), share.name, money(share.prize)]),
      paint,
    ),
    '',
    `Paid ${money(sum(prizes.players.map(({ prize }) => prize)))} of ${money(prizes.purse)}`,
  ],
  csv: ({ players }) => csvRows(players, ['position', 'tied', 'name', 'prize']),
};
