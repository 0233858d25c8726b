import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import { describeResult } from '../../scoring/result.js';
import type { EntryDetails } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { eachEntry } from '../../store/field.js';
import type { StoredPlayer } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadResults, type RoundResults } from '../../store/scores.js';
import { recomputeCards } from '../../store/totals.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { changeDetails, DETAIL_LABELS, dropEntries } from './entry.js';
import { describeChanges, recordNotes } from './journal.js';

/** Two names that turned out to be one player, in one tournament. */
export interface Merger {
  db: GolfDatabase;
  command: number;
  tournament: StoredTournament;
  old: StoredPlayer;
  kept: StoredPlayer;
}

/** Gives the kept player the other's scores, history and entry. */
export function mergePlayers(merger: Merger): void {
  const { db, tournament, old, kept } = merger;
  for (const round of tournament.rounds) {
    const results = loadResults(db, round, [old.id, kept.id]);
    refuseDifferentResults(merger, round, results);
    mergeHistories(merger, round, results);
    mergeCards(merger, round, results);
  }
  mergeEntries(merger);
}

function refuseDifferentResults(merger: Merger, round: StoredRound, results: RoundResults): void {
  const { tournament, old, kept } = merger;
  for (const hole of upTo(round.pars.length)) {
    const [ours, theirs] = [results.get(old.id, hole), results.get(kept.id, hole)];
    if (ours === null || theirs === null || ours === theirs) continue;
    throw new Refusal(
      `In round ${round.number} of ${quote(tournament.name)}, hole ${hole} is ${describeResult(ours)} ` +
        `for ${old.name} but ${describeResult(theirs)} for ${kept.name}. ` +
        'If they are one player, mend that with golf score first.',
    );
  }
}

/**
 * Where both cards have a past, neither tells how the hole came by its result. The merge is listed
 * as a change to such a hole, so that undoing a change to one card cannot wipe out the other's score.
 */
function mergeHistories({ db, command, old, kept }: Merger, round: StoredRound, results: RoundResults): void {
  const changesOf = ({ id }: StoredPlayer): Set<number> => {
    const query = db.kysely.selectFrom('changes').select(['round_id', 'hole']).where('player_id', '=', id);
    return new Set(db.all(query).flatMap((change) => (change.round_id === round.id ? change.hole : [])));
  };
  const [ours, theirs] = [changesOf(old), changesOf(kept)];
  const row = { round_id: round.id, player_id: kept.id };
  for (const hole of new Set([...ours, ...theirs])) {
    const [before, other] = [results.get(kept.id, hole), results.get(old.id, hole)];
    const after = before ?? other;
    if (after === null || !(before || theirs.has(hole)) || !(other || ours.has(hole))) continue;
    db.run(db.kysely.insertInto('changes').values({ ...row, command_id: command, hole, before, after }));
  }
  db.run(
    db.kysely
      .updateTable('changes')
      .set(row)
      .where('round_id', '=', round.id)
      .where('player_id', '=', old.id),
  );
}

function mergeCards({ db, old, kept }: Merger, round: StoredRound, results: RoundResults): void {
  if (!results.playerIds.includes(old.id)) return;
  const holes = upTo(round.pars.length);
  const gaps = holes.filter((hole) => results.get(kept.id, hole) === null);
  const card = { round_id: round.id, player_id: old.id };
  const move = db.kysely.updateTable('hole_scores').set({ player_id: kept.id });
  db.run(move.where((eb) => eb.and(card)).where('hole', 'in', gaps));
  const drop = db.kysely.deleteFrom('hole_scores');
  db.run(drop.where((eb) => eb.and(card)).where('hole', 'in', holes));
  recomputeCards(db, round, [old.id, kept.id]);
}

/** Where both are entered, the kept player's details stand and the other's fill the gaps. */
function mergeEntries({ db, command, tournament, old, kept }: Merger): void {
  const [ours] = eachEntry(db, tournament, { playerIds: [old.id] });
  const [theirs] = eachEntry(db, tournament, { playerIds: [kept.id] });
  const update = db.kysely.updateTable('entries').where('tournament_id', '=', tournament.id);
  if (!ours || !theirs) {
    db.run(update.set({ player_id: kept.id }).where('player_id', '=', old.id));
    return;
  }
  const { status, statusRound } = theirs.status ? theirs : ours;
  const details: EntryDetails = {
    status,
    statusRound,
    handicap: theirs.handicap ?? ours.handicap,
    index: theirs.index ?? ours.index,
    division: theirs.division ?? ours.division,
    team: theirs.team ?? ours.team,
    amateur: theirs.amateur || ours.amateur,
  };
  changeDetails(db, tournament, new Map([[kept.id, details]]));
  // No one import entered them, so none takes the entry away when it is undone.
  const wonPlayoff = Math.max(ours.wonPlayoff, theirs.wonPlayoff);
  db.run(update.set({ won_playoff: wonPlayoff, entered_by: null }).where('player_id', '=', kept.id));
  dropEntries(db, tournament, [old.id], tournament.rounds);

  const given = Object.entries(ours).filter(([, value]) => value !== null && value !== false);
  const overruled = describeChanges(DETAIL_LABELS, { ...details, ...Object.fromEntries(given) }, details);
  if (overruled.length === 0) return;
  const text = `${kept.name}'s entry stands over ${old.name}'s: ${overruled.join(', ')}`;
  recordNotes(db, command, tournament.id, [text]);
  db.note(`In ${quote(tournament.name)}, ${text}.`);
}
