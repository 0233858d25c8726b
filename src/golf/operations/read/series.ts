import { blank, retry } from '../../../advice.js';
import { today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import { FORMATS } from '../../scoring/contests/format.js';
import { payText } from '../../scoring/contests/pay.js';
import type { Placing } from '../../scoring/contests/positions.js';
import { payPlaces } from '../../scoring/contests/prizes.js';
import {
  addUp,
  DEFAULT_POINTS,
  PLAIN_SERIES,
  type Series,
  type SeriesLine,
} from '../../scoring/contests/series.js';
import { divisionNames } from '../../scoring/rules.js';
import { withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { divisionsIn } from '../../store/entries.js';
import type { Period } from '../../store/postings.js';
import { loadSeries, type StoredSeries } from '../../store/series.js';
import { listTournaments, loadTournaments } from '../../store/tournaments.js';
import { pick } from '../lookup.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { selectTournament } from '../select.js';
import { divisionIn } from './competition.js';
import { outcomesOf, type SeriesEvent } from './events.js';

/** What any order of merit says beside its players. */
interface Merit {
  /** The one whose rounds are the events, if any. */
  tournament: string | null;
  division: string | null;
  pointsByPlace: readonly number[];
  /** How many of a player's results count, if not all. */
  best: number | null;
  /** The events that count, oldest first. */
  tournaments: SeriesEvent[];
  /** Those that do not, and why. */
  leftOut: { name: string; reason: string }[];
  /** The names of those among them that may still come to count. */
  incomplete: string[];
  warnings: string[];
}

/** A series as its options give it, with tournaments by name. */
export interface SeriesSetup extends Omit<Series, 'with' | 'without' | 'tournament' | 'pay'> {
  name: string;
  with: string[];
  without: string[];
  tournament: string | null;
  pay: string | null;
}

export interface SeriesTable extends SeriesSetup, Merit {
  /** All its events are, and its last day has passed. */
  complete: boolean;
  /** How many count. */
  events: number;
  /** `prize` is 0 for none, and `null` until the series is complete. */
  players: (SeriesLine & { prize: number | null })[];
}

export interface SeasonOptions extends Period {
  points?: number[] | undefined;
  best?: number | undefined;
  /** Part of the tournaments' names. */
  match?: string | undefined;
  division?: string | undefined;
  /** One whose rounds are the events. */
  tournament?: string | undefined;
}

export interface MeritStanding extends Placing {
  name: string;
  points: number;
  /** Events in which the player was ranked. */
  played: number;
}

export interface Season extends Merit {
  players: MeritStanding[];
}

const namesOf = (db: GolfDatabase, ids: readonly number[]): string[] =>
  ids.flatMap((id) => loadTournaments(db, [id]).map(({ name }) => name));

const tournamentOf = (db: GolfDatabase, { tournament }: Series): string | null =>
  tournament === null ? null : (namesOf(db, [tournament])[0] ?? null);

function meritOf(db: GolfDatabase, series: Series): Noted<Merit & { lines: SeriesLine[] }> {
  const outcomes = [...outcomesOf(db, series)];
  const counted = outcomes.filter((outcome) => 'results' in outcome);
  const others = outcomes.filter((outcome) => 'reason' in outcome);
  const formats = [...new Set(counted.map(({ event }) => event.format))].map((format) => FORMATS[format]);
  if (series.sum === 'score' && formats.length > 1) {
    throw new Refusal(
      `Scores cannot be added up over events of different formats: ${list(formats.map(({ title }) => title))}.`,
      {
        advice: [
          retry('give points by place', { sum: 'points' }),
          retry('leave a tournament out', { without: blank('TOURNAMENT') }),
        ],
      },
    );
  }
  const { notices } = noted(
    {},
    outcomes.flatMap((outcome) => outcome.notices),
  );
  const merit = {
    tournament: tournamentOf(db, series),
    division: series.division,
    pointsByPlace: series.points ?? DEFAULT_POINTS,
    best: series.best,
    tournaments: counted.map(({ event }) => event),
    leftOut: others.map(({ event, reason }) => ({ name: event.name, reason })),
    incomplete: others.flatMap(({ event, isAwaited }) => (isAwaited ? event.name : [])),
    warnings: textsOf(notices),
    lines: addUp(
      series,
      counted.map(({ results }) => results),
      series.sum === 'score' && !formats[0]?.points,
    ),
  };
  return noted(merit, notices);
}

function setupOfSeries(db: GolfDatabase, { id: _, key: __, ...series }: StoredSeries): SeriesSetup {
  return {
    ...series,
    with: namesOf(db, series.with),
    without: namesOf(db, series.without),
    tournament: tournamentOf(db, series),
    pay: series.pay && payText(series.pay),
  };
}

export function tableOfSeries(db: GolfDatabase, series: StoredSeries): Noted<SeriesTable> {
  const merit = meritOf(db, series);
  const { lines, ...rest } = merit;
  const complete = merit.incomplete.length === 0 && (series.to ?? '') < today();
  const prizes = payPlaces(lines, series.pay?.places ?? []);
  const players = lines.map((line) => ({ ...line, prize: complete ? (prizes.get(line) ?? 0) / 100 : null }));
  return noted(
    { ...setupOfSeries(db, series), ...rest, complete, events: merit.tournaments.length, players },
    merit.notices,
  );
}

export const seriesTable = (db: GolfDatabase, text: string): Noted<SeriesTable> =>
  tableOfSeries(db, pick(text, loadSeries(db), 'series'));

export const seriesList = (db: GolfDatabase): { series: SeriesSetup[] } => ({
  series: loadSeries(db).map((series) => setupOfSeries(db, series)),
});

/** Those that were given, and those that the rules of any tournament make. */
export function everyDivision(db: GolfDatabase): { division: string | null }[] {
  const ids = listTournaments(db).map(({ id }) => id);
  const made = loadTournaments(db, ids).flatMap(({ rules }) => divisionNames(rules.divisions));
  return [...divisionsIn(db), ...made.map((division) => ({ division }))];
}

/** A series that is not stored. */
export function season(db: GolfDatabase, { tournament, division, ...options }: SeasonOptions): Noted<Season> {
  const { from, to, match, points, best } = options;
  const merit = meritOf(
    db,
    withChanges(PLAIN_SERIES, {
      ...{ from, to, match, points, best },
      division: division && divisionIn(everyDivision(db), division),
      tournament: tournament === undefined ? null : selectTournament(db, { tournament }).id,
    }),
  );
  const { lines, ...rest } = merit;
  const players = lines.map(({ position, tied, name, total, played }) => ({
    position: position ?? 0,
    tied,
    name,
    points: total,
    played,
  }));
  return noted({ ...rest, players }, merit.notices);
}
