import { instead, notice } from '../../advice.js';
import { groupBy } from '../../group-by.js';
import { note, type Report, records, type Table, table, unbroken } from '../../report.js';
import { count, list, quote } from '../../words.js';
import type { MeritStanding, Season } from '../operations/read/series.js';
import { FORMATS } from '../scoring/contests/format.js';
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

export function eventsTable({
  tournament,
  tournaments,
}: Omit<Season, 'players'>): Table<Season['tournaments'][number]> {
  return table(tournaments, [
    { key: 'date', heading: 'Date', kind: 'text', value: ({ date }) => date },
    {
      heading: tournament ? 'Round' : 'Tournament',
      kind: 'name',
      value: ({ name }) => name,
      link: ({ name }) => name,
    },
    { heading: 'Format', kind: 'text', spare: 'phone', value: ({ format }) => FORMATS[format].title },
  ]);
}

export const pointsText = ({ pointsByPlace }: Pick<Season, 'pointsByPlace'>): string =>
  `Points by place: ${pointsByPlace.join(', ')}`;

/** A line for each reason. */
export function leftOutLines({ leftOut }: Pick<Season, 'leftOut'>): string[] {
  return Array.from(
    groupBy(leftOut, ({ reason }) => reason),
    ([reason, events]) => {
      const names = list(
        events.map(({ name }) => unbroken(quote(name))),
        10,
      );
      return `Left out, since ${reason}: ${names}`;
    },
  );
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
    sections: [...counted, leftOutLines(season)],
    records: records(season.players, ['position', 'tied', 'name', 'points', 'played']),
  };
}
