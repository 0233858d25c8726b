import { Refusal } from '../../../refusal.js';
import { average, ratio } from '../../scoring/arithmetic.js';
import { grossScore } from '../../scoring/cards/card.js';
import {
  addedStatistics,
  ofFullestLength,
  type ShotStatistics,
  shotStatistics,
} from '../../scoring/cards/statistics.js';
import type { GolfDatabase } from '../../store/database.js';
import { fieldAverages } from '../../store/figures.js';
import { ownCards, type PlayedCard, type PlayedRound } from '../../store/played.js';
import type { Period } from '../../store/postings.js';
import { type Shots, shotsOfPlayer } from '../../store/scores.js';
import { selectPlayer } from '../select.js';

/** The rounds in each of the two spells that a trend compares. */
const SPELL = 10;

export interface ProfileRound extends Omit<ShotStatistics, 'holesWithShots' | 'scrambles' | 'penalties'> {
  /** `null` for a casual round. */
  tournament: string | null;
  course: string;
  date: string;
  round: number;
  holes: number;
  strokes: number | null;
  toPar: number | null;
  /** Whether the card has strokes on every hole and is not disqualified, so that averages may use it. */
  whole: boolean;
  /** The average of the round's whole cards, less this one. A casual round has no field. */
  strokesGained: number | null;
}

/** Some whole rounds in a row. */
export interface Spell extends ShotStatistics {
  rounds: number;
  avgStrokes: number | null;
  /** `null` unless every par is known, so that it is of the same rounds as the strokes. */
  avgToPar: number | null;
}

export interface Profile extends ShotStatistics {
  name: string;
  /** The period that was asked for. */
  from: string | null;
  to: string | null;
  avgStrokes: number | null;
  avgStrokesGained: number | null;
  /** Over every hole scored. */
  byPar: { par: number; holes: number; avgStrokes: number | null }[];
  /** The latest ten rounds of the average, and up to ten before them. `null` until there are eleven. */
  trend: { latest: Spell; before: Spell } | null;
  /** Oldest first. */
  rounds: ProfileRound[];
}

/** A player across their rounds of a period, casual ones too. */
export function profile(db: GolfDatabase, text: string, { from, to }: Period = {}): Profile {
  if (from && to && to < from) {
    throw new Refusal(`The period would end on ${to}, before it begins on ${from}. Check the dates.`);
  }
  const isWithin = ({ round: { date } }: PlayedRound): boolean =>
    date >= (from ?? date) && date <= (to ?? date);
  const found = new Profiles(db).of(selectPlayer(db, undefined, text), isWithin);
  return { ...found, from: from ?? null, to: to ?? null };
}

/** The profiles of one state of the database, which share their rounds. */
export class Profiles {
  private readonly rounds = new Map<number, PlayedRound>();
  private readonly averages = new Map<number, number | null>();

  constructor(private readonly db: GolfDatabase) {}

  of({ id, name }: { id: number; name: string }, isWanted: (round: PlayedRound) => boolean): Profile {
    const { db, averages } = this;
    const cards = ownCards(db, id, this.rounds).filter((card) => !card.round.void && isWanted(card));
    const unknown = cards.map(({ round }) => round.id).filter((roundId) => !averages.has(roundId));
    for (const [roundId, field] of fieldAverages(db, unknown)) averages.set(roundId, field);

    const shots = shotsOfPlayer(db, id);
    const figures = new Map(
      cards.map((card) => {
        const statistics = statisticsOf(card, shots.get(card.round.id));
        return [roundOf(card, averages.get(card.round.id) ?? null, statistics), statistics];
      }),
    );
    const rounds = [...figures.keys()];
    const counted = ofFullestLength(rounds.filter((round) => round.whole));
    const spellOf = (some: ProfileRound[]): Spell => ({
      rounds: some.length,
      avgStrokes: average(some.map((round) => round.strokes)),
      avgToPar: some.some((round) => round.toPar === null) ? null : average(some.map((round) => round.toPar)),
      ...addedStatistics(some.flatMap((round) => figures.get(round) ?? [])),
    });
    const [latest, before] = [counted.slice(-SPELL), counted.slice(-2 * SPELL, -SPELL)];
    return {
      name,
      from: null,
      to: null,
      avgStrokes: average(counted.map((round) => round.strokes)),
      avgStrokesGained: average(counted.map((round) => round.strokesGained)),
      ...addedStatistics([...figures.values()]),
      byPar: averagesByPar(cards),
      trend: before.length > 0 ? { latest: spellOf(latest), before: spellOf(before) } : null,
      rounds,
    };
  }
}

function statisticsOf({ strokes, tee }: PlayedCard, shots: Shots | undefined): ShotStatistics {
  const holes = shots
    ? strokes.map((onHole, at) => ({
        par: tee.pars?.[at] ?? null,
        shots: shots.letters[at] ?? null,
        strokes: onHole > 0 ? onHole : null,
      }))
    : [];
  return shotStatistics(holes, shots?.counted);
}

function roundOf(card: PlayedCard, field: number | null, statistics: ShotStatistics): ProfileRound {
  const { tournament, round } = card;
  const { scored, strokes, toPar } = grossScore(card);
  const whole = scored === round.holes && !card.isDisqualified;
  return {
    tournament,
    course: round.course,
    date: round.date,
    round: round.number,
    holes: round.holes,
    strokes,
    toPar,
    whole,
    strokesGained: whole && tournament !== null ? (field ?? 0) - (strokes ?? 0) : null,
    putts: statistics.putts,
    puttHoles: statistics.puttHoles,
    greensInRegulation: statistics.greensInRegulation,
    greenHoles: statistics.greenHoles,
    fairwaysHit: statistics.fairwaysHit,
    fairwayHoles: statistics.fairwayHoles,
  };
}

/** Few courses have a par 6, so it is listed only where one was played. */
function averagesByPar(cards: readonly PlayedCard[]): Profile['byPar'] {
  const totals = [3, 4, 5, 6].map((par) => ({ par, holes: 0, strokes: 0 }));
  for (const { strokes, tee } of cards) {
    for (let at = 0; at < strokes.length; at++) {
      const total = totals[(tee.pars?.[at] ?? 0) - 3];
      const onHole = strokes[at] as number;
      if (!total || onHole <= 0) continue;
      total.holes++;
      total.strokes += onHole;
    }
  }
  return totals
    .filter(({ par, holes }) => par < 6 || holes > 0)
    .map(({ par, holes, strokes }) => ({ par, holes, avgStrokes: ratio(strokes, holes) }));
}
