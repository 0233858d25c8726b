import { dotted, heading, type Optional, present, type Report, records, unbroken } from '../../report.js';
import { count, list } from '../../words.js';
import type { DayCards } from '../operations/read/day-cards.js';
import type { ScorecardRound } from '../operations/read/scorecard.js';
import { sum, totalOf } from '../scoring/arithmetic.js';
import type { Totals } from '../scoring/cards/card.js';
import { SCORE_NAMES, type ScoreCounts, type ShotStatistics } from '../scoring/cards/statistics.js';
import { FORMATS } from '../scoring/contests/format.js';
import { cardTable, isHeld } from './card.js';
import { handicapText, outOf, scoreText, toPar } from './notation.js';

export const SCORE_LABELS: Record<keyof ScoreCounts, string> = {
  betterThanEagle: 'Better than eagle',
  eagles: 'Eagles',
  birdies: 'Birdies',
  pars: 'Pars',
  bogeys: 'Bogeys',
  doubleBogeys: 'Double bogeys',
  worseThanDouble: 'Worse',
};

export function shotsText({
  greensInRegulation,
  greenHoles,
  fairwaysHit,
  fairwayHoles,
}: ShotStatistics): string {
  return dotted([
    greensInRegulation !== null && `Greens in regulation ${outOf(greensInRegulation, greenHoles)}`,
    fairwaysHit !== null &&
      `Fairways hit ${fairwayHoles === null ? fairwaysHit : outOf(fairwaysHit, fairwayHoles)}`,
  ]);
}

function shotsLines(round: ScorecardRound): string[] {
  const { putts, scrambles, penalties } = round;
  const counts = Object.entries({ Putts: putts, Scrambles: scrambles, Penalties: penalties });
  return [shotsText(round), dotted(counts.map(([label, value]) => value !== null && `${label} ${value}`))];
}

/** The holes that a round's strokes cover. */
export function holesScored({ holes, totals, strokes }: ScorecardRound): number {
  return holes.filter((hole) => (totals ? strokes : hole.strokes) !== null).length;
}

/** All that there is to say of a card with no holes. */
export function totalsText(totals: Totals): string {
  return dotted([
    totals.out !== null && `Out ${totals.out}`,
    totals.in !== null && `In ${totals.in}`,
    'The card was not given hole by hole.',
  ]);
}

export const teeText = ({ tee }: Pick<ScorecardRound, 'tee'>): Optional<string> => tee && `${tee} tee`;

/** `37 points`, `2 up` or `28 points, quota 26 (+2)`, for one round or several. */
export function pointsText(rounds: readonly ScorecardRound[]): string | null {
  const scored = rounds.filter(({ points }) => points !== null);
  const [first] = scored;
  if (!first) return null;
  const points = sum(scored.map((round) => round.points));
  const quota = totalOf(scored.map((round) => round.quota));
  if (quota !== null)
    return `${count(points, 'point')}, quota ${quota} (${scoreText(first, points - quota)})`;
  return FORMATS[first.format].wording ? scoreText(first, points) : count(points, 'point');
}

/** What a maximum score made of a card, if it changed any hole. */
export function maximumText({ holes, counted }: ScorecardRound): Optional<string> {
  const held = holes
    .filter(isHeld)
    .map(
      ({ number, strokes, counted }) =>
        `${counted} for ${strokes === null ? 'no score' : `the ${strokes}`} on hole ${number}`,
    );
  return (
    held.length > 0 && `The maximum score counts ${list(held, holes.length)}, so the card counts ${counted}.`
  );
}

/** `76 (+11) over 16 holes, net 60, 37 points`, for one round or several. */
function resultText(rounds: readonly ScorecardRound[]): string {
  const total = (figure: 'strokes' | 'toPar' | 'net' | 'counted'): number | null =>
    totalOf(rounds.map((round) => round[figure]));
  const [strokes, net] = [total('strokes'), total('net')];
  const holes = rounds.flatMap((round) => round.holes).length;
  const scored = sum(rounds.map(holesScored));
  const against = rounds.every((round) => round.strokes === null || round.toPar !== null)
    ? ` (${toPar(total('toPar'))})`
    : '';
  const part = scored < holes ? ` over ${count(scored, 'hole')}` : '';
  const figures = [
    strokes !== null && `${strokes}${against}${part}`,
    rounds.some((round) => round.holes.some(isHeld)) && `counts ${total('counted')}`,
    net !== null && `net ${net}`,
    pointsText(rounds),
  ];
  return present(figures).join(', ') || 'no scores';
}

export function handicapWorkingText({ handicap, handicapWorking }: ScorecardRound): Optional<string> {
  const steps = handicapWorking?.split(', ').map(unbroken);
  return (
    steps && `Playing handicap${handicap === null ? '' : ` ${handicapText(handicap)}`}: ${steps.join(', ')}`
  );
}

function roundSections(round: ScorecardRound, name: string): Report['sections'] {
  const isRare = (name: keyof ScoreCounts): boolean =>
    name === 'betterThanEagle' || name === 'worseThanDouble';
  const counts = SCORE_NAMES.filter((name) => round[name] > 0 || !isRare(name));
  const blanks = round.holes.filter((hole) => hole.result === null).length;
  const hasClosedBlanks = round.closed && blanks > 0 && blanks < round.holes.length;
  const title = dotted([
    `${round.side ?? name}: ${resultText([round])}`,
    round.course,
    teeText(round),
    round.date,
    round.status,
  ]);
  if (round.totals)
    return [[heading(title), totalsText(round.totals), ...shotsLines(round), handicapWorkingText(round)]];
  const hasPars = round.holes.some(({ par }) => par !== null);
  return [
    [heading(title), cardTable(round)],
    [
      hasPars && dotted(counts.map((name) => `${SCORE_LABELS[name]} ${round[name]}`)),
      ...shotsLines(round),
      handicapWorkingText(round),
      maximumText(round),
      hasClosedBlanks && 'The round is closed, so each blank counts as a pick-up.',
    ],
  ];
}

const HOLE_FIELDS = ['round', 'hole', 'par', 'strokeIndex', 'strokes', 'shots', 'result'] as const;

export function scorecardReport(card: DayCards): Report {
  const { rounds } = card;
  return {
    title: card.name,
    details: [
      card.tournament ?? 'Cards of the day',
      FORMATS[card.format].title,
      card.division && `division ${card.division}`,
      card.team && `team ${card.team}`,
      card.status && `${card.status} in round ${card.statusRound}`,
    ],
    sections: [
      ...rounds.flatMap((round, at) =>
        roundSections(round, card.tournament === null ? `Card ${at + 1}` : `Round ${round.round}`),
      ),
      [rounds.length > 1 && heading(`Total: ${resultText(rounds)}`)],
    ],
    records: records(
      rounds.flatMap(({ round, tee, totals, holes }) =>
        holes.map((hole) => ({ round, tee, total: totals?.total ?? null, ...hole })),
      ),
      [...HOLE_FIELDS, 'received', 'net', 'points', 'number', 'tee', 'total', 'counted'],
    ),
  };
}
