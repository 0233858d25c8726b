import { average } from '../../scoring/arithmetic.js';
import { addedStatistics, ofFullestLength, type ShotStatistics } from '../../scoring/cards/statistics.js';
import type { GolfDatabase } from '../../store/database.js';
import { fieldAverages, roundsPlayed } from '../../store/figures.js';
import { loadRounds } from '../../store/rounds.js';
import { selectPlayer } from '../select.js';
import { playedCards } from './day-cards.js';

export interface ProfileRound {
  /** `null` for a casual round. */
  tournament: string | null;
  course: string;
  date: string;
  round: number;
  holes: number;
  strokes: number | null;
  toPar: number | null;
  /** Whether the card has strokes on every hole and is not void, so that averages may use it. */
  whole: boolean;
  /** The average of the round's whole cards, less this one. A casual round has no field. */
  strokesGained: number | null;
}

export interface Profile extends ShotStatistics {
  name: string;
  avgStrokes: number | null;
  avgStrokesGained: number | null;
  /** Over every hole scored. */
  byPar: { par: number; holes: number; avgStrokes: number | null }[];
  /** Oldest first. */
  rounds: ProfileRound[];
}

/** A player across all their rounds, casual ones too, or only across those of the tournaments `within`. */
export function profile(db: GolfDatabase, text: string, within?: readonly { name: string }[]): Profile {
  const { id, name } = selectPlayer(db, undefined, text);
  const wanted = within && new Set<string | null>(within.map((tournament) => tournament.name));
  const played = roundsPlayed(db, id).filter(({ tournament }) => wanted?.has(tournament) ?? true);
  const roundIds = played.map((row) => row.id);
  const averages = fieldAverages(db, roundIds, id);
  const byId = new Map(loadRounds(db, 'id', roundIds).map((round) => [round.id, round]));
  const cardIn = playedCards(db, id, byId);
  const cards = played.flatMap((row) => {
    const round = byId.get(row.id);
    if (!round) return [];
    return Object.assign(cardIn(round), { tournament: row.tournament, field: averages.get(row.id) });
  });

  const rounds = cards.map((card): ProfileRound => {
    const { tournament, course, date, round, holes, strokes, toPar, field } = card;
    const whole = field !== undefined;
    const strokesGained = whole && strokes !== null && tournament !== null ? field - strokes : null;
    return { tournament, course, date, round, holes: holes.length, strokes, toPar, whole, strokesGained };
  });
  const counted = ofFullestLength(rounds.filter((round) => round.whole));
  const holes = cards.flatMap((card) => card.holes).filter((hole) => hole.strokes !== null);
  const pars = holes.some((hole) => hole.par === 6) ? [3, 4, 5, 6] : [3, 4, 5];
  const byPar = pars.map((par) => {
    const strokes = holes.filter((hole) => hole.par === par).map((hole) => hole.strokes);
    return { par, holes: strokes.length, avgStrokes: average(strokes) };
  });
  return {
    name,
    avgStrokes: average(counted.map((round) => round.strokes)),
    avgStrokesGained: average(counted.map((round) => round.strokesGained)),
    ...addedStatistics(cards),
    byPar,
    rounds,
  };
}
