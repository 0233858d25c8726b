import { instead, notice } from '../../../advice.js';
import { addedUp, strokesOfResults } from '../../scoring/card.js';
import { type StoredTournament, saveRules } from '../../store/tournaments.js';
import type { FileImport, RoundOutcome } from './import-round.js';

/** A league's handicaps are often for nine holes already. Its Net column shows that; otherwise the user is told. */
export function settleHandicapHoles(
  { db, source, notices }: FileImport,
  tournament: StoredTournament,
  outcomes: RoundOutcome[],
): void {
  if (tournament.rulesGiven.handicapHoles !== undefined) return;
  let [hasHandicaps, evidence] = [false, 0];
  for (const { cards } of outcomes.filter(({ holes }) => holes === 9).map(({ given }) => given)) {
    cards.details.forEach((card, row) => {
      if (!card?.handicap || card.playingHandicap !== undefined) return;
      hasHandicaps = true;
      const gross = addedUp(strokesOfResults(cards.grid.card(row, 9))) ?? card.total;
      // Off 1, a half rounds up to the whole, and shows nothing.
      if (!gross || card.net === undefined || Math.abs(card.handicap) < 2) return;
      evidence += Math.abs(gross - card.handicap - card.net) <= 0.5 ? 1 : -1;
    });
  }
  if (evidence > 0) {
    saveRules(db, tournament.id, { handicapHoles: 9 });
    notices.push(
      notice(
        `${source.path}: Its Net column takes off the whole handicap, so handicaps count as being for nine holes.`,
      ),
    );
  } else if (hasHandicaps) {
    const whole = instead('take them as they are', ['rules'], {
      tournament: tournament.name,
      handicapHoles: 9,
    });
    notices.push(
      notice(
        `${source.path}: Its handicaps count as being for eighteen holes, and are halved for nine.`,
        whole,
      ),
    );
  }
}
