import { instead, notice } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { isBegun, type Pairing } from '../../scoring/cards/card.js';
import { cardOf } from '../../scoring/cards/side.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { latestRound, nextToPlay } from '../../scoring/current-round.js';
import { startIn } from '../../scoring/draw/groups.js';
import { sideHandicap } from '../../scoring/draw/seeding.js';
import { fixturesAmong } from '../../scoring/matches/fixture.js';
import { nameKey } from '../../scoring/names.js';
import {
  givenFor,
  type Match,
  matchesIn,
  type Partners,
  pairingIn,
  teamOf,
} from '../../scoring/sides/partners.js';
import { isShut, shutText } from '../../scoring/tournament.js';
import { saveCard } from '../../store/cards.js';
import type { StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { fieldToDraw } from '../read/draw.js';
import { roundNumbered } from '../select.js';
import type { Job } from './command.js';

type Side = Partners<StoredEntry>;

/** Pairs lowest with lowest in each fixture that has not begun: by default, those of the next round to be played. */
export function drawLineUps(
  job: Job,
  tournament: StoredTournament,
  options: { round?: number | undefined },
): number[] {
  const round =
    options.round === undefined
      ? (nextToPlay(tournament) ?? latestRound(tournament))
      : roundNumbered(tournament, options.round);
  const fixtures = fixturesAmong(round, matchesIn(round, fieldToDraw(job.db, tournament)));
  const where = `Round ${round.number} of ${quote(tournament.name)}`;
  if (fixtures.length === 0) {
    throw new Refusal(`${where} has no fixtures between teams.`, {
      advice: [instead('draw them', ['draw'], { tournament: tournament.name, roundRobin: true })],
    });
  }
  if (isShut(round)) throw new Refusal(`${shutText(tournament, round)}, so its line-ups stand.`);
  const open = fixtures.filter((fixture) => !fixture.some((match) => hasScoresOrResult(round, match)));
  if (open.length < fixtures.length)
    job.notices.push(
      notice(`Left as drawn: ${count(fixtures.length - open.length, 'fixture')} with scores.`),
    );
  const changed = open.filter((fixture) => lineUp(job, tournament, round, fixture));
  if (changed.length > 0)
    job.say(tournament.id, `Round ${round.number}: new line-ups in ${count(changed.length, 'fixture')}`);
  return [round.number];
}

const hasScoresOrResult = (round: StoredRound, { sides }: Match): boolean =>
  sides.some(
    (side) =>
      side.some((player) => isBegun(cardOf(round, player))) ||
      (givenFor(round, side, 'result') ?? givenFor(round, side, 'points')) !== null,
  );

/** A team's sides change places, and each match keeps its label and group. Returns whether any moved. */
function lineUp(
  { db }: Job,
  tournament: StoredTournament,
  round: StoredRound,
  fixture: readonly Match<StoredEntry>[],
): boolean {
  const handicapOf = (side: Side): number => sideHandicap(contestOf(tournament), round, side);
  const teams = groupBy(
    fixture.flatMap(({ sides }) => sides),
    (side) => nameKey(teamOf(round, side) ?? ''),
  );
  const moves = [...teams.values()].flatMap((sides) =>
    sides
      .toSorted((a, b) => handicapOf(a) - handicapOf(b))
      .flatMap((side, at) => (side === sides[at] ? [] : { side, to: (sides[at] as Side)[0] })),
  );
  for (const { side, to } of moves) {
    const { match, side: place } = pairingIn(round, to) as Pairing;
    for (const player of side) {
      const pairing = { ...(pairingIn(round, player) as Pairing), match, side: place };
      saveCard(db, round, player.id, { pairing, ...startIn(round, to) });
    }
  }
  return moves.length > 0;
}
