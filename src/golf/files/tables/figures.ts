import { average } from '../../scoring/arithmetic.js';
import { numberOf } from '../../scoring/values.js';
import { isEmptyOrZero } from '../cell-text.js';
import type { Column } from './columns.js';
import { labelOf } from './labels.js';

// What a column's figures could be, whatever its heading says.

type Range = readonly [lowest: number, highest: number];

/** From the best of nines to the worst of eighteens. */
const TOTALS: Range = [27, 150];
const STROKES: Range = [2, 12];
const LENGTHS: Range = [60, 700];

/** A word that makes a heading a figure about a player or a tee, as in `Ladies par` or `Ann net`. */
const FIGURE =
  /(^|[\s_(])(par|si|index|hcp|handicap|putts|nett?|netto|points|pts|stableford|yards|yds|avg|average|age|fee|cart|locker|prize|money|temp|temperature|humidity)([\s_)\d]|$)/i;

/** Whether a heading that is not read still says that its column has no gross scores. */
export const headsOtherFigures = (heading: string): boolean =>
  FIGURE.test(heading) || (labelOf(heading) ?? 'gross') !== 'gross';

/** A heading that a program wrote, or that speaks of scores, is nobody's name. */
const SNAKE_CASE = /^[a-z\d]+(_[a-z\d]+)+$/;
const NO_NAME = /(^|[\s_(])(id|no|scores?|strokes?|shots?|holes?)([\s_)\d]|$)/i;

export const couldBeName = (heading: string): boolean =>
  /\p{L}/u.test(heading) &&
  !SNAKE_CASE.test(heading) &&
  !NO_NAME.test(heading) &&
  !headsOtherFigures(heading);

/** A formula shows 0 for no score, so that is no figure. */
export const figuresOf = ({ sample }: Column): number[] =>
  sample.flatMap((text) => (isEmptyOrZero(text) || Number.isNaN(numberOf(text)) ? [] : numberOf(text)));

export function isMostlyIn(column: Column, [lowest, highest]: Range): boolean {
  const figures = figuresOf(column);
  const within = figures.filter((each) => Number.isInteger(each) && each >= lowest && each <= highest);
  return within.length > figures.length / 2;
}

export const couldBeTotals = (column: Column): boolean => isMostlyIn(column, TOTALS);

export const couldBeStrokes = (column: Column): boolean =>
  isMostlyIn(column, STROKES) && (average(figuresOf(column)) ?? 0) >= 2.5 && !areIndexes(figuresOf(column));

/** No card has another score on every hole of a nine. */
export const areIndexes = (figures: readonly (number | null)[]): boolean =>
  new Set(figures.slice(0, 9)).size === 9 && figures.some((each) => each === 1 || each === 2);

/** The holes' yards or metres, as under a tee's name. */
export const areLengths = (column: Column): boolean =>
  isMostlyIn(column, LENGTHS) && new Set(column.sample.slice(0, 9)).size > 4;

/** Nine holes or more, none outside 3 to 5, that average about 4. */
export function couldBePars(column: Column): boolean {
  const figures = figuresOf(column);
  const isLevel = Math.abs((average(figures) ?? 0) - 4) < 0.23;
  return figures.length >= 9 && isLevel && figures.every((each) => each >= 3 && each <= 5);
}
