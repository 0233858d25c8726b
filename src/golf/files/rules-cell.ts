import { DEFAULT_RULES, RULE_NAMES, RULES, type Rules, rulesToStore } from '../scoring/rules.js';
import { namesAnyOf, optionsIn, pairsCell } from './pairs-cell.js';

// A tournament's rules in one cell.

/** An import would look for these in the file's scores, so they are written even with their defaults. */
const NEVER_ASSUMED: readonly (keyof Rules)[] = ['format', 'handicapHoles'];

/** Of the rules that were given, those that a tournament would not have anyway. */
export function rulesCell(rules: Partial<Rules>): string {
  const assumed = { ...DEFAULT_RULES, league: Boolean(rules.leagueHandicap) };
  const names = RULE_NAMES.filter(
    (name) =>
      (rules[name] ?? null) !== null && (NEVER_ASSUMED.includes(name) || rules[name] !== assumed[name]),
  );
  return pairsCell(names.map((name) => [name, rules[name]]));
}

/** The rules that a cell gives. One that names none, such as "Winter rules", says nothing. */
export function rulesInCell(text: string): Partial<Rules> | undefined {
  if (!namesAnyOf(text, RULES)) return undefined;
  return rulesToStore(optionsIn(text, RULES, 'is not a rule. Write them like "format: net; allowance: 90".'));
}
