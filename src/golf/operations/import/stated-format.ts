import { blank, instead, type Notice, notice } from '../../../advice.js';
import { unlessLacking } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { isBegun } from '../../scoring/cards/card.js';
import { scoreCard } from '../../scoring/cards/card-score.js';
import { cardOf } from '../../scoring/cards/side.js';
import { type Contest, contestOf, withRules } from '../../scoring/contests/contest.js';
import { FORMATS, type FormatName } from '../../scoring/contests/format.js';
import { type StoredTournament, saveRules } from '../../store/tournaments.js';
import type { FileImport, RoundOutcome } from './job.js';
import { ballIn, grossOf, hasHandicaps, isSameNet, most, netOf, type Stated } from './stated.js';

/** Gives a new tournament the format that its file shows, and says why. */
export function settleFormat(job: FileImport, tournament: StoredTournament, stated: Stated[]): void {
  const { db, source, notices } = job;
  const [format, why] = formatShown(tournament, stated);
  saveRules(db, tournament.id, { format });
  const mayBeOther = source.rounds.some(({ cards }) =>
    cards.details.some((card) => (card?.handicap ?? card?.index ?? card?.playingHandicap ?? null) !== null),
  );
  if (stated.length === 0 && !mayBeOther) return;
  notices.push(
    notice(
      `${source.path}: The format of ${quote(tournament.name)} is ${FORMATS[format].title}, since ${why}.`,
      instead('choose another', ['rules'], { tournament: tournament.name, format: blank('FORMAT') }),
    ),
  );
}

/** Points out a file whose first scores are of another format than the tournament that they go into. */
export function checkFormat(job: FileImport, tournament: StoredTournament, stated: Stated[]): void {
  const [format, why] = formatShown(tournament, stated);
  if (tournament.rules.format !== 'gross' || format === 'gross') return;
  job.notices.push(
    notice(
      `${job.source.path}: The format of ${quote(tournament.name)} stays gross, though ${why}.`,
      instead(`make it ${FORMATS[format].title}`, ['rules'], { tournament: tournament.name, format }),
    ),
  );
}

/** Bogey and quota go by the holes alone, so a card of totals or of points is a no return in them. */
export function totalsWarnings(
  { name, rules }: StoredTournament,
  outcomes: readonly RoundOutcome[],
): Notice[] {
  const { points, takesPoints, title } = FORMATS[rules.format];
  if (!points || takesPoints) return [];
  return outcomes.flatMap(({ given: { cards, place }, imported }) => {
    const names = cards.names.filter((_, row) => cards.hasScores(row) && !cards.grid.hasResults(row));
    if (names.length === 0) return [];
    return notice(
      `${place}: In ${title} a card needs its holes, so a total or Points gives no result in round ${imported.round} for ${list(names)}.`,
      instead('choose another format', ['rules'], { tournament: name, format: blank('FORMAT') }),
    );
  });
}

function formatShown(tournament: StoredTournament, stated: Stated[]): [FormatName, why: string] {
  // Until it is given, a nine-hole handicap may be for either number of holes.
  const given = tournament.rulesGiven.handicapHoles;
  const readings = (given ? [given] : [9, 18]).map((handicapHoles) =>
    contestOf(tournament, { handicapHoles }),
  );
  const areOnlyPoints = (each: Stated): boolean => hasOnlyPoints(contestOf(tournament), each);
  if (stated.length > 0 && stated.every(areOnlyPoints))
    return ['stableford', 'its Points are its only scores'];
  if (readings.some((reading) => most(stated, (each) => areOnlyPoints(each) || arePoints(reading, each))))
    return ['stableford', "its Points are its cards' Stableford points"];
  const nets = stated.filter(
    (each) =>
      each.net !== undefined && hasHandicaps(each) && grossOf(contestOf(tournament), each) !== undefined,
  );
  if (readings.some((reading) => most(nets, (each) => isNet(reading, each))))
    return ['net', 'its Net is gross less the handicap'];
  const doubts = [
    stated.some(({ points }) => points !== undefined) && 'its Points are not known to be Stableford points',
    stated.some(({ net }) => net !== undefined) && 'its Net is not gross less a known handicap',
  ];
  return ['gross', doubts.filter(Boolean).join(' and ') || 'the file has no Net or Points for its cards'];
}

function hasOnlyPoints(contest: Contest, stated: Stated): boolean {
  const ball = ballIn(withRules(contest, { format: 'gross' }), stated);
  return ball.totals?.total === null && !isBegun({ ...ball, totals: null });
}

/** A sheet may or may not add a difference of par, and may take off an index as it is. */
function isNet(contest: Contest, stated: Stated): boolean {
  const { index } = cardOf(stated.round, stated.players[0]);
  const nets = (['net', 'gross'] as const).map((format) => netOf(withRules(contest, { format }), stated));
  const offIndex = index === null ? undefined : (grossOf(contest, stated) ?? 0) - index;
  return [...nets, offIndex].some((net) => isSameNet(net, stated.net));
}

/** The share of a handicap that an allowance may have taken off, unknown to us. */
const UNKNOWN_ALLOWANCE = 0.15;
/** Over nine holes: how far an unknown par may be from 36, and the strokes that may be lost beyond the last point. */
const [PAR_SPREAD, STROKES_LOST] = [2, 5];

/** Points follow from the holes. From a total they follow nearly: two a hole, and one for each net stroke under par. */
function arePoints(reading: Contest, stated: Stated): boolean {
  const { round, points } = stated;
  if (points === undefined) return false;
  const contest = withRules(reading, { format: 'stableford' });
  const ball = unlessLacking(() => ballIn(contest, stated));
  const exact = ball && !ball.totals ? unlessLacking(() => scoreCard(contest, round, ball)) : undefined;
  if (exact && exact.score !== null) {
    const short = exact.score - points;
    if (short >= 0 && short <= Math.ceil(Math.abs(exact.handicap ?? 0) * UNKNOWN_ALLOWANCE)) return true;
    // With no handicap of ours, the file's Net shows the one that it used.
    if (hasHandicaps(stated) || stated.net === undefined) return false;
  }
  const net = stated.net ?? netOf(contest, stated);
  if (net === undefined) return false;
  const nines = round.holes / 9;
  const par = ball?.tee.par ?? null;
  const spread = par === null ? PAR_SPREAD * nines : nines;
  const over = points - (2 * round.holes + (par ?? 4 * round.holes) - net);
  return over >= -spread && over <= spread + STROKES_LOST * nines;
}
