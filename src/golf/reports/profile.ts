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
import type { Profile, ProfileRound, Spell } from '../operations/read/profile.js';
import { ratio } from '../scoring/arithmetic.js';
import { ofFullestLength } from '../scoring/cards/statistics.js';
import { decimal, figureCell, signed, signedCell, toPar, toParCell } from './notation.js';
import { shotsText } from './scorecard.js';

const SPARKS = '▁▂▃▄▅▆▇█';
const ROUNDS_OF_FORM = 40;

/** The rounds that the average counts, oldest first. */
export const countedRounds = ({ rounds }: Profile): ProfileRound[] =>
  ofFullestLength(rounds.filter((round) => round.whole));

function sparkline(scores: readonly number[]): string {
  const best = scores.reduce((low, score) => Math.min(low, score));
  const worst = scores.reduce((high, score) => Math.max(high, score));
  const step = (worst - best || 1) / (SPARKS.length - 1);
  const sparks = scores.map((score) => SPARKS[Math.round((score - best) / step)]);
  return `${sparks.join('')}  best ${toPar(best)}, worst ${toPar(worst)}`;
}

function summary(profile: Profile, hasChart: boolean): Optional<string>[] {
  const { avgStrokes, avgStrokesGained, byPar, puttHoles, putts } = profile;
  const form = countedRounds(profile)
    .slice(-ROUNDS_OF_FORM)
    .flatMap((round) => round.toPar ?? []);
  const gained =
    avgStrokesGained !== null && `Strokes gained on the field ${signed(avgStrokesGained)} a round`;
  return [
    dotted([`Average ${decimal(avgStrokes)}`, gained]),
    dotted(byPar.map((holes) => `Par ${holes.par}s ${decimal(holes.avgStrokes)}`)),
    shotsText(profile),
    putts !== null && puttHoles !== null && `Putts ${decimal(putts / puttHoles)} a hole`,
    !hasChart && form.length > 1 && `Form ${sparkline(form)}`,
  ];
}

const share = (part: number | null, whole: number | null): number | null =>
  part === null ? null : ratio(part, whole ?? 0);

const MEASURES: [
  name: string,
  of: (spell: Spell) => number | null,
  text: (figure: number | null) => string,
][] = [
  ['Strokes', (spell) => spell.avgStrokes, decimal],
  ['To par', (spell) => spell.avgToPar, signed],
  ['Putts a hole', (spell) => share(spell.putts, spell.puttHoles), decimal],
  [
    'Greens %',
    (spell) => share(spell.greensInRegulation && 100 * spell.greensInRegulation, spell.greenHoles),
    decimal,
  ],
  ['Fairways %', (spell) => share(spell.fairwaysHit && 100 * spell.fairwaysHit, spell.fairwayHoles), decimal],
];

interface Compared {
  name: string;
  latest: number;
  before: number;
  text: (figure: number) => string;
}

/** The latest rounds beside those before them, by each measure that both have. */
export function trendTable({ trend }: Profile): Table<Compared> | undefined {
  if (!trend) return undefined;
  const rows = MEASURES.flatMap(([name, of, text]): Compared[] => {
    const [latest, before] = [of(trend.latest), of(trend.before)];
    return latest === null || before === null ? [] : [{ name, latest, before, text }];
  });
  return table(rows, [
    { heading: 'Average', kind: 'name', value: ({ name }) => name },
    {
      heading: `Latest ${trend.latest.rounds}`,
      value: ({ latest, text }) => ({ text: text(latest), figure: latest }),
    },
    {
      heading: `The ${trend.before.rounds} before`,
      value: ({ before, text }) => ({ text: text(before), figure: before }),
    },
    { heading: 'Change', value: ({ latest, before }) => signedCell(latest - before) },
  ]);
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
const SHOTS = [
  'putts',
  'puttHoles',
  'greensInRegulation',
  'greenHoles',
  'fairwaysHit',
  'fairwayHoles',
] as const;

/** A page that has a chart needs no bars of form. */
export function profileReport(profile: Profile, hasChart = false): Report {
  const { name, from, to, rounds } = profile;
  return {
    title: name,
    details: [count(rounds.length, 'round'), from && `from ${from}`, to && `to ${to}`],
    sections: [
      summary(profile, hasChart),
      [trendTable(profile)],
      [rounds.length > 0 && roundsTable(rounds), ...averageNotes(profile)],
    ],
    records: records(rounds, [...FIELDS, 'strokesGained', ...SHOTS]),
  };
}
