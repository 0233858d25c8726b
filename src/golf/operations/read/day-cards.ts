import { NotFound } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { strokesOfResults, totalsIn } from '../../scoring/cards/card.js';
import { searchKey } from '../../scoring/names.js';
import { cardsOfPlayer } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { roundsPlayed } from '../../store/figures.js';
import { loadRounds, type StoredRound } from '../../store/rounds.js';
import { resultsOfPlayer } from '../../store/scores.js';
import { type Noted, noted } from '../notices.js';
import { selectPlayer } from '../select.js';
import type { CompetitionOptions } from './competition.js';
import { grossCard, type Scorecard, type ScorecardRound, scorecard } from './scorecard.js';

export interface ScorecardOptions extends CompetitionOptions {
  /** The cards of this day, casual or not, in place of a tournament's. */
  date?: string | undefined;
}

export interface DayCards extends Omit<Scorecard, 'tournament'> {
  /** `null` unless all the cards are of one tournament. */
  tournament: string | null;
}

/** Reads a player's cards in these rounds at once, and gives that of any one, with no handicap. */
export function playedCards(
  db: GolfDatabase,
  playerId: number,
  rounds: ReadonlyMap<number, StoredRound>,
): (round: StoredRound) => ScorecardRound {
  const written = resultsOfPlayer(db, playerId, [...rounds.keys()]);
  const details = cardsOfPlayer(db, playerId, rounds);
  return (round) => {
    const results = written.get(round.id)?.slice(0, round.holes) ?? [];
    const own = details.get(round.id);
    const card = {
      strokes: strokesOfResults(results),
      totals: own ? totalsIn(own) : null,
      tee: own?.tee ?? round.tees[0],
    };
    return grossCard(round, card, results, own?.statistics);
  };
}

export function dayCards(
  db: GolfDatabase,
  text: string,
  { date, ...options }: ScorecardOptions,
): Noted<DayCards> {
  const { id, name } = selectPlayer(db, undefined, text);
  const played = roundsPlayed(db, id);
  const ids = played.map((row) => row.id);
  const rounds = new Map(loadRounds(db, 'id', ids).map((round) => [round.id, round]));
  const has = (whole: string | null, part: string | undefined): boolean =>
    part === undefined || searchKey(whole ?? '').includes(searchKey(part));
  const isAskedFor = (round: StoredRound, tournament: string | null): boolean =>
    round.date === date &&
    round.number === (options.round ?? round.number) &&
    has(tournament, options.tournament) &&
    has(round.course, options.course);
  const cards = played.flatMap(({ id: roundId, tournament }) => {
    const round = rounds.get(roundId);
    if (!round || !isAskedFor(round, tournament)) return [];
    const card =
      tournament === null
        ? undefined
        : scorecard(db, name, { ...options, tournament, course: undefined, round: round.number });
    return {
      card,
      tournament,
      rounds: card?.rounds ?? [playedCards(db, id, new Map([[roundId, round]]))(round)],
    };
  });
  const [first] = cards;
  if (!first) {
    const latest = [...new Set(played.flatMap((row) => rounds.get(row.id)?.date ?? []))].slice(-3);
    throw new NotFound(
      `${quote(name)} has no such card on ${date}.${latest.length > 0 ? ` The latest: ${list(latest)}.` : ''}`,
    );
  }
  const notices = cards.flatMap(({ card }) => card?.notices ?? []);
  const noEntry = { status: null, statusRound: null, division: null, team: null, amateur: false };
  const shared = cards.every(({ tournament }) => tournament === first.tournament) ? first.card : undefined;
  return noted(
    {
      ...(shared ?? { name, tournament: null, format: 'gross' as const, ...noEntry }),
      warnings: cards.flatMap(({ card }) => card?.warnings ?? []),
      rounds: cards.flatMap((each) => each.rounds),
    },
    notices,
  );
}
