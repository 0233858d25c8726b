import { groupBy } from '../../../group-by.js';
import { sum } from '../arithmetic.js';
import { isBegun, isFinished } from '../cards/card.js';
import { scoreCard } from '../cards/card-score.js';
import { heldToMaximum } from '../cards/maximum.js';
import { cardOf, isAbsent, statusIn } from '../cards/side.js';
import { isSpoiled } from '../cards/status.js';
import { type Contest, withRules } from '../contests/contest.js';
import { nameKey } from '../names.js';
import { type Match, type Partners, teamOf } from '../sides/partners.js';
import { hasOneBall, playOf, type Round } from '../tournament.js';
import type { EntryStatus } from '../values.js';
import { areAbsent, withStandIns } from './absence.js';
import type { MatchStanding } from './match.js';
import { addPoints, cardOfSide, type Pair, stakesOf } from './match-points.js';
import { asStrokePlay } from './match-strokes.js';
import { FORFEIT } from './match-values.js';

export interface FixtureTeam {
  name: string;
  /** The sum of its net totals, once it has them all. */
  net: number | null;
  /** Its share of the `team` points. */
  teamPoints: number;
  /** All that it took: those, and its matches'. */
  points: number;
}

/** The matches of one round between the same two teams. */
export interface Fixture {
  round: number;
  /** Their labels. */
  matches: string[];
  /** Whether nothing is left to play for. */
  settled: boolean;
  teams: FixtureTeam[];
}

/** The matches of each fixture. A bye, and a match without two teams, is in none. */
export function fixturesAmong<M extends Match>(round: Round, matches: readonly M[]): M[][] {
  const keyOf = ({ sides }: Match): string => {
    const teams = new Set(sides.map((side) => nameKey(teamOf(round, side) ?? '')));
    return teams.size === 2 && !teams.has('') ? [...teams].sort().join('\n') : '';
  };
  const fixtures = groupBy(matches, keyOf);
  fixtures.delete('');
  return [...fixtures.values()];
}

/** Off full handicaps: `Infinity` for a pick-up or a no return, and `null` while it is waited for. */
function netOf(contest: Contest, round: Round, side: Partners): number | null {
  const card = heldToMaximum(contest, round, cardOfSide(contest, round, side));
  const statuses = side.filter((player) => !isAbsent(round, player)).map((player) => statusIn(round, player));
  // A four-ball plays on while any partner does.
  const has = (status: EntryStatus): boolean =>
    statuses.includes(status) && (hasOneBall(playOf(contest, round)) || !statuses.includes(null));
  if (statuses.includes('disqualified') || has('incomplete')) return Infinity;
  if (!isFinished(card)) return round.closed || has('withdrawn') ? Infinity : null;
  return isSpoiled(contest, card) ? Infinity : scoreCard(contest, round, card).net;
}

function teamNet(contest: Contest, round: Round, sides: readonly Partners[]): number | null {
  const nets = sides.map((side) => netOf(contest, round, withStandIns(contest, round, side)));
  return nets.includes(null) ? null : sum(nets);
}

/** Each team's share of the `team` points, or `null` until that is known. */
function teamShares(
  contest: Contest,
  round: Round,
  teams: readonly Partners[][],
  [ours = null, theirs = null]: readonly (number | null)[],
): Pair<number> | null {
  const players = teams.map((sides) => sides.flat());
  const [weForfeit, theyForfeit] = players.map(
    (team) => contest.rules.absent === FORFEIT && team.some((player) => isAbsent(round, player)),
  );
  if (weForfeit || theyForfeit) return [Number(!weForfeit), Number(!theyForfeit)];
  const isUnplayed = round.closed && !players.flat().some((player) => isBegun(cardOf(round, player)));
  if (isUnplayed || areAbsent(round, players.flat())) return [0, 0];
  if (ours === null || theirs === null) return null;
  return ours === theirs ? [0.5, 0.5] : [Number(ours < theirs), Number(theirs < ours)];
}

/** A round's fixtures, from its matches and how each stands. */
export function playFixtures(
  given: Contest,
  round: Round,
  matches: readonly (Match & { standing: MatchStanding })[],
): Fixture[] {
  // A team's total is stroke play, so a maximum score holds in it, as it does in no match.
  const contest = withRules(asStrokePlay(given), { maxScore: given.rules.maxScore });
  const stake = stakesOf(contest, round).get('team');
  return fixturesAmong(round, matches).map((fixture) => {
    const lines = fixture.flatMap(({ sides, standing }) =>
      standing.sides.map(({ team, points }, at) => ({
        team: team ?? '',
        points,
        side: sides[at] as Partners,
      })),
    );
    const teams = [...groupBy(lines, ({ team }) => nameKey(team)).values()];
    const sides = teams.map((team) => team.map(({ side }) => side));
    const nets = sides.map((team) => teamNet(contest, round, team));
    const shares = teamShares(contest, round, sides, nets);
    return {
      round: round.number,
      matches: fixture.map(({ label }) => label),
      settled: fixture.every(({ standing }) => standing.settled) && (!stake || shares !== null),
      teams: teams.map((team, at) => {
        const teamPoints = (stake ?? 0) * (shares?.[at] ?? 0);
        return {
          name: team[0].team,
          net: nets[at] === Infinity ? null : (nets[at] ?? null),
          teamPoints,
          points: addPoints([teamPoints, ...team.map(({ points }) => points)]),
        };
      }),
    };
  });
}
