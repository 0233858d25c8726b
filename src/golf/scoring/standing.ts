import { cost, formatOf, scoreCard } from './format.js';
import { groupByFigure } from './positions.js';
import { type Status, statusOver } from './status.js';
import type { Competitor, Round, Tournament } from './tournament.js';

export interface Standing {
  position: number | null;
  tied: boolean;
  name: string;
  status: Status;
  /** The figure ranked on: gross or net to par, or points. */
  score: number | null;
  strokes: number | null;
  toPar: number | null;
  /** Holes played in the last round shown. */
  thru: number;
  /** `score` for the last round shown alone. */
  today: number | null;
  /** Strokes in each round shown. */
  rounds: (number | null)[];
  /** The numbers of the rounds whose strokes leave out a hole, other than one still to be played. */
  partRounds: readonly number[];
  handicap: number | null;
  net: number | null;
  points: number | null;
  decidedBy: string | null;
  division: string | null;
  team: string | null;
  amateur: boolean;
}

/** A player with their standing, while positions are being worked out. */
export interface Line {
  player: Competitor;
  standing: Standing;
}

/** Shared, since nearly every standing has it. */
const NO_ROUNDS: readonly number[] = Object.freeze([]);

/** A player's totals and status over the rounds shown. It runs for each of a million, so in one pass. */
export function lineOf(
  tournament: Tournament,
  shown: readonly Round[],
  player: Competitor,
  missedCut = false,
): Line {
  const { handicapped, points } = formatOf(tournament);
  const standing: Standing = {
    position: null,
    tied: false,
    name: player.name,
    status: statusOver(tournament, shown, player, missedCut),
    score: null,
    strokes: null,
    toPar: null,
    thru: 0,
    today: null,
    rounds: shown.map(() => null),
    partRounds: NO_ROUNDS,
    handicap: null,
    net: null,
    points: null,
    decidedBy: null,
    division: player.division,
    team: player.team,
    amateur: player.amateur,
  };
  shown.forEach((round, at) => {
    const card = scoreCard(tournament, round, player);
    standing.score = add(standing.score, card.score);
    standing.strokes = add(standing.strokes, card.strokes);
    standing.toPar = add(standing.toPar, card.toPar);
    standing.thru = card.played;
    standing.today = card.score;
    standing.rounds[at] = card.strokes;
    const isUnderWay = standing.status === 'playing' && at === shown.length - 1;
    if (card.played > 0 && card.scored < (isUnderWay ? card.played : round.pars.length)) {
      standing.partRounds = [...standing.partRounds, round.number];
    }
    if (handicapped) {
      standing.handicap = card.handicap;
      standing.net = add(standing.net, card.net);
    }
  });
  if (points) standing.points = standing.score;
  return { player, standing };
}

function add(total: number | null, more: number | null): number | null {
  return more === null ? total : (total ?? 0) + more;
}

export const isPlaying = (line: Line): boolean => line.standing.status === 'playing';
export const hasFinished = (line: Line): boolean => line.standing.status === 'finished';

/** Groups of equal scores, best first. */
export function byScore(tournament: Tournament, lines: readonly Line[]): Line[][] {
  return groupByFigure(lines, ({ standing }) => cost(tournament, standing.score ?? 0));
}
