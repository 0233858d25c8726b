import { notice, retry } from '../../../advice.js';
import { placed, Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { Cards, type GivenCard } from '../../files/cards.js';
import type { FileRound } from '../../files/score-file.js';
import { roundFraction, tenths } from '../../scoring/arithmetic.js';
import { hasOneBall } from '../../scoring/tournament.js';
import type { Play } from '../../scoring/values.js';
import { shownName } from '../../store/namesakes.js';
import { Roll } from '../members/roll.js';
import type { FileImport } from './job.js';
import { respelt } from './spellings.js';

const partnersIn = (name: string): string[] => name.split(' & ');

/** A round in which each row that names a whole side, or one of `teams`, has become a row for each of its players. */
export function withSideRowsSplit(
  job: FileImport,
  round: FileRound,
  play: Play,
  teams?: string[][],
): FileRound {
  const { cards: written } = round;
  if (play === 'individual' || !(teams || written.names.some((name) => partnersIn(name).length > 1)))
    return round;
  const { source } = job;
  const cards = new Cards();
  const roll = new Roll(job.db);
  for (const [row, name] of written.names.entries()) {
    const names = teams?.[row] ?? partnersIn(name).map((partner) => shownName(job.db, partner));
    const own = names.length > 1 ? ofSide(job, round, row, play) : written.details[row];
    // A stored team keeps its own spelling.
    const details = teams ? { ...own, team: undefined } : own;
    const entry = source.entries.get(written.keys[row] ?? '');
    for (const [seat, partner] of names.entries()) {
      // A name that two members have is refused here, as it is on a row of its own.
      placed(round.place, () => roll.only(partner));
      const to = cards.enter(partner, written.lines[row]);
      const earlier = cards.details[to]?.side;
      if (earlier !== undefined && details?.side !== undefined) {
        throw new Refusal(
          `${round.place}, rows ${cards.lines[to]} and ${written.lines[row]}: ${quote(partner)} is named twice. A player has one side in a round.`,
        );
      }
      // The side's scores stand on its first player's card.
      const { tee, team, status, match, result, matchPoints, side, sideHandicap, marks } = details ?? {};
      const start = { group: details?.group, time: details?.time, startHole: details?.startHole };
      const shared = { tee, team, status, match, result, matchPoints, side, sideHandicap, marks, ...start };
      cards.add(to, seat === 0 ? details : shared, seat === 0 ? written.grid.card(row, 18) : []);
      if (entry)
        source.entries.set(cards.keys[to] ?? '', { ...entry, ...source.entries.get(cards.keys[to] ?? '') });
    }
  }
  return respelt(job.db, { ...source, rounds: [{ ...round, cards }] }, job.notices).rounds[0] ?? round;
}

/** A handicap on such a row is the side's, and no player's. */
function ofSide(
  { notices }: FileImport,
  { cards, place, ballsOf }: FileRound,
  row: number,
  play: Play,
): GivenCard {
  const { handicap: given, index, playingHandicap, ...details } = cards.details[row] ?? {};
  const handicap = given ?? undefined;
  const name = cards.names[row] ?? '';
  const where = `${place}, row ${cards.lines[row]}: ${quote(name)}`;
  if (!hasOneBall(play) && (cards.hasScores(row) || (handicap ?? index ?? playingHandicap) !== undefined)) {
    throw new Refusal(
      `${where} has one card, but in a four-ball each player has their own. Give each a row, with the same Team.`,
      { advice: [retry('rank each row under its name, as it is', { play: 'individual' })] },
    );
  }
  if (index !== undefined && (playingHandicap ?? handicap) === undefined)
    throw new Refusal(
      `${where} is a side, which has no index. Give its Playing handicap, or a row for each player.`,
    );
  const isTaken = playingHandicap === undefined && handicap !== undefined;
  if (isTaken)
    notices.push(
      notice(`${place}: The Handicap of a row that names a side is taken as the side's playing handicap.`),
    );
  const sideHandicap = isTaken
    ? roundFraction(tenths(handicap), 10)
    : (playingHandicap ?? details.sideHandicap);
  // A team is a side already, and needs a label only to hold a handicap.
  const isLabelled = ballsOf !== 'teams' || sideHandicap !== undefined;
  return { ...details, side: details.side ?? (isLabelled ? name : undefined), sideHandicap };
}
