import { type Notice, notice } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { halfOf, halfRating, type Nine } from '../scoring/cards/tee.js';
import type { FileRound, GivenTee } from './score-file.js';
import { CARD_FIGURES } from './tables/meanings.js';

/** Makes a round that is known to be a nine just that, though its sheet may have eighteen columns. */
export function cutToNine(notices: Notice[], round: FileRound, nine: Nine): void {
  const { grid } = round.cards;
  const played = grid.holesPlayed();
  const isOnBack = played.some((hole) => hole > 9);
  if (isOnBack && (nine === 'front' || played.some((hole) => hole <= 9))) {
    const stray = played.find((hole) => hole > 9 === (nine === 'front'));
    throw new Refusal(
      `${round.place}: The round is the ${nine} nine, but has a score on hole ${stray}. Clear the other nine.`,
    );
  }
  const hasBothNines = round.holes === 18;
  if (hasBothNines && nine === 'back' && !isOnBack && played.length > 0 && round.pars.length !== 9) {
    throw new Refusal(
      `${round.place}: The round is the back nine, but its scores are on holes 1 to 9. Move them to 10 to 18.`,
    );
  }
  if (isOnBack) grid.dropFrontNine();
  for (const byHole of isOnBack ? round.cards.details.map((card) => card?.byHole) : []) {
    for (const figure of CARD_FIGURES) if (byHole?.[figure]) byHole[figure] = halfOf(byHole[figure], nine);
  }
  for (const tee of [round, ...round.tees]) cutTee(notices, round, tee, nine);
  Object.assign(round, { holes: 9, nine });
}

function cutTee(notices: Notice[], round: FileRound, tee: GivenTee, nine: Nine): void {
  const isWhole = tee.pars.filter(Boolean).length === 18;
  if (tee.pars.length > 9) tee.pars = halfOf(tee.pars, nine);
  if (tee.strokeIndexes.length > 9) tee.strokeIndexes = halfOf(tee.strokeIndexes, nine);
  if (isWhole) halveRating(notices, round, tee);
}

export function halveRating(notices: Notice[], { place }: FileRound, tee: GivenTee): void {
  if (tee.rating === undefined || tee.rating < 50) return;
  const text = `${place}: The rating ${tee.rating} is for eighteen holes, so the nine takes half of it.`;
  notices.push(notice(text));
  tee.rating = halfRating(tee.rating);
}
