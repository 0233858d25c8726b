import { type Rules, rulesIn } from '../../scoring/rules.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadTournament, saveRules } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { type Selector, selectTournament } from '../select.js';
import { type Edit, record } from './command.js';

export function editRules(
  db: GolfDatabase,
  options: Selector & Partial<Rules>,
): Noted<Edit & { tournament: string; rules: Rules }> {
  return record(db, 'rules', ({ notices }) => {
    const { id, name } = selectTournament(db, options, notices);
    saveRules(db, id, rulesIn(options));
    return { tournament: name, rules: loadTournament(db, id).rules };
  });
}
