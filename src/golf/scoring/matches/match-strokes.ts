import { roundFraction } from '../arithmetic.js';
import { type Card, isBegun } from '../cards/card.js';
import { cardOf } from '../cards/side.js';
import { type Contest, withRules } from '../contests/contest.js';
import { formatOf } from '../contests/format.js';
import {
  exactPlayingHandicap,
  lacksHandicap,
  PARTS,
  playingHandicap,
  strokesReceived,
} from '../handicaps/handicap.js';
import { ballOf, exactSideHandicap, oneBallCard, refuseTwoScores } from '../sides/one-ball.js';
import { namesOf, type Partners } from '../sides/partners.js';
import { expecting, hasOneBall, playOf, type Round } from '../tournament.js';

/** A ball in a match: a player's, or the one that partners share. */
export interface Ball {
  name: string;
  /** As it was written: closing a round turns no blank of a match into a pick-up. */
  card: Card;
  /** The strokes that it receives in the match, in all and on each hole. */
  strokes: number;
  received: number[];
}

/** A match is decided on strokes, gross or net, whatever the format of the board. */
export function asStrokePlay(contest: Contest): Contest {
  return withRules(contest, { format: formatOf(contest).handicapped ? 'net' : 'gross', maxScore: null });
}

/** Whether a match has scores, and a player with no handicap to work its strokes out from. */
export function awaitsHandicap(contest: Contest, round: Round, sides: readonly Partners[]): boolean {
  const cards = hasOneBall(playOf(contest, round))
    ? sides.map((players) => oneBallCard(contest, round, players))
    : sides.flat().map((player) => cardOf(round, player));
  return cards.some((card) => isBegun(card) && lacksHandicap(contest, round, card));
}

/** Each side's balls. The lowest handicap plays off 0, and the others receive the difference. */
export function ballsIn(contest: Contest, asItStands: Round, sides: readonly Partners[]): Ball[][] {
  const round = expecting(
    asItStands,
    sides.flat().map((player) => cardOf(asItStands, player)),
  );
  const play = playOf(contest, round);
  const isLevel = !formatOf(contest).handicapped || sides.length < 2 || awaitsHandicap(contest, round, sides);
  const isSingles = play === 'individual' && sides.every(({ length }) => length === 1);
  const exactOf = (card: Card): number =>
    isSingles ? playingHandicap(contest, round, card) * PARTS : exactPlayingHandicap(contest, round, card);
  const balls = sides.map((players) => {
    if (hasOneBall(play)) {
      refuseTwoScores(contest, round, players);
      const exact = isLevel ? 0 : exactSideHandicap(contest, round, players);
      return [{ name: namesOf(players), card: ballOf(round, players), exact }];
    }
    return players.map((player) => {
      const card = cardOf(round, player);
      return { name: player.name, card, exact: isLevel ? 0 : exactOf(card) };
    });
  });
  const lowest = balls.flat().reduce((low, { exact }) => Math.min(low, exact), Infinity);
  const most = contest.rules.holeStrokes ?? Infinity;
  return balls.map((side) =>
    side.map(({ name, card, exact }) => {
      const strokes = Math.min(roundFraction(exact - lowest, PARTS), most * round.holes);
      // Until it has a hole, a ball can do without stroke indexes.
      const canWait = !card.tee.strokeIndexes && (card.totals || !isBegun(card));
      return {
        name,
        card,
        strokes,
        received: strokesReceived(contest, round, card.tee, canWait ? 0 : strokes),
      };
    }),
  );
}
