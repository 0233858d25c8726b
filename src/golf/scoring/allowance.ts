import { FORMATS } from './format.js';
import type { FormatName } from './rules.js';

/** The allowance that the Rules of Handicapping recommend (Appendix C). It is offered, and never assumed. */
export function usualAllowance(format: FormatName, { fourBall = false, matchPlay = false } = {}): number {
  if (!FORMATS[format].handicapped) return 100;
  if (fourBall) return matchPlay ? 90 : 85;
  return matchPlay ? 100 : 95;
}
