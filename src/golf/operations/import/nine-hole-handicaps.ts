import { instead, notice } from '../../../advice.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { formatOf } from '../../scoring/contests/format.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { storeRules } from '../write/rules.js';
import type { FileImport, RoundOutcome } from './job.js';
import { isSameNet, most, netOf, type Stated } from './stated.js';

const READINGS = [
  { holes: 9, takesOff: 'the whole handicap', to: 'take them as they are' },
  { holes: 18, takesOff: 'half the handicap', to: 'halve them' },
];

/** A course handicap on a nine-hole round may be for nine holes or eighteen. A Net column can show which. */
export function settleHandicapHoles(
  job: FileImport,
  tournament: StoredTournament,
  outcomes: RoundOutcome[],
  stated: Stated[],
): void {
  const { source, notices } = job;
  if (tournament.rulesGiven.handicapHoles !== undefined) return;
  const netFor = (handicapHoles: number, each: Stated): number | undefined =>
    netOf(contestOf(tournament, { handicapHoles }), each);
  // Off 1, or off an index, both readings give the same.
  const telling = stated.filter((each) => each.net !== undefined && netFor(9, each) !== netFor(18, each));
  const [shown, other] = READINGS.filter(({ holes }) =>
    most(telling, (each) => isSameNet(netFor(holes, each), each.net)),
  );
  if (shown && !other) {
    storeRules(job, tournament, { handicapHoles: shown.holes });
    const text = `Its Net column takes off ${shown.takesOff}, so handicaps count as being for ${shown.holes} holes.`;
    notices.push(notice(`${source.path}: ${text}`));
    return;
  }
  const hasHandicaps = outcomes.some(
    ({ holes, given }) =>
      holes === 9 && given.cards.details.some((card) => card?.handicap && card.playingHandicap === undefined),
  );
  if (!hasHandicaps || !formatOf(tournament).handicapped) return;
  notices.push(
    notice(
      `${source.path}: It does not show whether its handicaps are for 9 holes or 18, and no result can be given until that is known.`,
      ...READINGS.map(({ holes, to }) =>
        instead(to, ['rules'], { tournament: tournament.name, handicapHoles: holes }),
      ),
    ),
  );
}
