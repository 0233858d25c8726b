import { Refusal } from '../../refusal.js';
import { quote, shellWord } from '../../words.js';
import { sum, totalOf } from './arithmetic.js';
import { isFinished, NOT_PLAYED } from './card.js';
import { cost, holeScores, scoreCard } from './format.js';
import { alphabetically, type Named, nameKey } from './names.js';
import { groupByFigure, place } from './positions.js';
import { inDivision, type View } from './ranking.js';
import { isSpoiled } from './status.js';
import { whoCanStillPlay } from './still-playing.js';
import { type Competitor, cardIn, isVoid, type Round, roundsShown, type Tournament } from './tournament.js';

export interface MemberRound {
  /** The card's score; when counting by hole, the sum of its holes that counted. */
  score: number | null;
  counted: boolean;
  /** False for a card that could not count however good it was. */
  eligible: boolean;
  stillPlaying: boolean;
}

export interface TeamStanding {
  position: number | null;
  tied: boolean;
  name: string;
  score: number | null;
  rounds: (number | null)[];
  players: string[];
  members: { name: string; rounds: MemberRound[] }[];
  decidedBy: string | null;
}

interface TeamRound {
  /** `null` until a score counts, and when the team is short. */
  score: number | null;
  short: boolean;
  /** The cost of the best score left out. */
  bestDropped: number;
  members: MemberRound[];
}

interface Member {
  player: Competitor;
  stillPlaying: boolean;
}

type Counting = (tournament: Tournament, round: Round, members: Member[], best: number) => TeamRound;

interface Team extends Named {
  players: Competitor[];
}

interface TeamLine {
  standing: TeamStanding;
  /** The cost of each round's best dropped score, added up. */
  dropped: number;
}

/** The teams' standings, the unranked last. `field` needs every card, whatever the view. */
export function rankTeams(
  tournament: Tournament,
  field: readonly Competitor[],
  view: View = {},
): TeamStanding[] {
  const { teamBest, teamPer } = tournament.rules;
  if (teamBest === null) {
    throw new Refusal(
      `${quote(tournament.name)} does not say how many of a team's scores count. ` +
        'Add --team-best N, or store it with:\n' +
        `  golf rules --tournament ${shellWord(tournament.name)} --team-best N`,
    );
  }
  const canStillPlay = whoCanStillPlay(tournament, field);
  const counting = teamPer === 'hole' ? countHoles : countCards;
  const lines = teamsOf(inDivision(field, view.division)).map((team) => {
    const rounds = roundsShown(tournament, view).map((round) => {
      const members = team.players.map((player) => ({ player, stillPlaying: canStillPlay(round, player) }));
      return counting(tournament, round, members, teamBest);
    });
    return teamLine(team, rounds);
  });

  const ranked = lines.filter((line) => line.standing.score !== null);
  const unranked = lines.filter((line) => line.standing.score === null);
  const ties = groupByFigure(ranked, (line) => cost(tournament, line.standing.score ?? 0));
  return [
    ...place(ties.flatMap(byDroppedScore), (line, placing) => ({ ...line.standing, ...placing })),
    ...unranked.map((line) => line.standing),
  ];
}

function teamLine({ name, players }: Team, rounds: TeamRound[]): TeamLine {
  const scores = rounds.map((round) => round.score);
  const standing: TeamStanding = {
    position: null,
    tied: false,
    name,
    score: rounds.some((round) => round.short) ? null : totalOf(scores),
    rounds: scores,
    players: players.map((player) => player.name),
    members: players.map((player, at) => ({
      name: player.name,
      rounds: rounds.flatMap((round) => round.members[at] ?? []),
    })),
    decidedBy: null,
  };
  return { standing, dropped: sum(rounds.map((round) => round.bestDropped)) };
}

function byDroppedScore(tie: TeamLine[]): TeamLine[][] {
  const groups = groupByFigure(tie, (line) => line.dropped);
  if (groups.length > 1) {
    for (const { standing } of tie) standing.decidedBy = 'dropped score';
  }
  return groups;
}

function teamsOf(field: readonly Competitor[]): Team[] {
  const teams = new Map<string, Team>();
  for (const player of field.toSorted(alphabetically)) {
    if (player.team === null) continue;
    const key = nameKey(player.team);
    const team = teams.get(key) ?? { name: player.team, key, players: [] };
    teams.set(key, team);
    team.players.push(player);
  }
  return [...teams.values()].sort(alphabetically);
}

/** A card not begun counts as nothing yet: level par, or no points. */
const countCards: Counting = (tournament, round, members, best) => {
  const cards = members.map(({ player, stillPlaying }) => ({
    score: scoreCard(tournament, round, player).score,
    stillPlaying,
    eligible:
      !isVoid(round, player) &&
      !isSpoiled(tournament, round, player) &&
      (stillPlaying || isFinished(cardIn(round, player))),
  }));
  const costOf = (card: { score: number | null }): number => cost(tournament, card.score ?? 0);
  const ordered = cards
    .filter((card) => card.eligible)
    .sort((a, b) => costOf(a) - costOf(b) || Number(a.score === null) - Number(b.score === null));
  const counted = ordered.slice(0, best);
  const dropped = ordered[best];
  const short = counted.length < best;
  const isBegun = ordered.some((card) => card.score !== null);
  return {
    score: isBegun && !short ? sum(counted.map((card) => card.score)) : null,
    short,
    bestDropped: dropped ? costOf(dropped) : Infinity,
    members: cards.map((card) => ({ ...card, counted: counted.includes(card) })),
  };
};

const countHoles: Counting = (tournament, round, members, best) => {
  const cards = members.map(({ player, stillPlaying }) => ({
    card: cardIn(round, player),
    scores: holeScores(tournament, round, player),
    eligible: !isVoid(round, player),
    stillPlaying,
    counted: [] as number[],
  }));
  let short = false;
  for (const at of round.pars.keys()) {
    const scored = cards
      .flatMap(({ scores, eligible, counted }) => {
        const score = scores[at] ?? null;
        return eligible && score !== null ? [{ score, counted }] : [];
      })
      .sort((a, b) => cost(tournament, a.score) - cost(tournament, b.score));
    const toPlay = cards.filter(({ card, stillPlaying }) => stillPlaying && card[at] === NOT_PLAYED);
    short ||= scored.length + toPlay.length < best;
    if (scored.length < best) continue;
    for (const { score, counted } of scored.slice(0, best)) counted.push(score);
  }
  return {
    score: short ? null : totalOf(cards.flatMap((card) => card.counted)),
    short,
    bestDropped: 0,
    members: cards.map(({ counted, eligible, stillPlaying }) => ({
      score: totalOf(counted),
      counted: counted.length > 0,
      eligible,
      stillPlaying,
    })),
  };
};
