import type { Entry } from '../cards/entry.js';
import { PLAYOFF, type Side } from '../cards/side.js';
import { dividedByHandicap } from '../handicaps/divisions.js';
import { alphabetically } from '../names.js';
import { ballOf } from '../sides/one-ball.js';
import { partnersIn } from '../sides/partners.js';
import { hasOneBall, isShut, lastOf, playOf, type Round } from '../tournament.js';
import { entrantsOf, type Kind, lineFor } from './board.js';
import type { Contest } from './contest.js';
import { place } from './positions.js';

/** What no card can decide, such as nearest the pin. Its lines are the winners, and it waits until it has one. */
export const NAMED: Kind = {
  sidesOf: (contest, field, shown) =>
    withTheirBalls(contest, dividedByHandicap(contest, field), lastOf(shown)),
  rank(contest, sides, { division, round }) {
    const winners = entrantsOf(sides, division).filter(({ wonPlayoff }) => wonPlayoff !== PLAYOFF.none);
    const open = contest.rounds.filter((each) => !isShut(each) && each.number === (round ?? each.number));
    return {
      lines: place([winners.sort(alphabetically)], (side, placing) => lineFor(side, placing, null)),
      stillOut: [],
      noHandicap: [],
      roundsToCome: winners.length > 0 ? [] : open.map(({ number }) => number),
    };
  },
};

/** Partners who share a ball have all played the round, whichever card holds its scores. */
function withTheirBalls(contest: Contest, field: readonly Entry[], round: Round): readonly Side[] {
  if (!hasOneBall(playOf(contest.tournament, round))) return field;
  return partnersIn(round, field).flatMap((players) =>
    players.map((player) => ({
      ...player,
      cards: player.cards.with(round.number - 1, ballOf(round, players)),
    })),
  );
}
