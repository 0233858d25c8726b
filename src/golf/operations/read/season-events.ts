import { instead, type Notice, notice } from '../../../advice.js';
import { quote } from '../../../words.js';
import { isComplete, type Kind, type View } from '../../scoring/board.js';
import { contestOf } from '../../scoring/contest.js';
import type { Entry } from '../../scoring/entry.js';
import { hasMatches } from '../../scoring/play.js';
import { rank, type StrokesBoard } from '../../scoring/ranking.js';
import type { FormatName } from '../../scoring/rules.js';
import { PLAYOFF, statusIn } from '../../scoring/side.js';
import { RoundsDiffer, sidesOf } from '../../scoring/sides.js';
import type { Standing } from '../../scoring/standing.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { boardOf } from './board.js';
import { competitionOf } from './competition.js';

/** What gives points toward an order of merit. */
export interface SeasonEvent {
  listed: { name: string; date: string; format: FormatName };
  complete: boolean;
  lines: Standing[];
  notices: Notice[];
}

/** A tournament that lacks the season's division has nobody in it, and is no mistake. */
const inSeason = ({ division, places }: View): Kind<StrokesBoard> => ({
  sidesOf,
  rank: (contest, sides, span) => rank(contest, sides, { ...span, division, places }),
});

/** None where matches decide the tournament, or where its rounds have no one board, which `skipped` is told. */
export function tournamentAsEvent(
  db: GolfDatabase,
  tournament: StoredTournament,
  view: View,
  skipped: Notice[],
): SeasonEvent[] {
  if (hasMatches(tournament)) return [];
  const { name, rounds, rules } = tournament;

  // One that has not begun may still lack what its format needs.
  const field = rounds.some((round) => round.hasScores) ? undefined : [];
  try {
    const { complete, lines, notices } = boardOf(
      db,
      competitionOf(contestOf(tournament), {}),
      inSeason(view),
      {},
      field,
    );
    const listed = { name, date: rounds[0]?.date ?? '', format: rules.format };
    return [{ listed, complete, lines, notices }];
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
  const field = loadField(db, tournament, tournament.rounds);
  return rounds.map((round) => {
    const { number, date, hasScores, closed } = round;
    const players = field.map((entry) => inRoundAlone(entry, number, tournament.rounds.length === 1));
    const span = { round: number };
    const board = boardOf(db, competitionOf(contestOf(tournament), span), inSeason(view), span, players);
    const complete = hasScores ? isComplete({ ...board, roundsToCome: [] }) : closed;
    const listed = { name: `Round ${number}`, date, format: tournament.rules.format };
    return { listed, complete, lines: board.lines, notices: board.notices };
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
