import { FORMATS } from './format.js';
import { hasOneBall, type Play } from './play.js';
import type { FormatName } from './rules.js';

/** The allowance that the Rules of Handicapping recommend. It is offered, and never assumed. */
export function usualAllowance(
  format: FormatName,
  play: Play,
  isMatchPlay: boolean,
  /** For a team that counts its best so many on each hole. */
  team?: { best: number; size: number },
): number {
  if (!FORMATS[format].handicapped || hasOneBall(play)) return 100;
  if (team && !isMatchPlay) return team.best > 2 ? 100 : team.best === 1 && team.size > 2 ? 75 : 85;
  if (play === 'four-ball') return isMatchPlay ? 90 : 85;
  return isMatchPlay ? 100 : 95;
}
