import { instead, type Notice, notice } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { list } from '../../../words.js';
import type { LeagueHandicap } from '../../scoring/cards/card.js';
import type { CardDetails } from '../../scoring/cards/entry.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { isUnfixed, withLeagueHandicaps } from '../../scoring/handicaps/league.js';
import { byDayOfPlay, type Round } from '../../scoring/tournament.js';
import { saveCard } from '../../store/cards.js';
import { touchedSince } from '../../store/changes.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import {
  hasLeagueHandicap,
  loadTournament,
  type StoredTournament,
  tournamentWithId,
} from '../../store/tournaments.js';
import { describeChange } from './wording.js';

// A league's handicaps are fixed one card at a time, and worked out again only when that is asked for.

type IsDue = (playerId: number, own: CardDetails | undefined, round: Round) => boolean;

interface Reworked {
  entry: StoredEntry;
  round: StoredRound;
  was: LeagueHandicap | null;
  league: LeagueHandicap | null;
}

function* reworked(
  db: GolfDatabase,
  tournament: StoredTournament,
  playerIds: readonly number[] | undefined,
  isDue: IsDue,
): Generator<Reworked> {
  for (const entry of loadField(db, tournament, tournament.rounds, playerIds)) {
    const cards = withLeagueHandicaps(contestOf(tournament), entry, (own, round) =>
      isDue(entry.id, own, round),
    );
    for (const round of tournament.rounds) {
      const own = entry.given[round.number - 1];
      const [was, league] = [own?.league ?? null, cards[round.number - 1]?.league ?? null];
      if (isDue(entry.id, own, round) && JSON.stringify(was) !== JSON.stringify(league))
        yield { entry, round, was, league };
    }
  }
}

const isFixed: IsDue = (_, own) => !isUnfixed(own);

/** Writes the league's handicap on those of these cards that have none. They are players' ids, by round number. */
export function fixLeagueHandicaps(
  { db, quietly }: { db: GolfDatabase; quietly(work: () => void): void },
  tournamentId: number,
  cards: ReadonlyMap<number, readonly number[]>,
): void {
  const playerIds = [...cards.values()].flat();
  if (playerIds.length === 0 || !hasLeagueHandicap(db, tournamentId)) return;
  const players = new Map(Array.from(cards, ([number, ids]) => [number, new Set(ids)]));
  const isDue: IsDue = (id, own, { number }) => !own?.league && Boolean(players.get(number)?.has(id));
  const due = [...reworked(db, loadTournament(db, tournamentId), playerIds, isDue)];
  quietly(() => {
    for (const { entry, round, league } of due) saveCard(db, round, entry.id, { league });
  });
}

/** A file gives a league's handicap without the scores that it came from. Where the cards give the same, they are those. */
export function explainLeagueHandicaps(db: GolfDatabase, tournament: StoredTournament): void {
  const isBare: IsDue = (_, own) => own?.league?.scores.length === 0;
  for (const { entry, round, was, league } of [...reworked(db, tournament, undefined, isBare)])
    if (was?.handicap === league?.handicap) saveCard(db, round, entry.id, { league });
}

/** Works out again every handicap that is fixed. Returns those that have moved, in words. */
export function reworkLeague(db: GolfDatabase, tournament: StoredTournament): string[] {
  return [...reworked(db, tournament, undefined, isFixed)].flatMap(({ entry, round, was, league }) => {
    saveCard(db, round, entry.id, { league });
    const change = describeChange('league handicap', was?.handicap, league?.handicap);
    return was?.handicap === league?.handicap ? [] : `${entry.name}, round ${round.number}: ${change}`;
  });
}

/** Names those whose later handicaps would have moved with what has changed since an entry of the journal. */
export function reworkNotices(db: GolfDatabase, since: number): Notice[] {
  const touched = touchedSince(db, since).filter(({ roundId }) => roundId !== null);
  return [...groupBy(touched, ({ tournamentId }) => tournamentId)].flatMap(([id, places]) => {
    const tournament = id !== null && hasLeagueHandicap(db, id) && tournamentWithId(db, id);
    if (!tournament) return [];
    const order = tournament.rounds.toSorted(byDayOfPlay).map((round) => round.id);
    // A change to a round itself, such as its date, may concern anyone in any round.
    const isOfPlayers = places.every(({ playerIds }) => playerIds.length > 0);
    const first = isOfPlayers ? Math.min(...places.map(({ roundId }) => order.indexOf(roundId ?? 0))) : -1;
    const playerIds = isOfPlayers ? places.flatMap((place) => place.playerIds) : undefined;
    const moved = [...reworked(db, tournament, playerIds, isFixed)].filter(
      ({ round, was, league }) =>
        !round.void && order.indexOf(round.id) > first && was?.handicap !== league?.handicap,
    );
    if (moved.length === 0) return [];
    const names = list([...new Set(moved.map(({ entry }) => entry.name))]);
    return notice(
      `The league handicaps that ${names} later played off stay as they were, though the cards now give others.`,
      instead('work them out again', ['handicaps'], { tournament: tournament.name, rework: true }),
    );
  });
}
