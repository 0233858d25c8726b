import { NO_HANDICAPS } from '../cards/card.js';
import type { Entry } from '../cards/entry.js';
import { refuseLacking } from '../cards/lacking.js';
import { cardOf, isAbsent } from '../cards/side.js';
import type { Contest } from '../contests/contest.js';
import { strokesReceived } from '../handicaps/handicap.js';
import type { Partners } from '../sides/partners.js';
import { hasOneBall, playOf, type Round } from '../tournament.js';
import { FORFEIT } from './match-values.js';

// A stand-in exists only while a match or a fixture is worked out, so it wins no skin and has no handicap record.

export const areAbsent = (round: Round, players: readonly Entry[]): boolean =>
  players.every((player) => isAbsent(round, player));

/** Off scratch from the tee of the lowest par, with a par on each hole and one more on the hardest. */
function standIn(contest: Contest, round: Round, player: Entry): Entry {
  const tee = round.teesInPlay.reduce((low, each) =>
    (each.par ?? Infinity) < (low.par ?? Infinity) ? each : low,
  );
  const pars = tee.pars ?? refuseLacking('A stand-in', 'pars', contest, round, tee);
  const over = strokesReceived(contest, round, tee, Number(contest.rules.absent.replace('par', '')));
  const own = cardOf(round, player);
  const card = {
    ...own,
    ...NO_HANDICAPS,
    playingHandicap: 0,
    league: null,
    pairing: own.pairing && { ...own.pairing, handicap: null },
    tee,
    strokes: pars.map((par, at) => par + (over[at] ?? 0)),
  };
  return { ...player, cards: player.cards.with(round.number - 1, card) };
}

/** A side with a stand-in for each absentee, if the rules have one. A partner who came plays a single ball on. */
export function withStandIns(contest: Contest, round: Round, side: Partners): Partners {
  if (contest.rules.absent === FORFEIT) return side;
  if (hasOneBall(playOf(contest, round)) && !areAbsent(round, side)) return side;
  const [first, ...others] = side.map((player) =>
    isAbsent(round, player) ? standIn(contest, round, player) : player,
  );
  return [first as Entry, ...others];
}
