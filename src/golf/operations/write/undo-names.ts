import { blank, instead, notice } from '../../../advice.js';
import { Conflict, Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { nameKey } from '../../scoring/names.js';
import type { Change } from '../../store/changes.js';
import { findCourse } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import { entrants, mergedButInUse, saveMerger } from '../../store/players.js';
import { type Row, updateRow } from '../../store/rows.js';
import { holderOf, tournamentWithId } from '../../store/tournaments.js';
import type { Job } from './command.js';
import { mergePlayers } from './merge-players.js';

// What an undo does about a name, a number or a player that has been put to another use since.

/** Makes way for a name that is coming back. A row that only the history still needs gives it up. */
export function freeName(db: GolfDatabase, change: Change, { name }: Row, undone: number): void {
  const { subject } = change;
  if (subject !== 'players' && subject !== 'courses' && subject !== 'tournaments') return;
  const id =
    subject === 'players' ? change.player_id : subject === 'courses' ? change.row_id : change.tournament_id;
  const holder = holderOf(db, subject, String(name));
  if (!holder || holder.id === id) return;
  const isInUse = {
    players: () => entrants(db, undefined, holder.name)[0],
    courses: () => findCourse(db, holder.name),
    tournaments: () => holder,
  };
  if (isInUse[subject]()) {
    const kind = subject.slice(0, -1);
    throw new Conflict(
      `Cannot undo change ${undone}: another ${kind} is named ${quote(holder.name)} by now.`,
      {
        advice: [instead('rename that one first', ['rename', kind, holder.name, blank('NEW')])],
      },
    );
  }
  // No name has a line break, so no other will ever have this key.
  updateRow(
    db,
    subject,
    { id: holder.id },
    { key: `${holder.key}\n${holder.id}`, ...(subject === 'players' && { merged_into: id }) },
  );
}

/** Refuses to bring back a round whose number has been taken. */
export function checkNumberIsFree(db: GolfDatabase, { subject, before }: Change, undone: number): void {
  const tournament =
    subject === 'rounds' && before?.tournament_id
      ? tournamentWithId(db, Number(before.tournament_id))
      : undefined;
  const round = tournament?.rounds.find(({ number }) => number === before?.number);
  if (!tournament || !round) return;
  throw new Conflict(
    `Cannot undo change ${undone}: ${quote(tournament.name)} has another round ${round.number} by now.`,
    {
      advice: [
        instead('delete that one first', ['delete'], { tournament: tournament.name, round: round.number }),
      ],
    },
  );
}

/** What has come back under a name that was merged meanwhile joins the player who was kept, if it can. */
export function rejoinMerged(job: Job): void {
  const { db } = job;
  for (const [old, kept] of mergedButInUse(db)) {
    try {
      db.sqlite.transaction(() => mergePlayers(job, old, kept))();
    } catch (error) {
      if (!(error instanceof Refusal) || old.key !== nameKey(old.name)) throw error;
      job.settle();
      saveMerger(db, old.id, null);
      job.notices.push(
        notice(`${quote(old.name)} is back as another player than ${quote(kept.name)}. ${error.message}`),
      );
    }
  }
}
