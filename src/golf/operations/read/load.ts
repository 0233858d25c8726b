import { Refusal } from '../../../refusal.js';
import { refuseLacking } from '../../scoring/cards/lacking.js';
import { Course } from '../../scoring/course.js';
import { lastOf } from '../../scoring/tournament.js';
import { withTotals } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { playersWhoBegan } from '../../store/players.js';
import { loadResults } from '../../store/scores.js';
import { type Noted, noted } from '../notices.js';
import type { RoundSelector } from '../select.js';
import { selectCompetition } from './competition.js';

/** One round as the specification has it: one set of pars, and everyone who has a result on a hole. */
export function loadCourse(db: GolfDatabase, selector: RoundSelector): Noted<{ course: Course }> {
  const { contest, shown, notices } = selectCompetition(db, selector);
  const round = lastOf(shown);
  const [tee = round.tees[0], ...others] = round.teesInPlay;
  const pars = tee.pars ?? refuseLacking('A round in memory', 'pars', contest, round, tee);
  if (others.some((other) => other.pars?.join() !== pars.join())) {
    throw new Refusal(
      `A round in memory has one set of pars, and the tees of round ${round.number} differ. Use the reports instead.`,
    );
  }
  const { get } = loadResults(db, round);
  const totalled = new Set(withTotals(db, round));
  const players = playersWhoBegan(db, [round]).filter(({ id }) => !totalled.has(id));
  const names = players.map((player) => player.name);
  const ids = players.map((player) => player.id);
  return noted(
    { course: new Course(round.course, pars, { names, resultOf: (row, hole) => get(ids[row] ?? 0, hole) }) },
    notices,
  );
}
