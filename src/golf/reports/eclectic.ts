import { note, type Report, table } from '../../report.js';
import { count } from '../../words.js';
import type { Eclectic } from '../operations/read/eclectic.js';
import { upTo } from '../scoring/arithmetic.js';
import { figureCell, PLAYER, POSITION } from './notation.js';

export function eclecticReport({ course, rounds, from, to, players }: Eclectic): Report {
  const numbers = upTo(players[0]?.holes.length ?? 0);
  const scores = table(
    players,
    [
      POSITION,
      PLAYER,
      {
        heading: 'Total',
        kind: 'score',
        value: ({ strokes }) => strokes,
        mark: ({ position }) => !position && '*',
      },
      ...numbers.map((number) => ({
        heading: String(number),
        value: ({ holes }: Eclectic['players'][number]) => figureCell(holes[number - 1]),
      })),
    ],
    { layout: 'tight' },
  );
  return {
    title: `Eclectic at ${course}`,
    details: [count(rounds, 'round'), from === to ? from : `${from} to ${to}`],
    sections: [
      [
        players.length > 0 ? scores : 'No scores by hole in those rounds.',
        players.some(({ position }) => position === null) &&
          note('* Not ranked until every hole has a score.'),
      ],
    ],
    records: [
      ['position', 'tied', 'name', 'strokes', ...numbers.map((number) => `hole${number}`)],
      ...players.map(({ position, tied, name, strokes, holes }) => [position, tied, name, strokes, ...holes]),
    ],
  };
}
