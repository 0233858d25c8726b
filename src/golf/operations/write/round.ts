import { daysAfter, today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { Nine } from '../../scoring/cards/tee.js';
import { parseName } from '../../scoring/names.js';
import { changeRound, lastOf, nearestRound, type Round, type RoundSetup } from '../../scoring/tournament.js';
import type { Play } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { type StoredRound, saveRound, saveRoundRules } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { selectTournament } from '../select.js';
import { halvedRatings, rerated, type TeeOptions } from '../tees.js';
import { type Edit, type Job, record } from './command.js';
import { checkRound } from './round-checks.js';
import { type Before, layoutAfter, withFigures } from './round-tees.js';
import { settleSides } from './sides.js';

export interface RoundOptions extends TeeOptions {
  tournament?: string | undefined;
  date?: string | undefined;
  course?: string | undefined;
  /** `null` makes it eighteen holes. */
  nine?: Nine | null | undefined;
  /** `null` for the tournament's. */
  play?: Play | null | undefined;
  /** `null` for the tournament's. */
  allowance?: number | null | undefined;
  /** The day's playing conditions, −1 to 3. */
  pcc?: number | null | undefined;
  close?: boolean | undefined;
  /** Counts the round in nothing, and keeps its scores. */
  void?: boolean | undefined;
  /** Brings back a void round as it was, or else opens a closed one. */
  reopen?: boolean | undefined;
}

/** Changes a round, or opens the next one on the course and tees of the one before. */
export function editRound(
  db: GolfDatabase,
  number: number,
  options: RoundOptions,
): Noted<Edit & { round: Round }> {
  return record(db, 'round', (job) => {
    const tournament = selectTournament(db, { tournament: options.tournament }, job.notices);
    const last = lastOf(tournament.rounds);
    if (number > last.number + 1) {
      throw new Refusal(`${quote(tournament.name)} has no round ${number - 1} yet.`, {
        advice: [changeRound('open the next round', tournament, { number: last.number + 1 }, {})],
      });
    }
    const opened = changeOrOpenRound(job, tournament, number, options);
    const round = saveRoundRules(db, opened, { ...options, void: options.reopen ? false : options.void });
    if (options.play !== undefined || round.hasMatches) settleSides(job, tournament.id);
    return { tournament: tournament.name, round };
  });
}

/** Today, unless the round before is still to come: then the day after that, or in a league the week after. */
function likelyDate({ rounds, rules }: StoredTournament, number: number): string {
  const before = rounds.findLast((round) => round.number < number);
  return before && before.date > today() ? daysAfter(before.date, rules.league ? 7 : 1) : today();
}

/** A round that is not stored yet is opened like `model`: by default, its neighbour. */
export function changeOrOpenRound(
  job: Job,
  tournament: StoredTournament,
  number: number,
  options: RoundOptions,
  model: RoundSetup | undefined = nearestRound(tournament, number),
): StoredRound {
  const { db } = job;
  const stored = tournament.rounds.find((round) => round.number === number);
  const fresh = { date: likelyDate(tournament, number), dated: false, closed: false, hasScores: false };
  const before: Before | undefined = stored ?? (model && { ...model, ...fresh });
  const course =
    options.course === undefined ? (before?.course ?? tournament.name) : parseName(options.course);
  const { holes, nine, tees } = layoutAfter(job, before, course, options);
  const { date, dated, closed } = before ?? fresh;
  const setup: RoundSetup = {
    course,
    holes,
    nine,
    tees: withFigures(job, course, { holes, nine, tees }, options),
    date: options.date ?? date,
    dated: dated || options.date !== undefined,
    closed: options.reopen && !stored?.void ? false : (options.close ?? closed),
    pcc: options.pcc,
  };
  checkRound(db, stored, setup);
  job.notices.push(...halvedRatings(db, course, setup, rerated(setup.tees, before?.tees)));
  return saveRound(db, { id: stored?.id, tournamentId: tournament.id, number }, setup);
}
