import { instead, type Notice, notice } from '../../../advice.js';
import { unbroken } from '../../../report.js';
import { list } from '../../../words.js';
import { type Posted, STILL_OUT_NAMED } from './board.js';

/** `Ann, Bo and others`: a board knows only the first few by name. */
function someOf(names: readonly string[]): string {
  const named = names.length < STILL_OUT_NAMED ? names : [...names.slice(0, STILL_OUT_NAMED - 1), 'others'];
  return list(named, STILL_OUT_NAMED);
}

/** Who is still out, and how to stop waiting for them. */
export function stillOutNotice(tournament: string, round: number, names: readonly string[]): Notice {
  return notice(
    `Still out: ${someOf(names.map(unbroken))}.`,
    instead('close the round without them', ['round', round], { tournament, close: true }),
  );
}

/** Why a board is not complete, if it is not. */
export function waitNotice({
  rules,
  lastRound,
  tournament,
  roundsShown,
  roundsToCome,
  stillOut,
  noHandicap,
}: Posted): Notice | undefined {
  if (stillOut.length > 0) return stillOutNotice(tournament, roundsShown.at(-1) ?? 1, stillOut);
  // The warning that names them has the advice.
  if (noHandicap.length > 0) return notice(`Waiting for a handicap: ${list(noHandicap.map(unbroken))}.`);
  const [next, another] = roundsToCome;
  if (next === undefined) return undefined;
  return notice(
    another ? `Rounds ${list(roundsToCome)} have no scores yet.` : `Round ${next} has no scores yet.`,
    next > lastRound && rules.cut !== null
      ? instead('do without the cut, which needs a round after it', ['rules'], { tournament, cut: null })
      : instead('close a round that will have none', ['round', next], { tournament, close: true }),
  );
}
