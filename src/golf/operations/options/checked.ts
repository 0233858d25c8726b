import { Refusal } from '../../../refusal.js';
import type { OptionSpec, OptionTable } from '../../scoring/option.js';
import { OPTIONS } from './all.js';

function read(name: string, { takes, parse, none, repeats }: OptionSpec, value: unknown): unknown {
  if (value === null && none) return value;
  if (!takes && typeof value !== 'boolean')
    throw new Refusal(`${name} must be true or false, not ${JSON.stringify(value)}.`);
  if (repeats)
    return [value ?? []]
      .flat()
      .map((each) => (each === null && none ? each : (parse ?? String)(String(each))));
  const isRating = typeof value === 'object' && value !== null && 'rating' in value && 'slope' in value;
  return parse ? parse(isRating ? `${value.rating}/${value.slope}` : String(value)) : value;
}

/** An operation's options, checked once at the door so that the inside can trust them. */
export function checked<Options extends object>(options: Options, own: OptionTable = {}): Options {
  const isGiven = (name: string): boolean => (Reflect.get(options, name) ?? false) !== false;
  const parsed = Object.entries<OptionSpec>({ ...OPTIONS, ...own }).flatMap(([name, spec]) => {
    const other = isGiven(name) && spec.conflicts?.find(isGiven);
    if (other) throw new Refusal(`The options ${name} and ${other} do not go together. Give one of them.`);
    const value: unknown = Reflect.get(options, name);
    return value === undefined ? [] : [[name, read(name, spec, value)]];
  });
  return { ...options, ...Object.fromEntries(parsed) };
}
