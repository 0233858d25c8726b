import { instead, type Notice, notice } from '../../../advice.js';
import { quote } from '../../../words.js';
import { isInTop } from '../../scoring/contests/positions.js';
import type { Standing } from '../../scoring/contests/standing.js';
import type { StrokesBoard } from '../../scoring/contests/strokes.js';
import { hasMatches, lastOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { type Noted, noted } from '../notices.js';
import { mainBoard, type Posted } from './board.js';
import { type CompetitionOptions, selectStandings } from './competition.js';
import { shortlist } from './shortlist.js';

export interface LeadersOptions extends CompetitionOptions {
  /** The top this many plus ties: 10, unless set. */
  top?: number | undefined;
  /** Everyone, the unranked last. */
  all?: boolean | undefined;
}

export interface Leaderboard extends Posted, Pick<StrokesBoard, 'cutScore'> {
  /** Complete, and over the whole tournament: whoever is first has won. Never so where matches decide. */
  final: boolean;

  /** How many more players `all` would list. */
  unlisted: number;
  players: Standing[];
}

/** Up to this many cards, ranking them all is quicker than choosing among them. */
const SMALL_FIELD = 300;

export function leaderboard(
  db: GolfDatabase,
  options: LeadersOptions,
  shortlistOver = SMALL_FIELD,
): Noted<Leaderboard> {
  const { top = 10, all = false } = options;
  const competition = selectStandings(db, options);
  const { tournament, shown, span } = competition;
  const isLarge = !all && lastOf(shown).cardCount > shortlistOver;
  const few = isLarge ? shortlist(db, competition, { ...options, ...span }, top) : undefined;
  const posted = mainBoard(db, competition, span, few);
  const { lines, ...board } = posted;
  const players = all ? lines : lines.filter((standing) => isInTop(top, standing));
  const inRounds = span.round === undefined ? tournament.entryCount : lastOf(shown).cardCount;
  const isOver = tournament.rounds.every(
    (round) => shown.includes(round) || round.void || (round.closed && !round.hasScores),
  );
  return noted(
    {
      ...board,
      final: board.complete && !lastOf(shown).void && isOver && !hasMatches(tournament),

      unlisted: (few ? inRounds : lines.length) - players.length,
      players,
    },
    [...posted.notices, ...(players.length === 0 && hasMatches(tournament) ? [seeMatches(tournament)] : [])],
  );
}

const seeMatches = ({ name }: { name: string }): Notice =>
  notice(
    `${quote(name)} is played in matches.`,
    instead('see how they stand', ['matches'], { tournament: name }),
  );
