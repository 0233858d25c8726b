import { type Rules, rulesIn } from '../../scoring/rules.js';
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
    const { id, name } = selectTournament(db, options, job.notices);
    saveRules(db, id, rulesIn(options));
    if (options.play || options.matchPoints) checkSides(job, id);
    return { tournament: name, rules: loadTournament(db, id).rules };
  });
}
