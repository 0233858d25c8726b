import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import type { OptionSpec } from '../scoring/option.js';
import { DEFAULT_RULES, RULE_NAMES, RULES, type Rules, rulesToStore } from '../scoring/rules.js';
import { yesIn } from './cell-values.js';
import { pairsCell, pairsIn } from './pairs-cell.js';
import { headingKey } from './tables/name-headings.js';

// A tournament's rules in one cell.

const ruleNamed = (text: string): keyof Rules | undefined =>
  RULE_NAMES.find((name) => headingKey(name) === headingKey(text));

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
  const pairs = pairsIn(text).map((pair) => ({ ...pair, name: ruleNamed(pair.label) }));
  if (!pairs.some(({ name }) => name)) return undefined;
  const rules = Object.fromEntries(
    pairs.map(({ part, name, value }) => {
      if (name) return [name, ruleValue(RULES[name], value)];
      throw new Refusal(`${quote(part)} is not a rule. Write them like "format: net; allowance: 90".`);
    }),
  );
  return rulesToStore(rules);
}

function ruleValue({ parse, none }: OptionSpec, value: string | null): unknown {
  if (!parse) return yesIn(value ?? 'no');
  return value === null && none ? null : parse(value ?? 'none');
}
