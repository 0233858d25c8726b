import { blank, instead, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { sum, totalOf } from '../arithmetic.js';
import { isBegun } from '../cards/card.js';
import { cardIn, cardOf, isDisqualified, type Side } from '../cards/side.js';
import { lacksHandicap } from '../handicaps/handicap.js';
import { alphabetically, type Named, nameKey } from '../names.js';
import { ballsOf } from '../sides/sides.js';
import { lastOf, type Round, roundsShown } from '../tournament.js';
import { type Board, entrantsOf, type Kind, type View, waitingOn } from './board.js';
import type { Contest } from './contest.js';
import { byPlayoff, countBack, countbackStretches } from './countback.js';
import { whoCanStillPlay } from './cut.js';
import { cost, costOverWeeks, refuseQuota } from './format.js';
import { groupByFigure, type Line, place } from './positions.js';
import { countCards, countHoles, type MemberRound, type TeamRound } from './team-round.js';

/** Those who have no team take no part, so they pay nothing and nothing waits for them. */
export const TEAMS: Kind<Board<TeamStanding>> = {
  sidesOf: (contest, field, shown) =>
    ballsOf(contest, field, shown).map((side) =>
      shown.some((round) => cardOf(round, side).team !== null) ? side : { ...side, isOut: true },
    ),
  rank: rankTeams,
};

export interface TeamStanding extends Line {
  rounds: (number | null)[];
  players: string[];
  members: { name: string; rounds: MemberRound[] }[];
  decidedBy: string | null;
}

interface Team extends Named {
  players: Side[];
}

interface TeamLine {
  standing: TeamStanding;
  /** The rounds in which it was short. Only a league's team is ranked with any. */
  missed: number;
  /** The cost of each round's best dropped score, added up. */
  dropped: number;
  lastHoles: TeamRound['holes'];
  wonPlayoff: number;
}

/** The teams' standings, the unranked last. `field` needs every card, whatever the view. */
export function rankTeams(contest: Contest, field: readonly Side[], view: View = {}): Board<TeamStanding> {
  const { teamBest, teamPer } = contest.rules;
  if (teamBest === null) {
    const options = { teamBest: blank('N') };
    throw new Refusal(`${quote(contest.tournament.name)} does not say how many of a team's scores count.`, {
      advice: [
        retry('say so this once', options),
        instead('store it', ['rules'], { tournament: contest.tournament.name, ...options }),
      ],
    });
  }
  const canStillPlay = whoCanStillPlay(contest, field);
  if (teamPer === 'hole') refuseQuota(contest, 'teams hole by hole');
  const counting = teamPer === 'hole' ? countHoles : countCards;
  const shown = roundsShown(contest, view);
  const lines = teamsOf(entrantsOf(field, view.division), shown).map((team) => {
    const rounds = shown.map((round) => {
      const members = team.players.map((player) => {
        const card = cardIn(contest, round, player);
        const isMember = nameKey(card.team ?? '') === team.key;
        return {
          card,
          counts: isMember && !isDisqualified(round, player),
          isMember,
          stillPlaying: isMember && canStillPlay(round, player),
        };
      });
      const isWaiting = members.some(
        ({ card, counts }) => counts && isBegun(card) && lacksHandicap(contest, round, card),
      );
      // Which cards count is not known until they all have a handicap, so none has a score yet.
      const idle = { isMember: false, counts: false, stillPlaying: false };
      return counting(
        contest,
        round,
        isWaiting ? members.map(({ card }) => ({ card, ...idle })) : members,
        teamBest,
      );
    });
    return teamLine(contest, team, rounds);
  });

  const ranked = lines.filter((line) => line.standing.score !== null);
  const unranked = lines.filter((line) => line.standing.score === null);
  const ties = groupByFigure(ranked, (line) => costOverWeeks(contest, line.standing.score ?? 0, line.missed));
  const stretches = contest.rules.ties === 'countback' ? countbackStretches(lastOf(shown)) : [];
  const byCountback = (tie: TeamLine[]): TeamLine[][] =>
    countBack(
      tie,
      stretches,
      ({ lastHoles }, { from, to }) => lastHoles && cost(contest, sum(lastHoles.slice(from, to))),
    );
  // Only a contest of its own has a playoff between teams.
  const separated = ties
    .flatMap(byDroppedScore)
    .flatMap((tie, at) =>
      at === 0 && contest.name !== null
        ? byPlayoff(tie, ({ wonPlayoff }) => wonPlayoff, byCountback)
        : byCountback(tie),
    );
  const standings = [
    ...place(separated, (line, placing) => ({
      ...line.standing,
      ...placing,
    })),
    ...unranked.map((line) => line.standing),
  ];
  return { lines: standings, ...waitingOn(contest, field, view, shown) };
}

function teamLine(contest: Contest, { name, players }: Team, rounds: TeamRound[]): TeamLine {
  const scores = rounds.map((round) => round.score);
  const missed = rounds.filter((round) => round.short).length;
  const standing: TeamStanding = {
    position: null,
    tied: false,
    name,
    score: missed > 0 && !contest.rules.league ? null : totalOf(scores),
    rounds: scores,
    players: players.map((player) => player.name),
    members: players.map((player, at) => ({
      name: player.name,
      rounds: rounds.flatMap((round) => round.members[at] ?? []),
    })),
    decidedBy: null,
  };
  return {
    standing,
    missed,
    dropped: sum(rounds.map((round) => round.bestDropped)),
    lastHoles: rounds.at(-1)?.holes ?? null,
    wonPlayoff: Math.max(...players.map(({ wonPlayoff }) => wonPlayoff)),
  };
}

function byDroppedScore(tie: TeamLine[]): TeamLine[][] {
  const groups = groupByFigure(tie, (line) => line.dropped);
  if (groups.length > 1) {
    for (const { standing } of tie) standing.decidedBy = 'dropped score';
  }
  return groups;
}

/** A team has everyone who played for it in any of the rounds. */
function teamsOf(field: readonly Side[], rounds: readonly Round[]): Team[] {
  const teams = new Map<string, Team>();
  for (const player of field.toSorted(alphabetically)) {
    for (const name of new Set(rounds.flatMap((round) => cardOf(round, player).team ?? []))) {
      const key = nameKey(name);
      const team = teams.get(key) ?? { name, key, players: [] };
      teams.set(key, team);
      if (team.players.at(-1) !== player) team.players.push(player);
    }
  }
  return [...teams.values()].sort(alphabetically);
}
