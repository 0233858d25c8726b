import { NotFound, Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { type Leaderboard, leaderboard } from '../../operations/read/leaderboard.js';
import { PAGE_LENGTH, type Snapshot } from '../../operations/read/snapshot.js';
import { selectTournament } from '../../operations/select.js';
import { cards, drawn, field } from './scoring-api.js';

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

const ANSWERS = new Map<string, (snapshot: Snapshot, query: URLSearchParams) => object>([
  ['api/leaders', leaders],
  ['api/scoring/field', field],
  ['api/scoring/cards', cards],
  ['api/scoring/drawn', drawn],
]);

/** The JSON at a path. */
export function answerAt(path: string, snapshot: Snapshot, query: URLSearchParams): string {
  const answer = ANSWERS.get(path);
  if (!answer) throw new NotFound('There is nothing at this address.');
  return JSON.stringify(answer(snapshot, query));
}
