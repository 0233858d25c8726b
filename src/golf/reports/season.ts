import { csvRows, type Report } from '../../terminal/report.js';
import { type Cell, columns } from '../../terminal/table.js';
import type { Paint } from '../../terminal/text.js';
import { count, list, quote } from '../../words.js';
import type { Season } from '../operations/read/season.js';
import { FORMATS } from '../scoring/format.js';
import { fittedTable } from './layout.js';
import { positionText, prose, title, unbroken } from './notation.js';

function meritLines({ players, tournaments, pointsByPlace }: Season, paint: Paint): string[] {
  const decimals = players.every(({ points }) => Number.isInteger(points)) ? 0 : 2;
  const standings = players.map((line): Cell[] => {
    return [positionText(line), line.name, line.points.toFixed(decimals), line.played];
  });
  const events = tournaments.map(({ date, name, format }) => [date, name, FORMATS[format].title]);
  return [
    ...fittedTable(columns('Pos', '<Player', 'Points', 'Played'), standings, paint),
    ...prose(`Points by place: ${pointsByPlace.join(', ')}`).map((line) => paint('dim', line)),
    '',
    ...fittedTable(columns('<Date', '<Tournament', '<Format'), events, paint),
  ];
}

export const seasonReport: Report<Season> = {
  *text(season, paint) {
    const { tournaments, incomplete, division, best } = season;
    const details = [
      count(tournaments.length, 'tournament'),
      best === null ? null : `best ${count(best, 'result')}`,
      division && `division ${division}`,
    ];
    yield* title(paint, 'Order of merit', ...details);
    if (tournaments.length > 0) yield* meritLines(season, paint);
    else yield 'No complete tournament matches. See golf tournaments.';
    const names = incomplete.map((name) => unbroken(quote(name)));
    if (names.length > 0) yield* ['', ...prose(`Left out until complete: ${list(names, 10)}`)];
  },
  csv: ({ players }) => csvRows(players, ['position', 'tied', 'name', 'points', 'played']),
};
