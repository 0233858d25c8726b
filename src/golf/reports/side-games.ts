import { csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns } from '../../terminal/table.js';
import type { Paint } from '../../terminal/text.js';
import { count } from '../../words.js';
import type { Prizes } from '../operations/read/prizes.js';
import type { SkinsGame, TeamBoard } from '../operations/read/side-games.js';
import { sum } from '../scoring/arithmetic.js';
import { FORMATS } from '../scoring/format.js';
import type { MemberRound, TeamStanding } from '../scoring/teams.js';
import type { Rules } from '../scoring/tournament.js';
import { fittedTable, marked } from './layout.js';
import { dotted, formatText, headingLines, parStyle, positionText, scoreText } from './notation.js';
import { stillOutLines } from './still-out.js';

export function teamRuleText({ rules }: TeamBoard): string {
  return `best ${rules.teamBest} for each ${rules.teamPer}`;
}

function teamCell(rules: Rules, score: number | null): Cell {
  const style = FORMATS[rules.format].points ? undefined : parStyle(score);
  return { text: marked(scoreText(rules, score), false), style: style ?? 'bold' };
}

function memberCell(rules: Rules, { score, counted, eligible }: MemberRound): Cell {
  if (counted || score === null) return marked(scoreText(rules, score), false);
  return { text: eligible ? `(${scoreText(rules, score)})` : marked('NR', false), style: 'dim' };
}

/** With one round, the players' scores stand under the team's total. */
function teamRows({ rules, roundsShown }: TeamBoard, team: TeamStanding): Cell[][] {
  const hasRounds = roundsShown.length > 1;
  const scores = [team.score, ...(hasRounds ? team.rounds : [])].map((score) => teamCell(rules, score));
  const members = team.members.map(({ name, rounds }) => {
    const cells = rounds.map((round) => memberCell(rules, round));
    return [null, `  ${name}`, ...(hasRounds ? [null] : []), ...cells];
  });
  return [[positionText(team), { text: team.name, style: 'bold' }, ...scores, team.decidedBy], ...members];
}

function teamTable(board: TeamBoard, paint: Paint): string[] {
  const { rules, teams, roundsShown } = board;
  const total = FORMATS[rules.format].points ? 'Points' : 'To par';
  const rounds = roundsShown.length > 1 ? roundsShown.map((number) => `R${number}`) : [];
  const scores = [total, ...rounds].map((heading) => marked(heading, false));
  const tie = teams.some(({ decidedBy }) => decidedBy) ? '<Tie' : '';
  const rows = teams.flatMap((team) => teamRows(board, team));
  return fittedTable(columns('Pos', '<Team', ...scores, tie), rows, paint);
}

function teamNotes({ rules, teams }: TeamBoard): string[] {
  const cards = teams.flatMap((team) => team.members).flatMap((member) => member.rounds);
  const notes = [
    rules.teamPer === 'round'
      ? 'Scores in brackets are dropped.'
      : "A player's figure adds up their holes that counted.",
    cards.some(({ eligible, score }) => !eligible && score !== null) &&
      'NR: the card has a pick-up, was left unfinished or is void, so it cannot count.',
    cards.some(({ counted, score }) => counted && score === null) &&
      `A card not yet begun counts as ${FORMATS[rules.format].points ? 'no points' : 'level par'}.`,
    teams.some(({ position }) => position === null) &&
      `A team is unranked while it is short of ${count(rules.teamBest ?? 0, 'score')}.`,
  ];
  return notes.filter((note) => note !== false);
}

/** For the first round that a team is waiting on. */
function teamsStillOut({ tournament, teams, roundsShown }: TeamBoard): string[] {
  const members = teams.flatMap((team) => team.members);
  for (const [at, round] of roundsShown.entries()) {
    const names = members.filter(({ rounds }) => rounds[at]?.stillPlaying).map(({ name }) => name);
    if (names.length > 0) return ['', ...stillOutLines(tournament, round, names)];
  }
  return [];
}

export const teamsReport: Report<TeamBoard> = {
  text: (board, paint) => [
    ...headingLines(paint, board, formatText(board.rules), teamRuleText(board)),
    ...teamTable(board, paint),
    ...teamNotes(board).map((note) => paint('dim', note)),
    ...teamsStillOut(board),
  ],
  *csv({ teams, roundsShown }) {
    const headings = roundsShown.map((number) => `round${number}`);
    yield ['position', 'tied', 'name', 'score', ...headings, 'players', 'decidedBy'];
    for (const { position, tied, name, score, rounds, players, decidedBy } of teams) {
      yield [position, tied, name, score, ...rounds, players.join('; '), decidedBy];
    }
  },
};

export const skinsReport: Report<SkinsGame> = {
  *text(game, paint) {
    const { rules, carried, stillOut } = game;
    const basis = FORMATS[rules.format].handicapped ? formatText({ ...rules, format: 'net' }) : 'gross';
    yield* headingLines(paint, game, `skins, ${basis}`, game.carry ? '' : 'no carry');

    const holes = game.holes.map(({ hole, par, low, winner, skins, outcome }): Cell[] => [
      hole,
      par,
      { text: low ?? '-', style: parStyle(low === null ? null : low - par) },
      winner ?? { text: outcome === 'tied' && low === null ? 'no score' : outcome, style: 'dim' },
      skins || null,
    ]);
    yield* fittedTable(columns('Hole', 'Par', 'Low', '<Winner', 'Skins'), holes, paint);

    const [first = 'none won', ...others] = game.players.map(({ name, skins }) => `${name} ${skins}`);
    yield* ['', ...dotted([`Skins: ${first}`, ...others])];
    const isOver = stillOut.length === 0;
    if (carried > 0) yield `${count(carried, 'skin')} carried and not ${isOver ? 'won' : 'yet won'}.`;
    if (!isOver) yield* ['', ...stillOutLines(game.tournament, game.roundsShown[0] ?? 1, stillOut)];
  },
  csv: ({ holes }) => csvRows(holes, ['hole', 'winner', 'skins', 'outcome', 'par', 'low']),
};

const money = (amount: number): string => amount.toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');

export const prizesReport: Report<Prizes> = {
  text(prizes, paint) {
    const { rules, players, purse } = prizes;
    const rows = players.map((share) => [positionText(share), share.name, money(share.prize)]);
    return [
      ...headingLines(paint, prizes, formatText(rules), rules.ties === 'countback' ? 'countback' : ''),
      ...fittedTable(columns('Pos', '<Player', 'Prize'), rows, paint),
      '',
      `Paid ${money(sum(players.map(({ prize }) => prize)))} of ${money(purse)}`,
    ];
  },
  csv: ({ players }) => csvRows(players, ['position', 'tied', 'name', 'prize']),
};
