import { blank, instead, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import {
  CONTEST_RULES,
  checkBalls,
  DEFAULT_SETTINGS,
  MAIN,
  MAX_CONTESTS,
  parseRoundList,
  type Settings,
} from '../../scoring/contests/contest.js';
import { refuseQuota } from '../../scoring/contests/format.js';
import { parseMoney, parsePay } from '../../scoring/contests/pay.js';
import { nameKey, parseName } from '../../scoring/names.js';
import { DEFAULT_RULES, type Rules } from '../../scoring/rules.js';
import { playOf, withChanges } from '../../scoring/tournament.js';
import type { Play } from '../../scoring/values.js';
import {
  addContest,
  loadContests,
  type NamedContest,
  removeContest,
  saveContest,
} from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadTournament, type StoredTournament, saveRules } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { contestNamed, type RoundSelector, selectTournament } from '../select.js';
import { type Edit, type Job, record } from './command.js';
import { clearWins, nameWinners } from './contest-entries.js';
import { storeRules } from './rules.js';
import { settleSides } from './sides.js';

/** A rule that is `null` follows the tournament's again. Money is in whole units, as a number or as text. */
export interface ContestOptions
  extends RoundSelector,
    Partial<Omit<Settings, 'only' | 'fee' | 'added' | 'pay'>>,
    Partial<Record<'fee' | 'added', number | string>> {
  add?: boolean | undefined;
  remove?: boolean | undefined;
  format?: Rules['format'] | null;
  allowance?: number | null;
  ties?: Rules['ties'] | null;
  play?: Play | null;
  teamBest?: number | null;
  teamPer?: Rules['teamPer'] | null;
  maxScore?: string | number | null;
  rounds?: string | readonly number[] | null;
  pay?: string | null;
  /** The winners of a named contest, in place of any before. With `round`, that round's. */
  winner?: string | readonly string[] | null;
}

/** Adds, changes or removes a contest, by its whole name. */
export function editContest(db: GolfDatabase, text: string, options: ContestOptions): Noted<Edit> {
  return record(db, 'contest', (job) => {
    const tournament = selectTournament(db, options, job.notices);
    if (options.remove) remove(job, contestNamed(db, tournament, text));
    else {
      const contest = storeContest(job, tournament, text, options);
      if (options.winner !== undefined) nameWinners(job, contest, options.winner, options.round);
    }
    return { tournament: tournament.name };
  });
}

/** Stores the options that are given, on a contest that is added if they say so. */
function storeContest(
  job: Job,
  tournament: StoredTournament,
  name: string,
  options: ContestOptions,
): NamedContest {
  const { db } = job;
  const stored = options.add ? undefined : contestNamed(db, tournament, name, retry('add it', { add: true }));
  const rules = Object.fromEntries(
    CONTEST_RULES.flatMap((rule) => (options[rule] === undefined ? [] : [[rule, options[rule]]])),
  );
  const settings = settingsAfter(stored ?? DEFAULT_SETTINGS, options);
  if (stored?.number === 0) {
    const cleared = CONTEST_RULES.filter((rule) => options[rule] === null).map((rule) => [
      rule,
      DEFAULT_RULES[rule],
    ]);
    storeRules(job, tournament, { ...rules, ...Object.fromEntries(cleared) });
    if (options.play) settleSides(job, tournament.id);
    saveContest(db, { ...stored, ...settings });
  } else {
    // No maximum is a rule of its own only where the tournament has one.
    const isOwn = ([rule, value]: [string, unknown]): boolean =>
      value !== null || (rule === 'maxScore' && tournament.rules.maxScore !== null);
    const own = Object.fromEntries(Object.entries({ ...stored?.own, ...rules }).filter(isOwn));
    // The winner of one kind of contest has not won another.
    if (stored && stored.kind !== settings.kind) clearWins(db, stored);
    if (stored) saveContest(db, { ...stored, ...settings, own });
    else addContest(db, tournament.id, freeName(db, tournament, name), { ...settings, own });
  }
  const contest = contestNamed(db, loadTournament(db, tournament.id), name);
  checkContest(contest, options);
  return contest;
}

