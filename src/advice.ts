// What a user can do about a refusal or a notice, as data: a terminal words it as a command, and a
// page as a button or a field.

/** A value that the user has to supply, with a word or an example to stand in for it. */
export interface Blank {
  blank: string;
}

export type AdviceValue = string | number | boolean | null | Blank;

export interface Advice {
  /** What it achieves, to follow "To": `take the file's scores`. */
  to: string;
  /** The operation to run. Without one, it is the same operation again, with the options added. */
  operation?: string;
  args: readonly AdviceValue[];
  options: Readonly<Record<string, AdviceValue | undefined>>;
}

/** Something that the user should know about an operation that went through. */
export interface Notice {
  text: string;
  advice: readonly Advice[];
}

export const blank = (standIn: string): Blank => ({ blank: standIn });

/** Advises the same operation with further options. */
export function retry(to: string, options: Advice['options']): Advice {
  return { to, args: [], options };
}

/** Advises another operation. */
export function instead(
  to: string,
  [operation, ...args]: [string, ...AdviceValue[]],
  options: Advice['options'] = {},
): Advice {
  return { to, operation, args, options };
}

export const notice = (text: string, ...advice: Advice[]): Notice => ({ text, advice });
