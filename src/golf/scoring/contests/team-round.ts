import { sum, totalOf, upTo } from '../arithmetic.js';
import { type Card, isBegun, isFinished, NOT_PLAYED } from '../cards/card.js';
import { holeScores, scoreCard } from '../cards/card-score.js';
import { refuseLacking } from '../cards/lacking.js';
import { isSpoiled } from '../cards/status.js';
import type { Round } from '../tournament.js';
import type { Contest } from './contest.js';
import { cost } from './format.js';

// The two ways to count a team's best scores in one round.

export interface MemberRound {
  /** The card's score; when counting by hole, the sum of its holes that counted. */
  score: number | null;
  counted: boolean;
  /** False for a card that could not count however good it was. */
  eligible: boolean;
  stillPlaying: boolean;
}

export interface TeamRound {
  /** `null` until a score counts, and when the team is short. */
  score: number | null;
  short: boolean;
  /** The cost of the best score left out. */
  bestDropped: number;
  /** Each hole's score, once a team that counts by the hole has finished. */
  holes: number[] | null;
  members: MemberRound[];
}

interface Member {
  card: Card;
  /** In this round. */
  isMember: boolean;
  /** A member's, and not void. */
  counts: boolean;
  stillPlaying: boolean;
}

type Counting = (contest: Contest, round: Round, members: Member[], best: number) => TeamRound;

/** A card not begun counts as nothing yet: level par, or no points. */
export const countCards: Counting = (contest, round, members, best) => {
  const cards = members.map(({ card, isMember, counts, stillPlaying }) => {
    const score = isMember ? scoreCard(contest, round, card).score : null;
    const eligible = counts && !isSpoiled(contest, card) && (stillPlaying || isFinished(card));
    if (eligible && score === null && isBegun(card))
      refuseLacking('A team score', 'pars', contest, round, card.tee);
    return { score, stillPlaying, eligible };
  });
  const costOf = (card: { score: number | null }): number => cost(contest, card.score ?? 0);
  const ordered = cards
    .filter((card) => card.eligible)
    .sort((a, b) => costOf(a) - costOf(b) || Number(a.score === null) - Number(b.score === null));
  const counted = ordered.slice(0, best);
  const dropped = ordered[best];
  const short = counted.length < best;
  const hasScores = ordered.some((card) => card.score !== null);
  return {
    score: hasScores && !short ? sum(counted.map((card) => card.score)) : null,
    short,
    bestDropped: dropped ? costOf(dropped) : Infinity,
    holes: null,
    members: cards.map((card) => ({ ...card, counted: counted.includes(card) })),
  };
};

export const countHoles: Counting = (contest, round, members, best) => {
  const cards = members.map(({ card, counts, stillPlaying }) => ({
    card,
    scores: counts ? holeScores(contest, round, card) : [],
    eligible: counts && !card.totals,
    stillPlaying,
    counted: [] as number[],
  }));
  let short = false;
  const holes = upTo(round.holes).map((_, at) => {
    const scored = cards
      .flatMap(({ scores, counted }) => {
        const score = scores[at] ?? null;
        return score === null ? [] : [{ score, counted }];
      })
      .sort((a, b) => cost(contest, a.score) - cost(contest, b.score));
    const toPlay = cards.filter(({ card, stillPlaying }) => stillPlaying && card.strokes[at] === NOT_PLAYED);
    short ||= scored.length + toPlay.length < best;
    const counting = scored.length < best ? [] : scored.slice(0, best);
    for (const { score, counted } of counting) counted.push(score);
    return sum(counting.map(({ score }) => score));
  });
  return {
    score: short ? null : totalOf(cards.flatMap((card) => card.counted)),
    short,
    bestDropped: 0,
    holes: cards.some(({ stillPlaying }) => stillPlaying) ? null : holes,
    members: cards.map(({ counted, eligible, stillPlaying }) => ({
      score: totalOf(counted),
      counted: counted.length > 0,
      eligible,
      stillPlaying,
    })),
  };
};
