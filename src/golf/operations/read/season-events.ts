import { instead, type Notice, notice } from '../../../advice.js';
import { quote } from '../../../words.js';
import type { Entry } from '../../scoring/entry.js';
import { dividedByHandicap } from '../../scoring/handicap-divisions.js';
import { hasMatches } from '../../scoring/play.js';
import { rank, type Standing, type View } from '../../scoring/ranking.js';
import type { FormatName } from '../../scoring/rules.js';
import { PLAYOFF, statusIn } from '../../scoring/side.js';
import { RoundsDiffer, sidesOf } from '../../scoring/sides.js';
import { roundsShown } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { handicapWarnings } from './competition.js';

/** What gives points toward an order of merit. */
export interface SeasonEvent {
  listed: { name: string; date: string; format: FormatName };
  complete: boolean;
  standings: Standing[];
  warnings: Notice[];
}

/** None where matches decide the tournament, or where its rounds have no one board, which `skipped` is told. */
export function tournamentAsEvent(
  db: GolfDatabase,
  tournament: StoredTournament,
  view: View,
  skipped: Notice[],
): SeasonEvent[] {
  if (hasMatches(tournament)) return [];
  const { name, rounds, rules } = tournament;
  const shown = roundsShown(tournament);
  // One that has not begun may still lack what its format needs.
  const field = rounds.some((round) => round.hasScores) ? loadField(db, tournament, shown) : [];
  try {
    const board = rank(tournament, sidesOf(tournament, field, shown), view);
    const listed = { name, date: rounds[0]?.date ?? '', format: rules.format };
    return [{ listed, ...board, warnings: handicapWarnings(tournament, field) }];
  } catch (error) {
    if (!(error instanceof RoundsDiffer)) throw error;
    const advice = instead('count its rounds by themselves', ['season'], { tournament: name });
    skipped.push(
      notice(`${quote(name)} is left out, since its play or its sides differ between rounds.`, advice),
    );
    return [];
  }
}

/** Each round counts once it alone is complete. One that was closed with no scores was rained off. */
export function roundsAsEvents(
  db: GolfDatabase,
  tournament: StoredTournament,
  rounds: readonly StoredRound[],
  view: View,
): SeasonEvent[] {
  const field = dividedByHandicap(tournament, loadField(db, tournament, rounds));
  const warnings = handicapWarnings(tournament, field);
  return rounds.map((round) => {
    const { number, date, hasScores, closed } = round;
    const alone = { ...tournament, rounds: [round] };
    const players = field.map((entry) => inRoundAlone(entry, number, tournament.rounds.length === 1));
    const { standings, noHandicap } = rank(alone, sidesOf(alone, players, [round]), {
      ...view,
      round: number,
    });
    const complete = hasScores
      ? noHandicap.length === 0 && standings.every(({ status }) => status !== 'playing')
      : closed;
    return {
      listed: { name: `Round ${number}`, date, format: tournament.rules.format },
      complete,
      standings,
      warnings,
    };
  });
}

/** A status is for its own week, and a playoff for the whole tournament. */
function inRoundAlone(entry: Entry, number: number, isOnly: boolean): Entry {
  const status = statusIn({ number }, entry);
  return {
    ...entry,
    status,
    statusRound: status ? number : 0,
    wonPlayoff: isOnly ? entry.wonPlayoff : PLAYOFF.none,
  };
}
