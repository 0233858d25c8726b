import { Refusal } from '../../refusal.js';
import { quote, shellWord } from '../../words.js';
import { sum, totalOf } from './arithmetic.js';
import { isFinished, NOT_PLAYED } from './card.js';
import { cost, holeScores, scoreCard } from './format.js';
import { alphabetically, type Named, nameKey } from './names.js';
import { groupByFigure, place } from './positions.js';
import { cutOf, inDivision, type View } from './ranking.js';
import { canStillPlay, isSpoiled } from './status.js';
import {
  type Competitor,
  cardIn,
  isVoid,
  lastOf,
  type Round,
  roundsShown,
  type Tournament,
} from './tournament.js';

export interface MemberRound {
  /** The card's score; when counting by hole, the sum of its holes that counted. */
  score: number | null;
  counted: boolean;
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

export function rankTeams(
  tournament: Tournament,
  field: readonly Competitor[],
  view: View = {},
): TeamStanding[] {
  const { teamBest, teamPer } = tournament.rules;
  if (teamBest === null) {
    throw new Refusal(
      `${quote(tournament.name)} does not say how many of a team's scores count. Add --team-best N, or store it with:\n` +
        `  golf rules --tournament ${shellWord(tournament.name)} --team-best N`,
    );
  }
  const shown = roundsShown(tournament, view);
  const missed = view.round === undefined ? cutOf(tournament, field, lastOf(shown)).missed : undefined;
  const counting = teamPer === 'hole' ? countHoles : countCards;

  const lines = teamsOf(inDivision(field, view.division)).map(({ name, players }) => {
    const rounds = shown.map((round) => {
      const members = players.map((player) => ({
        player,
        stillPlaying: canStillPlay(tournament, shown, round, player, missed?.has(player) ?? false),
      }));
      return counting(tournament, round, members, teamBest);
    });
    const standing: TeamStanding = {
      position: null,
      tied: false,
      name,
      score: rounds.some((round) => round.short) ? null : totalOf(rounds.map((round) => round.score)),
      rounds: rounds.map((round) => round.score),
      players: players.map((player) => player.name),
      members: players.map((player, at) => ({
        name: player.name,
        rounds: rounds.flatMap((round) => round.members[at] ?? []),
      })),
      decidedBy: null,
    };
    return { standing, dropped: sum(rounds.map((round) => round.bestDropped)) };
  });

  const ranked = lines.filter((line) => line.standing.score !== null);
  const groups = groupByFigure(ranked, (line) => cost(tournament, line.standing.score ?? 0)).flatMap(
    (tie) => {
      const split = groupByFigure(tie, (line) => line.dropped);
      if (split.length > 1) for (const { standing } of tie) standing.decidedBy = 'dropped score';
      return split;
    },
  );
  return place(groups, (line, placing): TeamStanding => ({ ...line.standing, ...placing })).concat(
    lines.map((line) => line.standing).filter((standing) => standing.score === null),
  );
}

function teamsOf(field: readonly Competitor[]): (Named & { players: Competitor[] })[] {
  const teams = new Map<string, Named & { players: Competitor[] }>();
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
  return {
    score:
      short || ordered.every((card) => card.score === null) ? null : sum(counted.map((card) => card.score)),
    short,
    bestDropped: dropped ? costOf(dropped) : Infinity,
    members: cards.map((card) => ({ score: card.score, counted: counted.includes(card) })),
  };
};

const countHoles: Counting = (tournament, round, members, best) => {
  const cards = members.map(({ player, stillPlaying }) => ({
    scores: isVoid(round, player) ? [] : holeScores(tournament, round, player),
    toPlay: cardIn(round, player).map((strokes) => stillPlaying && strokes === NOT_PLAYED),
    counted: [] as number[],
  }));
  let short = false;
  for (const at of round.pars.keys()) {
    const scored = cards
      .flatMap((card) => {
        const score = card.scores[at] ?? null;
        return score === null ? [] : [{ card, score }];
      })
      .sort((a, b) => cost(tournament, a.score) - cost(tournament, b.score));
    if (scored.length >= best) for (const { card, score } of scored.slice(0, best)) card.counted.push(score);
    else short ||= scored.length + cards.filter((card) => card.toPlay[at]).length < best;
  }
  return {
    score: short ? null : totalOf(cards.flatMap((card) => card.counted)),
    short,
    bestDropped: 0,
    members: cards.map(({ counted }) => ({ score: totalOf(counted), counted: counted.length > 0 })),
  };
};
