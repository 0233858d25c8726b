import { totalOf, upTo } from './arithmetic.js';
import { isBegun } from './card.js';
import { type CountbackStep, countbackSteps } from './countback.js';
import { cost, formatOf, scoreCard } from './format.js';
import { alphabetically, nameKey } from './names.js';
import { groupByFigure, isInTop, place } from './positions.js';
import { isFollowedByScores, type Status, statusOver } from './status.js';
import {
  type Competitor,
  cardIn,
  lastOf,
  type Round,
  roundsShown,
  type Span,
  type Tournament,
} from './tournament.js';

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
  handicap: number | null;
  net: number | null;
  points: number | null;
  decidedBy: string | null;
  division: string | null;
  team: string | null;
  amateur: boolean;
}

export interface View extends Span {
  division?: string | undefined;
}

export interface Board {
  /** Everyone, the unranked last. */
  standings: Standing[];
  /** Nobody is playing, and no round is to come. */
  complete: boolean;
  /** Rounds with no scores that are not closed. */
  roundsToCome: number[];
  /** The worst score that made the cut, once it has fallen. */
  cutScore: number | null;
}

interface Line {
  player: Competitor;
  standing: Standing;
}

const UNRANKED_ORDER: Status[] = ['playing', 'cut', 'incomplete', 'withdrawn', 'disqualified'];

/** The standings of a field under the tournament's rules. Every report ranks through this. */
export function rank(tournament: Tournament, field: readonly Competitor[], view: View = {}): Board {
  const shown = roundsShown(tournament, view);
  const last = lastOf(shown);
  const cut = view.round === undefined ? cutOf(tournament, field, last) : NO_CUT;
  const lines = inDivision(field, view.division)
    .filter((player) => view.round === undefined || isBegun(cardIn(last, player)))
    .sort(alphabetically)
    .map((player) => lineOf(tournament, shown, player, cut.missed.has(player)));

  const coversAllRounds = shown.length === roundsShown(tournament).length;
  const groups = byScore(tournament, lines.filter(isRanked)).flatMap((tie, at) => {
    const afterPlayoff = at === 0 && coversAllRounds ? byPlayoff(tie) : undefined;
    const countsBack = tournament.rules.ties === 'countback' && tie.every(hasFinished);
    return afterPlayoff ?? (countsBack ? byCountback(tie, countbackSteps(tournament, last)) : [tie]);
  });
  const unranked = groupByFigure(
    lines.filter((line) => !isRanked(line)),
    (line) => UNRANKED_ORDER.indexOf(line.standing.status),
  ).flatMap((group) => byScore(tournament, group).flat());

  const roundsToCome = upTo(view.round ?? view.through ?? lastOf(tournament.rounds).number).filter(
    (number) =>
      !tournament.rounds.some((round) => round.number === number && (round.hasScores || round.closed)),
  );
  return {
    standings: place(groups, (line, placing): Standing => Object.assign(line.standing, placing)).concat(
      unranked.map((line) => line.standing),
    ),
    complete: roundsToCome.length === 0 && !lines.some(isPlaying),
    roundsToCome,
    cutScore: cut.score,
  };
}

export function inDivision(
  field: readonly Competitor[],
  division: string | undefined,
): readonly Competitor[] {
  if (division === undefined) return field;
  const key = nameKey(division);
  return field.filter((player) => player.division !== null && nameKey(player.division) === key);
}

export interface Cut {
  missed: ReadonlySet<Competitor>;
  score: number | null;
}

const NO_CUT: Cut = { missed: new Set(), score: null };

/** The cut of the whole field, as it stands in standings that end with round `last`. */
export function cutOf(tournament: Tournament, field: readonly Competitor[], last: Round): Cut {
  const { cut: top, cutAfter } = tournament.rules;
  const shown = roundsShown(tournament, { through: cutAfter });
  const cutRound = lastOf(shown);
  if (top === null || last.number < cutAfter || cutRound.number !== cutAfter || !cutRound.hasScores)
    return NO_CUT;

  const lines = field.map((player) => lineOf(tournament, shown, player, false));
  if (lines.some(isPlaying) && !isFollowedByScores(tournament, cutRound)) return NO_CUT;
  const kept = place(byScore(tournament, lines.filter(hasFinished)), (line, { position }) => ({
    line,
    position,
  }))
    .filter((placed) => isInTop(top, placed))
    .map((placed) => placed.line);
  const missed = new Set(field);
  for (const { player } of kept) missed.delete(player);
  return { missed, score: kept.at(-1)?.standing.score ?? null };
}

function lineOf(
  tournament: Tournament,
  shown: readonly Round[],
  player: Competitor,
  missedCut: boolean,
): Line {
  const { handicapped, points } = formatOf(tournament);
  const cards = shown.map((round) => scoreCard(tournament, round, player));
  const latest = cards.at(-1);
  const score = totalOf(cards.map((card) => card.score));
  const rounds = cards.map((card) => card.strokes);
  const standing: Standing = {
    position: null,
    tied: false,
    name: player.name,
    status: statusOver(tournament, shown, player, missedCut),
    score,
    strokes: totalOf(rounds),
    toPar: totalOf(cards.map((card) => card.toPar)),
    thru: latest?.played ?? 0,
    today: latest?.score ?? null,
    rounds,
    handicap: handicapped ? (latest?.handicap ?? null) : null,
    net: handicapped ? totalOf(cards.map((card) => card.net)) : null,
    points: points ? score : null,
    decidedBy: null,
    division: player.division,
    team: player.team,
    amateur: player.amateur,
  };
  return { player, standing };
}

const isPlaying = (line: Line): boolean => line.standing.status === 'playing';
const hasFinished = (line: Line): boolean => line.standing.status === 'finished';
const isRanked = (line: Line): boolean =>
  (isPlaying(line) || hasFinished(line)) && line.standing.score !== null;

function byScore(tournament: Tournament, lines: readonly Line[]): Line[][] {
  return groupByFigure(lines, ({ standing: { score } }) =>
    score === null ? Infinity : cost(tournament, score),
  );
}

function byPlayoff(tie: Line[]): Line[][] | undefined {
  const groups = groupByFigure(tie, (line) => (line.player.wonPlayoff ? 0 : 1));
  if (groups.length < 2) return undefined;
  for (const { standing } of tie) standing.decidedBy = 'playoff';
  return groups;
}

function byCountback(tie: Line[], [step, ...rest]: CountbackStep[]): Line[][] {
  if (!step || tie.length < 2) return [tie];
  const groups = groupByFigure(tie, (line) => step.figure(line.player));
  if (groups.length > 1) for (const { standing } of tie) standing.decidedBy = step.name;
  return groups.flatMap((group) => byCountback(group, rest));
}
