import { sql } from 'kysely';
import { today } from '../../clock.js';
import type { GolfDatabase } from './database.js';
import { insertRow, updateRow } from './rows.js';

// The players' accounts. A posting is never changed but for its owner, and a balance is only ever summed.

/** What money is for. A contest that is paid once has round 0. */
export type Source =
  { tournamentId: number; contest: number; contestName: string; round: number } | { seriesId: number };

/** What a player pays or is paid for one contest or series, in cents. Positive where the club owes it. */
export interface Due {
  playerId: number;
  source: Source;
  purpose: 'fee' | 'prize';
  /** What it is called in a statement. */
  title: string;
  cents: number;
}

export function savePosting(
  db: GolfDatabase,
  command: number,
  {
    playerId,
    text,
    cents,
    source,
    purpose,
  }: Pick<Due, 'playerId' | 'cents'> & Partial<Due> & { text: string },
): void {
  const ofContest = source && 'contest' in source ? source : undefined;
  insertRow(db, 'postings', {
    ...{ player_id: playerId, posted_on: today(), posted_by: command, text, cents, purpose },
    tournament_id: ofContest?.tournamentId,
    contest_number: ofContest?.contest,
    contest_name: ofContest?.contestName,
    round_number: ofContest?.round,
    series_id: source && 'seriesId' in source ? source.seriesId : undefined,
  });
}

export type Scope = { tournamentId: number } | { seriesId: number };

/** What stands posted for a tournament or a series: the sums that have not come back to nothing. */
export function standingDues(db: GolfDatabase, scope: Scope): Due[] {
  const postings = db.kysely
    .selectFrom('postings')
    .select(['player_id', 'purpose', 'contest_number', 'contest_name', 'round_number', 'text'])
    // Beside min(), SQLite takes the other columns from the first posting.
    .select([sql<number>`sum(cents)`.as('sum'), sql<number>`min(id)`.as('first')])
    .where(
      'seriesId' in scope ? 'series_id' : 'tournament_id',
      '=',
      'seriesId' in scope ? scope.seriesId : scope.tournamentId,
    )
    .groupBy(['player_id', 'purpose', 'contest_number', 'round_number'])
    .having(sql<boolean>`sum(cents) != 0`);
  return db.all(postings.orderBy('first')).map((row) => ({
    playerId: row.player_id,
    source:
      'seriesId' in scope
        ? scope
        : {
            ...scope,
            contest: row.contest_number ?? 0,
            contestName: row.contest_name ?? '',
            round: row.round_number ?? 0,
          },
    purpose: row.purpose ?? 'prize',
    title: row.text.slice(0, row.text.lastIndexOf(': ')),
    cents: row.sum,
  }));
}

/** The tournaments that have been changed, other than by posting, since some part of them was last posted. */
export function changedSincePosting(db: GolfDatabase): number[] {
  const query = `select tournament_id from (select tournament_id, max(posted_by) as last from postings
      where tournament_id is not null group by tournament_id, round_number) p
    where exists (select 1 from changes c join commands m on m.id = c.command_id
      where c.tournament_id = p.tournament_id and c.command_id > p.last and m.kind != 'post')
    group by tournament_id`;
  return db.statement<number>(query).pluck().all();
}

/** Whether anything that a series rests on has been changed since it was last posted. */
export function isChangedSincePosting(
  db: GolfDatabase,
  seriesId: number,
  tournamentIds: readonly number[],
): boolean {
  const query = `select 1 from changes c join commands m on m.id = c.command_id
    where c.command_id > (select max(posted_by) from postings where series_id = @seriesId) and m.kind != 'post'
      and (c.tournament_id in (select value from json_each(@ids)) or c.subject = 'series' and c.row_id = @seriesId
        or c.subject in ('tournaments', 'rounds') and c.before is not null and c.after ->> 'closed' is c.before ->> 'closed'
        or c.subject = 'members' and (c.before is null or c.after is null or c.before ->> 'left_on' is not c.after ->> 'left_on')
        or c.subject = 'postings' and m.kind = 'undo')`;
  return db.statement(query).get({ seriesId, ids: JSON.stringify(tournamentIds) }) !== undefined;
}

export interface Period {
  from?: string | undefined;
  to?: string | undefined;
}

/** In the order posted. */
export function statementOf(
  db: GolfDatabase,
  playerId: number,
): { date: string; text: string; cents: number }[] {
  const postings = db.kysely.selectFrom('postings').select(['posted_on as date', 'text', 'cents']);
  return db.all(postings.where('player_id', '=', playerId).orderBy('id'));
}

/** What each player's postings of a period come to, in alphabetical order. */
export function balances(
  db: GolfDatabase,
  { from = '0000', to = '9999' }: Period,
): { name: string; cents: number }[] {
  return db.all(
    db.kysely
      .selectFrom('postings')
      .innerJoin('players as p', 'p.id', 'player_id')
      .select(['p.name', sql<number>`sum(cents)`.as('cents')])
      .where('posted_on', '>=', from)
      .where('posted_on', '<=', to)
      .groupBy('p.key')
      .orderBy('p.key'),
  );
}

export function movePostings(db: GolfDatabase, oldId: number, keptId: number): void {
  updateRow(db, 'postings', { player_id: oldId }, { player_id: keptId });
}
