import { nameKey } from '../../0003-golf-cards/name-key.js';
import { type Reading, readCards } from './look-up.js';
import { hasHandicap, playOf, type Row, type Tournament } from './stored.js';

/** What is to be added to each of a player's cards, by the round's id. */
export type Additions = Map<number, Row>;

const SCRATCH: Row = { handicap: 0, handicap_carried: 1 };

const hasAnyHandicap = ({ own, found }: Reading): boolean =>
  hasHandicap(own) ||
  hasHandicap(found) ||
  (found.league_handicap ?? own?.side_handicap ?? found.side_handicap) !== undefined;

/**
 * Decides which terms are written on which cards. That turns on facts about the other players: which rounds,
 * sides and matches have begun, and which rounds have handicaps. They are kept as counts, so that a change to
 * one player seldom needs the others read again.
 */
export class Field {
  private readonly counts = new Map<string, number>();

  constructor(private readonly tournament: Tournament) {
    this.count(tournament.entries.keys(), 1);
  }

  /** Makes a change to these players' rows, and returns whether it bears on anyone else's terms. */
  change(players: ReadonlySet<number>, work: () => void): boolean {
    const before = [...this.counts.keys()];
    this.count(players, -1);
    work();
    this.count(players, 1);
    return before.length !== this.counts.size || before.some((fact) => !this.counts.has(fact));
  }

  additionsFor(player: number): Additions | undefined {
    let additions: Additions | undefined;
    for (const card of readCards(this.tournament, player)) {
      const terms = this.termsFor(card);
      if (!terms || Object.keys(terms).length === 0) continue;
      additions ??= new Map();
      additions.set(card.round.id, terms);
    }
    return additions;
  }

  private termsFor(card: Reading): Row | undefined {
    const holds = (fact: string): boolean => this.counts.has(fact);
    const { id } = card.round;
    if (!card.isBegun && !this.groupsOf(card).some(holds))
      return holds(`${id} begun`) ? card.fromLater : undefined;
    const wasOffScratch =
      this.tournament.row.format !== 'gross' && !hasAnyHandicap(card) && holds(`${id} handicapped`);
    return wasOffScratch ? { ...card.found, ...SCRATCH } : card.found;
  }

  private count(players: Iterable<number>, step: 1 | -1): void {
    const add = (fact: string): void => {
      const count = (this.counts.get(fact) ?? 0) + step;
      if (count > 0) this.counts.set(fact, count);
      else this.counts.delete(fact);
    };
    for (const player of players) {
      for (const card of readCards(this.tournament, player)) {
        const groups = this.groupsOf(card);
        if (card.isBegun) [`${card.round.id} begun`, ...groups].forEach(add);
        if ((card.isBegun || groups.length > 0) && hasAnyHandicap(card)) add(`${card.round.id} handicapped`);
      }
    }
  }

  /** The card's match, or else its side: one that was named as such, or its team. */
  private groupsOf({ round, own, found }: Reading): string[] {
    const group = (kind: string, label: Row[string]): string[] =>
      label === undefined ? [] : [`${round.id} ${kind} ${nameKey(String(label))}`];
    if (own?.match !== undefined || playOf(this.tournament, round) === 'individual')
      return group('match', own?.match);
    const side = own?.side ?? found.side;
    return side === undefined ? group('team', own?.team ?? found.team) : group('side', side);
  }
}
