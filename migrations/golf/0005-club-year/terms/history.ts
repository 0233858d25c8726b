import { type Additions, Field } from './field.js';
import { type Change, isWhole, rewind } from './rewind.js';
import { CARD_COLUMNS, type Row, type Tournament } from './stored.js';

// Undo puts rows back as the journal has them, and the old journal knows nothing of the terms now on the cards.
// So a tournament is taken back one command at a time, and each command's changes to cards are written afresh,
// as if the cards had always held what release 2 read for them.

/** A new row of the journal, and the old rows whose place it takes. */
export interface Amendment {
  /** Where it goes among the old rows' ids. */
  place: number;
  command_id: number;
  import_id: number | null;
  tournament_id: number;
  round_id: number;
  player_id: number;
  before: string | null;
  after: string | null;
  replaces: number[];
}

export type FieldAdditions = Map<number, Additions>;

const BLANK_CARD = Object.fromEntries(
  [...CARD_COLUMNS, 'handicap_carried', 'league_handicap', 'league_scores'].map((column) => [column, null]),
);

const recorded = (own: Row | undefined, added: Row | undefined): string | null =>
  own || added ? JSON.stringify({ ...BLANK_CARD, ...own, ...added }) : null;

const cardKey = (round: number | null, player: number | null): string => `${round} ${player}`;

/** All that matters of the rules, a round or a tee outside a league. */
const SHARED_COLUMNS = ['format', 'play', 'number', 'key'];

function bearsOnAll({ needsStrokes }: Tournament, change: Change): boolean {
  if (change.player_id !== null) return false;
  if (needsStrokes || change.before === null || change.after === null) return true;
  const [before, after]: Row[] = [JSON.parse(change.before), JSON.parse(change.after)];
  return SHARED_COLUMNS.some((column) => before?.[column] !== after?.[column]);
}

export class Replay {
  private field: Field;
  /** For the tournament as it stands, which at first is as it is stored. */
  readonly additions: FieldAdditions = new Map();

  constructor(private readonly tournament: Tournament) {
    this.field = new Field(tournament);
    for (const player of tournament.entries.keys()) this.readAgain(player);
  }

  /** Takes back the latest command that is left, and gives what its part of the journal lacks. */
  *takeBack(changes: readonly Change[]): Generator<Amendment> {
    const command = new Command(this.tournament, changes);
    for (const player of this.rewind(changes)) {
      const after = this.additions.get(player);
      const before = this.readAgain(player);
      if (!before && !after) continue;
      for (const round of new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])])) {
        const amendment = command.amend(round, player, before?.get(round), after?.get(round));
        if (amendment) yield amendment;
      }
    }
  }

  /** Returns the players whose terms may have moved. */
  private rewind(changes: readonly Change[]): Set<number> {
    const { tournament } = this;
    const work = (): void => {
      for (const change of changes.toReversed()) rewind(tournament, change);
    };
    if (changes.some((change) => bearsOnAll(tournament, change))) {
      work();
      this.field = new Field(tournament);
    } else {
      const named = new Set(changes.flatMap((change) => change.player_id ?? []));
      if (!this.field.change(named, work)) return named;
    }
    return new Set([...this.additions.keys(), ...tournament.entries.keys()]);
  }

  private readAgain(player: number): Additions | undefined {
    const additions = this.field.additionsFor(player);
    if (additions) this.additions.set(player, additions);
    else this.additions.delete(player);
    return additions;
  }
}

/** One command's part of the journal. It is made before the command is taken back, and used after. */
class Command {
  private readonly cards = new Map<string, { left: Row | undefined; changes: Change[] }>();
  /** By round. */
  private readonly wholes = new Map<number | null, Change>();
  private readonly firstHoles = new Map<number | null, Change>();

  constructor(
    private readonly tournament: Tournament,
    private readonly changes: readonly Change[],
  ) {
    for (const change of changes) {
      const { subject, round_id: round, player_id: player } = change;
      if (subject === 'hole_scores' && !this.firstHoles.has(round)) this.firstHoles.set(round, change);
      if (subject !== 'cards') continue;
      if (isWhole(change)) this.wholes.set(round, this.wholes.get(round) ?? change);
      else {
        const card = this.cards.get(cardKey(round, player)) ?? {
          left: this.rowOf(round, player),
          changes: [],
        };
        card.changes.push(change);
        this.cards.set(cardKey(round, player), card);
      }
    }
  }

  amend(round: number, player: number, was: Row | undefined, became: Row | undefined): Amendment | undefined {
    const card = this.cards.get(cardKey(round, player));
    const whole = this.wholes.get(round);
    const own = this.rowOf(round, player);
    if (!card && (whole ? !own && !was : JSON.stringify(was) === JSON.stringify(became))) return undefined;
    const before = recorded(own, was);
    // A whole round's entry stands for the rows as the next change finds them, so it needs only a clean start.
    const after = whole ? null : recorded(card ? card.left : own, became);
    // A card must come after its entry, round and tee, and go before them.
    const next =
      whole ?? card?.changes.at(-1) ?? this.firstHoles.get(round) ?? (after ? undefined : this.changes[0]);
    const neighbour = (next ?? this.changes.at(-1)) as Change;
    return {
      place: neighbour.id + (next ? -0.25 : 0.25),
      command_id: neighbour.command_id,
      import_id: card?.changes.at(-1)?.import_id ?? null,
      tournament_id: this.tournament.id,
      round_id: round,
      player_id: player,
      before,
      after,
      replaces: card?.changes.map(({ id }) => id) ?? [],
    };
  }

  private rowOf(round: number | null, player: number | null): Row | undefined {
    return this.tournament.rounds.find(({ id }) => id === round)?.cards.get(Number(player));
  }
}
