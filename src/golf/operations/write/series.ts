import { retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { parseRoundList } from '../../scoring/contests/contest.js';
import { parsePay } from '../../scoring/contests/pay.js';
import { PLAIN_SERIES, type Series } from '../../scoring/contests/series.js';
import { nameKey, parseName } from '../../scoring/names.js';
import { withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadSeries, removeSeries, saveSeries } from '../../store/series.js';
import { refuseUnknown } from '../lookup.js';
import type { Noted } from '../notices.js';
import { seriesTable } from '../read/series.js';
import { selectTournament } from '../select.js';
import { type Edit, record } from './command.js';
import { refuseIfPosted } from './post.js';

type Names = string | readonly (string | null)[] | null | undefined;

/** `null` clears one. */
export interface SeriesOptions
  extends Partial<Omit<Series, 'with' | 'without' | 'tournament' | 'rounds' | 'pay'>> {
  add?: boolean | undefined;
  remove?: boolean | undefined;
  /** Tournaments to add to those that are counted already, and to leave out. A `null` among them clears first. */
  with?: Names;
  without?: Names;
  tournament?: string | null | undefined;
  rounds?: string | readonly number[] | null | undefined;
  pay?: string | null | undefined;
}

/** Adds, changes or removes a series, by its whole name. */
export function editSeries(db: GolfDatabase, text: string, options: SeriesOptions): Noted<Edit> {
  return record(db, 'series', (job) => {
    const all = loadSeries(db);
    const stored = all.find(({ key }) => key === nameKey(text));
    if (stored && options.add)
      throw new Refusal(
        `There is already a series named ${quote(stored.name)}. Change that one, or choose another name.`,
      );
    if (!stored && !options.add)
      refuseUnknown(text, all, 'series', options.remove ? [] : [retry('add it', { add: true })]);
    if (stored && options.remove) {
      refuseIfPosted(db, { seriesId: stored.id }, stored.name);
      removeSeries(db, stored.id);
    } else {
      const series = seriesAfter(db, stored ?? PLAIN_SERIES, options);
      checkSeries(series, options);
      saveSeries(db, stored?.name ?? parseName(text), series);
      // Showing it is what finds scores that cannot be added up.
      job.notices.push(...seriesTable(db, text).notices);
    }
    return { tournament: null };
  });
}

function seriesAfter(
  db: GolfDatabase,
  before: Series,
  { tournament, rounds, pay, ...options }: SeriesOptions,
): Series {
  const idOf = (name: string): number => selectTournament(db, { tournament: name }).id;
  const [added = [], taken = []] = [options.with, options.without].map((names) =>
    [names]
      .flat()
      .filter((name) => typeof name === 'string')
      .map(idOf),
  );
  if (added.some((id) => taken.includes(id)))
    throw new Refusal('A tournament cannot be both added to a series and left out of it.');
  const listed = (kept: readonly number[], more: number[], fewer: number[]): number[] =>
    [...new Set([...kept, ...more])].filter((id) => !fewer.includes(id));
  return withChanges(withChanges(PLAIN_SERIES, before), {
    ...options,
    with: listed([options.with].flat().includes(null) ? [] : before.with, added, taken),
    without: listed([options.without].flat().includes(null) ? [] : before.without, taken, added),
    tournament: typeof tournament === 'string' ? idOf(tournament) : tournament,
    rounds: rounds === undefined || rounds === null ? rounds : parseRoundList(String(rounds)),
    pay: typeof pay === 'string' ? parsePay(pay) : pay,
  });
}

function checkSeries(series: Series, { points }: SeriesOptions): void {
  const { from, to, tournament, rounds, match, sum, pay } = series;
  const faults = [
    from !== null &&
      to !== null &&
      to < from &&
      `It would end on ${to}, before it begins on ${from}. Check the dates.`,
    rounds !== null && tournament === null && 'Its rounds are those of one tournament. Say which.',
    tournament !== null &&
      (match !== null || series.with.length + series.without.length > 0) &&
      'A series is of the rounds of one tournament, or of several tournaments, but not both.',
    points && sum !== 'points' && 'Points by place are only for a sum of points.',
    pay?.isShares && 'A series has no pot to take shares of. Give amounts, as in 50,30,20.',
  ];
  const fault = faults.find(Boolean);
  if (fault) throw new Refusal(fault);
}
