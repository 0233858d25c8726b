import {
  dotted,
  note,
  type Optional,
  type Report,
  records,
  type Table,
  type Text,
  table,
} from '../../report.js';
import { count } from '../../words.js';
import type { Profile, ProfileRound } from '../operations/read/profile.js';
import { ofFullestLength } from '../scoring/cards/statistics.js';
import { decimal, figureCell, signed, signedCell, toPar, toParCell } from './notation.js';
import { shotsText } from './scorecard.js';

const SPARKS = '▁▂▃▄▅▆▇█';
const ROUNDS_OF_FORM = 40;

/** Scores to par in the latest whole rounds, oldest first. */
export function formOf({ rounds }: Profile): number[] {
  const whole = ofFullestLength(rounds.filter((round) => round.whole));
  return whole.slice(-ROUNDS_OF_FORM).flatMap((round) => round.toPar ?? []);
}

function sparkline(scores: readonly number[]): string {
  const best = scores.reduce((low, score) => Math.min(low, score));
  const worst = scores.reduce((high, score) => Math.max(high, score));
  const step = (worst - best || 1) / (SPARKS.length - 1);
  const sparks = scores.map((score) => SPARKS[Math.round((score - best) / step)]);
  return `${sparks.join('')}  best ${toPar(best)}, worst ${toPar(worst)}`;
}

function summary(profile: Profile): Optional<string>[] {
  const { avgStrokes, avgStrokesGained, byPar, puttHoles, putts } = profile;
  const form = formOf(profile);
  const gained =
    avgStrokesGained !== null && `Strokes gained on the field ${signed(avgStrokesGained)} a round`;
  return [
    dotted([`Average ${decimal(avgStrokes)}`, gained]),
    dotted(byPar.map((holes) => `Par ${holes.par}s ${decimal(holes.avgStrokes)}`)),
    shotsText(profile),
    putts !== null && puttHoles !== null && `Putts ${decimal(putts / puttHoles)} a hole`,
    form.length > 1 && `Form ${sparkline(form)}`,
  ];
}

export function roundsTable(rounds: readonly ProfileRound[]): Table<ProfileRound> {
  return table(rounds, [
    { key: 'date', heading: 'Date', kind: 'text', value: ({ date }) => date },
    {
      heading: 'Tournament',
      kind: 'name',
      value: ({ tournament }) => tournament ?? { text: 'casual', style: 'dim' },
      link: ({ tournament }) => tournament ?? undefined,
    },
    {
      key: 'round',
      heading: 'Round',
      value: ({ tournament, round }) => (tournament === null ? null : round),
    },
    { key: 'holes', heading: 'Holes', value: ({ holes }) => holes },
    { heading: 'Strokes', value: ({ strokes }) => figureCell(strokes), mark: ({ whole }) => !whole && '*' },
    { heading: 'To par', value: (round) => toParCell(round.toPar) },
    { heading: 'Gained', value: ({ strokesGained }) => signedCell(strokesGained) },
  ]);
}

/** Which rounds the average leaves out. */
export function averageNotes({ rounds }: Profile): Optional<Text>[] {
  const whole = rounds.filter((round) => round.whole);
  return [
    whole.length < rounds.length && note('* Not holed out, or void: left out of the average.'),
    ofFullestLength(whole).length < whole.length && note('Nine-hole rounds are left out of the average.'),
  ];
}

const FIELDS = ['tournament', 'course', 'date', 'round', 'holes', 'strokes', 'toPar', 'whole'] as const;

export function profileReport(profile: Profile): Report {
  const { name, rounds } = profile;
  return {
    title: name,
    details: [count(rounds.length, 'round')],
    sections: [summary(profile), [rounds.length > 0 && roundsTable(rounds), ...averageNotes(profile)]],
    records: records(rounds, [...FIELDS, 'strokesGained']),
  };
}
