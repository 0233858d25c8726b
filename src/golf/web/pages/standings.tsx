import { type Column, type ColumnKey, present } from '../../../report.js';
import type { Leaderboard } from '../../operations/read/leaderboard.js';
import { handicapText, PRIZE } from '../../reports/notation.js';
import { teeText } from '../../reports/scorecard.js';
import { hasSeveralTees, partnersText, roundColumns, standingsTable } from '../../reports/standings.js';
import { FORMATS } from '../../scoring/contests/format.js';
import { isInTop } from '../../scoring/contests/positions.js';
import type { Standing } from '../../scoring/contests/standing.js';
import { capitalised } from './figures.js';
import type { Html } from './layout.js';
import { cellText, Names, Table } from './table.js';

// The table that the leaderboard and the big screen share.

const ROUND_COLUMNS = 6;

/** The headings of the rounds that there is no room for. They are on the scorecards. */
export const earlierRounds = (shown: readonly number[]): ColumnKey[] =>
  shown.slice(0, -ROUND_COLUMNS).map((number) => `round ${number}` as const);

/** While the cut's round is in play, the line above the first player who would miss it. */
function projectedCut(board: StandingsProps['board']): ((line: Standing) => string | undefined) | undefined {
  const { rules, players, roundsShown, cutScore, division } = board;
  const { cut, cutAfter } = rules;
  if (cut === null || cutScore !== null || division !== null || roundsShown.at(-1) !== cutAfter)
    return undefined;
  const first = players.find((line) => line.position !== null && !isInTop(cut, line));
  return ({ name }) => (name === first?.name ? `Projected cut: the top ${cut} and ties` : undefined);
}

/** The figure of a round still in play would read as a very low score, so they wait. */
function withoutRoundInPlay(line: Standing): Standing {
  if (line.status !== 'playing') return line;
  return { ...line, rounds: line.rounds.with(-1, null), roundScores: line.roundScores.with(-1, null) };
}

/** On a phone, a prize takes the place of strokes that are not the result. */
const makingRoom = (column: Column<Standing>): Column<Standing> =>
  column.key === 'strokes' ? { ...column, spare: 'phone' } : column;

interface StandingsProps {
  board: Omit<Leaderboard, 'final' | 'unlisted'>;
  rows: Standing[];
  /** By name. */
  prizes?: ReadonlyMap<string, number | null> | undefined;
  label?: string;
  linkTo?: (name: string) => string | undefined;
}

export function Standings({ board, rows, prizes, label = 'Leaderboard', linkTo }: StandingsProps): Html {
  const { roundsShown } = board;
  const table = standingsTable(board);
  const lineAbove = projectedCut(board);
  const inPlay: ColumnKey[] = roundsShown.length > 1 ? ['strokes'] : [];
  const prize: Column<Standing> = {
    heading: PRIZE.heading,
    value: ({ name }) => PRIZE.value({ prize: prizes?.get(name) ?? null }),
  };
  const columns = FORMATS[board.rules.format].points ? table.columns.map(makingRoom) : table.columns;
  const hasPrizes = rows.some(({ name }) => prizes?.get(name));
  return (
    <Table
      {...table}
      {...(lineAbove && { lineAbove })}
      columns={hasPrizes ? [...columns, prize] : table.columns}
      label={label}
      kind="standings"
      rows={rows.map(withoutRoundInPlay)}
      without={[
        'tie',
        'players',
        ...earlierRounds(roundsShown),
        ...(board.stillOut.length > 0 ? inPlay : (['thru', 'today'] as const)),
      ]}
      linkTo={linkTo}
      aside={asideOn(board, linkTo)}
      rowAttributes={({ name, players = [], position, strokes, thru }) => ({
        class: position === 1 ? 'leader' : position === null ? 'unranked' : undefined,
        'data-player': [name, ...players].join(' '),
        'data-progress': `${strokes} ${thru}`,
      })}
    />
  );
}

/** What a phone has no columns for, and how a tie was broken. */
function asideOn(board: StandingsProps['board'], linkTo: StandingsProps['linkTo']): (line: Standing) => Html {
  const rounds = roundColumns(board).slice(-ROUND_COLUMNS);
  const { points, wording } = FORMATS[board.rules.format];
  const between = wording ? ', ' : points ? ' + ' : '-';
  const showsTee = hasSeveralTees(board);
  return (line) => {
    const scores = rounds.map((round) => cellText(round, line)).filter((text) => /\w/.test(text));
    const partners = partnersText(line);
    const narrow = present([
      showsTee && teeText(line),
      line.handicap !== null && `Hcp ${handicapText(line.handicap)}`,
      scores.join(between),
    ]);
    return (
      <>
        {partners && (
          <small>
            <Names text={partners} linkTo={linkTo} />
          </small>
        )}
        {narrow.length > 0 && <small class="narrow">{narrow.join(' · ')}</small>}
        <Tie decidedBy={line.decidedBy} />
      </>
    );
  };
}

export function Tie({ decidedBy }: { decidedBy: string | null }): Html | null {
  return decidedBy ? <small class="tie">{capitalised(decidedBy)}</small> : null;
}
