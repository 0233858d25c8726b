import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { DEFAULT_RULES, RULE_NAMES, RULES, type Rules } from '../scoring/rules.js';
import { headingKey } from './tables/name-headings.js';

// A tournament's rules in one cell, named as their flags are: `format: net; handicap-holes: 9`.

const flagOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
const ruleNamed = (text: string): keyof Rules | undefined =>
  RULE_NAMES.find((name) => headingKey(name) === headingKey(text));

/** An import would look for these in the file's scores, so they are written even with their defaults. */
const NEVER_ASSUMED: readonly (keyof Rules)[] = ['format', 'handicapHoles'];

/** Of the rules that were given, those that a tournament would not have anyway. */
export function rulesCell(rules: Partial<Rules>): string {
  return RULE_NAMES.filter(
    (name) =>
      (rules[name] ?? null) !== null && (NEVER_ASSUMED.includes(name) || rules[name] !== DEFAULT_RULES[name]),
  )
    .map((name) => `${flagOf(name)}: ${rules[name]}`)
    .join('; ');
}

/** The rules that a cell gives. One that names none, such as "Winter rules", says nothing. */
export function rulesInCell(text: string): Partial<Rules> | undefined {
  const parts = text.split(/[;\n]/).filter((part) => part.trim());
  const pairs = parts.map((part) => {
    const [, label = '', value = ''] = /^([^:]*):(.*)$/.exec(part) ?? [];
    return { part: part.trim(), name: ruleNamed(label), value: value.trim() };
  });
  if (!pairs.some(({ name }) => name)) return undefined;
  return Object.fromEntries(
    pairs.map(({ part, name, value }) => {
      if (name) return [name, RULES[name].parse(value)];
      throw new Refusal(`${quote(part)} is not a rule. Write them like "format: net; allowance: 90".`);
    }),
  );
}
