import { instead, type Notice, notice } from '../../../advice.js';
import { unbroken } from '../../../report.js';
import { list } from '../../../words.js';
import type { Entry } from '../../scoring/cards/entry.js';
import {
  type Board,
  entrantsOf,
  isComplete,
  type Kind,
  type View,
  type Waiting,
} from '../../scoring/contests/board.js';
import { isRescored } from '../../scoring/contests/contest.js';
import { STROKES, type StrokesBoard } from '../../scoring/contests/strokes.js';
import { allowancesTaken } from '../../scoring/handicaps/handicap.js';
import type { Rules } from '../../scoring/rules.js';
import { hasPars, lastOf, playOf } from '../../scoring/tournament.js';
import type { Play } from '../../scoring/values.js';
import { loadContests, marked } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadContestField, type StoredEntry } from '../../store/field.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { type Competition, divisionIn, type Heading } from './competition.js';
import { handicapWarnings, partnerWarnings, voidNotice } from './warnings.js';

/** How many of those still out a board knows by name. */
export const STILL_OUT_NAMED = 6;

/** What a report on any contest says beside its lines. */
export interface Posted extends Heading, Waiting {
  /** Nothing is waited for. */
  complete: boolean;
  rules: Rules;
  /** Those that its handicaps took. One that was given as a playing handicap takes none. */
  allowances: number[];
  /** That of the rounds shown. In any but individual play, the lines are sides. */
  play: Play;
  division: string | null;
  /** Those of the last round shown. */
  holes: number;
  /** Until the pars are known, a `score` in stroke play is strokes. */
  hasPars: boolean;
  /** Everyone entered in the tournament. */
  entered: number;
  warnings: string[];
}

/** Loads a contest's cards, unless they are at hand, forms its sides, ranks them and warns. Every board comes from here. */
export function boardOf<B extends Board>(
  db: GolfDatabase,
  { tournament, contest, shown, heading, notices, division: asked }: Competition,
  kind: Kind<B>,
  view: View,
  field: readonly Entry[] = loadContestField(db, contest),
): Noted<Omit<Posted, keyof B> & B> {
  const isVoid = lastOf(shown).void;
  const formed = kind.sidesOf(contest, field, shown);
  const sides = isVoid ? formed.map((side) => ({ ...side, isOut: true })) : formed;
  const division = divisionIn(sides, asked) ?? view.division;
  const board = kind.rank(contest, sides, { ...view, division });
  const warnings = isVoid
    ? [voidNotice(tournament, lastOf(shown))]
    : [
        ...handicapWarnings(contest, entrantsOf(field, undefined), shown),
        ...partnerWarnings(contest, lastOf(shown), entrantsOf(sides, undefined)),
      ];
  const posted = {
    ...heading,
    complete: isComplete(board),
    rules: contest.rules,
    allowances: allowancesTaken(contest, shown, field),
    play: playOf(contest, lastOf(shown)),
    division: division ?? null,
    holes: lastOf(shown).holes,
    hasPars: hasPars(shown),
    entered: tournament.entryCount,
    warnings: textsOf(warnings),
    ...board,
    stillOut: board.stillOut.slice(0, STILL_OUT_NAMED),
  };
  return noted(posted as Omit<Posted, keyof B> & B, [...notices, ...warnings]);
}

/** The tournament's own result, of Main's entrants. Under other rules it is another, and is of everyone. */
export function mainBoard(
  db: GolfDatabase,
  competition: Competition,
  view: View,
  field: readonly StoredEntry[] = loadContestField(db, competition.contest),
): Noted<Posted & StrokesBoard> {
  const [main] = loadContests(db, competition.tournament);
  return boardOf(
    db,
    competition,
    STROKES,
    view,
    isRescored(competition.contest) ? field : marked(db, main, field),
  );
}

/** `Ann, Bo and others`: a board knows only the first few by name. */
function someOf(names: readonly string[]): string {
  const named = names.length < STILL_OUT_NAMED ? names : [...names.slice(0, STILL_OUT_NAMED - 1), 'others'];
  return list(named, STILL_OUT_NAMED);
}

/** Who is still out, and how to stop waiting for them. */
export function stillOutNotice(tournament: string, round: number, names: readonly string[]): Notice {
  return notice(
    `Still out: ${someOf(names.map(unbroken))}.`,
    instead('close the round without them', ['round', round], { tournament, close: true }),
  );
}

/** Why a board is not complete, if it is not. */
export function waitNotice({
  rules,
  lastRound,
  tournament,
  roundsShown,
  roundsToCome,
  stillOut,
  noHandicap,
}: Omit<Posted, 'holes'>): Notice | undefined {
  if (stillOut.length > 0) return stillOutNotice(tournament, roundsShown.at(-1) ?? 1, stillOut);
  // The warning that names them has the advice.
  if (noHandicap.length > 0) return notice(`Waiting for a handicap: ${list(noHandicap.map(unbroken))}.`);
  const [next, another] = roundsToCome;
  if (next === undefined) return undefined;
  return notice(
    another ? `Rounds ${list(roundsToCome)} have no scores yet.` : `Round ${next} has no scores yet.`,
    next > lastRound && rules.cut !== null
      ? instead('do without the cut, which needs a round after it', ['rules'], { tournament, cut: null })
      : instead('close a round that will have none', ['round', next], { tournament, close: true }),
  );
}
