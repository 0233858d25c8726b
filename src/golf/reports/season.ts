import { csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns, table } from '../../terminal/table.js';
import { count, list, quote } from '../../words.js';
import { FORMATS } from '../scoring/format.js';
import type { Season } from '../store/query/season.js';
import { positionText, prose, title } from './notation.js';

export const seasonReport: Report<Season> = {
  text({ players, tournaments, incomplete, division }, paint) {
    const decimals = players.every(({ points }) => Number.isInteger(points)) ? 0 : 2;
    const standings = players.map((line): Cell[] => [
      positionText(line),
      line.name,
      line.points.toFixed(decimals),
      line.played,
    ]);
    const events = tournaments.map(({ date, name, format }) => [date, name, FORMATS[format].title]);
    return [
      ...title(
        paint,
        'Order of merit',
        count(tournaments.length, 'tournament'),
        division && `division ${division}`,
      ),
      ...(tournaments.length > 0
        ? [
            ...table(columns('Pos', '<Player', 'Points', 'Played'), standings, paint),
            '',
            ...table(columns('<Date', '<Tournament', '<Format'), events, paint),
          ]
        : ['No complete tournament matches. See golf tournaments.']),
      ...(incomplete.length > 0
        ? ['', ...prose(`Left out until complete: ${list(incomplete.map(quote), 10)}`)]
        : []),
    ];
  },
  csv: ({ players }) => csvRows(players, ['position', 'tied', 'name', 'points', 'played']),
};
