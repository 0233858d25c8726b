import { FINAL, stageWith } from '../../scoring/knockout.js';
import type { MatchStanding } from '../../scoring/match.js';
import type { TableRow } from '../../scoring/match-table.js';
import { asGross, bestGross, type HoleMade, holesMadeIn } from '../../scoring/notice-board.js';
import { hasMatches, hasOneBall, playOf } from '../../scoring/play.js';
import { isInTop } from '../../scoring/positions.js';
import { rank, type Standing } from '../../scoring/ranking.js';
import { sidesOf } from '../../scoring/sides.js';
import { rankTeams, type TeamStanding } from '../../scoring/teams.js';
import { hasPars, lastOf, roundsShown } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { type Noted, noted, textsOf } from '../notices.js';
import {
  type CompetitionOptions,
  divisionsOf,
  type Heading,
  handicapWarnings,
  headingOf,
  selectCompetition,
} from './competition.js';
import type { Leaderboard } from './leaderboard.js';
import { matchBoard } from './matches.js';
import { STILL_OUT_NAMED } from './shortlist.js';

export interface ResultsOptions extends Omit<CompetitionOptions, 'division'> {
  /** The first this many of each division, plus ties: 3, unless set. */
  top?: number | undefined;
}

type OfBoard =
  | 'rules'
  | 'play'
  | 'holes'
  | 'hasPars'
  | 'complete'
  | 'cutScore'
  | 'stillOut'
  | 'noHandicap'
  | 'roundsToCome'
  | 'entered'
  | 'warnings';

export interface Results extends Heading, Pick<Leaderboard, OfBoard> {
  /** Those who have no division come last, under the name `null`. */
  divisions: { name: string | null; players: Standing[] }[];
  bestGross: Standing[];
  twos: HoleMade[];
  aces: HoleMade[];
  teams: TeamStanding[];
  /** The table of points, where there are matches. */
  matchPoints: TableRow[];
  /** The matches of the last stage that a knockout has come to. */
  knockout: MatchStanding[];
}

export function results(db: GolfDatabase, options: ResultsOptions): Noted<Results> {
  const { top = 3 } = options;
  const { tournament, shown: scored, notices } = selectCompetition(db, options);
  // Where matches decide, strokes are not added up from round to round.
  const span = hasMatches(tournament)
    ? { round: lastOf(scored).number }
    : { round: options.round, through: options.through };
  const shown = roundsShown(tournament, span);
  const play = playOf(tournament, lastOf(shown));
  const entries = loadField(db, tournament, tournament.rounds);
  const field = sidesOf(tournament, entries, shown);
  const { standings, complete, ...board } = rank(tournament, field, span);
  const first = (standing: Standing | TeamStanding): boolean => isInTop(top, standing);

  const names = [...divisionsOf(field).map(({ name }) => name), null];
  const divisions = names.map((name) => {
    const ranked =
      names.length > 1 ? rank(tournament, field, { ...span, division: name }).standings : standings;
    return { name, players: ranked.filter(first) };
  });
  const made = (strokes: number): HoleMade[] =>
    shown.flatMap((each) => holesMadeIn(strokes, each, hasOneBall(play) ? field : entries));
  const hasTeams = tournament.rules.teamBest !== null && play === 'individual';
  const matches = hasMatches(tournament)
    ? matchBoard(db, { ...options, tournament: tournament.name })
    : undefined;
  const staged = matches?.matches.filter(({ match }) => stageWith(match)) ?? [];
  const awaitsFinal = staged.length > 0 && staged.at(-1)?.match !== FINAL;
  const warnings = handicapWarnings(tournament, entries, shown);
  const sheet: Results = {
    ...headingOf(tournament, shown),
    ...board,
    complete: (matches?.complete ?? complete) && !awaitsFinal,
    rules: tournament.rules,
    play,
    holes: lastOf(shown).holes,
    hasPars: hasPars(shown),
    entered: tournament.entryCount,
    stillOut: standings
      .filter(({ status }) => status === 'playing')
      .slice(0, STILL_OUT_NAMED)
      .map(({ name }) => name),
    warnings: textsOf(warnings),
    divisions: divisions.filter(
      ({ name, players }) => name !== null || players.length > 0 || names.length === 1,
    ),
    bestGross: bestGross(tournament, sidesOf(asGross(tournament), entries, shown), span),
    twos: made(2),
    aces: made(1),
    teams: hasTeams ? rankTeams(tournament, entries, span).filter(first) : [],
    knockout: staged.filter(({ round }) => round === staged.at(-1)?.round),
    matchPoints: matches?.standings.filter((row) => isInTop(top, row)) ?? [],
  };
  return noted(sheet, [...notices, ...warnings]);
}
