import { createHash } from 'node:crypto';
import { blank, instead, type Notice, notice, retry } from '../../../advice.js';
import { NotFound, Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { NOT_PLAYED, PICKED_UP } from '../../scoring/cards/card.js';
import { latestRound } from '../../scoring/current-round.js';
import { allowancesTaken } from '../../scoring/handicaps/handicap.js';
import { type Fixture, playFixtures } from '../../scoring/matches/fixture.js';
import {
  type MatchHole,
  type MatchPlayer,
  type MatchStanding,
  type PlayedMatch,
  playMatch,
} from '../../scoring/matches/match.js';
import { matchTable, type TableRow } from '../../scoring/matches/match-table.js';
import { parseMatchLabel } from '../../scoring/matches/match-values.js';
import { nameKey } from '../../scoring/names.js';
import type { Rules } from '../../scoring/rules.js';
import { type Match, matchesIn } from '../../scoring/sides/partners.js';
import { lastOf, playOf, type Span } from '../../scoring/tournament.js';
import { MAX_ROUNDS, type Play } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { eachEntry, loadContestField, loadField, type StoredEntry } from '../../store/field.js';
import { pairedIn } from '../../store/pairings.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredContest, StoredTournament } from '../../store/tournaments.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { roundNumbered, type Selector } from '../select.js';
import { type Heading, headingOf, selectCompetition } from './competition.js';
import { roundOfMatches } from './current-round.js';
import { handicapWarnings } from './warnings.js';

export type MatchesOptions = Selector & Span & Partial<Rules>;

export interface MatchRound {
  round: number;
  course: string;
  date: string;
  play: Play;
  holes: number;
  void: boolean;
}

export interface Matches extends Heading {
  rules: Rules;
  allowances: number[];
  /** There are matches, and none has anything left to play for. */
  complete: boolean;
  warnings: string[];
  /** Those that have matches. A void round's are left out of all that follows. */
  rounds: MatchRound[];
  /** The one of those that is being played, or else was last. */
  currentRound: number | null;
  matches: MatchStanding[];
  fixtures: Fixture[];
  standings: TableRow[];
}

export interface MatchCard extends MatchStanding, MatchRound {
  tournament: string;
  lastRound: number;
  rules: Rules;
  allowances: number[];
  /** In the order played. */
  card: (MatchHole & { par: number | null; strokeIndex: number | null })[];
  /** For each side, its balls. A score is strokes, `X` or `null`, `won` marks the holes that it won, and all are in the order played. */
  balls: { name: string; scores: (number | 'X' | null)[]; received: number[]; won: boolean[] }[][];
}

const lineOfRound = (contest: StoredContest, round: StoredRound): MatchRound => {
  const { number, course, date, holes } = round;
  return { round: number, course, date, play: playOf(contest, round), holes, void: round.void };
};

/** A round's matches, with their players' cards. */
export function loadMatches(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
): Match<StoredEntry>[] {
  if (!round.hasMatches) return [];
  const ids = pairedIn(db, [round]).map(({ playerId }) => playerId);
  return matchesIn(round, loadField(db, tournament, tournament.rounds, ids));
}

/** How a match stands, with whom each substitute plays for. */
function playStored(db: GolfDatabase, contest: StoredContest, round: StoredRound, match: Match): PlayedMatch {
  const played = playMatch(contest, round, match);
  const lines = played.standing.sides.flatMap(({ players }) => players);
  for (const [at, { given }] of match.sides.flat().entries()) {
    const id = given[round.number - 1]?.subFor;
    const [regular] = id ? eachEntry(db, contest.tournament, { playerIds: [id] }) : [];
    if (regular) (lines[at] as MatchPlayer).subFor = regular.name;
  }
  return played;
}

/** Whether there are matches, in one round or in any, and nothing is left to play for in them. */
export function areSettled(
  { matches, fixtures }: Pick<Matches, 'matches' | 'fixtures'>,
  only?: number,
): boolean {
  const played = [...matches, ...fixtures].filter(({ round }) => round === (only ?? round));
  return played.length > 0 && played.every(({ settled }) => settled);
}

/** Every match and fixture as it stands, begun or not, and the table of points. */
export function matchBoard(db: GolfDatabase, options: MatchesOptions): Noted<Matches> {
  const { tournament, contest, shown, notices } = selectCompetition(db, options);
  const { round: only, through = only ?? MAX_ROUNDS } = options;
  const rounds = tournament.rounds.filter(
    ({ number, hasMatches }) => hasMatches && number >= (only ?? 1) && number <= through,
  );
  const counted = rounds.filter((round) => !round.void);
  const ids = pairedIn(db, counted).map(({ playerId }) => playerId);
  const field = loadContestField(db, contest, ids);
  const [matches, fixtures]: [MatchStanding[], Fixture[]] = [[], []];
  for (const round of counted) {
    const played = matchesIn(round, field).map((match) => ({
      ...match,
      standing: playStored(db, contest, round, match).standing,
    }));
    for (const { standing } of played) matches.push(standing);
    for (const fixture of playFixtures(contest, round, played)) fixtures.push(fixture);
  }
  const warnings = handicapWarnings(contest, field);
  const board = {
    ...headingOf(tournament, rounds.length > 0 ? rounds : shown),
    rules: contest.rules,
    allowances: allowancesTaken(contest, counted, field),
    complete: areSettled({ matches, fixtures }),
    warnings: textsOf(warnings),
    rounds: rounds.map((round) => lineOfRound(contest, round)),
    currentRound: roundOfMatches(tournament, rounds, matches)?.number ?? null,
    matches,
    fixtures,
    standings: matchTable(matches, fixtures),
  };
  return noted(board, [...notices, ...warnings]);
}

export interface FoundMatch extends Match<StoredEntry> {
  round: StoredRound;
}

/** The match of that label. Where several rounds have one, a reader (who has `notices`) gets the latest. */
export function findMatch(
  db: GolfDatabase,
  contest: StoredContest,
  text: string,
  number: number | undefined,
  notices?: Notice[],
): FoundMatch {
  const { tournament } = contest;
  const key = nameKey(parseMatchLabel(text));
  const searched = number === undefined ? tournament.rounds : [roundNumbered(tournament, number)];
  const paired = pairedIn(db, searched).filter(({ match }) => nameKey(match) === key);
  const rounds = searched.filter(({ id }) => paired.some(({ roundId }) => roundId === id));
  if (rounds.length === 0) {
    const where = { tournament: tournament.name, round: number };
    throw new NotFound(
      `${number ? `Round ${number} of ` : ''}${quote(tournament.name)} has no match ${quote(text)}.`,
      {
        advice: [
          instead('see the matches', ['matches'], where),
          instead('pair two sides', ['match', text, blank('SIDE'), blank('SIDE')], where),
        ],
      },
    );
  }
  // A league's fixtures are drawn for the whole season, so its last are not the ones in hand.
  const round = contest.rules.league ? latestRound({ ...tournament, rounds }) : lastOf(rounds);
  if (rounds.length > 1) {
    const several = `Rounds ${list(rounds.map((each) => each.number))} each have a match ${quote(text)}.`;
    const advice = retry('say which', { round: blank('N') });
    if (!notices) throw new Refusal(several, { advice: [advice] });
    notices.push(notice(`${several} This is round ${round.number}'s.`, advice));
  }
  const ids = paired.filter(({ roundId }) => roundId === round.id).map(({ playerId }) => playerId);
  const [match] = matchesIn(round, loadContestField(db, contest, ids));
  return { ...(match as Match<StoredEntry>), round };
}

/** One match, hole by hole. */
export function matchCard(db: GolfDatabase, label: string, options: MatchesOptions): Noted<MatchCard> {
  const { tournament, contest, notices } = selectCompetition(db, options);
  const { round, ...match } = findMatch(db, contest, label, options.round, notices);
  const { standing, holes, balls } = playStored(db, contest, round, match);
  const { pars, strokeIndexes } = balls[0]?.[0]?.card.tee ?? round.tees[0];
  const scoreOf = (strokes = NOT_PLAYED): number | 'X' | null =>
    strokes === PICKED_UP ? 'X' : strokes || null;
  const card: MatchCard = {
    tournament: tournament.name,
    ...standing,
    ...lineOfRound(contest, round),
    lastRound: lastOf(tournament.rounds).number,
    rules: contest.rules,
    allowances: allowancesTaken(contest, [round], match.sides.flat()),
    card: holes.map(({ wonBy: _, ...each }) => ({
      ...each,
      par: pars?.[each.hole - 1] ?? null,
      strokeIndex: strokeIndexes?.[each.hole - 1] ?? null,
    })),
    balls: balls.map((side) =>
      side.map((ball) => ({
        name: ball.name,
        won: holes.map(({ wonBy }) => wonBy.includes(ball)),
        scores: holes.map(({ hole }) => scoreOf(ball.card.strokes[hole - 1])),
        received: holes.map(({ hole }) => ball.received[hole - 1] ?? 0),
      })),
    ),
  };
  const warnings = standing.awaitsHandicap ? handicapWarnings(contest, match.sides.flat(), [round]) : [];
  return noted(card, [...notices, ...warnings]);
}

/** A match has no id either, so a hash of its round and label stands in. */
export const matchNumber = ({ round, match }: { round: number; match: string }): number =>
  createHash('sha256')
    .update(`${round} ${nameKey(match)}`)
    .digest()
    .readUIntBE(0, 5) + 1;
