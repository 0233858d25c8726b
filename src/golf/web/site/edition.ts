import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Notice } from '../../../advice.js';
import { today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { GolfDatabase } from '../../operations/database.js';
import type { StoredTournament } from '../../operations/read/directory.js';
import { type RunningScore, runningScoreOf } from '../../operations/read/running-score.js';
import {
  type FieldCards,
  fieldCards,
  indexEntered,
  type Scorecard,
} from '../../operations/read/scorecard.js';
import { HUGE_FIELD, type SitePlayer, Snapshot } from '../../operations/read/snapshot.js';
import { builtFile } from '../assets.js';
import { type Address, yearOf } from './paths.js';

const digest = (...parts: unknown[]): string =>
  createHash('sha1').update(JSON.stringify(parts)).digest('base64url');

/** A snapshot that is published. It reads each field whole, and knows what each page is made from. */
export class Edition extends Snapshot {
  /** What every page depends on: the code that draws it, the club's clock, and the tabs that it has. */
  private readonly setting: string;

  constructor(
    db: GolfDatabase,
    private readonly pinned: StoredTournament,
    private readonly isAlone = false,
  ) {
    super(db, { pinned });
    const code = readFileSync(builtFile('render-worker.cjs'), 'utf8');
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    this.setting = digest(code, timeZone, this.hasEveryTournament || [pinned.id, this.series.length > 0]);
  }

  override get tournaments(): Snapshot['tournaments'] {
    return this.isAlone ? super.tournaments.filter(({ id }) => id === this.pinned.id) : super.tournaments;
  }

  /** Any other than a series of its own rounds would tell of the tournaments that are left out. */
  override get series(): Snapshot['series'] {
    return this.hasEveryTournament
      ? super.series
      : super.series.filter(({ tournament }) => tournament === this.pinned.id);
  }

  get hasEveryTournament(): boolean {
    return this.tournaments.length === super.tournaments.length;
  }

  /** Text that stays the same for as long as the page does. The few pages at the root have none. */
  stampOf({ page, tournament, series, year, number }: Address): string | undefined {
    if (tournament !== undefined) return this.tournamentStamp(tournament);
    const stampsOf = (listed: readonly { id: number }[]): string[] =>
      listed.map(({ id }) => this.tournamentStamp(id));
    const player = page === 'players' && this.player(number ?? 0);
    if (player) return digest(this.setting, stampsOf(this.tournamentsOf(player)));
    const stored = this.series.find(({ id }) => id === series);
    if (stored) return digest(this.setting, this.termsOf(stored), stampsOf(this.eventsIn(stored)));
    if (year === undefined) return undefined;
    const years = this.tournaments.map((each) => yearOf([each]));
    return digest(
      [...new Set(years)],
      this.seriesIn(year).map(({ id, name }) => [id, name]),
      stampsOf(this.tournaments.filter((_, at) => years[at] === year)),
    );
  }

  /** What the publisher should know of a page that shows only why it has no results. */
  noticeAbout(address: Address): Notice | undefined {
    const series = this.series.find(({ id }) => id === address.series);
    const table = series && this.seriesTable(series);
    if (!series || !(table instanceof Refusal)) return undefined;
    return { text: `The series ${quote(series.name)} has no table. ${table.message}`, advice: table.advice };
  }

  private tournamentStamp(id: number): string {
    return this.lasting(`stamp ${id}`, () => {
      // Which round is current changes as each one's day comes and goes.
      const days = this.tournament(id).rounds.map(({ date }) => [date < today(), date === today()]);
      return digest(this.setting, this.digest(id), this.lastChange([{ id }]), days.length > 1 && days);
    });
  }

  override player(id: number): SitePlayer | undefined {
    return this.lasting(`player ${id}`, () => super.player(id));
  }

  override isEntered(tournament: StoredTournament, player: SitePlayer): boolean {
    return this.field(tournament)?.byName.has(player.name) ?? super.isEntered(tournament, player);
  }

  override scorecard(tournament: StoredTournament, name: string): Scorecard {
    const field = this.field(tournament);
    const entry = field?.byName.get(name);
    return field && entry ? field.scorecard(entry) : super.scorecard(tournament, name);
  }

  override index(tournament: StoredTournament, player: SitePlayer): number | null {
    const entry = this.field(tournament)?.byName.get(player.name);
    return entry ? indexEntered(entry) : super.index(tournament, player);
  }

  override runningScore(tournament: StoredTournament, name: string): RunningScore {
    const entry = this.field(tournament)?.byName.get(name);
    if (!entry) return super.runningScore(tournament, name);
    return this.once(`running score ${tournament.id} ${name}`, () => runningScoreOf(tournament, entry));
  }

  /** Few of a huge field get pages, so theirs are read one by one. */
  private field(tournament: StoredTournament): FieldCards | undefined {
    if (tournament.entryCount > HUGE_FIELD) return undefined;
    return this.once(`cards ${tournament.id}`, () => fieldCards(this.db, tournament));
  }
}
