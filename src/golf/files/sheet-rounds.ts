import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { MAX_TEES, teeNamed } from '../scoring/tee.js';
import { parsePar, parseRoundNumber, parseStrokeIndex } from '../scoring/values.js';
import { Cards } from './cards.js';
import { isEmptyOrZero } from './cell-text.js';
import { ROUND_FACTS, readAgreeing, remembering, TEE_FACTS, teeIn } from './cell-values.js';
import type { Row, Table } from './row.js';
import type { FileRound, GivenTee, ScoreFile } from './score-file.js';

const BY_HOLE = {
  pars: { what: 'par', parse: parsePar },
  strokeIndexes: { what: 'stroke index', parse: parseStrokeIndex },
};
const TWO_TEES = 'If they are two sets of tees, name each in a Tee column.';

export type ByHole = keyof typeof BY_HOLE;

/** The rounds that one sheet's rows belong to. Sheets that give the same round number share that round. */
export class SheetRounds {
  /** For rows with no round: their setup is every round's default. */
  private readonly general: FileRound;
  private readonly numbered = new Map<number, FileRound>();
  /** Rounds whose pars an earlier sheet gave. */
  private readonly settled = new Set<FileRound>();
  private readonly facts = { ...ROUND_FACTS, date: remembering(ROUND_FACTS.date) };
  private scoresWithNoRound: Row | undefined;

  constructor(
    private readonly table: Table,
    private readonly file: ScoreFile,
  ) {
    this.general = this.newRound();
  }

  /** The row's round, with what the row says about it. */
  of(row: Row): FileRound {
    const number = row.read(this.table.columns.at.round, parseRoundNumber);
    const round = number === undefined ? this.general : (this.numbered.get(number) ?? this.open(number));
    readAgreeing(row, this.facts, round, () => 'The round');
    return round;
  }

  /** The tee that the row names, or else the round's own, with what the row says about it. */
  teeOf(row: Row, round: FileRound): GivenTee {
    const name = row.read(this.table.columns.at.tee, teeIn);
    const tee = name === undefined ? round : teeOfRound(round, name);
    readAgreeing(row, TEE_FACTS, tee, () => (name ? `The tee ${quote(name)}` : 'The round'));
    return tee;
  }

  noteScores(row: Row, round: FileRound): void {
    if (round === this.general) this.scoresWithNoRound ??= row;
  }

  /** Adds the rounds to the file, once every row is read. */
  finish(): void {
    const { general, table, file } = this;
    const numbered = [...this.numbered].sort(([a], [b]) => a - b).map(([, round]) => round);
    if (numbered[0]) this.shareOutGeneral(numbered[0], numbered);
    for (const round of numbered[0] ? numbered : [general]) {
      if (table.header.shape === 'wide') {
        // Nine pars under eighteen columns are a nine-hole round beside longer ones.
        const isNine = [round, ...round.tees].some(({ pars }) => pars.length === 9);
        round.holes = isNine ? 9 : Math.max(table.columns.results.length, round.holes ?? 0);
        if (table.columns.results.length === 9) round.nine ??= table.columns.isBackNine ? 'back' : 'front';
      }
      if (!file.rounds.includes(round)) file.rounds.push(round);
    }
  }

  /** What has no round belongs to every round if it is setup, and to the first if it is an entry. */
  private shareOutGeneral(first: FileRound, rounds: readonly FileRound[]): void {
    const { general, table } = this;
    this.scoresWithNoRound?.fault(table.columns.at.round, 'The row has scores but no round. Add its number.');
    for (const [at, name] of general.cards.names.entries()) {
      const row = first.cards.enter(name);
      first.cards.details[row] = { ...general.cards.details[at], ...first.cards.details[row] };
    }
    for (const round of rounds) {
      if (this.settled.has(round) && hasOtherPars(round, general)) {
        const problem = `Round ${round.number} has other pars in ${round.place}. ${TWO_TEES}`;
        table.faults.add(table.place, problem, table.place);
      }
      inherit(round, general);
    }
  }

  private open(number: number): FileRound {
    const round = this.file.rounds.find((each) => each.number === number) ?? { ...this.newRound(), number };
    if (round.pars.length > 0) this.settled.add(round);
    this.numbered.set(number, round);
    return round;
  }

  private newRound(): FileRound {
    const round: FileRound = {
      place: this.table.place,
      pars: [],
      strokeIndexes: [],
      tees: [],
      cards: new Cards(),
    };
    return this.table.header.shape === 'start sheet' ? { ...round, namesOnly: true } : round;
  }
}

/** Reads a hole's par or stroke index into its tee. */
export function readByHole(
  row: Row,
  column: number | undefined,
  tee: GivenTee,
  kind: ByHole,
  hole: number,
): void {
  if (isEmptyOrZero(row.text(column))) return;
  row.read(column, (text) => {
    const { what, parse } = BY_HOLE[kind];
    const value = parse(text);
    const earlier = tee[kind][hole - 1] ?? value;
    if (earlier !== value) {
      throw new Refusal(`The ${what} is ${value} here, but ${earlier} above. ${TWO_TEES}`);
    }
    tee[kind][hole - 1] = value;
  });
}

/** Gives a round what it lacks of another's setup. Stroke indexes, rating and slope go with their pars. */
export function inherit(round: FileRound, from: FileRound): void {
  round.course ??= from.course;
  round.date ??= from.date;
  round.closed ??= from.closed;
  inheritTee(round, from);
  for (const tee of from.tees) inheritTee(teeOfRound(round, tee.name), tee);
}

function teeOfRound({ tees }: FileRound, name: string | null): GivenTee {
  const known = teeNamed(tees, name);
  if (known) return known;
  if (tees.length === MAX_TEES) throw new Refusal(`A round has at most ${MAX_TEES} tees. Check this column.`);
  const tee = { name, pars: [], strokeIndexes: [] };
  tees.push(tee);
  return tee;
}

function inheritTee(tee: GivenTee, from: GivenTee): void {
  tee.par ??= from.par;
  if (hasOtherPars(tee, from)) return;
  tee.rating ??= from.rating;
  tee.slope ??= from.slope;
  if (tee.pars.length === 0) tee.pars = [...from.pars];
  if (tee.strokeIndexes.length === 0) tee.strokeIndexes = [...from.strokeIndexes];
}

function hasOtherPars({ pars }: GivenTee, other: GivenTee): boolean {
  return pars.length > 0 && other.pars.length > 0 && pars.join() !== other.pars.join();
}
