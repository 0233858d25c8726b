import { retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { teeNamed } from '../../scoring/cards/tee.js';
import { type Named, parseName } from '../../scoring/names.js';
import { parseChoice } from '../../scoring/values.js';
import { courseTees, listCourses, moveRounds, tournamentsOn } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import { tournamentsEntered } from '../../store/entries.js';
import { shownName } from '../../store/namesakes.js';
import { entrants } from '../../store/players.js';
import { saveTees } from '../../store/tees.js';
import { holderOf, listTournaments, loadTournament, saveName } from '../../store/tournaments.js';
import { refuseUnknown } from '../lookup.js';
import { settleNames } from '../members/namesakes.js';
import { type Noted, noted } from '../notices.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { mergePlayers } from './merge-players.js';

export const RENAMEABLE = ['player', 'course', 'tournament'] as const;

export type Renameable = (typeof RENAMEABLE)[number];

type Stored = Named & { id: number };

/** What `rename` did, and to which tournaments. */
export interface Renaming extends Edit {
  change: string;
  tournaments: string[];
}

interface Kind {
  /** All that are in use; with a name, perhaps only that one. */
  inUse(db: GolfDatabase, name?: string): Stored[];
  tournamentsOf(db: GolfDatabase, stored: Stored): number[];
  merge?(job: Job, old: Stored, kept: Stored): void;
}

const KINDS: Record<Renameable, Kind> = {
  player: {
    inUse: (db, name) => entrants(db, undefined, name),
    tournamentsOf: tournamentsEntered,
    merge: mergePlayers,
  },
  course: { inUse: listCourses, tournamentsOf: tournamentsOn, merge: mergeCourses },
  tournament: { inUse: listTournaments, tournamentsOf: (_, { id }) => [id] },
};

/** Renames a player, course or tournament everywhere. */
export function rename(
  db: GolfDatabase,
  what: Renameable,
  oldName: string,
  newName: string,
  { merge }: { merge?: boolean | undefined },
): Noted<Renaming> {
  const kind = KINDS[parseChoice(what, 'something to rename', RENAMEABLE)];
  const table = `${what}s` as const;
  const shown = (text: string): string => (what === 'player' ? shownName(db, text) : text);
  const name = shown(parseName(newName));
  const inUse = (text: string): Stored | undefined => {
    const holder = holderOf(db, table, text);
    return kind.inUse(db, text).find(({ id }) => id === holder?.id);
  };
  const old = inUse(shown(oldName)) ?? refuseUnknown(oldName, kind.inUse(db), what);
  if (old.name === name) {
    const change = `The ${what} is already named ${quote(name)}`;
    return noted({ id: null, tournament: null, changes: [], change, tournaments: [] }, []);
  }

  // One that lives on in the history alone does not hold on to its name, but its row must be the one kept.
  const holder = holderOf(db, table, name);
  const other = holder?.id === old.id ? undefined : holder;
  const isTaken = other && inUse(name);
  if (isTaken && !(merge && kind.merge)) {
    const taken = `There is already a ${what} named ${quote(other.name)}.`;
    if (!kind.merge) throw new Refusal(`${taken} Choose another name.`);
    throw new Refusal(taken, { advice: [retry(`join them, if they are one ${what}`, { merge: true })] });
  }
  const change = isTaken
    ? `Merged ${what} ${quote(old.name)} into ${quote(other.name)}`
    : `Renamed ${what} ${quote(old.name)} to ${quote(name)}`;
  const work = (job: Job) => {
    const ids = kind.tournamentsOf(db, old);
    for (const id of ids.length > 0 ? ids : [null]) job.say(id, change);
    if (other) kind.merge?.(job, old, other);
    if (!isTaken) saveName(db, table, (other ?? old).id, name);
    if (what === 'player') settleNames(job);
    return {
      tournament: null,
      change,
      tournaments: what === 'tournament' ? [] : ids.map((id) => loadTournament(db, id).name),
    };
  };
  return record(db, other ? 'merge' : 'rename', work, SAYS_IT_ITSELF);
}

/** Where both have a tee of one name, the kept course's stands. */
function mergeCourses({ db }: Job, old: Stored, kept: Stored): void {
  const tees = courseTees(db, kept.name);
  const others = courseTees(db, old.name).filter(({ name }) => !teeNamed(tees, name));
  saveTees(db, 'course_id', old.id, []);
  saveTees(db, 'course_id', kept.id, [...tees, ...others]);
  moveRounds(db, old, kept.id);
}
