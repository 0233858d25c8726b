import type { OptionTable } from '../../scoring/option.js';
import * as values from '../../scoring/values.js';
import { FIGURE } from './shapes.js';

const OF_NINE = { ...FIGURE, takes: 'rating/slope', parse: values.parseNineRating };
const byHole = (parse: (text: string) => number) => ({
  takes: 'list',
  parse: values.listOf(parse),
  none: true,
});

export const TEE_FIGURES = {
  pars: { ...byHole(values.parsePar), help: 'the par of each hole', none: false, label: 'Par' },
  par: {
    ...FIGURE,
    takes: 'total',
    parse: values.parseTotalPar,
    help: "the total par, where the holes' are not known",
  },
  strokeIndex: { ...byHole(values.parseStrokeIndex), help: 'the stroke index of each hole, or none' },
  rating: {
    ...FIGURE,
    takes: 'rating',
    parse: values.parseRating,
    help: 'the course rating, or none',
    label: 'Course rating',
  },
  slope: { ...FIGURE, takes: 'slope', parse: values.parseSlope, help: 'the slope, or none' },
} satisfies OptionTable;

export const COURSE_FIGURES = {
  ...TEE_FIGURES,
  yards: { ...byHole(values.parseYards), help: 'the length of each hole, or none' },
  front: { ...OF_NINE, help: "the front nine's own, or none", label: 'Front nine' },
  back: { ...OF_NINE, help: "the back nine's own, or none", label: 'Back nine' },
} satisfies OptionTable;
