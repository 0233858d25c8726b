import { groupBy } from '../../group-by.js';
import {
  type Cell,
  type Column,
  heading,
  note,
  type Optional,
  type Part,
  type Report,
  records,
  table,
  unbroken,
} from '../../report.js';
import { count, list } from '../../words.js';
import { waitNotice } from '../operations/read/board.js';
import type { ContestBoard, ContestLine, ContestSummary, Contests } from '../operations/read/contests.js';
import { KIND_LABELS } from '../scoring/contests/contest.js';
import type { Standing } from '../scoring/contests/standing.js';
import type { TwosLine } from '../scoring/contests/twos.js';
import {
  divisionText,
  formatText,
  money,
  moneyCell,
  PLAYER,
  POSITION,
  PRIZE,
  scoreCell,
  scoreHead,
  skinsText,
  titleOf,
} from './notation.js';
import { partnersText, standingsTable, starNote } from './standings.js';

/** `net at 95%`, `gross skins, no carry`, `twos`. */
export function playedAs({ kind, rules, allowances, play, carry }: ContestSummary): string {
  const format = [play !== 'individual' && play, formatText(rules, allowances)].filter(Boolean).join(', ');
  return {
    strokes: format,
    teams: `teams, best ${rules.teamBest} a ${rules.teamPer}, ${format}`,
    skins: `${skinsText(rules, allowances)}${carry ? '' : ', no carry'}`,
    twos: 'twos',
    named: 'named',
  }[kind];
}

export const hasMoney = ({ pot, pay }: ContestSummary): boolean =>
  pot > 0 || (pay !== null && !pay.includes('%'));

/** How it is played, by how many and for what. */
export function contestDetails(contest: ContestSummary): Optional<string>[] {
  const { kind, division, entrants, pot, note } = contest;
  return [
    kind !== 'named' && playedAs(contest),
    division && `division ${division}`,
    count(entrants, 'entrant'),
    pot > 0 && `pot ${money(pot)}`,
    note,
  ];
}

const holesText = ({ holes }: TwosLine, hasRounds: boolean): string =>
  holes.map(({ round, number }) => (hasRounds ? `${number} (round ${round})` : number)).join(', ');

function columnsOf(board: ContestBoard, lines: readonly ContestLine[]): Optional<Column<ContestLine>>[] {
  const { kind, rules, roundsShown } = board;
  if (kind === 'strokes') {
    const players = lines as readonly (ContestLine & Standing)[];
    const { columns } = standingsTable({ ...board, cutScore: null, players: [...players] });
    return columns.filter(({ key }) => key !== 'thru' || !board.complete) as Column<unknown>[];
  }
  const isPlayer = lines.every(({ name, players }) => players.join() === name);
  return [
    kind !== 'named' && POSITION,
    isPlayer
      ? PLAYER
      : { heading: kind === 'teams' ? 'Team' : 'Side', kind: 'name', value: ({ name }) => name },
    lines.some(partnersText) && {
      heading: 'Players',
      kind: 'text',
      spare: 'phone',
      value: (line) => partnersText(line) || null,
    },
    kind === 'teams' && {
      ...scoreHead(rules),
      value: ({ score }) => scoreCell(rules, score),
    },
    (kind === 'skins' || kind === 'twos') && {
      heading: KIND_LABELS[kind],
      kind: 'score',
      value: ({ score }) => score,
    },
    kind === 'twos' && {
      heading: 'Holes',
      kind: 'text',
      value: (line) => holesText(line as ContestLine & TwosLine, roundsShown.length > 1),
    },
  ];
}

/** A table of these lines for each division that is ranked by itself, and what is unpaid or waited for. */
export function contestParts(
  board: ContestBoard,
  lines: readonly ContestLine[] = board.lines,
): Optional<Part>[] {
  const { byDivision, complete, reason, unpaid } = board;
  const columns = [...columnsOf(board, lines), lines.some(({ prize }) => prize) && PRIZE];
  // Only those who would otherwise have been paid.
  const passedOver = lines
    .filter(
      (line, at) =>
        line.passedOver &&
        lines.slice(at).some(({ prize, division }) => prize && (!byDivision || division === line.division)),
    )
    .map(({ name }) => unbroken(name));
  const isDivided = byDivision && lines.some(({ division }) => division !== null);
  const tables = [...groupBy(lines, ({ division }) => (isDivided ? division : undefined))].flatMap(
    ([name, rows]) => [
      name !== undefined && heading(name === null ? 'No division' : divisionText(name)),
      table(rows, columns),
    ],
  );
  return [
    ...tables,
    lines.length === 0 && complete && 'Nobody has won it.',
    board.kind === 'strokes' && starNote(lines as readonly (ContestLine & Standing)[]),
    passedOver.length > 0 && note(`Passed over, with a prize already: ${list(passedOver, 10)}.`),
    unpaid !== null && unpaid > 0 && note(`${money(unpaid)} is not won, and stays with the club.`),
    unpaid !== null &&
      unpaid < 0 &&
      board.pot > 0 &&
      note(`The club pays ${money(-unpaid)} more than the pot.`),
    (board.kind !== 'named' && waitNotice(board)) || reason,
  ];
}

const LINE_FIELDS = ['division', 'position', 'tied', 'name', 'players', 'score', 'prize'] as const;

export function contestReport(board: ContestBoard): Report {
  const lines = board.lines.map((line) => ({ ...line, players: line.players.join('; ') }));
  return {
    ...titleOf({ ...board, division: null }, ...contestDetails(board)),
    title: `${board.tournament}: ${board.name}`,
    sections: [contestParts(board)],
    records: records(lines, LINE_FIELDS),
  };
}

export function contestsReport({ tournament, contests }: Contests): Report {
  const amount = (figure: number | null): Cell => (figure ? moneyCell(figure) : null);
  const listed = table(contests, [
    { heading: 'Contest', kind: 'name', value: ({ name }) => name },
    { heading: 'Played as', kind: 'text', value: playedAs },
    { heading: 'Entrants', value: ({ entrants }) => entrants },
    { heading: 'Fee', spare: 'phone', value: ({ fee }) => amount(fee) },
    { heading: 'Pot', value: ({ pot }) => amount(pot) },
    contests.some(({ unpaid }) => unpaid) && {
      heading: 'Unpaid',
      spare: 'phone',
      value: ({ unpaid }) => amount(unpaid),
    },
  ]);
  const waiting = groupBy(
    contests.filter(({ reason }) => reason),
    ({ reason }) => reason,
  );
  return {
    title: tournament,
    sections: [
      [listed],
      Array.from(
        waiting,
        ([reason, those]) =>
          `${list(
            those.map(({ name }) => name),
            10,
          )}: ${reason}`,
      ),
    ],
    records: records(contests, [
      'name',
      'kind',
      'complete',
      'entrants',
      'fee',
      'added',
      'pot',
      'unpaid',
      'reason',
    ]),
  };
}
