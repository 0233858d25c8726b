import { upTo } from '../scoring/arithmetic.js';
import type { Handicaps } from '../scoring/cards/card.js';
import type { CardDetails } from '../scoring/cards/entry.js';
import { type Result, shotsOf, strokesOf } from '../scoring/cards/result.js';
import type { Hits } from '../scoring/cards/statistics.js';
import { holeNumbers, type Tee } from '../scoring/cards/tee.js';
import type { Rules } from '../scoring/rules.js';
import type { Round } from '../scoring/tournament.js';
import { PLAYOFF_CELLS } from './cell-values.js';
import { contestHeading } from './contest-cells.js';
import { mayBeTooLow } from './records/low-rows.js';
import { rulesCell } from './rules-cell.js';
import { headingFor } from './tables/headings.js';
import { CARD_FIGURES } from './tables/meanings.js';

/** What a row is to say of its card's terms. */
export interface ExportedTerms {
  handicaps: Handicaps;
  isCarried: boolean;
  team: string | null;
  hasScores: boolean;
  /** Where a blank would be filled on import, and so `none` stands for it. */
  none: Record<'handicap' | 'league' | 'team' | 'tee', boolean>;
}

export interface ExportedCard extends CardDetails {
  terms: ExportedTerms;
  playerId: number;
  name: string;
  /** Only for a member whose name another has too. */
  memberId?: string | null | undefined;
  /** The name of the one whose place they take. */
  regular?: string | null;
  division: string | null;
  amateur: boolean;
  wonPlayoff: number;
  /** Whether any side of the round is more than one player against another. */
  hasPartners: boolean;
  results: readonly (Result | null)[];
}

export interface ExportedContest {
  name: string;
  settings: string;
  cellOf(playerId: number): string | null;
}

export interface ExportedTournament {
  contests: readonly ExportedContest[];
  rulesGiven: Partial<Rules>;
  rounds: readonly Round[];
  /** Those who have a row in the round, side by side or in alphabetical order. Without results, it is a quick look at the rest. */
  cardsIn(round: Round, withResults: boolean): Iterable<ExportedCard>;
}

export type Value = string | number | null;

/** Users' text, which must come back as it is. */
type Text = { text: string };
type Cell = Value | Text;

interface Column {
  heading: string | Text;
  /** Written even when it is empty. Any other is there only if the tournament has a value for it. */
  always?: true;
  ofCard?(card: ExportedCard, round: Round): Cell;
  /** On a tee's Par row. What belongs to a round stands once, on its first, so that it is edited in one place. */
  ofTee?(tee: Tee, round: Round): Cell;
  ofRound?(round: Round, tournament: ExportedTournament): Cell;
}

const text = (value: string | null): Cell => (value === null ? null : { text: value });

/** `none` tells the unnamed tee from a cell that says nothing. */
const teeCell = (tee: Tee, round: Round): Cell =>
  tee.name === null && round.tees.length > 1 ? 'none' : text(tee.name);

/** A card that is not begun, and has no tee of its own, goes on following the player's in other rounds. */
function cardTeeCell({ tee: own, terms }: ExportedCard, { tees: [first] }: Round): Cell {
  const tee = own ?? (first.pars && !terms.hasScores ? null : first);
  return tee && orNone(text(tee.name), terms.none.tee);
}

const orNone = (cell: Cell, saysNone: boolean): Cell => cell ?? (saysNone ? 'none' : null);

/** A spreadsheet would take 7/14 for a date. */
const hitsCell = (hits: Hits | undefined): Cell =>
  hits?.of === undefined ? (hits?.hit ?? null) : `${hits.hit} of ${hits.of}`;

