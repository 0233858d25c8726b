import { isBegun } from './card.js';
import { type Contest, contestOf } from './contest.js';
import { cutOf } from './cut.js';
import type { Rules } from './rules.js';
import { cardOf, type Side } from './side.js';
import { statusSetBy } from './status.js';
import type { EntryStatus, Round } from './tournament.js';

/** A no return spoils a round, but keeps nobody out of the next. */
export type OutStatus = Exclude<EntryStatus, 'incomplete'>;

export function isAfterCut({ rules }: { rules: Rules }, round: Round): boolean {
  return rules.cut !== null && round.number > rules.cutAfter;
}

/** Who may not begin a round, and why. After the cut, this needs the whole field. */
export function whoIsOut(contest: Contest, round: Round, field: readonly Side[]): Map<Side, OutStatus> {
  // The round's first score would make the cut fall.
  const { tournament } = contest;
  const rounds = tournament.rounds.map((each) =>
    each.number === round.number ? { ...each, hasScores: true } : each,
  );
  const cut = isAfterCut(contest, round) ? cutOf(contestOf({ ...tournament, rounds }), field) : null;
  const out = new Map<Side, OutStatus>();
  for (const side of field.filter((each) => !isBegun(cardOf(round, each)))) {
    const status = statusSetBy(round, side);
    if (status && status !== 'incomplete') out.set(side, status);
    else if (cut?.isMissedBy(side)) out.set(side, 'cut');
  }
  return out;
}
