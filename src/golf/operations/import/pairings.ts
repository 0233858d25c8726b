import { notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { NO_PAIRING, type Pairing } from '../../scoring/cards/card.js';
import type { CardDetails } from '../../scoring/cards/entry.js';
import { HALVED } from '../../scoring/matches/match-values.js';
import { nameKey } from '../../scoring/names.js';
import type { RoundImport } from './job.js';
import { groupRows, type LineUp } from './line-ups.js';

/** A side in a file's match: its rows there, and all its players' ids. One that is only stored has no rows. */
interface Party {
  rows: number[];
  ids: number[];
}

/** What a file's Match, Result and Side ID cells come to, beside the pairings that are stored. */
export class Pairings {
  /** By player id, for the file's players and for any whom they displace or beat. */
  readonly changed = new Map<number, Pairing | null>();
  /** The stored players of each match, side by side, but for those whom the file puts in another. */
  private readonly storedSides = new Map<string, [number[], number[]]>();

  constructor(
    private readonly job: RoundImport,
    private readonly ids: Uint32Array,
    private readonly stored: ReadonlyMap<number, CardDetails>,
    /** The ids of players who have scores, and are not in the file. */
    private readonly absent: readonly number[],
  ) {
    const labels = new Map(
      job.lineUps.flatMap(({ label, sides }) => sides.flat().map((row) => [ids[row], label])),
    );
    for (const [id, { pairing }] of job.lineUps.length > 0 ? stored : []) {
      const key = pairing?.match && nameKey(pairing.match);
      if (!key || nameKey(labels.get(id) ?? key) !== key) continue;
      const sides = this.storedSides.get(key) ?? [[], []];
      this.storedSides.set(key, sides);
      sides[pairing.side === '1' ? 0 : 1].push(id);
    }
    this.nameSides();
    for (const lineUp of job.lineUps) this.pair(lineUp);
  }

  private storedOf(id: number): Pairing | null {
    return this.stored.get(id)?.pairing ?? null;
  }

  private given<Name extends 'result' | 'matchPoints' | 'sideHandicap'>(rows: readonly number[], name: Name) {
    const { details } = this.job.given.cards;
    const [value, other] = new Set(rows.flatMap((row) => details[row]?.[name] ?? []));
    if (other !== undefined)
      this.refuse(rows, `One side has both ${value} and ${other}. Make its rows agree.`);
    return value;
  }

  private refuse(rows: readonly number[], problem: string, ...advice: Refusal['advice']): never {
    const { place, cards } = this.job.given;
    const lines = [...new Set(rows.map((row) => cards.lines[row] ?? 0))].sort((a, b) => a - b);
    throw new Refusal(`${place}, row${lines.length > 1 ? 's' : ''} ${list(lines, 12)}: ${problem}`, {
      advice,
    });
  }

  /** Sides outside any match. Those that are in one already stay there. */
  private nameSides(): void {
    const { details } = this.job.given.cards;
    const named = details.flatMap((card, row) => (card?.side === undefined ? [] : row));
    for (const rows of groupRows(named, (row) => `${details[row]?.match}\n${details[row]?.side}`)) {
      const handicap = this.given(rows, 'sideHandicap');
      for (const [at, row] of rows.entries()) {
        const id = this.ids[row] ?? 0;
        const stored = this.storedOf(id);
        const place = stored?.match
          ? stored
          : { ...NO_PAIRING, side: details[row]?.side ?? '', seat: at + 1 };
        this.changed.set(id, { ...place, handicap: handicap ?? stored?.handicap ?? null });
      }
    }
  }

  private pair({ label, sides }: LineUp): void {
    const stored = (this.storedSides.get(nameKey(label)) ?? []).filter(({ length }) => length > 0);
    const given = sides.map((rows) => ({ rows, ids: rows.map((row) => this.ids[row] ?? 0) }));
    const within = (ids: number[]): Party[] =>
      given.filter((side) => side.ids.every((id) => ids.includes(id)));
    const kept = stored.map((ids) => ({ rows: within(ids).flatMap(({ rows }) => rows), ids }));
    const isKept =
      stored.flatMap(within).length === given.length && stored.every((ids) => within(ids).length < 2);
    const others = kept.filter(
      ({ ids }) => given.length < 2 && !ids.some((id) => given[0]?.ids.includes(id)),
    );
    const parties = isKept ? kept : [...others, ...given];
    const rows = sides.flat();
    const match = `Match ${quote(label)} of round ${this.job.number}`;
    if (parties.length > 2) {
      const { names } = this.job.given.cards;
      const named = parties.map(
        (party) => party.rows.map((row) => names[row]).join(' & ') || 'one that is stored',
      );
      this.refuse(
        rows,
        `${match} has ${parties.length} sides: ${list(named)}. A match has two: give partners the same Team, or the others another Match.`,
      );
    }
    if (parties.length < 2 && !isKept)
      this.job.notices.push(notice(`${this.job.given.place}: ${match} has one side, which has a bye.`));
    if (!isKept) this.displace(stored.flat(), parties, rows, match);

    const results = this.resultsOf(parties, isKept, match);
    for (const [at, party] of parties.entries()) {
      const [points, handicap] = [
        this.given(party.rows, 'matchPoints'),
        this.given(party.rows, 'sideHandicap'),
      ];
      for (const [seat, id] of party.ids.entries()) {
        const earlier = isKept ? this.storedOf(id) : null;
        this.changed.set(id, {
          match: earlier?.match ?? label,
          side: String(at + 1),
          seat: earlier?.seat ?? seat + 1,
          result: results ? (results[at] ?? null) : (earlier?.result ?? null),
          points: points ?? earlier?.points ?? null,
          handicap: handicap ?? this.storedOf(id)?.handicap ?? null,
        });
      }
    }
  }

  /** A substitute takes the place of whoever was drawn, unless that one has played. */
  private displace(stored: number[], parties: Party[], rows: number[], match: string): void {
    const leaving = stored.filter((id) => !parties.some(({ ids }) => ids.includes(id)));
    const hasPlayed =
      leaving.some((id) => this.absent.includes(id)) || stored.some((id) => this.storedOf(id)?.result);
    if (hasPlayed && !this.job.options.replace)
      this.refuse(
        rows,
        `${match} has been played by other sides.`,
        retry("take the file's", { replace: true }),
      );
    for (const id of leaving) this.changed.set(id, null);
  }

  /** Each side's result, if the file has one. */
  private resultsOf(parties: Party[], isKept: boolean, match: string): (string | null)[] | undefined {
    const rows = parties.flatMap((party) => party.rows);
    const given = parties.map((party) => this.given(party.rows, 'result') ?? null);
    const written = given.filter((result) => result !== null);
    if (written.length === 0 || parties.length < 2) return undefined;
    const isHalved = written.every((result) => result === HALVED);
    if (written.length > 1 && !isHalved)
      this.refuse(rows, `${match} has a result for both sides. Keep it on the winner's row alone.`);
    const results = isHalved ? [HALVED, HALVED] : given;
    const stored = parties.map(({ ids }) => (isKept ? (this.storedOf(ids[0] ?? 0)?.result ?? null) : null));
    if (stored.some(Boolean) && stored.join() !== results.join() && !this.job.options.replace)
      this.refuse(rows, `${match} already has another result.`, retry("take the file's", { replace: true }));
    return results;
  }
}
