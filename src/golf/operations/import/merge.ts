import { placed } from '../../../refusal.js';
import { Tally } from '../../../tally.js';
import { quote } from '../../../words.js';
import { type Cards, hasTotals, ownTeamIn } from '../../files/cards.js';
import {
  addedUp,
  completeTotals,
  HANDICAP_KINDS,
  NO_TOTALS,
  strokesOfResults,
  TOTAL_NAMES,
  type Totals,
  totalsIn,
} from '../../scoring/cards/card.js';
import type { CardDetails } from '../../scoring/cards/entry.js';
import { describeResult, type Result } from '../../scoring/cards/result.js';
import type { GivenStatistics } from '../../scoring/cards/statistics.js';
import { type Holes, holeNumbers, type Tee } from '../../scoring/cards/tee.js';
import { handicapsGiven } from '../../scoring/cards/terms.js';
import { withChanges, withoutNulls } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredRound } from '../../store/rounds.js';
import { addScores, loadResults, type RoundResults, saveScore } from '../../store/scores.js';
import { type PlayersCard, saveTotals } from '../../store/totals.js';
import type { OnProgress } from './sources.js';
import { type Found, replacedOn } from './terms.js';

const describeTotals = (totals: Totals | null): string =>
  TOTAL_NAMES.flatMap((name) => (totals && totals[name] !== null ? `${name} ${totals[name]}` : [])).join(
    ', ',
  ) || 'no score';

/** A file's cards beside a round's stored ones: how they differ, and the writing of that difference. */
export class Merge {
  added = 0;
  readonly differing = new Tally();
  /** Scores that are stored for the file's players, and that the file does not have. */
  readonly lacking = new Tally();
  /** The ids of players who have scores, and are not in the file. */
  readonly absent: number[];
  readonly unfinished = new Tally();
  readonly notBegun = new Tally();
  private readonly results: RoundResults | undefined;
  private readonly numbers: number[];
  /** The rows whose scores change, by player id, which is the order of the tables' keys. */
  private readonly changedRows: number[] = [];
  /** By row, where a card's totals change. */
  private readonly totals = new Map<number, Totals>();
  /** The rows whose stored holes add up to the file's total, and so stay. */
  private readonly keptRows = new Set<number>();

  constructor(
    private readonly db: GolfDatabase,
    private readonly stored: Found,
    holes: Holes,
    private readonly cards: Cards,
    private readonly ids: Uint32Array,
    private readonly replaces: boolean,
  ) {
    this.numbers = holeNumbers(holes);
    this.results = stored.round?.hasScores ? loadResults(db, stored.round) : undefined;
    const inFile = new Set(this.results && ids);
    const totalled = [...stored.cards].flatMap(([id, details]) => (totalsIn(details) ? id : []));
    this.absent = [...(this.results?.playerIds ?? []), ...totalled].filter((id) => !inFile.has(id));
    for (let row = 0; row < ids.length; row++) this.compare(row);
    this.changedRows.sort((a, b) => this.idOf(a) - this.idOf(b));
  }

  private idOf(row: number): number {
    return this.ids[row] as number;
  }

  private before(row: number, hole: number): Result | null {
    return this.results?.get(this.idOf(row), hole) ?? null;
  }

  private after(row: number, hole: number, before: Result | null): Result | null {
    return this.cards.grid.get(row, hole) ?? (this.replaces && !this.keptRows.has(row) ? null : before);
  }

  private storedTotals(row: number): Totals | null {
    const details = this.stored.cards.get(this.idOf(row));
    return details ? totalsIn(details) : null;
  }

  private compare(row: number): void {
    const name = (): string => this.cards.names[row] ?? '';
    const isTotalled = this.compareTotals(row, name);
    let changes = this.totals.has(row);
    let played = 0;
    for (let hole = 1; hole <= this.numbers.length; hole++) {
      const before = this.before(row, hole);
      const given = this.cards.grid.get(row, hole);
      const after = this.after(row, hole, before);
      changes ||= before !== after;
      if (after !== null) played++;
      if (before === given || (given === null && (isTotalled || this.keptRows.has(row)))) continue;
      if (before === null) this.added++;
      else {
        const tally = given === null ? this.lacking : this.differing;
        tally.add(
          () =>
            `${name()}, hole ${this.numbers[hole - 1]}: stored ${describeResult(before)}, file ${describeResult(given)}`,
        );
      }
    }
    if (changes) this.changedRows.push(row);
    if (played < this.numbers.length && !isTotalled)
      (played === 0 ? this.notBegun : this.unfinished).add(name);
  }

