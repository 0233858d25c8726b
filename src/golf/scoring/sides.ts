import { blank, retry } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { betterBallCard } from './better-ball.js';
import { type Card, isBegun } from './card.js';
import type { Entry } from './entry.js';
import { divisionByHandicap } from './handicap-divisions.js';
import { nameKey } from './names.js';
import { oneBallCard } from './one-ball.js';
import { namesOf, type Partners, partnersIn, teamOf } from './partners.js';
import { hasOneBall, playOf } from './play.js';
import { cardOf, type Side } from './side.js';
import { lastOf, type Round, type Tournament } from './tournament.js';

/** Who is ranked over the rounds shown: in individual play the field itself, and otherwise its sides. */
export function sidesOf(
  tournament: Tournament,
  field: readonly Entry[],
  shown: readonly Round[],
): readonly Side[] {
  const last = lastOf(shown);
  const play = playOf(tournament, last);
  if (shown.some((round) => playOf(tournament, round) !== play)) refuseDifferent(tournament, 'play differs');
  if (play === 'individual') return field;

  const sides = partnersIn(last, field);
  const lineUp = (round: Round): string =>
    partnersIn(round, field)
      .map((side) => side.map(({ key }) => key).sort())
      .join('\n');
  if (new Set(shown.map(lineUp)).size > 1) refuseDifferent(tournament, 'sides differ');
  const teams = sides.map((players) => teamOf(last, players));
  const sidesByTeam = new Map<string | null, number>();
  for (const team of teams) sidesByTeam.set(team, (sidesByTeam.get(team) ?? 0) + 1);
  return sides.map((players, at) => {
    const team = teams[at] ?? null;
    // A team that fields several sides cannot lend its name to one.
    const name = team !== null && sidesByTeam.get(team) === 1 ? team : namesOf(players);
    const cards: Card[] = [];
    for (const round of tournament.rounds) {
      // Of a round that is not shown, all that matters is whether it has been begun.
      const any = players.find((player) => isBegun(cardOf(round, player))) ?? players[0];
      cards[round.number - 1] = shown.includes(round)
        ? sideCard(tournament, round, players)
        : cardOf(round, any);
    }
    const details = detailsOf(players, hasOneBall(play));
    details.division ??= divisionByHandicap(tournament, players);
    return { name, key: nameKey(name), ...details, cards };
  });
}

/** Who has a ball of their own, for skins and teams: the players, or the sides where partners share one. */
export function ballsOf(
  tournament: Tournament,
  field: readonly Entry[],
  shown: readonly Round[],
): readonly Side[] {
  return shown.some((round) => hasOneBall(playOf(tournament, round)))
    ? sidesOf(tournament, field, shown)
    : field;
}

/** A side's card in a round, off its full handicaps. */
function sideCard(tournament: Tournament, round: Round, players: Partners): Card {
  const build = hasOneBall(playOf(tournament, round)) ? oneBallCard : betterBallCard;
  return { ...build(tournament, round, players), team: teamOf(round, players) };
}

/** One partner can play a four-ball alone, so that side withdraws or makes no return only when all do. */
function detailsOf(players: Partners, isOneBall: boolean): Omit<Side, 'name' | 'key' | 'cards'> {
  const out = players.filter(({ status }) => status !== null);
  const decisive =
    out.find(({ status }) => status === 'disqualified' || status === 'cut') ??
    (isOneBall || out.length === players.length ? out[0] : undefined);
  return {
    players: players.map(({ name }) => name),
    status: decisive?.status ?? null,
    statusRound: decisive?.statusRound ?? null,
    division: players.find(({ division }) => division !== null)?.division ?? null,
    amateur: players.every(({ amateur }) => amateur),
    wonPlayoff: players.reduce((won, { wonPlayoff }) => Math.max(won, wonPlayoff), 0),
  };
}

/** The rounds have no one board between them. */
export class RoundsDiffer extends Refusal {}

function refuseDifferent({ name }: Tournament, what: string): never {
  throw new RoundsDiffer(`The ${what} between the rounds of ${quote(name)}, so they cannot be added up.`, {
    advice: [retry('see one round', { round: blank('N') })],
  });
}
