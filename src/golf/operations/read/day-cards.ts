import { NotFound } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { totalsIn } from '../../scoring/cards/card.js';
import { searchKey } from '../../scoring/names.js';
import { loadCards } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { ownCards, type PlayedCard } from '../../store/played.js';
import { loadResults } from '../../store/scores.js';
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

function casualCard(db: GolfDatabase, playerId: number, card: PlayedCard): ScorecardRound {
  const { round } = card;
  const own = loadCards(db, round, [playerId]).get(playerId);
  const results = loadResults(db, round, [playerId]).cardOf(playerId);
  return grossCard(round, { ...card, totals: own ? totalsIn(own) : null }, results, own?.statistics);
}

export function dayCards(
  db: GolfDatabase,
  text: string,
  { date, ...options }: ScorecardOptions,
): Noted<DayCards> {
  const { id, name } = selectPlayer(db, undefined, text);
  const played = ownCards(db, id);
  const has = (whole: string | null, part: string | undefined): boolean =>
    part === undefined || searchKey(whole ?? '').includes(searchKey(part));
  const isAskedFor = ({ round, tournament }: PlayedCard): boolean =>
    round.date === date &&
    round.number === (options.round ?? round.number) &&
    has(tournament, options.tournament) &&
    has(round.course, options.course);
  const cards = played.filter(isAskedFor).map((own) => {
    const { round, tournament } = own;
    const card =
      tournament === null
        ? undefined
        : scorecard(db, name, { ...options, tournament, course: undefined, round: round.number });
    return { card, tournament, rounds: card?.rounds ?? [casualCard(db, id, own)] };
  });
  const [first] = cards;
  if (!first) {
    const latest = [...new Set(played.map(({ round }) => round.date))].slice(-3);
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
