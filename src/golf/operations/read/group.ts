import { groupBy } from '../../../group-by.js';
import { unlessLacking } from '../../../refusal.js';
import { type Card, isBegun, NOT_PLAYED } from '../../scoring/cards/card.js';
import { playingHandicapIn } from '../../scoring/cards/card-score.js';
import type { Result } from '../../scoring/cards/result.js';
import { cardOf } from '../../scoring/cards/side.js';
import { holeNumbers, type Tee } from '../../scoring/cards/tee.js';
import { type Contest, contestOf } from '../../scoring/contests/contest.js';
import { type FormatName, formatOf } from '../../scoring/contests/format.js';
import { sidesIn } from '../../scoring/draw/groups.js';
import { lacksHandicap, strokesReceived } from '../../scoring/handicaps/handicap.js';
import { type MatchStanding, type PlayedMatch, playMatch } from '../../scoring/matches/match.js';
import { ballOf, oneBallCard } from '../../scoring/sides/one-ball.js';
import { namesOf, type Partners } from '../../scoring/sides/partners.js';
import { expecting, isShut, type Round } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { entrants } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { roundNumbered } from '../select.js';
import { loadMatches } from './matches.js';
import { loadBall, sharingBall } from './partners.js';
import { playersOut } from './starters.js';

export interface GroupCard extends Pick<Card, 'totals'>, Pick<Tee, 'pars' | 'strokeIndexes'> {
  name: string;
  tee: string | null;
  results: (Result | null)[];
  /** The number on the flag, where the draw gives one. */
  startHole: number | null;
  /** The players who share its ball, if any do. Each of them has the same card. */
  side?: string | undefined;
  /** The same for partners in a four-ball, and otherwise the name of its ball. */
  partners: string;
  /** The strokes that it receives on each hole: in its match, or else in the tournament's format. */
  received?: number[] | undefined;
  /** Set where it has no match and its strokes are known, so that its points can be shown. */
  format?: FormatName | undefined;
  /** Why it takes no scores, as when a player has withdrawn. */
  out?: string | undefined;
}

export interface GroupMatch extends MatchStanding {
  /** Who has yet to finish the hole that would decide it. */
  awaited?: { hole: number; names: string[] } | undefined;
}

/** The cards of those who go round together. */
export interface GroupCards {
  tournament: string;
  round: number;
  date: string;
  /** What tells the round once its date has moved. */
  roundId?: number | undefined;
  closed: boolean;
  /** The numbers on the flags. */
  holes: number[];
  cards: GroupCard[];
  /** Those that any of them is in. */
  matches?: GroupMatch[];
}

/** The cards are in the order of the names, but with each match and each side together. A name that is not entered gets none. */
export function groupCards(
  db: GolfDatabase,
  tournament: StoredTournament,
  number: number,
  names: readonly string[],
): GroupCards {
  const round = roundNumbered(tournament, number);
  const ids = names.flatMap((name) => entrants(db, tournament, name)).map(({ id }) => id);
  const matches = matchesOf(db, tournament, round, ids);
  const balls = matches.flatMap((match) => match.balls.flat());
  const contest = contestOf(tournament);
  const entries = loadField(db, tournament, [round], ids).sort(
    (a, b) => ids.indexOf(a.id) - ids.indexOf(b.id),
  );
  const byMatch = groupBy(entries, (entry) => cardOf(round, entry).pairing?.match);
  const sides = [...byMatch.values()].flatMap((players) => sidesIn(contest, round, players));
  const out = playersOut(db, tournament, round, entries, false);
  const expected = expecting(
    round,
    entries.map((entry) => cardOf(round, entry)),
  );
  const cards = sides.flatMap((side) =>
    side.map((entry): GroupCard => {
      const players = sharingBall(db, tournament, round, entry);
      const { tee, totals } = ballOf(round, players);
      const inMatch = balls.find(({ name }) => name === namesOf(players));
      return {
        name: entry.name,
        startHole: entry.given[number - 1]?.startHole ?? null,
        tee: tee.name,
        pars: tee.pars,
        strokeIndexes: tee.strokeIndexes,
        results: loadBall(db, round, players),
        totals,
        partners: namesOf(side),
        ...(players.length > 1 && { side: namesOf(players) }),
        ...(inMatch ? { received: inMatch.received } : strokesIn(contest, expected, players)),
        out: players.map(({ name }) => out.get(name)).find(Boolean),
      };
    }),
  );
  return {
    tournament: tournament.name,
    round: number,
    date: round.date,
    roundId: round.id,
    closed: isShut(round),
    holes: holeNumbers(round),
    cards,
    ...(matches.length > 0 && {
      matches: matches.map((match) => ({ ...match.standing, awaited: awaitedIn(match) })),
    }),
  };
}

/** Scores can be taken while a ball still lacks its handicap or its stroke indexes. */
function strokesIn(
  contest: Contest,
  round: Round,
  players: Partners,
): Pick<GroupCard, 'received' | 'format'> | undefined {
  return unlessLacking(() => {
    const card = players.length > 1 ? oneBallCard(contest, round, players) : cardOf(round, players[0]);
    if (lacksHandicap(contest, round, card)) return undefined;
    const handicap = formatOf(contest).quota ? 0 : playingHandicapIn(contest, round, card);
    return { received: strokesReceived(contest, round, card.tee, handicap), format: contest.rules.format };
  });
}

/** A partner's blank does not count, so a four-ball has a result while a score that may undo it is being entered. */
function awaitedIn({ standing, holes, balls }: PlayedMatch): GroupMatch['awaited'] {
  const counted = holes.filter(({ up }) => up !== null);
  const last = counted.at(-1);
  const left = holes.length - counted.length;
  if (!last || standing.result === null || (left > 0 && Math.abs(last.up ?? 0) <= left)) return undefined;
  if (holes.slice(holes.indexOf(last) + 1).some(({ won }) => won !== null)) return undefined;
  const names = balls
    .filter((_, side) => last.won !== (side === 0 ? 1 : -1))
    .flat()
    .filter(({ card }) => isBegun(card) && card.strokes[last.hole - 1] === NOT_PLAYED)
    .map(({ name }) => name);
  return names.length > 0 ? { hole: last.number, names } : undefined;
}

function matchesOf(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  ids: number[],
): PlayedMatch[] {
  const own = loadMatches(db, tournament, round).filter(({ sides }) =>
    sides.flat().some(({ id }) => ids.includes(id)),
  );
  // Scores can be taken while a match still lacks its stroke indexes.
  return unlessLacking(() => own.map((match) => playMatch(contestOf(tournament), round, match))) ?? [];
}
