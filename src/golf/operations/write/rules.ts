import { notice } from '../../../advice.js';
import { list } from '../../../words.js';
import { type Rules, rulesIn } from '../../scoring/rules.js';
import { changeRound } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadTournament, saveRules } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { type Selector, selectTournament } from '../select.js';
import { type Edit, record } from './command.js';
import { checkSides } from './sides.js';

export function editRules(
  db: GolfDatabase,
  options: Selector & Partial<Rules>,
): Noted<Edit & { tournament: string; rules: Rules }> {
  return record(db, 'rules', (job) => {
    const { id, name, rounds } = selectTournament(db, options, job.notices);
    saveRules(db, id, rulesIn(options));
    const [own, ...others] = rounds.filter(({ play }) => options.play && play && play !== options.play);
    if (own) {
      const text = `Round ${list([own, ...others].map(({ number }) => number))} has a play of its own, which stays.`;
      job.notices.push(notice(text, changeRound('have it follow the rule', { name }, own, { play: null })));
    }
    if (options.play || options.matchPoints) checkSides(job, id);
    return { tournament: name, rules: loadTournament(db, id).rules };
  });
}
