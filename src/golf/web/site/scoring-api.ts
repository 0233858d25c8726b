import { today } from '../../../clock.js';
import { lookUpTournament, type StoredTournament } from '../../operations/read/directory.js';
import { type GroupCards, groupCards } from '../../operations/read/group.js';
import { PAGE_LENGTH, type Snapshot } from '../../operations/read/snapshot.js';
import { type Starters, starters } from '../../operations/read/starters.js';
import { tournamentNamed } from '../../operations/select.js';
import { isShut } from '../../scoring/tournament.js';
import { parseRoundNumber } from '../../scoring/values.js';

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

export function cards(snapshot: Snapshot, query: URLSearchParams): GroupCards {
  const round = parseRoundNumber(query.get('round') ?? '');
  return groupCards(snapshot.db, tournamentToScore(snapshot, query), round, query.getAll('player'));
}
