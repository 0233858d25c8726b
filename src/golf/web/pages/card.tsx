import type { Child } from 'hono/jsx';
import type { ScorecardHole } from '../../operations/read/scorecard.js';
import { totalOf } from '../../scoring/arithmetic.js';
import { markOf, SHOT_NAMES } from '../marks.js';
import { withMinus } from './figures.js';
import type { Html } from './layout.js';

interface CardLine {
  label: string;
  /** Added up at the end of each nine. */
  figure?: (hole: ScorecardHole) => number | null;
  cell?: (hole: ScorecardHole) => Child;
}

const LINES: CardLine[] = [
  { label: 'Par', figure: ({ par }) => par },
  { label: 'SI', cell: ({ strokeIndex }) => strokeIndex },
  { label: 'Score', figure: ({ strokes }) => strokes, cell: markedScore },
  { label: 'Hcp', figure: ({ received }) => received || null },
  { label: 'Net', figure: ({ net }) => net },
  { label: 'Points', figure: ({ points }) => points },
  {
    label: 'Shots',
    cell: ({ shots }) => shots && [...shots].map((shot) => <i class={`shot ${shot}`}>{shot}</i>),
  },
];

function markedScore({ strokes, par, result }: ScorecardHole): Html {
  return <span class={`mark ${markOf(strokes, par)}`}>{strokes ?? result ?? '–'}</span>;
}

const figureText = (figure: number | null): string | null =>
  figure === null ? null : withMinus(String(figure));
const cellOf = ({ figure, cell }: CardLine, hole: ScorecardHole): Child =>
  cell ? cell(hole) : figureText(figure?.(hole) ?? null);

/** A round hole by hole, as a table for each nine so that it fits a phone. */
export function Card({ holes }: { holes: ScorecardHole[] }): Html {
  const lines = LINES.filter((line) => holes.some((hole) => cellOf(line, hole) !== null));
  const nines: Record<string, ScorecardHole[]> =
    holes.length > 9 ? { Out: holes.slice(0, 9), In: holes.slice(9) } : { Total: holes };
  return (
    <div class="nines">
      {Object.entries(nines).map(([heading, nine]) => (
        <table class="nine" aria-label={`Holes ${nine[0]?.hole} to ${nine.at(-1)?.hole}`}>
          <thead>
            <tr>
              {['Hole', ...nine.map(({ hole }) => hole), heading].map((text) => (
                <th scope="col">{text}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr class={`${line.label.toLowerCase()}-line`}>
                <th scope="row">{line.label}</th>
                {nine.map((hole) => (
                  <td>{cellOf(line, hole)}</td>
                ))}
                <td>{line.figure && figureText(totalOf(nine.map(line.figure)))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

const MARK_NAMES = {
  eagle: 'Eagle or better',
  birdie: 'Birdie',
  bogey: 'Bogey',
  double: 'Double bogey or worse',
};

export function CardKey({ withShots }: { withShots: boolean }): Html {
  return (
    <ul class="key" aria-label="Key">
      {Object.entries(MARK_NAMES).map(([mark, name]) => (
        <li>
          <span class={`mark ${mark}`} /> {name}
        </li>
      ))}
      {withShots &&
        Object.entries(SHOT_NAMES).map(([shot, name]) => (
          <li>
            <i class={`shot ${shot}`}>{shot}</i> {name}
          </li>
        ))}
    </ul>
  );
}
