import { today } from '../../../clock.js';
import { lookUpTournament, type StoredTournament } from '../../operations/read/directory.js';
import { drawnRounds } from '../../operations/read/draw.js';
import { type GroupCards, groupCards } from '../../operations/read/group.js';
import { PAGE_LENGTH, type Snapshot } from '../../operations/read/snapshot.js';
import { type Starters, starters } from '../../operations/read/starters.js';
import { tournamentNamed } from '../../operations/select.js';
import { nameKey } from '../../scoring/names.js';
import { byDayOfPlay, isShut, type Round } from '../../scoring/tournament.js';
import { parseRoundNumber } from '../../scoring/values.js';
import { folderOf, leadersPath } from './paths.js';

/** What a scorer picks a group from. */
export interface FieldChoices extends Starters {
  tournaments: string[];
  tournament: string;
  rounds: { number: number; date: string; closed: boolean }[];
}

/**
 * By its whole name, so that a scorer is never moved to another whose name contains it. With no name,
 * the phone's last if that is played today, or else the front page's.
 */
function tournamentToScore(snapshot: Snapshot, query: URLSearchParams): StoredTournament {
  const name = query.get('tournament');
  if (name) return tournamentNamed(snapshot.db, name);
  const last = lookUpTournament(snapshot.db, query.get('lastTournament') ?? '');
  const again = last && snapshot.tournament(last.id);
  return again?.rounds.some((round) => round.date === today() && !isShut(round))
    ? again
    : snapshot.tournament();
}

export function field(snapshot: Snapshot, query: URLSearchParams): FieldChoices {
  const tournament = tournamentToScore(snapshot, query);
  snapshot.spend(tournament.rules.cut === null ? 'top of a huge field' : 'whole of a huge field', tournament);
  const round = query.get('round');
  return {
    tournaments: snapshot.tournaments.map(({ name }) => name),
    tournament: tournament.name,
    rounds: tournament.rounds.map((round) => ({
      number: round.number,
      date: round.date,
      closed: isShut(round),
    })),
    ...starters(snapshot.db, tournament, {
      round: round ? parseRoundNumber(round) : undefined,
      search: query.get('q') ?? '',
      most: PAGE_LENGTH,
      ticked: query.getAll('player'),
    }),
  };
}

export interface ScoredGroup extends GroupCards {
  /** The path of its tournament's front page. */
  board?: string;
  /** The drawn rounds that a phone keeps, so that a group can be picked with no signal. */
  toKeep?: number[];
}

/** A round's groups, with all their cards. */
export type DrawnRound = ScoredGroup & Pick<Starters, 'groups'>;

/** A larger field would crowd a phone's storage. */
const MOST_KEPT = 500;

const isToCome = ({ date, dated, hasScores }: Round): boolean => date >= today() || !(dated || hasScores);

/** The first two that are still to be played: today's and tomorrow's. */
function roundsToKeep({ db }: Snapshot, tournament: StoredTournament): number[] {
  const drawn = tournament.entryCount > MOST_KEPT ? [] : drawnRounds(db, tournament);
  return tournament.rounds
    .filter((round) => drawn.includes(round.number) && !isShut(round) && isToCome(round))
    .sort(byDayOfPlay)
    .slice(0, 2)
    .map(({ number }) => number);
}

export function cards(
  snapshot: Snapshot,
  query: URLSearchParams,
  names = query.getAll('player'),
): ScoredGroup {
  const tournament = tournamentToScore(snapshot, query);
  return {
    ...groupCards(snapshot.db, tournament, parseRoundNumber(query.get('round') ?? ''), names),
    board: leadersPath(folderOf({ ...tournament, key: nameKey(tournament.name) })),
    toKeep: roundsToKeep(snapshot, tournament),
  };
}

export function drawn(snapshot: Snapshot, query: URLSearchParams): DrawnRound {
  const { groups } = field(snapshot, query);
  return {
    ...cards(
      snapshot,
      query,
      groups.flatMap(({ players }) => players),
    ),
    groups,
  };
}
