import { blank, instead, type Notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import type { Side } from '../../scoring/cards/side.js';
import { divisionsOf } from '../../scoring/contests/board.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { latestRound } from '../../scoring/current-round.js';
import { type Rules, rulesIn } from '../../scoring/rules.js';
import { lastOf, roundsShown, type Span } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredContest, StoredTournament } from '../../store/tournaments.js';
import { pick } from '../lookup.js';
import { roundNumbered, type Selector, selectTournament } from '../select.js';

/** A tournament, which part of it to report on, and any rules to replay it under. */
export type CompetitionOptions = Selector & Span & Partial<Rules> & { division?: string | undefined };

/** What every report on a tournament begins with. */
export interface Heading {
  tournament: string;
  /** Both are those of the first round shown. */
  course: string;
  date: string;
  roundsShown: number[];
  /** The number of the tournament's last round, shown or not. */
  lastRound: number;
}

export interface Competition {
  tournament: StoredTournament;
  contest: StoredContest;
  shown: StoredRound[];
  heading: Heading;
  notices: Notice[];
  /** What was typed for one, in whole or in part. */
  division?: string | undefined;
}

export function selectCompetition(db: GolfDatabase, options: CompetitionOptions): Competition {
  if (options.round !== undefined && options.through !== undefined) {
    throw new Refusal('Ask for one round alone, or for the standings through it, but not both.');
  }
  const notices: Notice[] = [];
  const tournament = selectTournament(db, options, notices);
  const number = options.round ?? options.through;
  if (number !== undefined) roundNumbered(tournament, number);
  return {
    ...competitionOf(contestOf(tournament, rulesIn(options)), options, notices),
    division: options.division,
  };
}

/** The same for `leaders` and `results`, which show a league's latest week unless they are told otherwise. */
export function selectStandings(db: GolfDatabase, options: CompetitionOptions): Competition & { span: Span } {
  const competition = selectCompetition(db, options);
  const { contest, notices, division } = competition;
  const { round, through } = options;
  if (!contest.rules.league || (round ?? through) !== undefined)
    return { ...competition, span: { round, through } };
  const span = { round: latestRound(contest).number };
  return { ...competitionOf(contest, span, notices), division, span };
}

export function competitionOf(contest: StoredContest, span: Span, notices: Notice[] = []): Competition {
  const { tournament } = contest;
  const shown = roundsShown(contest, span);
  return { tournament, contest, shown, heading: headingOf(tournament, shown), notices };
}

export function headingOf(tournament: StoredTournament, shown: readonly StoredRound[]): Heading {
  const { course = '', date = '' } = shown[0] ?? {};
  return {
    tournament: tournament.name,
    course,
    date,
    roundsShown: shown.map((round) => round.number),
    lastRound: lastOf(tournament.rounds).number,
  };
}

/** The division that the text names, if one is asked for. */
export function divisionIn(
  field: readonly Pick<Side, 'division'>[],
  text: string | undefined,
): string | undefined {
  if (text === undefined) return undefined;
  const divisions = divisionsOf(field);
  if (divisions.length > 0) return pick(text, divisions, 'division').name;
  throw new Refusal('Nobody has a division. Import a Division column.', {
    advice: [instead('give a player one', ['entry', blank('NAME')], { division: blank('DIVISION') })],
  });
}
