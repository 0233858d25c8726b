import { sql } from 'kysely';
import { average } from '../../scoring/arithmetic.js';
import { ofFullestLength, type ShotStatistics, shotStatistics } from '../../scoring/statistics.js';
import { lastOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { selectPlayer } from '../../store/players.js';
import { loadRounds } from '../../store/rounds.js';
import { loadResults } from '../../store/scores.js';
import { wholeCards } from '../../store/whole-cards.js';
import { grossCard } from './scorecard.js';

export interface ProfileRound {
  tournament: string;
  course: string;
  date: string;
  round: number;
  holes: number;
  strokes: number | null;
  toPar: number | null;
  /** Whether the card has strokes on every hole and is not void, so that averages may use it. */
  whole: boolean;
  /** The average of the round's whole cards, less this one. */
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

/** A player across all tournaments. */
export function profile(db: GolfDatabase, text: string): Profile {
  const { id, name } = selectPlayer(db, undefined, text);
  const played = db.all(
    db.kysely
      .selectFrom('cards as k')
      .innerJoin('rounds as r', 'r.id', 'k.round_id')
      .innerJoin('tournaments as t', 't.id', 'r.tournament_id')
      .select(['r.id', 't.name'])
      .where('k.player_id', '=', id)
      .orderBy('r.played_on')
      .orderBy('t.id')
      .orderBy('r.number'),
  );
  const cards = played.map((row) => {
    const round = lastOf(loadRounds(db, 'id', row.id));
    const field = db.one(
      wholeCards(db)
        .select([
          sql<number>`avg(strokes)`.as('average'),
          sql<number | null>`max(player_id = ${id})`.as('includesPlayer'),
        ])
        .where('rounds.id', '=', row.id),
    );
    return { tournament: row.name, field, ...grossCard(round, loadResults(db, round, [id]).cardOf(id)) };
  });

  const rounds = cards.map((card): ProfileRound => {
    const { tournament, course, date, round, holes, strokes, toPar, field } = card;
    const whole = field.includesPlayer === 1;
    const strokesGained = whole && strokes !== null ? field.average - strokes : null;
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
    ...shotStatistics(holes),
    byPar,
    rounds,
  };
}
