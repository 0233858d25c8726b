import { type Notice, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { withPlainSpaces } from '../../../report.js';
import { quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { inRoundAlone, PLAYOFF } from '../../scoring/cards/side.js';
import { type Board, entrantsOf, type View } from '../../scoring/contests/board.js';
import {
  checkBalls,
  hasSeveralPots,
  isEachRound,
  type Settings,
  withRules,
} from '../../scoring/contests/contest.js';
import { KINDS, type PaidBoard, type PaidLine, paid } from '../../scoring/contests/paid.js';
import { payText } from '../../scoring/contests/pay.js';
import { equalParts } from '../../scoring/contests/prizes.js';
import { nameKey } from '../../scoring/names.js';
import type { Rules } from '../../scoring/rules.js';
import { lastOf, roundsShown } from '../../scoring/tournament.js';
import { loadContests, marked, type NamedContest, winKey } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { pick } from '../lookup.js';
import { type Noted, noted } from '../notices.js';
import { type RoundSelector, roundNumbered, roundOfContest, selectTournament } from '../select.js';
import { boardOf, type Posted, waitNotice } from './board.js';
import { type Competition, competitionOf, headingOf } from './competition.js';

export interface ContestLine extends Omit<PaidLine, 'prize'> {
  /** The whole line's: 0 for none, and `null` until it is known. */
  prize: number | null;
}

/** How a contest is set up, as its options give it. Money is in whole units. */
export interface ContestSetup extends Omit<Settings, 'only' | 'pay'> {
  name: string;
  /** The rules that it has in place of the tournament's. */
  own: Partial<Rules>;
  rules: Rules;
  rounds: readonly number[] | null;
  pay: string | null;
}

export interface ContestSummary extends ContestSetup, Omit<Posted, 'division'> {
  /** The one whose board this is, where it is played in each of several. */
  round: number | null;
  /** A number of players. */
  entrants: number;
  pot: number;
  /** What nobody has won, which stays with the club: `null` until the prizes are known. */
  unpaid: number | null;
  /** Why they are not known yet. */
  reason: string | null;
}

export interface ContestBoard extends ContestSummary {
  /** A line of a strokes contest has all that a line of `leaders` has too, a team's its members, and twos their holes. */
  lines: ContestLine[];
}

export interface Contests {
  tournament: string;
  contests: ContestSummary[];
}

/** Who pays into a pot, and what each player takes from it. */
export interface Pot {
  /** 0 for a contest that is paid once. */
  round: number;
  entrants: string[];
  /** In cents, for each player of each line. */
  shares: (readonly [name: string, cents: number])[];
  /** Why those are not known yet. */
  reason: string | null;
}

/** Who has a prize in a contest, as it stands. */
interface Outcome {
  name: string;
  complete: boolean;
  winners: string[];
}

/** The contests of a tournament, each played once, on one reading of its cards. */
export class ContestDay {
  readonly contests: readonly NamedContest[];
  private readonly boards = new Map<string, Noted<Posted & PaidBoard>>();

  constructor(
    private readonly db: GolfDatabase,
    private readonly tournament: StoredTournament,
    readonly field: readonly StoredEntry[] = loadField(db, tournament, tournament.rounds),
    private readonly onePrize = tournament.rules.onePrize,
  ) {
    this.contests = loadContests(db, tournament);
  }

  /** All that ranking a contest takes. */
  entered(
    stored: NamedContest,
    asked?: number,
  ): { competition: Competition; view: View; field: readonly StoredEntry[] } {
    checkBalls(stored);
    const round = roundOfContest(stored, asked);
    const field = marked(this.db, stored, this.field, winKey(stored, round));
    if (!hasSeveralPots(stored)) return { competition: competitionOf(stored, {}), view: {}, field };
    const view = { round: round.number };
    const contest = { ...stored, only: [round.number], rounds: [round] };
    return {
      competition: competitionOf(contest, view),
      view,
      field: field.map((entry) => inRoundAlone(round, entry)),
    };
  }

  /** Its board with no countback, on which a playoff is needed; and unless `withPlayoff`, with none recorded. */
  level(
    contest: NamedContest,
    round: number | undefined,
    division: string | undefined,
    withPlayoff = false,
  ): Posted & Board {
    const { competition, view, field } = this.entered(contest, round);
    const shared = { ...competition, contest: withRules(competition.contest, { ties: 'shared' }), division };
    const entries = withPlayoff ? field : field.map((entry) => ({ ...entry, wonPlayoff: PLAYOFF.none }));
    return boardOf(
      this.db,
      shared,
      KINDS[contest.kind],
      { ...view, division: contest.division ?? undefined },
      entries,
    );
  }

  /** Its board in cents, as it stands. */
  played(contest: NamedContest, round?: number): Noted<Posted & PaidBoard> {
    const key = `${contest.number} ${hasSeveralPots(contest) && roundOfContest(contest, round).number}`;
    const known = this.boards.get(key);
    if (known) return known;
    const winners = this.earlier(contest, round).flatMap(({ winners }) => winners);
    const { competition, view, field } = this.entered(contest, round);
    const board = boardOf(this.db, competition, paid(KINDS[contest.kind], new Set(winners)), view, field);
    this.boards.set(key, board);
    return board;
  }

  /** The results whose winners take no prize in this one. One that is played in each round counts for that round. */
  private earlier(contest: NamedContest, asked?: number): Outcome[] {
    const keys = (this.onePrize?.split(',') ?? []).map(nameKey);
    const before = keys.slice(0, Math.max(0, keys.indexOf(contest.key)));
    const round = hasSeveralPots(contest) ? roundOfContest(contest, asked).number : undefined;
    return this.contests
      .filter(({ key }) => before.includes(key))
      .flatMap((other) => {
        const rounds = hasSeveralPots(other)
          ? other.rounds.map(({ number }) => number).filter((number) => number === (round ?? number))
          : [undefined];
        return rounds.map((number) => this.outcome(other, number));
      });
  }

  private outcome(contest: NamedContest, round: number | undefined): Outcome {
    const { name } = contest;
    try {
      const { complete, lines } = this.played(contest, round);
      return { name, complete, winners: lines.flatMap(({ prize, players }) => (prize > 0 ? players : [])) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // One that cannot be ranked holds up the prizes of those after it, but not their boards.
      return { name, complete: false, winners: [] };
    }
  }

  /** With `round`, that round's board, if it has one for each. */
  board(contest: NamedContest, round?: number): Noted<ContestBoard> {
    const played = this.played(contest, round);
    const { lines, entrants, pot, ...posted } = played;
    const open = this.earlier(contest, round).find(({ complete }) => !complete);
    const wait =
      contest.kind === 'named'
        ? !posted.complete &&
          notice(`No winner has been named yet${lines.length > 0 ? ' in some divisions' : ''}.`)
        : waitNotice(posted);
    const reason = wait
      ? withPlainSpaces(wait.text)
      : open
        ? `Its prizes wait for those of ${quote(open.name)}.`
        : null;
    const known = (cents: number): number | null => (reason === null ? cents / 100 : null);
    const board = {
      ...posted,
      ...setupOf(contest),
      round: hasSeveralPots(contest) ? roundOfContest(contest, round).number : null,
      entrants: entrants.length,
      pot: pot / 100,
      unpaid: known(pot - sum(lines.map(({ prize }) => prize))),
      reason,
      lines: lines.map((line) => ({ ...line, prize: known(line.prize) })),
    };
    return noted(board, contest.kind === 'named' || contest.kind === 'twos' ? [] : played.notices);
  }

  /** A contest's one pot, or that of each round, or of `only` one. */
  pots(contest: NamedContest, only?: number): Pot[] {
    const rounds = isEachRound(contest) ? (contest.only ?? contest.rounds.map(({ number }) => number)) : [0];
    return rounds
      .filter((round) => round === (only ?? round))
      .map((round) => {
        const { lines, entrants } = this.played(contest, round || undefined);
        const { reason } = this.board(contest, round || undefined);
        const shares = lines.flatMap(({ players, prize }) =>
          equalParts(prize, players.length).map((cents, at) => [players[at] as string, cents] as const),
        );
        return { round, entrants, reason, shares };
      });
  }

  /** Every board. One that cannot be ranked says why, and holds up no other. */
  all(round?: number): ContestBoard[] {
    return this.contests.map((contest) => this.boardOrReason(contest, round));
  }

  boardOrReason(contest: NamedContest, round?: number): ContestBoard {
    try {
      const isPlayedThen = hasSeveralPots(contest) && contest.rounds.some(({ number }) => number === round);
      return this.board(contest, isPlayedThen ? round : undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.unranked(contest, error.message);
    }
  }

  private unranked(contest: NamedContest, reason: string): ContestBoard {
    const { tournament } = this;
    const entrants = entrantsOf(marked(this.db, contest, this.field), undefined).length;
    return {
      ...headingOf(tournament, roundsShown(tournament)),
      ...setupOf(contest),
      complete: false,
      play: contest.rules.play,
      holes: lastOf(tournament.rounds).holes,
      allowances: [contest.rules.allowance],
      hasPars: false,
      entered: tournament.entryCount,
      warnings: [],
      stillOut: [],
      noHandicap: [],
      roundsToCome: [],
      round: null,
      entrants,
      pot: (contest.fee * entrants + contest.added) / 100,
      unpaid: null,
      reason,
      lines: [],
    };
  }
}

export function setupOf(contest: NamedContest): ContestSetup {
  const {
    name,
    kind,
    own,
    rules,
    carry,
    only,
    eachRound,
    division,
    byDivision,
    optional,
    fee,
    added,
    pay,
    note,
  } = contest;
  const money = { fee: fee / 100, added: added / 100, pay: pay && payText(pay) };
  return {
    name,
    kind,
    own,
    rules,
    carry,
    rounds: only,
    eachRound,
    division,
    byDivision,
    optional,
    ...money,
    note,
  };
}

export function contestList(db: GolfDatabase, selector: RoundSelector): Noted<Contests> {
  const notices: Notice[] = [];
  const tournament = selectTournament(db, selector, notices);
  if (selector.round !== undefined) roundNumbered(tournament, selector.round);
  const contests = new ContestDay(db, tournament)
    .all(selector.round)
    .map(({ lines: _, ...summary }) => summary);
  return noted({ tournament: tournament.name, contests }, notices);
}

export function contestBoard(db: GolfDatabase, text: string, selector: RoundSelector): Noted<ContestBoard> {
  const notices: Notice[] = [];
  const tournament = selectTournament(db, selector, notices);
  const day = new ContestDay(db, tournament);
  const contest = pick(text, day.contests, `contest in ${quote(tournament.name)}`);
  // One round of a contest that is decided over several has a board, but no money. A named winner has no parts.
  const isPart =
    selector.round !== undefined &&
    contest.kind !== 'named' &&
    !isEachRound(contest) &&
    contest.rounds.length > 1;
  const board = day.board(
    isPart ? { ...contest, eachRound: true, fee: 0, added: 0, pay: null } : contest,
    selector.round,
  );
  return noted(board, [...notices, ...board.notices]);
}
