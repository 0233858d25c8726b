import type { Updateable } from 'kysely';
import { nameKey } from '../../scoring/names.js';
import { DEFAULT_RULES, type Rules, withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import type { Tables } from '../../store/schema.js';
import {
  loadTournament,
  type Selector,
  type StoredTournament,
  selectTournament,
} from '../../store/tournaments.js';
import { describeChanges, type Edit, recordEdit } from './journal.js';

const RULE_LABELS: Record<keyof Rules, string> = {
  format: 'format',
  allowance: 'allowance',
  ties: 'ties',
  cut: 'cut',
  cutAfter: 'cut after round',
  teamBest: 'team best',
  teamPer: 'team per',
};

type RuleColumns = Required<Omit<Updateable<Tables['tournaments']>, 'id' | 'name' | 'key' | 'entry_count'>>;

function columnsOf({ cutAfter, teamBest, teamPer, ...others }: Rules): RuleColumns {
  return { ...others, cut_after: cutAfter, team_best: teamBest, team_per: teamPer };
}

export function createTournament(db: GolfDatabase, name: string): StoredTournament {
  const row = { name, key: nameKey(name), ...columnsOf(DEFAULT_RULES) };
  return loadTournament(db, db.one(db.kysely.insertInto('tournaments').values(row).returning('id')).id);
}

/** Stores the rules that are given, and returns what changed. */
export function saveRules(db: GolfDatabase, tournament: StoredTournament, given: Partial<Rules>): string[] {
  const rules = withChanges(tournament.rules, given);
  db.run(db.kysely.updateTable('tournaments').set(columnsOf(rules)).where('id', '=', tournament.id));
  return describeChanges(RULE_LABELS, tournament.rules, rules).map((change) => `Rules: ${change}`);
}

export function editRules(
  db: GolfDatabase,
  options: Selector & Partial<Rules>,
): Promise<Edit & { rules: Rules }> {
  return db.write(() => {
    const tournament = selectTournament(db, options);
    const edit = recordEdit(db, 'rules', tournament, saveRules(db, tournament, options));
    return { ...edit, rules: withChanges(tournament.rules, options) };
  });
}
