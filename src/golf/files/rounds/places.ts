import { isSameName } from '../../scoring/names.js';
import { parseRoundNumber } from '../../scoring/values.js';
import { remembering } from '../cell-values.js';
import type { Row, SheetRecord } from '../records/row.js';
import type { Sheet } from '../sheet.js';
import { namesPlayers } from '../tables/table.js';
import type { Part } from './parts.js';
import type { Survey } from './survey.js';

/** Where a record belongs, as far as it says. */
export interface Place {
  kind: 'numbered' | 'day' | 'part' | 'casual' | 'course';
  part: Part;
  tournament?: string;
  year?: string;
  number?: number;
  date?: string;
  course?: string;
  /** A casual card's Round cell, and its tee. */
  label?: string;
  tee?: string | null;
  /** The column that would tell which round it is of, but is empty. */
  lacks?: 'round' | 'week' | 'date' | 'tournament' | 'year';
}

type Carried = Pick<Place, 'tournament' | 'year' | 'number' | 'date' | 'course' | 'label' | 'tee'>;

/** Places records in the order of their rows, since a date or a week may be written once for the rows below it. */
export class Places {
  /** The first row of each sheet that took its round from the row above. */
  readonly carriedIn = new Map<Sheet, Row>();
  private above: Carried = {};
  private sheet: Sheet | undefined;
  private readonly numberIn = remembering(parseRoundNumber);

  constructor(private readonly survey: Survey) {}

  of(record: SheetRecord): Place {
    const { row, given } = record;
    const { at, sheet, layout, options } = row.table;
    if (sheet !== this.sheet) [this.sheet, this.above] = [sheet, {}];
    const part = this.survey.partOf(row.block);
    const date = given.date === undefined ? part.date : row.attempt(at.date, this.survey.dateIn, given.date);
    if (layout === 'courses' || options.as === 'courses') {
      this.above =
        given.course === undefined
          ? { ...this.above, ...(given.tee !== undefined && { tee: given.tee }) }
          : { course: given.course, tee: given.tee };
      return { kind: 'course', part, ...this.above };
    }
    const isNameless = !namesPlayers(row.table) && options.player !== undefined;
    const isCasual = options.casual || (isNameless && options.tournament === undefined);
    return isCasual ? this.casual(record, part, date) : this.inTournament(record, part, date);
  }

  private casual({ row, given }: SheetRecord, part: Part, date: string | undefined): Place {
    const own = { date, course: given.course, label: given.round ?? given.week, tee: given.tee };
    const goesOn = row.table.isByHole && Object.values(own).every((value) => value === undefined);
    if (!goesOn) this.above = own;
    return { kind: 'casual', part, ...this.above };
  }

  private inTournament(record: SheetRecord, part: Part, date: string | undefined): Place {
    const { row, given } = record;
    const { at, sheet, layout } = row.table;
    const { splitters, days, weekIn } = this.survey;
    const place: Place = { kind: 'part', part, date, course: given.course };
    for (const name of ['tournament', 'year'] as const) {
      if (splitters.has(name) && name in at) this.carry(place, name, given[name], record, name);
    }
    const { dates, courses } = days.get(sheet) ?? {};
    if (given.round !== undefined || (at.round !== undefined && row.table.columns[at.round]?.sample.length)) {
      place.kind = 'numbered';
      if (given.round === undefined) place.lacks = 'round';
      else place.number = row.attempt(at.round, this.numberIn, given.round) ?? 1;
    } else if (splitters.has('week') && at.week !== undefined) {
      place.kind = 'numbered';
      const number = given.week === undefined ? undefined : (row.attempt(at.week, weekIn, given.week) ?? 1);
      this.carry(place, 'number', number, record, 'week');
    } else if (layout !== 'start sheet' && Math.max(dates?.size ?? 0, courses?.size ?? 0) > 1) {
      place.kind = 'day';
      if (date !== undefined && date !== this.above.date) delete this.above.course;
      // A date that could be either is a fault already.
      if (dates && dates.size > 1 && (date || !given.date))
        this.carry(place, 'date', date, record, (place.tournament ?? place.year) ? undefined : 'date');
      else place.date ??= [...(dates ?? [])][0];
      if (courses && courses.size > 1) this.carry(place, 'course', given.course, record);
    } else place.number = part.number;
    return place;
  }

  /** A player's empty cell takes the value above it. A Par row's does not, and is for every round. */
  private carry<Name extends keyof Carried>(
    place: Place,
    name: Name,
    value: Place[Name],
    { row, name: player, firstHole }: SheetRecord,
    column?: Place['lacks'],
  ): void {
    const earlier = this.above[name];
    const isNewEvent =
      (name === 'tournament' || name === 'year') &&
      value !== undefined &&
      !isSameName(String(value), String(earlier));
    if (isNewEvent) this.above = { tournament: this.above.tournament, year: this.above.year };
    if (value !== undefined) this.above[name] = value;
    const isCarried = value === undefined && (player !== undefined || firstHole !== undefined);
    place[name] = isCarried ? (earlier as Place[Name]) : value;
    if (isCarried && earlier !== undefined && !this.carriedIn.has(row.table.sheet))
      this.carriedIn.set(row.table.sheet, row);
    if (place[name] === undefined && column) place.lacks ??= column;
  }
}
