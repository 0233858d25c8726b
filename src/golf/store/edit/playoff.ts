import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import { rank } from '../../scoring/ranking.js';
import type { GolfDatabase } from '../database.js';
import { loadField } from '../field.js';
import { playerNamed } from '../players.js';
import { divisionIn } from '../query/competition.js';
import { among } from '../scores.js';
import { type Selector, selectTournament } from '../tournaments.js';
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
    const mark = (ids: number[], won: number): number =>
      db.run(
        db.kysely
          .updateTable('entries')
          .set({ won_playoff: won })
          .where('tournament_id', '=', tournament.id)
          .where('player_id', 'in', among(ids))
          .where('won_playoff', '!=', won),
      );
    if (options.clear) {
      return recordEdit(
        db,
        'playoff',
        tournament,
        mark([winner.id], 0) ? [`${winner.name}: playoff cleared`] : [],
      );
    }

    const field = loadField(db, tournament, tournament.rounds).map((player) => ({
      ...player,
      wonPlayoff: false,
    }));
    const beforeTieBreaks = { ...tournament, rules: { ...tournament.rules, ties: 'shared' as const } };
    const { standings } = rank(beforeTieBreaks, field, { division: divisionIn(field, options.division) });
    const first = standings.filter(({ position }) => position === 1);
    const names = new Set(first.map((standing) => standing.name));
    if (names.size < 2 || !names.has(winner.name)) {
      const leaders =
        names.size === 0
          ? 'nobody is ranked'
          : `first is ${list([...names])}${names.size > 1 ? '' : ' alone'}`;
      throw new Refusal(
        `${winner.name} is not tied first: ${leaders}. For a division's playoff, add --division.`,
      );
    }
    const playing = first.filter(({ status }) => status === 'playing').map((standing) => standing.name);
    if (playing.length > 0) {
      throw new Refusal(
        `A playoff follows the last hole. Still out: ${list(playing)}. Enter their scores first.`,
      );
    }

    const losers = field.filter((player) => names.has(player.name) && player.id !== winner.id);
    const changed =
      mark(
        losers.map((player) => player.id),
        0,
      ) + mark([winner.id], 1);
    const text = `${winner.name} won the playoff against ${list(losers.map((player) => player.name))}`;
    return recordEdit(db, 'playoff', tournament, changed ? [text] : []);
  });
}
