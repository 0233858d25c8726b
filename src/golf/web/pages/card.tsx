import { raw } from 'hono/html';
import { type Cell, styled } from '../../../report.js';
import type { ScorecardHole, ScorecardRound } from '../../operations/read/scorecard.js';
import { type CardLine, cardLines, holeCell, ninesOf, totalCell } from '../../reports/card.js';
import { markOf, SHOT_NAMES } from '../marks.js';
import { withMinus } from './figures.js';
import type { Html } from './layout.js';
import { shared } from './shared.js';

// A published club has millions of these cells, so they are joined as text. They hold only figures and
// shot letters, and never a user's words.

const textOf = (cell: Cell): string => withMinus(String(styled(cell).text));

/** A score is circled or squared. */
function cellOf(line: CardLine, hole: ScorecardHole): string {
  const text = textOf(holeCell(line, hole));
  return line.label === 'Strokes'
    ? `<span class="mark ${markOf(hole.strokes, hole.par)}">${text}</span>`
    : text;
}

const rowOf = (label: string, cells: string[]): string =>
  `<tr class="${label.toLowerCase()}-line"><th scope="row">${label}</th><td>${cells.join('</td><td>')}</td></tr>`;

const shotsOf = ({ shots }: ScorecardHole): string =>
  Array.from(shots?.match(/[a-z]/g) ?? [], (shot) => `<i class="shot ${shot}">${shot}</i>`).join('');

/** A round hole by hole, as a table for each nine so that it fits a phone. */
export function Card({ round }: { round: ScorecardRound }): Html {
  const { holes } = round;
  const lines = cardLines(round);
  const hasShots = holes.some(({ shots }) => shots);
  const nines = ninesOf(holes).map(([heading, nine]) => {
    const numbers = nine.map(({ number }) => number);
    const rows = lines.map((line) =>
      line.short
        ? rowOf(line.short, [...nine.map((hole) => cellOf(line, hole)), textOf(totalCell(line, nine))])
        : '',
    );
    if (hasShots) rows.push(rowOf('Shots', [...nine.map(shotsOf), '']));
    const headings = ['Hole', ...numbers, heading].join('</th><th scope="col">');
    return `<table class="nine" aria-label="Holes ${numbers[0]} to ${numbers.at(-1)}"><thead><tr><th scope="col">${headings}</th></tr></thead><tbody>${rows.join('')}</tbody></table>`;
  });
  return <div class="nines">{raw(nines.join(''))}</div>;
}

const MARK_NAMES = {
  eagle: 'Eagle or better',
  birdie: 'Birdie',
  bogey: 'Bogey',
  double: 'Double bogey or worse',
};

export const CardKey = shared(({ withShots }: { withShots: boolean }) => (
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
));
