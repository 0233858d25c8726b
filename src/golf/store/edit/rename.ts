import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import { type Named, nameKey, parseName } from '../../scoring/names.js';
import { describeResult } from '../../scoring/result.js';
import type { GolfDatabase } from '../database.js';
import { eachEntry } from '../field.js';
import { refuseUnknown } from '../lookup.js';
import type { StoredRound } from '../rounds.js';
import { loadResults } from '../scores.js';
import { recomputeCards, recountEntries } from '../totals.js';
import { loadTournament, type StoredTournament } from '../tournaments.js';
import { changeDetails } from './entry.js';
import { recordCommand, recordNotes } from './journal.js';

export const RENAMEABLE = ['player', 'course', 'tournament'] as const;

type Kind = (typeof RENAMEABLE)[number];
type Stored = Named & { id: number };

/** Renames a player, course or tournament everywhere. Returns what it did, and to which tournaments. */
export function rename(
  db: GolfDatabase,
  kind: Kind,
  oldName: string,
  newName: string,
  merge = false,
): Promise<{ change: string; tournaments: string[] }> {
  return db.write(() => {
    const table = `${kind}s` as const;
    const all = db.kysely.selectFrom(table).select(['id', 'name', 'key']);
    const name = parseName(newName);
    const old = db.get(all.where('key', '=', nameKey(oldName))) ?? refuseUnknown(oldName, db.all(all), kind);
    const other = db.get(all.where('key', '=', nameKey(name)).where('id', '!=', old.id));
    if (other && (kind === 'tournament' || !merge)) {
      const advice = kind === 'tournament' ? 'Choose another name.' : `If they are one ${kind}, add --merge.`;
      throw new Refusal(`There is already a ${kind} named ${quote(other.name)}. ${advice}`);
    }

    const tournaments = tournamentsOf(db, kind, old).map((id) => loadTournament(db, id));
    if (other) {
      if (kind === 'player') mergePlayers(db, tournaments, old, other);
      else
        db.run(db.kysely.updateTable('rounds').set({ course_id: other.id }).where('course_id', '=', old.id));
      db.run(db.kysely.deleteFrom(table).where('id', '=', old.id));
    } else
      db.run(
        db.kysely
          .updateTable(table)
          .set({ name, key: nameKey(name) })
          .where('id', '=', old.id),
      );

    const change = other
      ? `Merged ${kind} ${quote(old.name)} into ${quote(other.name)}`
      : `Renamed ${kind} ${quote(old.name)} to ${quote(name)}`;
    const command = recordCommand(db, 'rename');
    for (const { id } of tournaments) recordNotes(db, command, id, [change]);
    return {
      change,
      tournaments: kind === 'tournament' ? [] : tournaments.map((tournament) => tournament.name),
    };
  });
}

function tournamentsOf(db: GolfDatabase, kind: Kind, { id }: Stored): number[] {
  if (kind === 'tournament') return [id];
  const query =
    kind === 'player'
      ? db.kysely.selectFrom('entries').select('tournament_id').where('player_id', '=', id)
      : db.kysely.selectFrom('rounds').select('tournament_id').distinct().where('course_id', '=', id);
  return db.all(query).map((row) => row.tournament_id);
}

function mergePlayers(db: GolfDatabase, tournaments: StoredTournament[], old: Stored, kept: Stored): void {
  for (const tournament of tournaments) {
    for (const round of tournament.rounds) mergeCards(db, tournament, round, old, kept);
    mergeEntries(db, tournament, old, kept);
  }
  db.run(db.kysely.updateTable('changes').set({ player_id: kept.id }).where('player_id', '=', old.id));
}

function mergeCards(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  old: Stored,
  kept: Stored,
): void {
  const holes = upTo(round.pars.length);
  const results = loadResults(db, round, [old.id, kept.id]);
  for (const hole of holes) {
    const [ours, theirs] = [results.get(old.id, hole), results.get(kept.id, hole)];
    if (ours === null || theirs === null || ours === theirs) continue;
    throw new Refusal(
      `In round ${round.number} of ${quote(tournament.name)}, hole ${hole} is ${describeResult(ours)} for ${old.name} ` +
        `but ${describeResult(theirs)} for ${kept.name}. If they are one player, mend that with golf score first.`,
    );
  }
  const scoresOf = (player: Stored) => ({ round_id: round.id, player_id: player.id });
  const shared = holes.filter((hole) => results.get(kept.id, hole) !== null);
  db.run(
    db.kysely
      .deleteFrom('hole_scores')
      .where((eb) => eb.and(scoresOf(old)))
      .where('hole', 'in', shared),
  );
  db.run(
    db.kysely
      .updateTable('hole_scores')
      .set(scoresOf(kept))
      .where((eb) => eb.and(scoresOf(old)))
      .where('hole', 'in', holes),
  );
  recomputeCards(db, round, [old.id, kept.id]);
}

/** Where both are entered, the kept player's details stand and the other's fill the gaps. */
function mergeEntries(db: GolfDatabase, tournament: StoredTournament, old: Stored, kept: Stored): void {
  const [ours] = eachEntry(db, tournament, { playerIds: [old.id] });
  const [theirs] = eachEntry(db, tournament, { playerIds: [kept.id] });
  const entryOf = (player: Stored) => ({ tournament_id: tournament.id, player_id: player.id });
  if (!ours || !theirs) {
    db.run(
      db.kysely
        .updateTable('entries')
        .set(entryOf(kept))
        .where((eb) => eb.and(entryOf(old))),
    );
    return;
  }
  const gaps = Object.entries(theirs).filter(([, value]) => value === null || value === false);
  const fillings = Object.entries(ours).filter(([name]) => gaps.some(([gap]) => gap === name));
  changeDetails(db, tournament, new Map([[kept.id, Object.fromEntries(fillings)]]));
  if (ours.wonPlayoff) {
    db.run(
      db.kysely
        .updateTable('entries')
        .set({ won_playoff: 1 })
        .where((eb) => eb.and(entryOf(kept))),
    );
  }
  db.run(db.kysely.deleteFrom('entries').where((eb) => eb.and(entryOf(old))));
  recountEntries(db, tournament.id);
}
