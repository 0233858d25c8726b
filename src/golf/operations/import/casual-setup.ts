import { parse } from 'node:path';
import { today } from '../../../clock.js';
import type { FileRound } from '../../files/score-file.js';
import { teeNamed } from '../../scoring/cards/tee.js';
import { parseName } from '../../scoring/names.js';
import { DEFAULT_RULES } from '../../scoring/rules.js';
import type { RoundSetup } from '../../scoring/tournament.js';
import { courseTees } from '../../store/courses.js';
import { loadMembers } from '../../store/members.js';
import type { StoredRound } from '../../store/rounds.js';
import type { Job } from '../write/command.js';
import { isTwiceRound, roundSetup } from './setup.js';
import type { ImportOptions, Source } from './sources.js';

export interface CasualJob extends Job {
  options: ImportOptions;
  source: Source;
}

export const courseOf = ({ options, source }: CasualJob, { course }: FileRound): string =>
  options.course ?? course ?? parseName(parse(source.path).name);

/** Sets up each casual round as a tournament's first would be, with only the tee that it was played from. */
export class CasualSetups {
  /** A log has few different tees, and looking each up afresh would search all the course's rounds. */
  private readonly known = new Map<string, RoundSetup>();

  constructor(private readonly job: CasualJob) {}

  of(given: FileRound, stored: StoredRound | undefined, playerId: number): RoundSetup {
    const { cards, date, casual: _casual, lowestTotal: _total, ...figures } = given;
    const tee = cards.details[0]?.tee ?? [loadMembers(this.job.db, [playerId])[0]?.tee];
    const key = JSON.stringify([
      figures,
      tee,
      isTwiceRound(given),
      stored?.tees,
      stored?.holes,
      stored?.nine,
    ]);
    const setup = this.known.get(key) ?? this.workOut(given, stored, playerId);
    this.known.set(key, setup);
    return { ...setup, date: date ?? stored?.date ?? today(), dated: date !== undefined };
  }

  private workOut(given: FileRound, stored: StoredRound | undefined, playerId: number): RoundSetup {
    const { db, options } = this.job;
    const course = courseOf(this.job, given);
    const tournament = {
      id: 0,
      name: course,
      // A tee that is named for a casual card is the one that its player chose.
      rules: { ...DEFAULT_RULES, tees: options.tees ?? (options.tee === undefined ? null : 'same') },
      rulesGiven: {},
      rounds: [],
      entryCount: 0,
    };
    const job = { ...this.job, tournament, number: 1, given: { ...given, course } };
    const found = { round: stored, cards: new Map(), settled: new Set(stored ? [playerId] : []) };
    const { setup, teeOf } = roundSetup(job, found, Uint32Array.of(playerId));
    const tee = teeNamed(setup.tees, teeOf(0) ?? setup.tees[0].name) ?? setup.tees[0];
    // Cards that name no course may be from any, so none takes another's rating.
    const isAnywhere =
      !stored && (options.course ?? given.course) === undefined && courseTees(db, course).length === 0;
    const isRated = [options, given, ...given.tees].some(({ rating }) => rating !== undefined);
    return { ...setup, tees: [isAnywhere && !isRated ? { ...tee, rating: null, slope: null } : tee] };
  }
}
