import { markCell } from '../../files/contest-cells.js';
import type { ExportedContest } from '../../files/export-rows.js';
import { contestOf, isEachRound } from '../../scoring/contests/contest.js';
import { loadContests, loadMarks, NO_MARK } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { contestCell } from '../contest-cell.js';

/** Every contest in order, but Main only if anything has been said of it. */
export function exportedContests(db: GolfDatabase, tournament: StoredTournament): ExportedContest[] {
  return loadContests(db, tournament).flatMap((contest) => {
    const [settings, marks] = [contestCell(contest), loadMarks(db, contest)];
    if (contest.number === 0 && marks.size === 0 && settings === contestCell(contestOf(tournament)))
      return [];
    const cellOf = (playerId: number): string | null => {
      const { isIn, won } = marks.get(playerId) ?? NO_MARK;
      const wins = Object.entries(won).map(([key, level]) => ({ level, round: Number(key) }));
      // Wins from before its rounds were paid apart, or together, count for nothing.
      return markCell({
        isIn: isIn ?? undefined,
        wins: wins.filter(({ round }) => round > 0 === isEachRound(contest)),
      });
    };
    return { name: contest.name, settings, cellOf };
  });
}
