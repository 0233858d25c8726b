import { instead, notice } from '../../advice.js';
import { note, type Report, records, type Table, table, unbroken } from '../../report.js';
import { count, list, quote } from '../../words.js';
import type { Season } from '../operations/read/season.js';
import { FORMATS } from '../scoring/contests/format.js';
import type { MeritStanding } from '../scoring/contests/season.js';
import { PLAYER, POSITION } from './notation.js';

export function meritTable({ players }: Season): Table<MeritStanding> {
  const decimals = players.every(({ points }) => Number.isInteger(points)) ? 0 : 2;
  return table(players, [
    POSITION,
    PLAYER,
    {
      key: 'points',
      heading: 'Points',
      kind: 'score',
      value: ({ points }) => ({ text: points.toFixed(decimals), figure: points }),
    },
    { heading: 'Played', value: ({ played }) => played },
  ]);
}

export function eventsTable({ tournament, tournaments }: Season): Table<Season['tournaments'][number]> {
  return table(tournaments, [
    { key: 'date', heading: 'Date', kind: 'text', value: ({ date }) => date },
    {
      heading: tournament ? 'Round' : 'Tournament',
      kind: 'name',
      value: ({ name }) => name,
      link: ({ name }) => tournament ?? name,
    },
    { heading: 'Format', kind: 'text', spare: 'phone', value: ({ format }) => FORMATS[format].title },
  ]);
}

export const pointsText = ({ pointsByPlace }: Season): string =>
  `Points by place: ${pointsByPlace.join(', ')}`;

export function leftOutText({ incomplete }: Season): string | false {
  const names = incomplete.map((name) => unbroken(quote(name)));
  return names.length > 0 && `Left out until complete: ${list(names, 10)}`;
}

export function seasonReport(season: Season): Report {
  const { tournament, tournaments, division, best } = season;
  const counted =
    tournaments.length > 0
      ? [[meritTable(season), note(pointsText(season))], [eventsTable(season)]]
      : [
          [
            tournament
              ? 'No round is complete yet.'
              : notice('No complete tournament matches.', instead('see them all', ['tournaments'])),
          ],
        ];
  return {
    title: 'Order of merit',
    details: [
      tournament,
      count(tournaments.length, tournament ? 'round' : 'tournament'),
      best !== null && `best ${count(best, 'result')}`,
      division && `division ${division}`,
    ],
    sections: [...counted, [leftOutText(season)]],
    records: records(season.players, ['position', 'tied', 'name', 'points', 'played']),
  };
}
