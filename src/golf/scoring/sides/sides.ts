import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { type Card, isBegun } from '../cards/card.js';
import type { Entry } from '../cards/entry.js';
import { cardOf, type Side, statusIn } from '../cards/side.js';
import { statusSetBy } from '../cards/status.js';
import type { Contest } from '../contests/contest.js';
import { refuseQuota } from '../contests/format.js';
import { dividedByHandicap, divisionByHandicap } from '../handicaps/divisions.js';
import { nameKey } from '../names.js';
import { hasOneBall, lastOf, playOf, type Round } from '../tournament.js';
import type { EntryStatus } from '../values.js';
import { betterBallCard } from './better-ball.js';
import { oneBallCard } from './one-ball.js';
import { namesOf, type Partners, partnersIn, teamOf } from './partners.js';

/** Who is ranked over the rounds shown: in individual play the field itself, and otherwise its sides. */
export function sidesOf(contest: Contest, field: readonly Entry[], shown: readonly Round[]): readonly Side[] {
  const last = lastOf(shown);
  const play = playOf(contest, last);
  if (shown.some((round) => playOf(contest, round) !== play)) refuseDifferent(contest, 'play differs');
  if (play === 'individual') return dividedByHandicap(contest, field);

  refuseQuota(contest, 'sides');
  const sides = partnersIn(last, field);
  const lineUp = (round: Round): string =>
    partnersIn(round, field)
      .map((side) => side.map(({ key }) => key).sort())
      .join('\n');
  if (new Set(shown.map(lineUp)).size > 1) refuseDifferent(contest, 'sides differ');
  const teams = sides.map((players) => teamOf(last, players));
  const sidesByTeam = new Map<string | null, number>();
  for (const team of teams) sidesByTeam.set(team, (sidesByTeam.get(team) ?? 0) + 1);
  return sides.map((players, at) => {
    const team = teams[at] ?? null;
    // A team that fields several sides cannot lend its name to one.
    const name = team !== null && sidesByTeam.get(team) === 1 ? team : namesOf(players);
    const cards: Card[] = [];
    for (const round of contest.tournament.rounds) {
      // Of a round that is not shown, all that matters is whether it has been begun.
      const any = players.find((player) => isBegun(cardOf(round, player))) ?? players[0];
      cards[round.number - 1] = shown.includes(round)
        ? sideCard(contest, round, players)
        : cardOf(round, any);
    }
    const details = detailsOf(contest, players, hasOneBall(play));
    details.division ??= divisionByHandicap(contest, players);
    return { name, key: nameKey(name), ...details, cards };
  });
}

/** Who has a ball of their own, for skins and teams: the players, or the sides where partners share one. */
export function ballsOf(contest: Contest, field: readonly Entry[], shown: readonly Round[]): readonly Side[] {
  return shown.some((round) => hasOneBall(playOf(contest, round)))
    ? sidesOf(contest, field, shown)
    : dividedByHandicap(contest, field);
}

/** A side's card in a round, off its full handicaps. */
function sideCard(contest: Contest, round: Round, players: Partners): Card {
  const build = hasOneBall(playOf(contest, round)) ? oneBallCard : betterBallCard;
  return { ...build(contest, round, players), team: teamOf(round, players) };
}

/** One partner can play a four-ball alone, so that side withdraws or makes no return only when all do. No side is absent until all are. */
function detailsOf(
  contest: Contest,
  players: Partners,
  isOneBall: boolean,
): Omit<Side, 'name' | 'key' | 'cards'> {
  const given: { status: EntryStatus | null }[] = [];
  for (const round of contest.tournament.rounds) {
    const arising = players.flatMap((player) => statusIn(round, player) ?? []);
    if (arising.length === 0) continue;
    const areAllOut = players.every((player) => statusSetBy(contest, round, player));
    const status =
      arising.find((each) => each === 'disqualified' || each === 'cut') ??
      (isOneBall || areAllOut ? arising.find((each) => each !== 'absent') : undefined) ??
      (areAllOut ? 'absent' : undefined);
    given[round.number - 1] = { status: status ?? null };
  }
  const last = given.findLastIndex((card) => card?.status);
  return {
    players: players.map(({ name }) => name),
    partners: players,
    isOut: players.some(({ isOut }) => isOut),
    given,
    status: given[last]?.status ?? null,
    statusRound: last + 1 || null,
    division: players.find(({ division }) => division !== null)?.division ?? null,
    amateur: players.every(({ amateur }) => amateur),
    wonPlayoff: players.reduce((won, { wonPlayoff }) => Math.max(won, wonPlayoff), 0),
  };
}

/** The rounds have no one board between them. */
export class RoundsDiffer extends Refusal {}

function refuseDifferent({ tournament: { name } }: Contest, what: string): never {
  throw new RoundsDiffer(`The ${what} between the rounds of ${quote(name)}, so they cannot be added up.`, {
    advice: [retry('see one round', { round: blank('N') })],
  });
}
