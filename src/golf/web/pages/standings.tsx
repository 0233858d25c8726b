import type { Leaderboard } from '../../operations/read/leaderboard.js';
import { cutText, thruText } from '../../reports/leaders.js';
import { handicapText, positionText } from '../../reports/notation.js';
import { FORMATS } from '../../scoring/format.js';
import { isInTop } from '../../scoring/positions.js';
import type { Standing } from '../../scoring/ranking.js';
import { capitalised, Score, scoreHeading, withMinus } from './figures.js';
import type { Html } from './layout.js';
import { type Column, Name, Table } from './table.js';

// The table that the leaderboard and the big screen share.

/** Earlier rounds are on the scorecards. */
export const ROUND_COLUMNS = 6;

/** The first player below the cut, and what the line above them says. */
function cutLine(board: Leaderboard): { above: Standing | undefined; text: string } {
  const {
    rules: { cut, cutAfter },
    players,
    roundsShown,
    cutScore,
    division,
  } = board;
  const isProjected =
    cut !== null && cutScore === null && division === null && roundsShown.at(-1) === cutAfter;
  if (!isProjected) {
    return {
      above: players.find(({ status }) => status === 'cut'),
      text: cutText(board).replace(' -', ' −'),
    };
  }
  const above = players.find((standing) => standing.position !== null && !isInTop(cut, standing));
  return { above, text: `Projected cut: the top ${cut} and ties` };
}

interface StandingsProps {
  board: Leaderboard;
  rows: Standing[];
  linkTo?: (name: string) => string | undefined;
}

export function Standings({ board, rows, linkTo }: StandingsProps): Html {
  const { rules, roundsShown } = board;
  const { handicapped, points } = FORMATS[rules.format];
  const hasRounds = roundsShown.length > 1;
  const isInPlay = board.stillOut.length > 0;
  const showsToday = hasRounds && isInPlay;
  const hasNet = handicapped && !points;
  const cut = cutLine(board);
  const roundColumns = roundsShown.map(
    (number, at): Column<Standing> => ({
      heading: `R${number}`,
      kind: 'wide',
      cell: (standing) => roundTexts(board, standing)[at] ?? '–',
    }),
  );
  const totalColumns: (Column<Standing> | false)[] = [
    {
      heading: handicapped ? 'Gross' : 'Total',
      kind: hasNet ? 'wide' : 'total',
      cell: (standing) => totalText(standing, standing.strokes),
    },
    hasNet && { heading: 'Net', kind: 'total', cell: (standing) => totalText(standing, standing.net) },
  ];

  return (
    <Table
      label="Leaderboard"
      kind="standings"
      rows={rows}
      rowAttributes={({ name, position, strokes, thru }) => ({
        class: position === 1 ? 'leader' : position === null ? 'unranked' : undefined,
        'data-player': name,
        'data-progress': `${strokes} ${thru}`,
      })}
      lineAbove={(standing) => (standing === cut.above ? cut.text : undefined)}
      columns={[
        { heading: 'Pos', kind: 'position', cell: (standing) => withMinus(positionText(standing)) },
        {
          heading: 'Player',
          kind: 'name',
          cell: (standing) => <Player board={board} standing={standing} href={linkTo?.(standing.name)} />,
        },
        handicapped && { heading: 'Hcp', kind: 'wide', cell: ({ handicap }) => handicapText(handicap) },
        {
          heading: scoreHeading(rules),
          kind: 'score',
          cell: ({ score }) => <Score rules={rules} score={score} />,
        },
        isInPlay && { heading: 'Thru', cell: (standing) => withMinus(thruText(board, standing)) },
        showsToday && { heading: 'Today', cell: ({ today }) => <Score rules={rules} score={today} /> },
        ...(hasRounds ? roundColumns.slice(-ROUND_COLUMNS) : []),
        ...(showsToday ? [] : totalColumns),
      ]}
    />
  );
}

const starred = (strokes: number, isPart: boolean): string => `${strokes}${isPart ? '*' : ''}`;

/** A player's gross or net strokes over the rounds shown. */
export function totalText(standing: Standing, strokes: number | null): string {
  return strokes === null ? '–' : starred(strokes, standing.partRounds.length > 0);
}

/** The strokes of a round still in play would read as a very low score, so they wait. */
function roundTexts(board: Leaderboard, standing: Standing): (string | null)[] {
  const { rounds, status } = standing;
  const marked = standing.partRounds;
  return board.roundsShown.slice(0, status === 'playing' ? -1 : undefined).map((round, at) => {
    const strokes = rounds[at] ?? null;
    return strokes === null ? null : starred(strokes, marked.includes(round));
  });
}

/** What a star means, if any of these rows has one. */
export function StarNote({ rows }: { rows: Standing[] }): Html | null {
  const hasStar = rows.some((row) => row.strokes !== null && row.partRounds.length > 0);
  return hasStar ? <p class="note">* Leaves out holes picked up or not played.</p> : null;
}

interface PlayerProps {
  board: Leaderboard;
  standing: Standing;
  href: string | undefined;
}

function Player({ board, standing, href }: PlayerProps): Html {
  const { name, amateur, decidedBy, handicap, rounds } = standing;
  // What a phone has no columns for.
  const aside = [
    handicap !== null && `Hcp ${handicapText(handicap)}`,
    rounds.length > 1 && roundTexts(board, standing).slice(-ROUND_COLUMNS).filter(Boolean).join('-'),
  ].filter(Boolean);
  return (
    <>
      <Name name={name} href={href} />
      {amateur && <abbr title="amateur"> (a)</abbr>}
      {aside.length > 0 && <small class="narrow">{aside.join(' · ')}</small>}
      {decidedBy && <small class="tie">{capitalised(decidedBy)}</small>}
    </>
  );
}
