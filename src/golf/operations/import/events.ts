import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import type { FileRound } from '../../files/score-file.js';
import { nameKey, parseName } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import { findTournament, type StoredTournament } from '../../store/tournaments.js';
import { hasSameScores, isSameDay } from './known-again.js';
import type { ImportOptions, Source } from './sources.js';

/** A file's rounds that go into one tournament. */
export interface Event extends Source {
  tournament: string;
  /** Set when the file has others. Its `sha256` is then of this one's part in the file. */
  isOneOfSeveral?: true;
  /** Names a course that the file does not: the tournament's name, without its date or year. */
  venue?: string;
}

/** The tournaments that a file makes: one, or one for each of its events, years or days. */
export function eventsOf(db: GolfDatabase, source: Source, options: ImportOptions): Event[] {
  const { path, rounds } = source;
  const bare = options.tournament ?? nameAfterFile(db, source, options);
  const isSplit = ({ event, isDay }: FileRound): unknown =>
    event ?? (isDay && options.tournament === undefined);
  if (!rounds.some(isSplit)) return [{ ...source, tournament: bare }];

  const stem = options.tournament ?? parse(path).name;
  const courses = new Map<string | undefined, Set<string>>();
  for (const { date, course = '' } of rounds)
    courses.set(date, new Set(courses.get(date)).add(nameKey(course)));
  const events = new Map<string, { tournament: string; venue: string; rounds: FileRound[] }>();
  for (const round of rounds) {
    const { event, date, course } = round;
    const day = [stem, date, (courses.get(date)?.size ?? 0) > 1 && course];
    const words = event ? [event.tournament ?? stem, event.year] : isSplit(round) ? day : [bare];
    const tournament = tournamentName(path, words.filter(Boolean).join(' '));
    const key = nameKey(tournament);
    if (!events.has(key))
      events.set(key, { tournament, venue: tournamentName(path, words[0] || tournament), rounds: [] });
    events.get(key)?.rounds.push(round);
  }

  // What was the file's only event, or its day's only one, went in under a shorter name.
  const days = [...courses].flatMap(([date, { size }]) => (date && size > 1 ? `${stem} ${date}` : []));
  for (const name of [bare, ...days].filter((each) => !events.has(nameKey(each)))) {
    const earlier = findTournament(db, name);
    const unstored = earlier
      ? [...events.values()].filter((each) => !findTournament(db, each.tournament))
      : [];
    const same = earlier && sameEvent(db, earlier, unstored);
    if (same) same.tournament = earlier.name;
  }
  return Array.from(events, ([key, event]) => ({
    ...source,
    ...event,
    isOneOfSeveral: true,
    sha256: createHash('sha256').update(`${source.sha256}${key}`).digest('hex'),
  }));
}

function sameEvent<Each extends { rounds: FileRound[] }>(
  db: GolfDatabase,
  { rounds: [first] }: StoredTournament,
  events: readonly Each[],
): Each | undefined {
  if (!first) return undefined;
  const withRound = (test: (round: FileRound) => boolean): Each | undefined =>
    events.find(({ rounds }) => rounds.some(test));
  return (
    withRound((round) => hasSameScores(db, first, round)) ?? withRound((round) => isSameDay(first, round))
  );
}

/** The file's name, with a number added for as long as that is taken on another course. */
function nameAfterFile(db: GolfDatabase, { path, rounds }: Source, options: ImportOptions): string {
  const courses = rounds.flatMap((round) => options.course ?? round.course ?? []).map(nameKey);
  for (let copy = 1; ; copy++) {
    const name = tournamentName(path, parse(path).name + (copy > 1 ? ` (${copy})` : ''));
    const taken = findTournament(db, name);
    if (!taken || courses.length === 0) return name;
    if (taken.rounds.some((round) => courses.includes(nameKey(round.course)))) return name;
  }
}

function tournamentName(path: string, text: string): string {
  try {
    return parseName(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${path}: ${error.message}`, {
      advice: [retry('name the tournament yourself', { tournament: blank('NAME') })],
    });
  }
}
