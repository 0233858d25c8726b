import { isBegun } from './card.js';
import { cutOf } from './cut.js';
import { cardOf, type Side } from './side.js';
import { statusSetBy } from './status.js';
import type { EntryStatus, Round, Tournament } from './tournament.js';

/** A no return spoils a round, but keeps nobody out of the next. */
export type OutStatus = Exclude<EntryStatus, 'incomplete'>;

export function isAfterCut({ rules }: Tournament, round: Round): boolean {
  return rules.cut !== null && round.number > rules.cutAfter;
}

/** Who may not begin a round, and why. After the cut, this needs the whole field. */
export function whoIsOut(tournament: Tournament, round: Round, field: readonly Side[]): Map<Side, OutStatus> {
  // The round's first score would make the cut fall.
  const rounds = tournament.rounds.map((each) =>
    each.number === round.number ? { ...each, hasScores: true } : each,
  );
  const cut = isAfterCut(tournament, round) ? cutOf({ ...tournament, rounds }, field) : null;
  const out = new Map<Side, OutStatus>();
  for (const side of field.filter((each) => !isBegun(cardOf(round, each)))) {
    const status = statusSetBy(round, side);
    if (status && status !== 'incomplete') out.set(side, status);
    else if (cut?.isMissedBy(side)) out.set(side, 'cut');
  }
  return out;
}
