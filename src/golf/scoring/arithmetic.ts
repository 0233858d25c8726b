export function sum(values: readonly (number | null)[]): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at] ?? 0;
  return total;
}

/** The sum of the values that are there, or `null` if none is. */
export function totalOf(values: readonly (number | null)[]): number | null {
  return values.some((value) => value !== null) ? sum(values) : null;
}

/** The average of the values that are there, or `null` if none is. */
export function average(values: readonly (number | null)[]): number | null {
  return ratio(sum(values), values.filter((value) => value !== null).length);
}

export function ratio(total: number, count: number): number | null {
  return count === 0 ? null : total / count;
}

/** The nearest whole number to a fraction of two integers, halves upward, with no floating-point error. */
export function roundFraction(numerator: number, denominator: number): number {
  return Math.floor((2 * numerator + denominator) / (2 * denominator));
}

/** Two integers, so that no half is missed when it is rounded. */
export type Fraction = [numerator: number, denominator: number];

/** Rounded down, or 10.4996 would be shown as a half that then rounds the wrong way. */
export function thousandths([numerator, denominator]: Fraction): number {
  return Math.floor((1000 * numerator) / denominator) / 1000;
}

/** 1, 2, … up to `last`. */
export function upTo(last: number): number[] {
  const numbers: number[] = [];
  for (let number = 1; number <= last; number++) numbers.push(number);
  return numbers;
}

/** A figure with one decimal as a whole number, on which arithmetic is exact. */
export const tenths = (value: number): number => Math.round(value * 10);
