import { isDeepStrictEqual } from 'node:util';
import { blank, instead, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { amountText } from '../../scoring/amount.js';
import { sum } from '../../scoring/arithmetic.js';
import { parseMoney } from '../../scoring/contests/pay.js';
import { loadContests } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { playerWithId, type StoredPlayer } from '../../store/players.js';
import { type Scope, savePosting, standingDues, statementOf } from '../../store/postings.js';
import { loadSeries, type StoredSeries } from '../../store/series.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { pick } from '../lookup.js';
import type { Noted } from '../notices.js';
import { contestsToPost, type Dues, differences, duesOf, duesOfSeries, roundOfDue } from '../read/dues.js';
import { playerNamed, type RoundSelector, roundNumbered, selectTournament } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';

export interface PostOptions extends RoundSelector {
  /** Its prizes, in place of a tournament's money. */
  series?: string | undefined;
  /** Cancels what stands posted. */
  reverse?: boolean | undefined;
  dryRun?: boolean | undefined;
  /** The entries of a dry run. If any others are due by now, nothing is posted. */
  expected?: Posting['entries'] | undefined;
}

export interface Posting extends Edit {
  dryRun: boolean;
  /** Those that were made, or would be, in whole units. */
  entries: { name: string; text: string; amount: number }[];
}

/** Charges fees and credits prizes. Run again, it adds only the differences. */
export function post(db: GolfDatabase, options: PostOptions): Noted<Posting> {
  const work = (job: Job) => {
    const series = options.series === undefined ? undefined : pick(options.series, loadSeries(db), 'series');
    const tournament = series ? undefined : selectTournament(db, options, job.notices);
    const dues = tournament
      ? duesToPost(db, tournament, options)
      : seriesToPost(db, series as StoredSeries, options);
    const entries = differences(dues).map(({ corrects, ...due }) => {
      const text = `${due.title}: ${due.purpose}${options.reverse ? ' cancelled' : corrects ? ' corrected' : ''}`;
      savePosting(db, job.command, { ...due, text });
      return { name: playerWithId(db, due.playerId)?.name ?? '', text, amount: due.cents / 100 };
    });
    if (options.expected && !isDeepStrictEqual(entries, options.expected))
      throw new Refusal(
        'The results or the accounts have just changed, so nothing was posted. Check the entries again.',
      );
    const what = `${count(entries.length, 'sum')} ${options.reverse ? 'cancelled' : 'posted'}`;
    if (entries.length > 0)
      job.say(tournament?.id ?? null, series ? `Series ${quote(series.name)}: ${what}` : what);
    return { tournament: tournament?.name ?? null, dryRun: options.dryRun ?? false, entries };
  };
  const posting = record(db, 'post', work, SAYS_IT_ITSELF);
  return options.dryRun ? Object.assign(posting, { id: null }) : posting;
}

function duesToPost(db: GolfDatabase, tournament: StoredTournament, { round, reverse }: PostOptions): Dues {
  if (reverse) {
    const standing = standingDues(db, { tournamentId: tournament.id });
    return {
      wanted: [],
      standing: standing.filter((due) => round === undefined || roundOfDue(due) === round),
    };
  }
  if (round !== undefined) roundNumbered(tournament, round);
  const dues = duesOf(db, tournament, round);
  if (dues.standing.length + contestsToPost(loadContests(db, tournament), round).length > 0) return dues;
  throw new Refusal(
    `No contest of ${quote(tournament.name)} ${round ? 'that is played in each round ' : ''}has a fee or a prize.`,
    {
      advice: [instead('see its contests', ['contests'], { tournament: tournament.name })],
    },
  );
}

function seriesToPost(db: GolfDatabase, series: StoredSeries, { reverse }: PostOptions): Dues {
  const standing = standingDues(db, { seriesId: series.id });
  if (series.pay || standing.length > 0) return reverse ? { wanted: [], standing } : duesOfSeries(db, series);
  throw new Refusal(`${quote(series.name)} has no prizes.`, {
    advice: [instead('give it some', ['series', series.name], { pay: blank('50,30,20') })],
  });
}

/** Money must not outlast what it was posted for. */
export function refuseIfPosted(db: GolfDatabase, scope: Scope, name: string, player?: StoredPlayer): void {
  if (!standingDues(db, scope).some(({ playerId }) => playerId === (player?.id ?? playerId))) return;
  const options = 'seriesId' in scope ? { series: name } : { tournament: name };
  throw new Refusal(`Money has been posted for ${player ? `${player.name} in ` : ''}${quote(name)}.`, {
    advice: [instead('cancel it first', ['post'], { ...options, reverse: true })],
  });
}

/** One of `credit` and `debit`, in whole units. */
export interface AccountOptions {
  credit?: number | string | undefined;
  debit?: number | string | undefined;
  note?: string | null | undefined;
}

/** Adds a payment or a purchase to a player's account, by their whole name. */
export function addToAccount(
  db: GolfDatabase,
  name: string,
  { credit, debit, note }: AccountOptions,
): Noted<Edit & { balance: number }> {
  const work = (job: Job) => {
    const player = playerNamed(db, undefined, name);
    const cents = parseMoney(String(credit ?? debit ?? 0));
    if (cents === 0) {
      throw new Refusal('An entry needs an amount of more than 0.', {
        advice: [
          retry('add to what the club owes them', { credit: blank('AMOUNT') }),
          retry('take from it', { debit: blank('AMOUNT') }),
        ],
      });
    }
    const [kind, sign] = credit === undefined ? (['Debit', -1] as const) : (['Credit', 1] as const);
    savePosting(db, job.command, { playerId: player.id, text: note ?? kind, cents: sign * cents });
    const balance = sum(statementOf(db, player.id).map((entry) => entry.cents));
    job.say(
      null,
      `${player.name}: ${kind.toLowerCase()} of ${amountText(cents)}${note ? ` (${note})` : ''}, balance ${amountText(balance)}`,
    );
    return { tournament: null, balance: balance / 100 };
  };
  return record(db, 'account', work, SAYS_IT_ITSELF);
}
