import { blank, instead, retry } from '../../../advice.js';
import { Conflict, Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { describeResult, parseResult, type Result } from '../../scoring/cards/result.js';
import { nameKey } from '../../scoring/names.js';
import { ballOf, holdersOf } from '../../scoring/sides/one-ball.js';
import type { Partners } from '../../scoring/sides/partners.js';
import { hasOneBall, lastOf, playOf } from '../../scoring/tournament.js';
import { parseHole } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadEntry, type StoredEntry } from '../../store/field.js';
import { entrants } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import { saveScore } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { loadBall, loadTeams, sharingBall, sideOfTeam } from '../read/partners.js';
import {
  changeEntry,
  playerNamed,
  type RoundSelector,
  roundNumbered,
  selectTournament,
  tournamentNamed,
} from '../select.js';
import { type Edit, type Job, record } from './command.js';
import { refuseLocked } from './locked-card.js';
import { beginCard } from './terms.js';

/** `round` is needed when there are several. */
export interface ScoreOptions extends RoundSelector {
  /** What the scorer took the hole to hold. If it holds something else by now, the score is a conflict. */
  before?: string | null | undefined;
  /**
   * With the scorers' token, which changes no locked card. Its `tournament` is a whole name: once "Medal" is
   * renamed, it must not find "April Medal". @internal
   */
  fromWeb?: boolean | undefined;
}

/** The hole does not hold what the scorer took it to. */
export class HoleChanged extends Conflict {
  constructor(
    message: string,
    readonly stored: Result | null,
  ) {
    super(message);
  }
}

export const resultOrNone = (text: string | null): Result | null =>
  text === null || text === '-' ? null : parseResult(text);

export interface CardToScore {
  tournament: StoredTournament;
  round: StoredRound;
  entry: StoredEntry;
  /** All who play the ball. */
  players: Partners<StoredEntry>;
  /** Whose cards take the scores: the player's own, or those that hold their side's single ball. */
  holders: Partners<StoredEntry>;
}

export function cardToScore({ db, notices }: Job, name: string, options: ScoreOptions): CardToScore {
  const tournament = options.fromWeb
    ? tournamentNamed(db, options.tournament ?? '')
    : selectTournament(db, options, notices);
  const round = roundToScore(tournament, options.round);
  const { id } =
    holderForTeam(db, tournament, round, name) ??
    playerNamed(db, tournament, name, changeEntry('enter a new player', tournament, { add: true }));
  const entry = loadEntry(db, tournament, id);
  const players = sharingBall(db, tournament, round, entry);
  return { tournament, round, entry, players, holders: holdersOf(round, players) };
}

/** Who holds the ball of the team of that name, unless it is a player's name too. */
function holderForTeam(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  name: string,
): StoredEntry | undefined {
  if (entrants(db, tournament, name).length > 0 || !hasOneBall(playOf(tournament, round))) return undefined;
  const team = loadTeams(db, tournament, round.number).get(nameKey(name));
  return team && holdersOf(round, sideOfTeam(round, team))[0];
}

export function roundToScore(tournament: StoredTournament, number: number | undefined): StoredRound {
  if (number !== undefined) return roundNumbered(tournament, number);
  if (tournament.rounds.length === 1) return lastOf(tournament.rounds);
  const numbers = list(tournament.rounds.map((round) => round.number));
  throw new Refusal(`${quote(tournament.name)} has rounds ${numbers}.`, {
    advice: [retry('say which', { round: blank('N') })],
  });
}

/** Enters or corrects one hole. On a back nine, 3 and 12 are the same hole. What is already there changes nothing. */
export function enterScore(
  db: GolfDatabase,
  name: string,
  number: number,
  result: string,
  options: ScoreOptions,
): Noted<Edit> {
  return record(db, options.fromWeb ? 'web' : 'score', (job) => {
    const after = resultOrNone(result);
    const { tournament, round, entry, players, holders } = cardToScore(job, name, options);
    const flag = parseHole(String(number), round.nine === 'back' ? 18 : round.holes);
    const hole = flag > round.holes ? flag - round.holes : flag;
    const before = loadBall(db, round, holders)[hole - 1] ?? null;
    const expected = options.before === undefined ? before : resultOrNone(options.before);
    if (before === after) return { tournament: tournament.name };

    const whose = `${entry.name}, round ${round.number}`;
    if (options.fromWeb) refuseLocked(db, tournament, round, players);
    if (before !== expected) {
      throw new HoleChanged(
        `${whose}, hole ${number} has ${describeResult(before)} by now. Check the card, then enter it again.`,
        before,
      );
    }
    if (ballOf(round, holders).totals) {
      const where = { tournament: tournament.name, round: round.number };
      throw new Refusal(`${whose} is a total with no holes, and one hole cannot take its place.`, {
        advice: [instead('enter the whole card', ['card', entry.name, blank('RESULT...')], where)],
      });
    }
    beginCard(job, tournament, round, holders[0]);
    for (const holder of holders) saveScore(db, round, holder.id, hole, after);
    return { tournament: tournament.name };
  });
}
