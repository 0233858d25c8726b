import { blank, type Notice, notice, retry } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { unlessLacking } from '../../../refusal.js';
import { count, list } from '../../../words.js';
import type { GivenCard } from '../../files/cards.js';
import { type Card, grossScore, isHandicapped } from '../../scoring/cards/card.js';
import { scoreCard } from '../../scoring/cards/card-score.js';
import { cardOf } from '../../scoring/cards/side.js';
import { type Contest, withRules } from '../../scoring/contests/contest.js';
import { playingHandicap } from '../../scoring/handicaps/handicap.js';
import { oneBallCard } from '../../scoring/sides/one-ball.js';
import { namesOf, type Partners, partnersIn } from '../../scoring/sides/partners.js';
import { hasOneBall, playOf, type Round } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { RoundOutcome } from './job.js';

// A file's own Net and Points are evidence of the rules that it was scored under.

/** A ball as it is now stored, and what its file says that it was worth. */
export interface Stated {
  place: string;
  round: Round;
  /** One player, or those who share the ball. */
  players: Partners;
  net: number | undefined;
  points: number | undefined;
}

/** The rules show in a round's first cards as well as in a million. */
const CARDS_COMPARED = 500;

const pointsOf = (card: GivenCard | undefined): number | undefined => card?.points ?? card?.statedPoints;

/** The first cards with scores of each round that has a Net or Points. */
export function statedIn(db: GolfDatabase, tournament: StoredTournament, outcomes: RoundOutcome[]): Stated[] {
  const samples = outcomes.flatMap(({ given: { cards, place }, ids, imported }) => {
    const round = tournament.rounds.find(({ number }) => number === imported.round);
    if (!round || !cards.details.some((card) => (card?.net ?? pointsOf(card)) !== undefined)) return [];
    const given = new Map<number, GivenCard | undefined>();
    for (let row = 0; row < ids.length && given.size < CARDS_COMPARED; row++)
      if (cards.hasScores(row)) given.set(ids[row] ?? 0, cards.details[row]);
    return { place, round, given, isShared: hasOneBall(playOf(tournament, round)) };
  });
  if (samples.length === 0) return [];
  const rounds = samples.map(({ round }) => round);
  const ids = samples.some(({ isShared }) => isShared)
    ? undefined
    : [...new Set(samples.flatMap(({ given }) => [...given.keys()]))];
  const field = unlessLacking(() => loadField(db, tournament, rounds, ids)) ?? [];
  return samples.flatMap(({ place, round, given, isShared }) =>
    (isShared ? partnersIn(round, field) : field.map((entry) => [entry] as const))
      .filter((players) => players.some(({ id }) => given.has(id)))
      .map((players) => {
        const cards = players.map(({ id }) => given.get(id));
        const net = cards.find((card) => card?.net !== undefined)?.net;
        return { place, round, players, net, points: cards.map(pointsOf).find((each) => each !== undefined) };
      }),
  );
}

/** The ball's card. A side's has its handicap only in a format that uses them. */
export function ballIn(contest: Contest, { round, players }: Stated): Card {
  const isShared = hasOneBall(playOf(contest, round));
  return isShared ? oneBallCard(contest, round, players) : cardOf(round, players[0]);
}

export const hasHandicaps = ({ round, players }: Stated): boolean =>
  players.some((player) => isHandicapped(cardOf(round, player)));

/** The strokes of a card that has some on every hole. */
export function grossOf(contest: Contest, stated: Stated): number | undefined {
  const { scored, strokes } = grossScore(ballIn(withRules(contest, { format: 'gross' }), stated));
  return strokes === null || scored < stated.round.holes ? undefined : strokes;
}

/** Our own net score. In net play it has any difference of par, and in the other formats none. */
export function netOf(contest: Contest, stated: Stated): number | undefined {
  const gross = grossOf(contest, stated);
  const scored = contest.rules.format === 'gross' ? withRules(contest, { format: 'stableford' }) : contest;
  if (gross === undefined) return undefined;
  return unlessLacking(() => gross - playingHandicap(scored, stated.round, ballIn(scored, stated)));
}

/** A sheet may leave a handicap unrounded. */
export const isSameNet = (ours: number | undefined, theirs: number | undefined): boolean =>
  ours !== undefined && theirs !== undefined && Math.abs(ours - theirs) <= 0.5;

/** A sheet may have a slip or two. */
export const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

/** Warns where the file's Net or Points are not what the stored handicaps and rules make them. */
export function statedWarnings(contest: Contest, stated: Stated[]): Notice[] {
  const pointsOf = (each: Stated): number | undefined =>
    contest.rules.format === 'stableford'
      ? unlessLacking(() => scoreCard(contest, each.round, ballIn(contest, each)).score ?? undefined)
      : undefined;
  return [...groupBy(stated, ({ round }) => round).values()].flatMap((cards) => [
    ...warning(cards, 'net', 'Net differs', (each) => netOf(contest, each)),
    ...warning(cards, 'points', 'Points differ', pointsOf),
  ]);
}

function warning(
  cards: Stated[],
  figure: 'net' | 'points',
  differs: string,
  workOut: (each: Stated) => number | undefined,
): Notice[] {
  const differences = cards.flatMap((each) => {
    const theirs = each[figure];
    const ours = theirs === undefined ? undefined : workOut(each);
    return ours === undefined || isSameNet(ours, theirs)
      ? []
      : `${namesOf(each.players)} (${theirs}, not ${ours})`;
  });
  const [first] = cards;
  if (!first || differences.length === 0) return [];
  const advice = cards.some(hasHandicaps)
    ? retry('give the allowance that the file used, if that is why', { allowance: blank('PERCENT') })
    : retry('say which column holds the handicaps', { column: blank('HEADING=handicap') });
  const text = `${first.place}: In round ${first.round.number}, its ${differs} from ours for ${count(differences.length, 'player')}: ${list(differences)}.`;
  return [notice(text, advice)];
}
