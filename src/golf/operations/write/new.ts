import { notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { giveFigures } from '../../scoring/cards/lacking.js';
import { teeNamed } from '../../scoring/cards/tee.js';
import { parseName } from '../../scoring/names.js';
import { type Rules, rulesToStore } from '../../scoring/rules.js';
import type { Round, RoundSetup } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { createTournament, findTournament, loadTournament, saveRules } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { checkOnePrize, selectTournament } from '../select.js';
import { knownTee } from '../tees.js';
import { type Edit, type Job, record } from './command.js';
import { copyContests } from './contest.js';
import { noteNewCourse } from './course.js';
import { changeOrOpenRound, type RoundOptions } from './round.js';

export interface NewOptions extends Pick<RoundOptions, 'course' | 'tee' | 'nine' | 'date'>, Partial<Rules> {
  /** A tournament whose rules, contests, course and tees it takes, but not its players. */
  like?: string | undefined;
}

/** Makes a tournament with one empty round. */
export function newTournament(
  db: GolfDatabase,
  text: string,
  options: NewOptions,
): Noted<Edit & { round: Round }> {
  return record(db, 'new', (job) => openTournament(job, text, options));
}

/** A name that no tournament has. */
export function unusedName(db: GolfDatabase, text: string): string {
  const name = parseName(text);
  const taken = findTournament(db, name);
  if (!taken) return name;
  throw new Refusal(`There is already a tournament named ${quote(taken.name)}. Choose another name.`);
}

export function openTournament(
  job: Job,
  text: string,
  options: NewOptions,
): { tournament: string; round: Round } {
  const { db } = job;
  const name = unusedName(db, text);
  const like = options.like === undefined ? undefined : selectTournament(db, { tournament: options.like });
  if (options.course !== undefined) noteNewCourse(job, parseName(options.course));

  const tournament = createTournament(db, name);
  saveRules(db, tournament.id, { ...like?.rulesGiven, ...rulesToStore(options) });
  if (like) copyContests(db, like, tournament);
  checkOnePrize(db, loadTournament(db, tournament.id));
  const round = changeOrOpenRound(job, tournament, 1, options, modelOf(db, like?.rounds[0], options));
  if (round.tees[0].par === null) {
    job.notices.push(
      notice('Its pars are not known yet.', giveFigures('pars', tournament, round, round.tees[0])),
    );
  }
  return { tournament: name, round };
}

/** A round to take after, with the tee that is asked for as its first, which players get by default. */
function modelOf(
  db: GolfDatabase,
  round: Round | undefined,
  { tee: name }: NewOptions,
): RoundSetup | undefined {
  const first =
    round && name !== undefined && (teeNamed(round.tees, name) ?? knownTee(db, round.course, round, name));
  return round && first ? { ...round, tees: [first, ...round.tees.filter((tee) => tee !== first)] } : round;
}
