import { Refusal } from '../../../refusal.js';
import { average } from '../../scoring/arithmetic.js';
import { addedStatistics, ofFullestLength, type ShotStatistics } from '../../scoring/cards/statistics.js';
import type { GolfDatabase } from '../../store/database.js';
import { fieldAverages, roundsPlayed } from '../../store/figures.js';
import type { Period } from '../../store/postings.js';
import { loadRounds } from '../../store/rounds.js';
import { selectPlayer } from '../select.js';
import { playedCards } from './day-cards.js';

/** The rounds in each of the two spells that a trend compares. */
const SPELL = 10;

export interface ProfileRound extends Omit<ShotStatistics, 'holesWithShots' | 'scrambles' | 'penalties'> {
  /** `null` for a casual round. */
  tournament: string | null;
  course: string;
  date: string;
  round: number;
  holes: number;
  strokes: number | null;
  toPar: number | null;
  /** Whether the card has strokes on every hole and is not disqualified, so that averages may use it. */
  whole: boolean;
  /** The average of the round's whole cards, less this one. A casual round has no field. */
  strokesGained: number | null;
}

/** Some whole rounds in a row. */
export interface Spell extends ShotStatistics {
  rounds: number;
  avgStrokes: number | null;
  /** `null` unless every par is known, so that it is of the same rounds as the strokes. */
  avgToPar: number | null;
}

export interface Profile extends ShotStatistics {
  name: string;
  /** The period that was asked for. */
  from: string | null;
  to: string | null;
  avgStrokes: number | null;
  avgStrokesGained: number | null;
  /** Over every hole scored. */
  byPar: { par: number; holes: number; avgStrokes: number | null }[];
  /** The latest ten rounds of the average, and up to ten before them. `null` until there are eleven. */
  trend: { latest: Spell; before: Spell } | null;
  /** Oldest first. */
  rounds: ProfileRound[];
}

/** A player across their rounds of a period, casual ones too, or only across those of the tournaments `within`. */
export function profile(
  db: GolfDatabase,
  text: string,
  { from, to }: Period = {},
  within?: readonly { name: string }[],
): Profile {
  if (from && to && to < from) {
    throw new Refusal(`The period would end on ${to}, before it begins on ${from}. Check the dates.`);
  }
  const { id, name } = selectPlayer(db, undefined, text);
  const wanted = within && new Set<string | null>(within.map((tournament) => tournament.name));
  const played = roundsPlayed(db, id).filter(({ tournament }) => wanted?.has(tournament) ?? true);
  const roundIds = played.map((row) => row.id);
  const averages = fieldAverages(db, roundIds, id);
  const byId = new Map(loadRounds(db, 'id', roundIds).map((round) => [round.id, round]));
  const cardIn = playedCards(db, id, byId);
  const cards = played.flatMap((row) => {
    const round = byId.get(row.id);
    if (!round || round.void || round.date < (from ?? round.date) || round.date > (to ?? round.date))
      return [];
    return Object.assign(cardIn(round), { tournament: row.tournament, field: averages.get(row.id) });
  });

  const rounds = cards.map((card): ProfileRound => {
    const { tournament, course, date, round, holes, strokes, toPar, field } = card;
    const whole = field !== undefined;
    const strokesGained = whole && strokes !== null && tournament !== null ? field - strokes : null;
    const { putts, puttHoles, greensInRegulation, greenHoles, fairwaysHit, fairwayHoles } = card;
    return {
      ...{ tournament, course, date, round, holes: holes.length, strokes, toPar, whole, strokesGained },
      ...{ putts, puttHoles, greensInRegulation, greenHoles, fairwaysHit, fairwayHoles },
    };
  });
  const counted = ofFullestLength(rounds.filter((round) => round.whole));
  const spellOf = (some: ProfileRound[]): Spell => ({
    rounds: some.length,
    avgStrokes: average(some.map((round) => round.strokes)),
    avgToPar: some.some((round) => round.toPar === null) ? null : average(some.map((round) => round.toPar)),
    ...addedStatistics(some.flatMap((round) => cards[rounds.indexOf(round)] ?? [])),
  });
  const [latest, before] = [counted.slice(-SPELL), counted.slice(-2 * SPELL, -SPELL)];
  const holes = cards.flatMap((card) => card.holes).filter((hole) => hole.strokes !== null);
  const pars = holes.some((hole) => hole.par === 6) ? [3, 4, 5, 6] : [3, 4, 5];
  const byPar = pars.map((par) => {
    const strokes = holes.filter((hole) => hole.par === par).map((hole) => hole.strokes);
    return { par, holes: strokes.length, avgStrokes: average(strokes) };
  });
  return {
    name,
    from: from ?? null,
    to: to ?? null,
    avgStrokes: average(counted.map((round) => round.strokes)),
    avgStrokesGained: average(counted.map((round) => round.strokesGained)),
    ...addedStatistics(cards),
    byPar,
    trend: before.length > 0 ? { latest: spellOf(latest), before: spellOf(before) } : null,
    rounds,
  };
}
