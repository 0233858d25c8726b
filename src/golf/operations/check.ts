import { Refusal } from '../../refusal.js';
import { count, list, quote } from '../../words.js';
import { upTo } from '../scoring/arithmetic.js';
import type { GolfDatabase } from '../store/database.js';
import type { StoredRound } from '../store/rounds.js';
import { among } from '../store/scores.js';
import { CARD_COUNT, ENTRY_COUNT, recomputeCards, recountEntries, staleCards } from '../store/totals.js';
import { listTournaments, loadTournament, type StoredTournament } from '../store/tournaments.js';

/** Verifies the file, its references and its cached totals. Returns the totals that `repair` mended. */
export async function check(db: GolfDatabase, repair: boolean): Promise<string[]> {
  const { name } = db.sqlite;
  const work = (): string[] => {
    refuseAny(`${name} is damaged`, damage(db), 'Restore it from a backup.');
    const mend =
      'Delete those rows or restore what they refer to, in the sqlite3 shell. Or restore a backup.';
    refuseAny(`${name} has broken references`, brokenKeys(db), mend);
    const stale = listTournaments(db).flatMap(({ id }) => {
      const tournament = loadTournament(db, id);
      const rounds = tournament.rounds.map((round) => ({ round, playerIds: staleCards(db, round) }));
      refuseAny(`${name} has broken references`, strayScores(db, tournament, rounds), mend);
      return staleTotals(db, tournament, rounds, repair);
    });
    if (!repair) {
      refuseAny(`${name} has totals that do not match its scores`, stale, 'Run: golf check --repair');
    }
    return stale;
  };
  return repair ? db.write(work) : db.read(work);
}

interface StaleRound {
  round: StoredRound;
  playerIds: number[];
}

function refuseAny(what: string, problems: string[], advice: string): void {
  if (problems.length === 0) return;
  const shown =
    problems.length > 10 ? [...problems.slice(0, 10), `and ${problems.length - 10} more`] : problems;
  throw new Refusal(`${what}:\n${shown.map((problem) => `  ${problem}\n`).join('')}${advice}`);
}

function damage({ sqlite }: GolfDatabase): string[] {
  const findings = sqlite.prepare<[], string>('pragma integrity_check(10)').pluck().all();
  return findings.filter((finding) => finding !== 'ok');
}

function brokenKeys({ sqlite }: GolfDatabase): string[] {
  const query = 'select "table", parent, count(*) as rows from pragma_foreign_key_check group by 1, 2';
  return sqlite
    .prepare<[], { table: string; parent: string; rows: number }>(query)
    .all()
    .map(({ table, parent, rows }) => `${count(rows, 'row')} of ${table} with nothing in ${parent}`);
}

/** No foreign key ties a score to an entry. A score with none has a card with none, or no card. */
function strayScores(db: GolfDatabase, tournament: StoredTournament, rounds: StaleRound[]): string[] {
  const entered = db.kysely
    .selectFrom('entries')
    .select('player_id')
    .where('tournament_id', '=', tournament.id);
  return rounds.flatMap(({ round, playerIds }) => {
    const cards = db.kysely.selectFrom('cards').select('player_id').where('round_id', '=', round.id);
    const suspects = [
      ...playerIds,
      ...db.all(cards.where('player_id', 'not in', entered)).map((card) => card.player_id),
    ];
    const strays = db.all(
      db.kysely
        .selectFrom('hole_scores')
        .select('player_id')
        .distinct()
        .where('round_id', '=', round.id)
        .where('hole', 'in', upTo(round.pars.length))
        .where('player_id', 'in', among(suspects))
        .where('player_id', 'not in', entered),
    );
    const ids = list(strays.map((stray) => stray.player_id));
    return strays.length > 0
      ? [`hole_scores of round_id ${round.id} and player_id ${ids} with nothing in entries`]
      : [];
  });
}

function staleTotals(
  db: GolfDatabase,
  tournament: StoredTournament,
  rounds: StaleRound[],
  repair: boolean,
): string[] {
  const stale: string[] = [];
  const { entries } = db.one(
    db.kysely.selectFrom('tournaments').select(ENTRY_COUNT.as('entries')).where('id', '=', tournament.id),
  );
  if (entries !== tournament.entryCount) stale.push(`${quote(tournament.name)}: the number of players`);
  if (repair) recountEntries(db, tournament.id);
  for (const { round, playerIds } of rounds) {
    const { cards } = db.one(
      db.kysely.selectFrom('rounds').select(CARD_COUNT.as('cards')).where('id', '=', round.id),
    );
    if (playerIds.length === 0 && cards === round.cardCount) continue;
    const what = playerIds.length > 0 ? count(playerIds.length, 'card') : 'the number of cards';
    stale.push(`${quote(tournament.name)}, round ${round.number}: ${what}`);
    if (repair) recomputeCards(db, round, playerIds);
  }
  return stale;
}
