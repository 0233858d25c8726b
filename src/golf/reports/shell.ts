import { padEnd } from '../../terminal/text.js';
import { upTo } from '../scoring/arithmetic.js';
import {
  avgHoleScore,
  avgParScore,
  avgTotalScore,
  type Course,
  countScores,
  courseHoles,
  courseName,
  fairwaysHit,
  greensInReg,
  numPlayers,
  type Player,
  placeLeaders,
  totalParScore,
  totalStrokeScore,
} from '../scoring/course.js';
import { decimal, outOf, signed, toPar } from './notation.js';

// The wording and alignment here are the specification's.

export function welcomeLines(course: Course): string[] {
  return [
    "Welcome to today's golf tournament.",
    `Course: ${courseName(course)}`,
    `Number of players: ${numPlayers(course)}`,
    '',
    'After each prompt (?), enter a command.',
  ];
}

function playerLine(player: Player): string {
  const strokes = String(totalStrokeScore(player)).padStart(3);
  return `${padEnd(player.name, 15)} ${strokes} (${toPar(totalParScore(player))})`;
}

export function* playerLines(course: Course): Generator<string> {
  for (const player of course.glance(course.keys)) yield playerLine(player);
}

export function leaderLines(course: Course, top: number): string[] {
  return placeLeaders(course, top).map(
    ({ position, player }) => `${String(position).padStart(3)}. ${playerLine(player)}`,
  );
}

function row(label: string, labelWidth: number, width: number, values: readonly (string | number)[]): string {
  return label.padEnd(labelWidth) + values.map((value) => ` ${value}`.padStart(width)).join('');
}

export function cardLines(player: Player): string[] {
  const pars = courseHoles(player.course);
  const { hit, holes } = fairwaysHit(player);
  let running = 0;
  const scores = player.parScore.map((score, at) => {
    running += score;
    return player.strokeScore[at] ? toPar(running) : '-';
  });
  const strokes = player.strokeScore.map((onHole) => onHole || '-');
  const names = ['Eagles', 'Birdies', 'Pars', 'Bogies', 'Double-bogies'];
  return [
    `--- Scorecard for ${player.name} ---`,
    row('Hole:', 9, 4, upTo(pars.length)),
    row('Par:', 9, 4, pars),
    row('Strokes:', 9, 4, strokes),
    row('Score:', 9, 4, scores),
    `Greens in regulation: ${outOf(greensInReg(player), player.strokes.filter(Boolean).length)}`,
    `Fairways hit: ${outOf(hit, holes)}`,
    names.map((name, at) => `${name}: ${countScores(player, at - 2)}`).join(', '),
  ];
}

export function statisticsLines(course: Course): string[] {
  const pars = courseHoles(course);
  const averages = upTo(pars.length).map((hole) => avgHoleScore(course, hole));
  const differences = averages.map((average, at) => average && average - (pars[at] ?? 0));
  return [
    '--- Course statistics ---',
    `Avg strokes: ${decimal(avgTotalScore(course))}`,
    `Avg score: ${decimal(avgParScore(course))}`,
    row('Hole:', 13, 6, upTo(pars.length)),
    row('Par:', 13, 6, pars),
    row('Avg Strokes:', 13, 6, averages.map(decimal)),
    row('Diff:', 13, 6, differences.map(signed)),
  ];
}
