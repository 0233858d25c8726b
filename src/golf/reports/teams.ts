import type { Notice } from '../../advice.js';
import {
  type Column,
  note,
  type Optional,
  present,
  type Report,
  type Table,
  type Text,
  table,
  type Value,
} from '../../report.js';
import { count } from '../../words.js';
import { type Posted, stillOutNotice, waitNotice } from '../operations/read/board.js';
import type { TeamBoard } from '../operations/read/side-games.js';
import { FORMATS } from '../scoring/contests/format.js';
import type { TeamStanding } from '../scoring/contests/teams.js';
import { formatText, POSITION, scoreCell, scoreHead, scoreText, titleOf } from './notation.js';

/** A team, or one of its members. */
export interface TeamRow {
  team: TeamStanding;
  member?: TeamStanding['members'][number];
}

export function teamRuleText({ rules }: TeamBoard): string {
  return `best ${rules.teamBest} for each ${rules.teamPer}`;
}

export function teamsTable({ rules, teams, roundsShown }: TeamBoard): Table<TeamRow> {
  /** A team's score, over its members' scores in the round at that place, if any. */
  function scores(scoreOf: (team: TeamStanding) => number | null, at = -1): Omit<Column<TeamRow>, 'heading'> {
    return {
      value({ team, member }) {
        if (!member) {
          const cell = scoreCell(rules, scoreOf(team));
          return { ...cell, style: cell.style ?? 'bold' };
        }
        const card = member.rounds[at];
        if (!card) return null;
        const text = scoreText(rules, card.score);
        if (card.counted || card.score === null) return { text, figure: card.score };
        return { text: card.eligible ? text : 'NR', style: 'dim' };
      },
      mark({ member }) {
        const card = member?.rounds[at];
        return card?.eligible === true && !card.counted && card.score !== null && '()';
      },
    };
  }

  const hasRounds = roundsShown.length > 1;
  const rows = teams.flatMap((team): TeamRow[] => [
    { team },
    ...team.members.map((member) => ({ team, member })),
  ]);
  return table(rows, [
    { heading: 'Pos', kind: 'position', value: ({ team, member }) => (member ? null : POSITION.value(team)) },
    {
      heading: 'Team',
      kind: 'name',
      value: ({ team, member }) => (member ? `  ${member.name}` : { text: team.name, style: 'bold' }),
      link: ({ member }) => member?.name,
    },
    { ...scores((team) => team.score, hasRounds ? undefined : 0), ...scoreHead(rules) },
    ...roundsShown.map(
      (number, at): Optional<Column<TeamRow>> =>
        hasRounds && {
          ...scores((team) => team.rounds[at] ?? null, at),
          key: `round ${number}`,
          heading: `R${number}`,
          spare: 'phone',
        },
    ),
    teams.some(({ decidedBy }) => decidedBy) && {
      key: 'tie',
      heading: 'Tie',
      kind: 'text',
      value: ({ team, member }) => (member ? null : team.decidedBy),
    },
  ]);
}

export function teamNotes({ rules, teams, noHandicap }: TeamBoard): Text[] {
  const { points, wording } = FORMATS[rules.format];
  const cards = teams.flatMap((team) => team.members).flatMap((member) => member.rounds);
  return present([
    rules.teamPer === 'round'
      ? 'Scores in brackets are dropped.'
      : "A player's figure adds up their holes that counted.",
    cards.some(({ eligible, score }) => !eligible && score !== null) &&
      'NR: the card has a pick-up, was left unfinished or is void, so it cannot count.',
    cards.some(({ counted, score }) => counted && score === null) &&
      `A card not yet begun counts as ${wording?.text(0) ?? (points ? 'no points' : 'level par')}.`,
    teams.some(({ position }) => position === null) &&
      `A team is unranked while it is short of ${count(rules.teamBest ?? 0, 'score')}${noHandicap.length > 0 ? ', or of a handicap' : ''}.`,
  ]).map(note);
}

/** For the first round that a team is waiting on. */
export function teamsStillOut({ tournament, teams, roundsShown }: TeamBoard): Notice | undefined {
  const members = teams.flatMap((team) => team.members);
  for (const [at, round] of roundsShown.entries()) {
    const names = members.filter(({ rounds }) => rounds[at]?.stillPlaying).map(({ name }) => name);
    if (names.length > 0) return stillOutNotice(tournament, round, names);
  }
  return undefined;
}

/** Who has no handicap, whatever else a board waits for. */
export const handicapWait = (board: Posted): Optional<Notice> =>
  board.noHandicap.length > 0 && waitNotice({ ...board, stillOut: [] });

function* teamRecords({ teams, roundsShown }: TeamBoard): Generator<Value[]> {
  const headings = roundsShown.map((number) => `round${number}`);
  yield ['position', 'tied', 'name', 'score', ...headings, 'players', 'decidedBy'];
  for (const { position, tied, name, score, rounds, players, decidedBy } of teams) {
    yield [position, tied, name, score, ...rounds, players.join('; '), decidedBy];
  }
}

export function teamsReport(board: TeamBoard): Report {
  return {
    ...titleOf(board, formatText(board.rules, board.allowances), teamRuleText(board)),
    sections: [[teamsTable(board), ...teamNotes(board)], [teamsStillOut(board) ?? handicapWait(board)]],
    records: teamRecords(board),
  };
}
