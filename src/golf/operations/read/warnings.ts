import { blank, type Notice, notice } from '../../../advice.js';
import { list, quote } from '../../../words.js';
import { isBegun, isHandicapped } from '../../scoring/cards/card.js';
import type { Entry } from '../../scoring/cards/entry.js';
import { cardOf, type Side } from '../../scoring/cards/side.js';
import { formatOf } from '../../scoring/contests/format.js';
import { needsHandicap } from '../../scoring/handicaps/handicap.js';
import { alphabetically } from '../../scoring/names.js';
import { changeRound, hasOneBall, lastOf, playOf } from '../../scoring/tournament.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredContest } from '../../store/tournaments.js';
import { changeEntry } from '../select.js';

/** Names those who have no handicap where others have one, and any round in which all play off 0. */
export function handicapWarnings(
  contest: StoredContest,
  field: readonly Entry[],
  shown: readonly StoredRound[] = contest.rounds,
): Notice[] {
  if (!formatOf(contest).handicapped && contest.rules.maxScore !== 'net-double-bogey') return [];
  const needsOne = (round: StoredRound, player: Entry): boolean => {
    const card = cardOf(round, player);
    const hasSideHandicap = hasOneBall(playOf(contest, round)) && typeof card.pairing?.handicap === 'number';
    return !isHandicapped(card) && !hasSideHandicap && needsHandicap(contest, card);
  };
  const last = lastOf(contest.rounds);
  const played = shown.filter((round) => round.hasScores);
  const isAnyGiven = field.some((player) => isHandicapped(cardOf(last, player)));
  const isWanting = (player: Entry): boolean =>
    played.some((round) => round.hasHandicaps && isBegun(cardOf(round, player)) && needsOne(round, player)) ||
    ((last.hasScores ? last.hasHandicaps : isAnyGiven) && needsOne(last, player));
  const names = field
    .filter(isWanting)
    .sort(alphabetically)
    .map(({ name }) => name);
  const scratch = played.some((round) => round.hasHandicaps)
    ? played.filter((round) => !round.hasHandicaps)
    : [];
  const give = changeEntry('give one, with 0 for scratch', contest.tournament, {
    handicap: blank('HANDICAP'),
  });
  const where = quote(contest.tournament.name);
  return [
    ...(names.length > 0
      ? [
          notice(
            `No handicap in ${where}, so no result for: ${list(names, 10)}.`,
            names.length > 1 ? give : { ...give, args: names },
          ),
        ]
      : []),
    ...(scratch.length > 0
      ? [
          notice(
            `Nobody has a handicap in round ${list(scratch.map(({ number }) => number))} of ${where}, so all play off 0.`,
            give,
          ),
        ]
      : []),
  ];
}

/** Names those who have scores in a play for partners, and none to share them with. */
export function partnerWarnings(
  contest: StoredContest,
  round: StoredRound,
  sides: readonly Side[],
): Notice[] {
  if (playOf(contest, round) === 'individual') return [];
  const alone = sides.filter((side) => side.players?.length === 1 && isBegun(cardOf(round, side)));
  if (alone.length === 0) return [];
  const names = alone.sort(alphabetically).flatMap(({ players = [] }) => players);
  const text = `No partner in ${quote(contest.tournament.name)}, so playing alone: ${list(names, 10)}.`;
  return [
    notice(text, changeEntry('give partners the same team', contest.tournament, { team: blank('TEAM') })),
  ];
}

export const voidNotice = (tournament: { name: string }, round: { number: number }): Notice =>
  notice(
    `Round ${round.number} of ${quote(tournament.name)} is void, so its scores count in nothing.`,
    changeRound('bring it back', tournament, round, { reopen: true }),
  );
