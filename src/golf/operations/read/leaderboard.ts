import { formatOf } from '../../scoring/format.js';
import { hasMatches, type Play, playOf } from '../../scoring/play.js';
import { isInTop } from '../../scoring/positions.js';
import { rank, type Standing } from '../../scoring/ranking.js';
import type { Rules } from '../../scoring/rules.js';
import { sidesOf } from '../../scoring/sides.js';
import { hasPars, lastOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { type Noted, noted, textsOf } from '../notices.js';
import {
  type CompetitionOptions,
  divisionIn,
  type Heading,
  handicapWarnings,
  partnerWarnings,
  selectCompetition,
} from './competition.js';
import { STILL_OUT_NAMED, shortlist } from './shortlist.js';

export interface LeadersOptions extends CompetitionOptions {
  /** The top this many plus ties: 10, unless set. */
  top?: number | undefined;
  /** Everyone, the unranked last. */
  all?: boolean | undefined;
}

export interface Leaderboard extends Heading {
  complete: boolean;
  /** Complete, and over the whole tournament: whoever is first has won. Never so where matches decide. */
  final: boolean;
  rules: Rules;
  /** That of the rounds shown. In any but individual play, the standings are sides. */
  play: Play;
  division: string | null;
  /** Those of the last round shown. */
  holes: number;
  /** Until the pars are known, a `score` in stroke play is strokes. */
  hasPars: boolean;
  /** Everyone entered in the tournament. */
  entered: number;
  /** How many more players `all` would list. */
  unlisted: number;
  /** Up to six of those who are playing. */
  stillOut: string[];
  /** Those who would be ranked if they had a handicap. */
  noHandicap: string[];

  /** Rounds with no scores that are not closed. */
  roundsToCome: number[];
  /** The worst score that made the cut, once it has fallen. */
  cutScore: number | null;
  warnings: string[];
  players: Standing[];
}

export function leaderboard(db: GolfDatabase, options: LeadersOptions): Noted<Leaderboard> {
  const { top = 10, all = false } = options;
  const competition = selectCompetition(db, options);
  const { tournament, shown, heading, notices } = competition;
  // In Stableford, a later round settles the blanks of an earlier one.
  const scored = formatOf(tournament).points ? tournament.rounds : shown;
  const play = playOf(tournament, lastOf(shown));
  const isIndividual = play === 'individual';
  const entries =
    (all || !isIndividual ? undefined : shortlist(db, competition, options, top)) ??
    loadField(db, tournament, scored);
  const field = sidesOf(tournament, entries, shown);
  const division = divisionIn(field, options.division);
  const { standings, complete, noHandicap, roundsToCome, cutScore } = rank(tournament, field, {
    ...options,
    division,
  });
  const players = all ? standings : standings.filter((standing) => isInTop(top, standing));
  // The standings may be those of a shortlist, but never within a division.
  const inRounds = options.round === undefined ? tournament.entryCount : lastOf(shown).cardCount;
  const onBoard = division === undefined && isIndividual ? inRounds : standings.length;
  const notShown = tournament.rounds.filter((round) => !shown.includes(round));
  const warnings = [
    ...handicapWarnings(tournament, entries, shown),
    ...partnerWarnings(tournament, lastOf(shown), field),
  ];
  const board = {
    ...heading,
    complete,
    final: complete && !hasMatches(tournament) && notShown.every((round) => round.closed && !round.hasScores),
    rules: tournament.rules,
    play,
    division: division ?? null,
    holes: lastOf(shown).holes,
    hasPars: hasPars(shown),
    entered: tournament.entryCount,
    unlisted: onBoard - players.length,
    stillOut: standings
      .filter(({ status }) => status === 'playing')
      .slice(0, STILL_OUT_NAMED)
      .map(({ name }) => name),
    noHandicap,

    roundsToCome,
    cutScore,
    warnings: textsOf(warnings),
    players,
  };
  return noted(board, [...notices, ...warnings]);
}