export function settingsAfter(
  before: Settings,
  { rounds, fee, added, pay, ...options }: ContestOptions,
): Settings {
  const read = <Value>(given: unknown, parse: (text: string) => Value): Value | null | undefined =>
    given === undefined || given === null ? given : parse(String(given));
  const settings = withChanges(DEFAULT_SETTINGS, before);
  return withChanges(settings, {
    ...options,
    only: read(rounds, parseRoundList),
    fee: fee === undefined ? fee : (read(fee, parseMoney) ?? 0),
    added: added === undefined ? added : (read(added, parseMoney) ?? 0),
    pay: read(pay, parsePay),
  });
}

export function freeName(db: GolfDatabase, tournament: StoredTournament, text: string): string {
  const name = parseName(text);
  const contests = loadContests(db, tournament);
  const taken = contests.find(({ key }) => key === nameKey(name));
  if (taken)
    throw new Refusal(
      `${quote(tournament.name)} already has a contest named ${quote(taken.name)}. Change that one, or choose another name.`,
    );
  if (name.includes(',') || nameKey(name) === 'none')
    throw new Refusal(
      `${quote(name)} could not be told apart in a list of contests. Choose a name that has no comma, and is not "none".`,
    );
  if (contests.length >= MAX_CONTESTS)
    throw new Refusal(`A tournament has at most ${MAX_CONTESTS} contests.`);
  return name;
}

function checkMain({ kind, only, division }: Settings): void {
  if (kind === 'strokes' && only === null && division === null) return;
  throw new Refusal(`${MAIN} is the tournament's own result: its scores, in every round and division.`, {
    advice: [instead('add another contest', ['contest', blank('NAME')], { add: true })],
  });
}

/** Refuses settings that do not go together, in any tournament. */
export function checkSettings(
  contest: Settings & { name: string },
  isMain: boolean,
  { carry }: ContestOptions,
): void {
  const { name, kind, pay } = contest;
  if (isMain) checkMain(contest);
  if (pay && kind !== 'strokes' && kind !== 'teams') {
    throw new Refusal(`The winners of ${quote(name)} share its whole pot, so it has no places to pay.`, {
      advice: [retry('put the money in the pot', { pay: null, added: blank('AMOUNT') })],
    });
  }
  if (carry === false && kind !== 'skins')
    throw new Refusal('Only skins are carried from hole to hole.', {
      advice: [retry('make it skins', { kind: 'skins' })],
    });
  if (contest.division !== null && contest.byDivision)
    throw new Refusal('A contest is for one division, or for each by itself, but not both.');
}

function checkContest(contest: NamedContest, options: ContestOptions): void {
  const { name, kind, rules } = contest;
  checkSettings(contest, contest.number === 0, options);
  if (kind === 'teams' && rules.teamBest === null) {
    throw new Refusal(`${quote(name)} does not say how many of a team's scores count.`, {
      advice: [retry('say so', { teamBest: blank('N') })],
    });
  }
  if (options.winner && kind !== 'named') {
    throw new Refusal(`The cards decide who wins ${quote(name)}.`, {
      advice: [
        instead('settle a tie', ['playoff', blank('NAME')], {
          tournament: contest.tournament.name,
          contest: name,
        }),
      ],
    });
  }
  if (kind === 'strokes' && contest.rounds.some((round) => playOf(contest, round) !== 'individual'))
    refuseQuota(contest, 'sides');
  if (kind === 'teams' && rules.teamPer === 'hole') refuseQuota(contest, 'teams hole by hole');
  checkBalls(contest);
}

function remove(job: Job, contest: NamedContest): void {
  if (contest.number === 0)
    throw new Refusal(`${MAIN} is the tournament's own result, and cannot be removed.`);
  const { id, rules } = contest.tournament;
  const others = rules.onePrize?.split(',').filter((name) => nameKey(name) !== contest.key) ?? [];
  saveRules(job.db, id, { onePrize: others.length > 1 ? others.join() : null });
  removeContest(job.db, contest);
}

/** Another tournament's contests, without their entrants and winners. */
export function copyContests(db: GolfDatabase, from: StoredTournament, to: StoredTournament): void {
  const [main, ...others] = loadContests(db, from);
  saveContest(db, { ...main, tournament: to });
  // A named contest's note tells of its winner's shot.
  for (const contest of others)
    addContest(db, to.id, contest.name, { ...contest, note: contest.kind === 'named' ? null : contest.note });
}