  /** Holes and a total that they add up to are no difference, and the holes stand. Returns whether totals remain. */
  private compareTotals(row: number, name: () => string): boolean {
    const { length } = this.numbers;
    const details = this.cards.details[row];
    const isGiven = details && hasTotals(details);
    const before = this.storedTotals(row);
    if (!isGiven && !before) return false;
    const fileHoles = this.cards.grid.hasResults(row) ? this.cards.grid.card(row, length) : undefined;
    const given =
      isGiven && !fileHoles ? totalsIn(placed(quote(name()), () => completeTotals(details, length))) : null;
    const differ = (tally: Tally, stored: string, file: string): void =>
      tally.add(() => `${name()}: stored ${stored}, file ${file}`);
    const describeHoles = (total: number | null): string =>
      total === null ? 'holes' : `holes that add up to ${total}`;

    if (fileHoles) {
      const total = addedUp(strokesOfResults(fileHoles));
      if (before && (total === null || total !== before.total))
        differ(this.differing, describeTotals(before), describeHoles(total));
      if (before) this.totals.set(row, NO_TOTALS);
      return false;
    }
    if (!given) {
      if (before) differ(this.lacking, describeTotals(before), 'no score');
      if (before && this.replaces) this.totals.set(row, NO_TOTALS);
      return before !== null && !this.replaces;
    }
    const storedHoles = this.results?.cardOf(this.idOf(row));
    if (storedHoles?.some(Boolean)) {
      const total = addedUp(strokesOfResults(storedHoles));
      if (given.total === null || total === given.total) return !this.keptRows.add(row);
      differ(this.differing, describeHoles(total), describeTotals(given));
    }
    const differs = TOTAL_NAMES.some(
      (each) => before && ![null, before[each] ?? given[each]].includes(given[each]),
    );
    const after = differs || !before ? given : { ...before, ...withoutNulls(given) };
    if (differs) differ(this.differing, describeTotals(before), describeTotals(given));
    else if (describeTotals(after) === describeTotals(before)) return true;
    else if (!storedHoles?.some(Boolean)) this.added++;
    this.totals.set(row, after);
    return true;
  }

  /** What is to be stored of a row beside its holes. An empty cell changes nothing. */
  detailsOf(row: number, tee: Tee | undefined): Partial<CardDetails> | undefined {
    const given = this.cards.details[row];
    const statistics = this.statisticsOf(row);
    const totals = this.totals.get(row);
    if ((given ?? tee ?? totals) === undefined) return undefined;
    const { group, time, startHole } = given ?? {};
    const team = ownTeamIn(given);
    const { handicap, index, playingHandicap, isCarried, league } = this.handicapsOf(row);
    const details = {
      handicap,
      index,
      playingHandicap,
      isCarried,
      league,
      team,
      group,
      time,
      startHole,
      tee,
      statistics,
      ...totals,
    };
    return Object.values(details).some((value) => value !== undefined) ? details : undefined;
  }

  /** One that takes the place of a card's is that round's own. Any other only fills a blank. */
  private handicapsOf(row: number): Partial<CardDetails> {
    const { handicap, index, playingHandicap, leagueHandicap, isCarried } = this.cards.details[row] ?? {};
    const own = this.stored.cards.get(this.idOf(row));
    const isNewLeague = leagueHandicap !== undefined && leagueHandicap !== own?.league?.handicap;
    const league = !isNewLeague
      ? undefined
      : leagueHandicap === null
        ? null
        : { handicap: leagueHandicap, scores: [] };
    const given = { handicap, index, playingHandicap };
    const isOwn =
      own &&
      HANDICAP_KINDS.some((kind) => given[kind] !== undefined) &&
      (!this.stored.settled.has(this.idOf(row)) || replacedOn(this.stored, this.idOf(row), given).length > 0);
    // An export marks those that were carried. One that has since been edited is given after all.
    const staysCarried =
      isCarried &&
      !this.stored.settled.has(this.idOf(row)) &&
      (handicap ?? index ?? playingHandicap ?? null) !== null;
    if (!isOwn) return { handicap, index, playingHandicap, league, isCarried: staysCarried || undefined };
    return {
      ...handicapsGiven(own, given),
      isCarried: Boolean(staysCarried),
      league: leagueHandicap === undefined ? null : league,
    };
  }

  private statisticsOf(row: number): GivenStatistics | undefined {
    const { putts, fairways, greens, penalties, byHole } = this.cards.details[row] ?? {};
    if ((putts ?? fairways ?? greens ?? penalties ?? byHole) === undefined) return undefined;
    const stored = this.replaces ? null : this.stored.cards.get(this.idOf(row))?.statistics;
    const given = { putts, fairways, greens, penalties, byHole: byHole && { ...stored?.byHole, ...byHole } };
    return withChanges<GivenStatistics>({ ...given, ...stored }, given);
  }

  /** Writes the scores hole by hole, which is the order of their key. */
  writeScores(round: StoredRound, onProgress: OnProgress): void {
    const { db, changedRows } = this;
    for (let hole = 1; hole <= round.holes; hole++) {
      addScores(db, round, hole, (add) => {
        for (let at = 0; at < changedRows.length; at++) {
          const row = changedRows[at] as number;
          const before = this.before(row, hole);
          const after = this.after(row, hole, before);
          if (before === after) continue;
          if (before === null) add(this.idOf(row), after as Result);
          else saveScore(db, round, this.idOf(row), hole, after);
        }
      });
      onProgress(hole / round.holes);
    }
  }

  /** Caches the totals of the cards that changed, from what is at hand, since a round's first are not journaled. */
  writeTotals(round: StoredRound, teeOf: (row: number) => Tee | undefined, onProgress: OnProgress): void {
    saveTotals(this.db, round, this.changedCards(round, teeOf, onProgress));
  }

  private *changedCards(
    round: StoredRound,
    teeOf: (row: number) => Tee | undefined,
    onProgress: OnProgress,
  ): Generator<PlayersCard> {
    for (const [at, row] of this.changedRows.entries()) {
      if (at % 10_000 === 0) onProgress(at / this.changedRows.length);
      const results: (Result | null)[] = [];
      for (let hole = 1; hole <= round.holes; hole++)
        results.push(this.after(row, hole, this.before(row, hole)));
      const totals = this.totals.get(row);
      const tee = teeOf(row) ?? round.tees[0];
      yield { playerId: this.idOf(row), results, totals: totals ? totalsIn(totals) : null, tee };
    }
  }
}
