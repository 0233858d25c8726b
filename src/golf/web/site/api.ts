import { NotFound, Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { type StoredTournament, searchField } from '../../operations/read/directory.js';
import { type GroupCards, groupCards, roundInPlay } from '../../operations/read/group.js';
import { type Leaderboard, leaderboard } from '../../operations/read/leaderboard.js';
import { selectTournament, tournamentNamed } from '../../operations/select.js';
import { parseRoundNumber } from '../../scoring/values.js';
import { PAGE_LENGTH, type Snapshot } from './snapshot.js';

/** What a scorer picks a group from. */
export interface FieldChoices {
  tournaments: string[];
  tournament: string;
  rounds: { number: number; date: string; closed: boolean }[];
  roundInPlay: number;
  /** How many the search found, and the first page of them. */
  found: number;
  players: string[];
}

/** By its whole name, so that a scorer is never moved to another whose name contains it. */
function tournamentToScore(snapshot: Snapshot, query: URLSearchParams): StoredTournament {
  const name = query.get('tournament');
  return name ? tournamentNamed(snapshot.db, name) : snapshot.tournament();
}

function leaders(snapshot: Snapshot, query: URLSearchParams): Leaderboard {
  const text = query.get('top') ?? '';
  if (!/^\d*$/.test(text)) {
    throw new Refusal(`${quote(text)} is not a number of leaders. Give a whole number.`);
  }
  const top = text ? Number(text) : undefined;
  const name = query.get('tournament');
  const tournament = name ? selectTournament(snapshot.db, { tournament: name }) : snapshot.tournament();
  snapshot.spend(top && top > PAGE_LENGTH ? 'whole of a huge field' : 'top of a huge field', tournament);
  return leaderboard(snapshot.db, { tournament: tournament.name, top });
}

function field(snapshot: Snapshot, query: URLSearchParams): FieldChoices {
  const tournament = tournamentToScore(snapshot, query);
  snapshot.spend('top of a huge field', tournament);
  const found = searchField(snapshot.db, tournament, query.get('q') ?? '');
  return {
    tournaments: snapshot.tournaments.map(({ name }) => name),
    tournament: tournament.name,
    rounds: tournament.rounds.map(({ number, date, closed }) => ({ number, date, closed })),
    roundInPlay: roundInPlay(snapshot.db, tournament).number,
    found: found.length,
    players: found.slice(0, PAGE_LENGTH),
  };
}

function cards(snapshot: Snapshot, query: URLSearchParams): GroupCards {
  const round = parseRoundNumber(query.get('round') ?? '');
  return groupCards(snapshot.db, tournamentToScore(snapshot, query), round, query.getAll('player'));
}

const ANSWERS = new Map<string, (snapshot: Snapshot, query: URLSearchParams) => object>([
  ['api/leaders', leaders],
  ['api/scoring/field', field],
  ['api/scoring/cards', cards],
]);

/** The JSON at a path. */
export function answerAt(path: string, snapshot: Snapshot, query: URLSearchParams): string {
  const answer = ANSWERS.get(path);
  if (!answer) throw new NotFound('There is nothing at this address.');
  return JSON.stringify(answer(snapshot, query));
}