const COLUMNS: Column[] = [
  { heading: 'Status', always: true, ofCard: ({ status }) => status },
  {
    heading: 'Handicap',
    always: true,
    ofCard: ({ terms }) => orNone(terms.handicaps.handicap, terms.none.handicap),
  },
  { heading: 'Index', always: true, ofCard: ({ terms }) => terms.handicaps.index },
  { heading: 'Division', always: true, ofCard: ({ division }) => text(division) },
  { heading: 'Team', always: true, ofCard: ({ terms }) => orNone(text(terms.team), terms.none.team) },
  { heading: 'Amateur', always: true, ofCard: ({ amateur }) => (amateur ? 'yes' : null) },
  { heading: 'Course', always: true, ofRound: ({ course }) => text(course) },
  {
    heading: 'Date',
    always: true,
    ofRound: ({ date, dated, hasScores }) => (dated || hasScores ? date : null),
  },
  { heading: 'Rating', always: true, ofTee: ({ rating }) => rating },
  { heading: 'Slope', always: true, ofTee: ({ slope }) => slope },
  { heading: 'Closed', always: true, ofRound: ({ closed }) => (closed ? 'yes' : 'no') },
  {
    heading: 'Round void',
    ofRound: (round, { rounds }) => (round.void ? 'yes' : rounds.some((each) => each.void) ? 'no' : null),
  },
  { heading: 'Tee', ofTee: teeCell, ofCard: cardTeeCell },
  {
    heading: 'Nine',
    ofRound: ({ holes, nine, tees }) => nine ?? (holes === 9 && !tees[0].pars ? 'front' : null),
  },
  { heading: 'Playing handicap', ofCard: ({ terms }) => terms.handicaps.playingHandicap },
  { heading: 'Handicap carried', ofCard: ({ terms }) => (terms.isCarried ? 'yes' : null) },
  {
    heading: 'League handicap',
    ofCard: ({ league, terms }) => orNone(league?.handicap ?? null, terms.none.league),
  },
  { heading: 'Play', ofRound: ({ play }) => play },
  { heading: 'Round allowance', ofRound: ({ allowance }) => allowance },
  { heading: 'Sub for', ofCard: ({ regular }) => text(regular ?? null) },
  { heading: 'Match', ofCard: ({ pairing }) => text(pairing?.match ?? null) },
  {
    heading: 'Side ID',
    ofCard: ({ pairing, hasPartners }) => (pairing && hasPartners ? text(pairing.side) : null),
  },
  { heading: 'Side handicap', ofCard: ({ pairing }) => pairing?.handicap ?? null },
  { heading: 'Result', ofCard: ({ pairing }) => pairing?.result ?? null },
  { heading: 'Points awarded', ofCard: ({ pairing }) => pairing?.points ?? null },
  { heading: 'Group', ofCard: ({ group }) => text(group) },
  { heading: 'Time', ofCard: ({ time }) => time },
  { heading: 'Start hole', ofCard: ({ startHole }) => startHole },
  { heading: 'Out', ofCard: (card) => card.out },
  { heading: 'In', ofCard: (card) => card.in },
  { heading: 'Total', ofCard: ({ total }) => total, ofTee: ({ pars, par }) => (pars ? null : par) },
  { heading: 'PCC', ofRound: ({ pcc }) => pcc ?? null },
  { heading: 'Member ID', ofCard: ({ memberId }) => text(memberId ?? null) },
  // A bare 0 is what a formula shows beside an empty card.
  { heading: 'Points', ofCard: ({ points }) => (points === 0 ? '0 points' : points) },
  { heading: 'Putts', ofCard: ({ statistics }) => statistics?.putts ?? null },
  { heading: 'Fairways', ofCard: ({ statistics }) => hitsCell(statistics?.fairways) },
  { heading: 'GIR', ofCard: ({ statistics }) => hitsCell(statistics?.greens) },
  { heading: 'Penalties', ofCard: ({ statistics }) => statistics?.penalties ?? null },
  {
    heading: 'Playoff',
    ofCard: ({ wonPlayoff }) => (wonPlayoff ? (PLAYOFF_CELLS[wonPlayoff] ?? null) : null),
  },
  {
    heading: 'Rules',
    ofRound: (round, { rulesGiven, rounds }) => (round === rounds[0] ? text(rulesCell(rulesGiven)) : null),
  },
];

/** What it says is of the whole tournament, and so stands in the first round alone, where everyone has a row. */
const contestColumn = ({ name, settings, cellOf }: ExportedContest, first: Round | undefined): Column => ({
  heading: { text: contestHeading(name) },
  ofRound: (round) => (round === first ? text(settings) : null),
  ofCard: ({ playerId }, round) => (round === first ? cellOf(playerId) : null),
});

const teeValue = ({ ofTee, ofRound }: Column, tee: Tee, round: Round, tournament: ExportedTournament): Cell =>
  ofTee?.(tee, round) ?? (tee === round.tees[0] ? ofRound?.(round, tournament) : null) ?? null;

function columnsUsed(tournament: ExportedTournament): Column[] {
  const { rounds, cardsIn } = tournament;
  let unused = COLUMNS.filter((column) => !column.always);
  for (const round of rounds) {
    unused = unused.filter((column) =>
      round.tees.every((tee) => teeValue(column, tee, round, tournament) === null),
    );
    for (const card of cardsIn(round, false))
      unused = unused.filter(({ ofCard }) => (ofCard?.(card, round) ?? null) === null);
  }
  return COLUMNS.filter((column) => !unused.includes(column));
}

/** A wide sheet of all that is stored, and nothing that can be worked out again. */
export function* rowsOf(
  tournament: ExportedTournament,
  asText: (text: string) => string,
): Generator<Value[]> {
  const { contests, rounds } = tournament;
  const written = (cell: Cell | undefined): Value =>
    typeof cell === 'object' && cell !== null ? asText(cell.text) : (cell ?? null);
  const columns = [
    ...columnsUsed(tournament),
    ...contests.map((contest) => contestColumn(contest, rounds[0])),
  ];
  const played = new Set(tournament.rounds.flatMap(holeNumbers));
  const numbers = upTo(18).filter((number) => played.has(number));
  yield ['Name', 'Round', ...numbers, ...columns.map(({ heading }) => written(heading))];
  for (const round of tournament.rounds) {
    const [first = 1] = holeNumbers(round);
    const row = (
      name: Cell,
      byHole: readonly Value[] | null,
      cell: (column: Column) => Cell | undefined,
    ): Value[] =>
      [name, round.number, ...numbers.map((number) => byHole?.[number - first]), ...columns.map(cell)].map(
        written,
      );
    for (const tee of round.tees) {
      yield row('Par', tee.pars, (column) => teeValue(column, tee, round, tournament));
      if (tee.strokeIndexes)
        yield row('SI', tee.strokeIndexes, ({ heading }) => (heading === 'Tee' ? teeCell(tee, round) : null));
    }
    for (const card of tournament.cardsIn(round, true)) {
      const results = card.results.map((result) => shotsOf(result) ?? strokesOf(result) ?? result);
      // Without the mark, a card that is too good to be true is taken for a row of counts.
      const name = mayBeTooLow(card.results) ? `'${card.name}` : text(card.name);
      yield row(name, results, ({ ofCard }) => ofCard?.(card, round));
      for (const figure of CARD_FIGURES) {
        const values = card.statistics?.byHole?.[figure]?.map((value) => value ?? null);
        if (values) yield row(headingFor(figure), values, () => null);
      }
    }
  }
}
