import { PLAYOFF } from '../cards/side.js';
import { dividedByHandicap } from '../handicaps/divisions.js';
import { alphabetically } from '../names.js';
import { entrantsOf, type Kind, lineFor } from './board.js';
import { place } from './positions.js';

/** What no card can decide, such as nearest the pin. Its lines are the winners, and it waits until it has one. */
export const NAMED: Kind = {
  sidesOf: (contest, field) => dividedByHandicap(contest, field),
  rank(contest, sides, { division, round }) {
    const winners = entrantsOf(sides, division).filter(({ wonPlayoff }) => wonPlayoff !== PLAYOFF.none);
    const open = contest.rounds.filter(({ number, closed }) => !closed && number === (round ?? number));
    return {
      lines: place([winners.sort(alphabetically)], (side, placing) => lineFor(side, placing, null)),
      stillOut: [],
      noHandicap: [],
      roundsToCome: winners.length > 0 ? [] : open.map(({ number }) => number),
    };
  },
};
