import { instead } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { PLAYOFF } from '../../scoring/cards/side.js';
import { entrantsOf } from '../../scoring/contests/board.js';
import { isEachRound } from '../../scoring/contests/contest.js';
import { dividedByHandicap } from '../../scoring/handicaps/divisions.js';
import {
  loadContests,
  loadMark,
  loadMarks,
  marked,
  type NamedContest,
  NO_MARK,
  saveMark,
  saveWin,
  takesPart,
} from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadContestField } from '../../store/field.js';
import type { StoredPlayer } from '../../store/players.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { contestNamed, playerNamed, roundOfContest } from '../select.js';
import type { Job } from './command.js';

/** The winners of a named contest, in place of any before. */
export function nameWinners(
  { db }: Job,
  contest: NamedContest,
  winner: string | readonly (string | null)[] | null,
  round: number | undefined,
): void {
  const { tournament } = contest;
  const key = isEachRound(contest) ? roundOfContest(contest, round).number : 0;
  const winners = [winner].flat().flatMap((name) => (name === null ? [] : playerNamed(db, tournament, name)));
  const ids = winners.map(({ id }) => id);
  const entries = dividedByHandicap(contest, marked(db, contest, loadContestField(db, contest, ids)));
  const entrants = entrantsOf(entries, contest.division ?? undefined);
  const outsider = entries.find((entry) => !entrants.includes(entry));
  if (outsider) {
    throw new Refusal(`${outsider.name} is not in ${quote(contest.name)}, and so cannot win it.`, {
      advice: outsider.isOut
        ? [
            instead('put them in', ['entry', outsider.name], {
              tournament: tournament.name,
              in: contest.name,
            }),
          ]
        : [],
    });
  }
  for (const id of new Set([...loadMarks(db, contest).keys(), ...ids]))
    saveWin(db, contest, key, id, ids.includes(id) ? PLAYOFF.overall : PLAYOFF.none);
}

/** Takes away a contest's playoffs and named winners: one round's, or all of them. */
export function clearWins(db: GolfDatabase, contest: NamedContest, round?: number): void {
  for (const [id, { won }] of loadMarks(db, contest))
    saveMark(db, contest, id, { won: round === undefined ? {} : { ...won, [round]: PLAYOFF.none } });
}

/** Puts a player in some contests, and takes them out of others. */
export function enterContests(
  job: Job,
  tournament: StoredTournament,
  player: StoredPlayer,
  changes: Partial<Record<'in' | 'out', string | readonly string[] | undefined>>,
): void {
  const [entering = [], leaving = []] = [changes.in, changes.out].map((names) =>
    [names ?? []].flat().map((name) => contestNamed(job.db, tournament, name)),
  );
  const both = entering.find(({ number }) => leaving.some((other) => other.number === number));
  if (both) throw new Refusal(`${player.name} cannot be both in ${quote(both.name)} and out of it.`);
  for (const contest of [...entering, ...leaving]) {
    const isIn = entering.includes(contest);
    if (isIn === takesPart(contest, loadMark(job.db, contest, player.id))) continue;
    saveMark(job.db, contest, player.id, { isIn });
    job.say(tournament.id, `${player.name}: ${isIn ? 'in' : 'out of'} ${quote(contest.name)}`);
  }
}

/** What was said of two names that are one player. The kept one's stands, and the other's fills the gaps. */
export function mergeMarks(
  db: GolfDatabase,
  tournament: StoredTournament,
  oldId: number,
  keptId: number,
): void {
  for (const contest of loadContests(db, tournament)) {
    const marks = loadMarks(db, contest);
    const [ours, theirs = NO_MARK] = [marks.get(oldId), marks.get(keptId)];
    if (ours)
      saveMark(db, contest, keptId, { isIn: theirs.isIn ?? ours.isIn, won: { ...ours.won, ...theirs.won } });
  }
}
