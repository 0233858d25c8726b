import { sql } from 'kysely';
import { IS_UNDONE } from './commands.js';
import type { GolfDatabase } from './database.js';

/**
 * When the last blank hole of these players' ball was filled, unless a file filled it or the history
 * does not say. A correction fills none, and nor do holes that take the place of a total.
 */
export function lastFilledAt(db: GolfDatabase, roundId: number, playerIds: number[]): Date | undefined {
  const replacesScore = sql<boolean>`exists (select 1 from changes t indexed by changes_by_row
    where t.player_id in (${sql.join(playerIds)}) and t.round_id = c.round_id and t.command_id = c.command_id
      and (t.hole = c.hole and t.before is not null
        or t.subject = 'cards' and coalesce(t.before ->> 'total', t.before ->> 'points') is not null))`;
  const last = db.get(
    db.kysely
      .selectFrom('changes as c')
      .innerJoin('commands as m', 'm.id', 'c.command_id')
      .select(['m.at', 'm.kind'])
      .where('c.player_id', 'in', playerIds)
      .where('c.round_id', '=', roundId)
      .where('c.subject', '=', 'hole_scores')
      .where('c.before', 'is', null)
      .where('m.kind', 'in', ['score', 'card', 'web', 'import', 'import --replace'])
      .where(IS_UNDONE, '=', 0)
      .where((where) => where.not(replacesScore))
      .orderBy('c.id', 'desc')
      .limit(1),
  );
  return last && !last.kind.startsWith('import') ? new Date(last.at) : undefined;
}
