import { blank, notice } from '../../../advice.js';
import { type Card, isHandicapped } from '../../scoring/cards/card.js';
import { playingHandicapIn, strokesInHand } from '../../scoring/cards/card-score.js';
import { cardOf } from '../../scoring/cards/side.js';
import { holeNumbers, type Tee } from '../../scoring/cards/tee.js';
import type { Contest } from '../../scoring/contests/contest.js';
import { formatOf } from '../../scoring/contests/format.js';
import { sidesIn } from '../../scoring/draw/groups.js';
import { parAboveLowest, strokesReceived } from '../../scoring/handicaps/handicap.js';
import { asStrokePlay, ballsIn } from '../../scoring/matches/match-strokes.js';
import type { Rules } from '../../scoring/rules.js';
import { oneBallCard } from '../../scoring/sides/one-ball.js';
import { type Match, matchesIn, namesOf, type Partners } from '../../scoring/sides/partners.js';
import { changeRound, expecting, hasOneBall, playOf, type Round } from '../../scoring/tournament.js';
import type { Play } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { type Noted, noted } from '../notices.js';
import type { RoundSelector } from '../select.js';
import { type Heading, headingOf, selectCompetition } from './competition.js';
import { loadGroups, roundToDraw } from './draw.js';
import { handicapWarnings } from './warnings.js';

export interface BlankBall {
  name: string;
  tee: Pick<Tee, 'name' | 'pars' | 'strokeIndexes' | 'yards' | 'rating' | 'slope'>;
  index: number | null;
  /** The playing handicap, or in a match the strokes received. `null` in gross play, and where none was given. */
  strokes: number | null;
  /** On each hole. Negative where a plus handicap gives one back. */
  received: number[];
  /** Those of `strokes` that make up for a tee's higher par, and so fall on no hole. */
  forPar: number;
  /** The points to beat, where the handicap comes off those in place of any hole. */
  quota: number | null;
}

export interface BlankCard {
  name: string;
  start: { group: string; time: string | null; hole: number } | null;
  match: { label: string; against: string } | null;
  balls: BlankBall[];
}

export interface BlankCards extends Heading {
  rules: Rules;
  play: Play;
  /** The numbers on the flags. */
  holes: number[];
  cards: BlankCard[];
}

/** A card for each player or side, in the order of the draw and then by name. */
export function blankCards(db: GolfDatabase, selector: RoundSelector): Noted<BlankCards> {
  const { tournament, contest, notices } = selectCompetition(db, selector);
  const round = roundToDraw(tournament, selector.round);
  const { groups, ungrouped } = loadGroups(db, tournament, round);
  const starts = new Map(
    groups.flatMap(({ label, time, hole, players }) =>
      players.map((each) => [each, { group: label, time, hole }]),
    ),
  );
  const players = [...starts.keys(), ...ungrouped];
  const matches = matchesIn(round, players).filter(({ sides }) => sides.length > 1);
  const inMatches = new Set(matches.flatMap(({ sides }) => sides.flat()));
  const others = sidesIn(
    contest,
    round,
    players.filter((player) => !inMatches.has(player)),
  );
  const expected = round.hasScores
    ? round
    : expecting(
        round,
        players.map((player) => cardOf(round, player)),
      );
  const bySide = new Map([
    ...matches.flatMap((match) => matchCards(contest, round, match)),
    ...others.map((side) => [side[0], strokePlayCard(contest, expected, side)] as const),
  ]);
  const cards = players.flatMap((player) => {
    const card = bySide.get(player);
    return card ? { ...card, start: starts.get(player) ?? null } : [];
  });
  if (
    cards.some(({ balls }) =>
      balls.some(({ strokes, quota, tee }) => strokes && quota === null && !tee.strokeIndexes),
    )
  ) {
    const advice = changeRound('give them', tournament, round, { strokeIndex: blank('7,1,13,...') });
    notices.push(notice('Strokes cannot be marked without the stroke indexes.', advice));
  }
  const { rules } = contest;
  return noted(
    {
      ...headingOf(tournament, [round]),
      rules,
      play: playOf(tournament, round),
      holes: holeNumbers(round),
      cards,
    },
    [...notices, ...handicapWarnings(contest, players)],
  );
}

type Undrawn = Omit<BlankCard, 'start'>;

function blankBall(
  name: string,
  { tee, index }: Card,
  strokes: number | null,
  received: number[],
  quota: number | null = null,
  forPar = 0,
): BlankBall {
  const { pars, strokeIndexes, yards, rating, slope } = tee;
  return {
    name,
    tee: { name: tee.name, pars, strokeIndexes, yards, rating, slope },
    index,
    strokes,
    received,
    forPar,
    quota,
  };
}

function strokePlayCard(contest: Contest, round: Round, side: Partners): Undrawn {
  const balls = hasOneBall(playOf(contest, round))
    ? [{ name: namesOf(side), card: oneBallCard(contest, round, side) }]
    : side.map((player) => ({ name: player.name, card: cardOf(round, player) }));
  return {
    name: namesOf(side),
    match: null,
    balls: balls.map(({ name, card }) => {
      const isOffHandicap = formatOf(contest).handicapped && isHandicapped(card);
      const { quota } = formatOf(contest);
      const inHand = card.tee.strokeIndexes && !quota ? strokesInHand(contest, round, card) : 0;
      const strokes = isOffHandicap ? playingHandicapIn(contest, round, card) : null;
      const received = strokesReceived(contest, round, card.tee, inHand);
      return blankBall(
        name,
        card,
        strokes,
        received,
        strokes === null ? null : quota?.(round.holes, strokes),
        strokes === null ? 0 : parAboveLowest(contest, round, card.tee),
      );
    }),
  };
}

function matchCards(contest: Contest, round: Round, { label, sides }: Match): [Partners[0], Undrawn][] {
  const balls = ballsIn(asStrokePlay(contest), round, sides);
  const { handicapped } = formatOf(contest);
  return sides.map((side, at) => [
    side[0],
    {
      name: namesOf(side),
      match: { label, against: namesOf(sides[1 - at] ?? []) },
      balls: (balls[at] ?? []).map(({ name, card, strokes, received }) =>
        blankBall(name, card, handicapped ? strokes : null, received),
      ),
    },
  ]);
}
