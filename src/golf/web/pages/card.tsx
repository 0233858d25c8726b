import type { Child } from 'hono/jsx';
import { type Cell, styled } from '../../../report.js';
import type { ScorecardHole } from '../../operations/read/scorecard.js';
import { type CardLine, cardLines, holeCell, ninesOf, totalCell } from '../../reports/card.js';
import { markOf, SHOT_NAMES } from '../marks.js';
import { withMinus } from './figures.js';
import type { Html } from './layout.js';

const textOf = (cell: Cell): string => withMinus(String(styled(cell).text));

/** A score is circled or squared. */
function cellOf(line: CardLine, hole: ScorecardHole): Child {
  const text = textOf(holeCell(line, hole));
  return line.label === 'Strokes' ? (
    <span class={`mark ${markOf(hole.strokes, hole.par)}`}>{text}</span>
  ) : (
    text
  );
}

function Line({ label, cells }: { label: string; cells: Child[] }): Html {
  return (
    <tr class={`${label.toLowerCase()}-line`}>
      <th scope="row">{label}</th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
}

const shotsOf = ({ shots }: ScorecardHole): Child =>
  [...(shots ?? '')].map((shot) => <i class={`shot ${shot}`}>{shot}</i>);

/** A round hole by hole, as a table for each nine so that it fits a phone. */
export function Card({ holes }: { holes: ScorecardHole[] }): Html {
  const lines = cardLines(holes);
  return (
    <div class="nines">
      {ninesOf(holes).map(([heading, nine]) => (
        <table class="nine" aria-label={`Holes ${nine[0]?.number} to ${nine.at(-1)?.number}`}>
          <thead>
            <tr>
              {['Hole', ...nine.map(({ number }) => number), heading].map((text) => (
                <th scope="col">{text}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(
              (line) =>
                line.short && (
                  <Line
                    label={line.short}
                    cells={[...nine.map((hole) => cellOf(line, hole)), textOf(totalCell(line, nine))]}
                  />
                ),
            )}
            {holes.some(({ shots }) => shots) && <Line label="Shots" cells={[...nine.map(shotsOf), null]} />}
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
