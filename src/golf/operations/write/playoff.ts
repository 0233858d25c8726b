import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import { rank } from '../../scoring/ranking.js';
import { PLAYOFF } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { playerNamed, type StoredPlayer } from '../../store/players.js';
import { among } from '../../store/scores.js';
import { type Selector, type StoredTournament, selectTournament } from '../../store/tournaments.js';
import { divisionIn } from '../read/competition.js';
import { type Edit, recordEdit } from './journal.js';

export interface PlayoffOptions extends Selector {
  division?: string | undefined;
  /** Takes the win away again. */
  clear?: boolean | undefined;
}

/** Names the winner among those tied first, in place of any that was named before. */
export function recordPlayoff(db: GolfDatabase, name: string, options: PlayoffOptions): Promise<Edit> {
  return db.write(() => {
    const tournament = selectTournament(db, options);
    const winner = playerNamed(db, tournament, name);
    const mark = (players: StoredPlayer[], won: number, replacing: number[]): number =>
      db.run(
        db.kysely
          .updateTable('entries')
          .set({ won_playoff: won })
          .where('tournament_id', '=', tournament.id)
          .where('player_id', 'in', among(players.map(({ id }) => id)))
          .where('won_playoff', 'in', replacing),
      );
    const { none, division, overall } = PLAYOFF;
    if (options.clear) {
      const changes = mark([winner], none, [division, overall]) ? [`${winner.name}: playoff cleared`] : [];
      return recordEdit(db, 'playoff', tournament, changes);
    }
    const losers = tiedFirstWith(db, tournament, winner, options.division);
    // Whoever loses overall may still be their division's winner.
    const changed =
      options.division === undefined
        ? mark(losers, none, [overall]) + mark([winner], overall, [none, division])
        : mark(losers, none, [division, overall]) + mark([winner], division, [none]);
    const text = `${winner.name} won the playoff against ${list(losers.map(({ name }) => name))}`;
    return recordEdit(db, 'playoff', tournament, changed ? [text] : []);
  });
}

/** The others who are tied first, before any playoff or countback. */
function tiedFirstWith(
  db: GolfDatabase,
  tournament: StoredTournament,
  winner: StoredPlayer,
  division: string | undefined,
): StoredPlayer[] {
  const field = loadField(db, tournament, tournament.rounds);
  for (const player of field) player.wonPlayoff = PLAYOFF.none;
  const tiesShared = { ...tournament, rules: { ...tournament.rules, ties: 'shared' as const } };
  const { standings } = rank(tiesShared, field, { division: divisionIn(field, division) });
  const first = standings.filter(({ position }) => position === 1);
  const names = new Set(first.map(({ name }) => name));
  if (names.size < 2 || !names.has(winner.name)) {
    const leaders = `${list([...names]) || 'nobody'} ${names.size > 1 ? 'are tied first' : 'leads'}`;
    const advice = division === undefined ? " For a division's playoff, add --division." : '';
    throw new Refusal(`${winner.name} is not in a playoff: ${leaders}.${advice}`);
  }
  const playing = first.filter(({ status }) => status === 'playing').map(({ name }) => name);
  if (playing.length > 0) {
    throw new Refusal(
      `A playoff follows the last hole. Still out: ${list(playing)}. Enter their scores first.`,
    );
  }
  return field.filter((player) => names.has(player.name) && player.id !== winner.id);
}
