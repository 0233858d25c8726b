import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { ratio, sum, upTo } from '../../scoring/arithmetic.js';
import { MAX_STROKES } from '../../scoring/cards/result.js';
import { type ScoreCounts, scoreCounts } from '../../scoring/cards/statistics.js';
import { holeNumbers, teeKey } from '../../scoring/cards/tee.js';
import { lastOf, type Round } from '../../scoring/tournament.js';
import { loadBegun, peersAmong } from '../../store/begun.js';
import type { GolfDatabase } from '../../store/database.js';
import { totalsMade } from '../../store/figures.js';
import { BLANK, CODES } from '../../store/packed.js';
import type { StoredRound } from '../../store/rounds.js';
import { type Noted, noted } from '../notices.js';
import type { RoundSelector } from '../select.js';
import { type Heading, selectCompetition } from './competition.js';
import { voidNotice } from './warnings.js';

export interface HoleStatistics extends ScoreCounts {
  hole: number;
  /** The number on the flag. */
  number: number;
  /** That of the first tee in play. Each score is put against the par of its own. */
  par: number | null;
  avgStrokes: number | null;
  avgToPar: number | null;
  /** 1 for the hardest. Holes of equal difficulty share a rank. */
  rank: number | null;
}

export interface Statistics extends Heading {
  /** Those entered. */
  players: number;
  /** The whole cards that the averages are over. */
  cards: number;
  /** That of the first tee in play. */
  par: number | null;
  avgStrokes: number | null;
  avgToPar: number | null;
  /** How many whole cards had each total, lowest first. */
  spread: { strokes: number; times: number }[];
  holes: HoleStatistics[];
}

interface Scores {
  strokes: number;
  par: number | null;
  times: number;
}

export function statistics(db: GolfDatabase, options: RoundSelector): Noted<Statistics> {
  const { tournament, shown, heading, notices } = selectCompetition(db, options);
  const last = lastOf(shown);
  if (shown.some((round) => !isPlayedAlike(round, last))) {
    throw new Refusal(`The rounds of ${quote(tournament.name)} differ in course or pars.`, {
      advice: [retry('pick one', { round: blank('N') })],
    });
  }
  if (last.void) notices.push(voidNotice(tournament, last));
  const totals = totalsMade(
    db,
    shown.map((round) => round.id),
  );
  const spread = [...new Set(totals.map(({ strokes }) => strokes))].map((strokes) => ({
    strokes,
    times: sum(totals.map((each) => (each.strokes === strokes ? each.times : 0))),
  }));
  const cards = totals.map(({ strokes, toPar, times }) => ({
    strokes,
    par: toPar === null ? null : strokes - toPar,
    times,
  }));
  const { avgStrokes, avgToPar } = averagesOf(cards);
  const field = {
    players: tournament.entryCount,
    cards: sum(spread.map(({ times }) => times)),
    par: last.teesInPlay[0]?.par ?? null,
  };
  return noted(
    { ...heading, ...field, avgStrokes, avgToPar, spread, holes: holeStatistics(db, shown) },
    notices,
  );
}

/** A tee that both rounds have must have the same pars in both, and they must have one in common. */
function isPlayedAlike(round: Round, other: Round): boolean {
  const pairs = round.tees.flatMap((tee) =>
    other.tees.filter(({ name }) => teeKey(name) === teeKey(tee.name)).map((each) => [tee, each]),
  );
  const compared = pairs.length > 0 ? pairs : [[round.tees[0], other.tees[0]]];
  const isSameHoles = holeNumbers(round).join() === holeNumbers(other).join();
  return (
    round.course === other.course &&
    isSameHoles &&
    compared.every(([a, b]) => a?.pars?.join() === b?.pars?.join())
  );
}

/** How often each number of strokes was taken on each hole, from each tee. */
function scoresByHole(db: GolfDatabase, round: StoredRound): Scores[][] {
  const { holes, tees } = round;
  const begun = loadBegun(db, round);
  const peers = tees.length > 1 ? peersAmong(db, round, begun) : undefined;

  const times = new Int32Array(Math.max(...tees.map(({ number }) => number)) * holes * CODES);
  for (let nth = 0, byte = 0; nth < begun.playerIds.length; nth++) {
    const tee = peers?.samples[peers.of[nth] as number]?.tee ?? 1;
    for (let at = 0, place = (tee - 1) * holes * CODES; at < holes; at++, place += CODES)
      (times[place + (begun.packed[byte++] as number)] as number)++;
  }
  return holeNumbers(round).map((_, at) =>
    tees.flatMap(({ number, pars }) =>
      upTo(MAX_STROKES).flatMap((strokes) => {
        const taken = times[((number - 1) * holes + at) * CODES + BLANK + strokes];
        return taken ? { strokes, par: pars?.[at] ?? null, times: taken } : [];
      }),
    ),
  );
}

function holeStatistics(db: GolfDatabase, rounds: readonly StoredRound[]): HoleStatistics[] {
  const last = lastOf(rounds);
  const taken = rounds.filter((round) => !round.void).map((round) => scoresByHole(db, round));
  const holes = holeNumbers(last).map((number, at) => {
    const scores = taken.flatMap((byHole) => byHole[at] ?? []);
    return {
      hole: at + 1,
      number,
      par: last.teesInPlay[0]?.pars?.[at] ?? null,
      ...averagesOf(scores),
      counts: scoreCounts(scores),
    };
  });
  return holes.map(({ difficulty, counts, ...hole }) => {
    const harder = holes.filter(
      (other) => other.difficulty !== null && difficulty !== null && other.difficulty > difficulty,
    );
    return { ...hole, rank: difficulty === null ? null : harder.length + 1, ...counts };
  });
}

/** `difficulty` is one division of whole numbers, so equal fractions come out equal. */
function averagesOf(
  scores: readonly Scores[],
): Record<'avgStrokes' | 'avgToPar' | 'difficulty', number | null> {
  const total = (figure: (each: Scores) => number | null): number =>
    sum(scores.map((each) => (figure(each) ?? 0) * each.times));
  const [times, strokes, par] = [total(() => 1), total((each) => each.strokes), total((each) => each.par)];
  const hasPars = times > 0 && scores.every((each) => each.par !== null);
  return {
    avgStrokes: ratio(strokes, times),
    avgToPar: hasPars ? strokes / times - par / times : null,
    difficulty: hasPars ? (strokes - par) / times : null,
  };
}
