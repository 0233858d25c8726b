import { unlessLacking } from '../../../refusal.js';
import { isHandicapped } from '../../scoring/cards/card.js';
import { cardOf } from '../../scoring/cards/side.js';
import { contestOf, withRules } from '../../scoring/contests/contest.js';
import { nextToPlay } from '../../scoring/current-round.js';
import { explainHandicap, playingHandicap } from '../../scoring/handicaps/handicap.js';
import { alphabetically } from '../../scoring/names.js';
import { type Rules, rulesIn } from '../../scoring/rules.js';
import { explainSideHandicap, oneBallCard } from '../../scoring/sides/one-ball.js';
import { namesOf, partnersIn, teamOf } from '../../scoring/sides/partners.js';
import { expecting, hasOneBall, lastOf, nearestRound, playOf } from '../../scoring/tournament.js';
import { parseRoundNumber } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadContestField } from '../../store/field.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { type Noted, noted } from '../notices.js';
import { type RoundSelector, roundNumbered } from '../select.js';
import { selectCompetition } from './competition.js';

export type HandicapsOptions = RoundSelector & Partial<Rules>;

export interface Handicaps {
  tournament: string;
  round: number;
  course: string;
  holes: number;
  rules: Rules;
  /** In alphabetical order, each with the playing handicap and how it came about. */
  players: { name: string; handicap: number | null; tee: string | null; working: string }[];
  /** Where partners have one ball, what each side plays off. */
  sides: { name: string; players: string[]; handicap: number | null; working: string }[];
}

/** What everyone plays off in a round: by default, the one after the last scores. */
export function handicaps(db: GolfDatabase, options: HandicapsOptions): Noted<Handicaps> {
  const { tournament: stored, notices } = selectCompetition(db, { ...options, round: undefined });
  const number =
    options.round === undefined
      ? (nextToPlay(stored)?.number ?? lastOf(stored.rounds).number + 1)
      : parseRoundNumber(String(options.round));
  const tournament = withRound(stored, number);
  const contest = contestOf(tournament, rulesIn(options));
  const opened = roundNumbered(tournament, number);
  const field = loadContestField(db, contest).sort(alphabetically);
  const round = opened.hasScores
    ? opened
    : expecting(
        opened,
        field.map((entry) => cardOf(opened, entry)),
      );
  const players = field.map((entry) => {
    const card = cardOf(round, entry);
    return {
      name: entry.name,
      handicap: round.hasHandicaps && !isHandicapped(card) ? null : playingHandicap(contest, round, card),
      tee: card.tee.name,
      working: explainHandicap(contest, round, card),
    };
  });
  const partners = hasOneBall(playOf(contest, round)) ? partnersIn(round, field) : [];
  const sides = partners.map((side) => {
    const handicap =
      unlessLacking(() => oneBallCard(withRules(contest, { format: 'net' }), round, side).playingHandicap) ??
      null;
    return {
      name: (round.hasMatches ? null : teamOf(round, side)) ?? namesOf(side),
      players: side.map(({ name }) => name),
      handicap,
      working: handicap === null ? 'not known yet' : explainSideHandicap(contest, round, side),
    };
  });
  const [{ name }, { rules }] = [tournament, contest];
  return noted(
    { tournament: name, round: number, course: round.course, holes: round.holes, rules, players, sides },
    notices,
  );
}

/** A round that is not opened yet is taken to be like the one before. No stored round has its id. */
function withRound(tournament: StoredTournament, number: number): StoredTournament {
  const { rounds } = tournament;
  if (rounds.some((round) => round.number === number)) return tournament;
  const like = nearestRound(tournament, number) ?? lastOf(rounds);
  const unopened = {
    ...like,
    id: 0,
    number,
    dated: false,
    hasScores: false,
    hasHandicaps: false,
    hasMatches: false,
    closed: false,
    void: false,
    cardCount: 0,
  };
  return { ...tournament, rounds: [...rounds, unopened].sort((a, b) => a.number - b.number) };
}
