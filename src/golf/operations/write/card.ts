import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import {
  addedUp,
  type Card,
  completeTotals,
  grossScore,
  isBegun,
  NO_TOTALS,
  strokesOfResults,
  type Totals,
  toParText,
} from '../../scoring/cards/card.js';
import type { Result } from '../../scoring/cards/result.js';
import { cardOf } from '../../scoring/cards/side.js';
import { ballOf } from '../../scoring/sides/one-ball.js';
import { withChanges } from '../../scoring/tournament.js';
import { saveCard } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { saveScore } from '../../store/scores.js';
import { loadTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { loadBall } from '../read/partners.js';
import type { RoundSelector } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { cardToScore, resultOrNone } from './score.js';
import { beginCard } from './terms.js';
import { describeScoring } from './wording.js';

/** Beside results, the totals check them. Without, they are the card, and `null` clears one. */
export interface CardOptions extends RoundSelector, Partial<Totals> {}

/** Enters a whole card in place of any that is there: a result for each hole, or totals alone. */
export function enterCard(
  db: GolfDatabase,
  name: string,
  texts: readonly (string | number)[],
  options: CardOptions,
): Noted<Edit> {
  const work = (job: Job) => {
    const { tournament, round, entry, holders } = cardToScore(job, name, options);
    const before = ballOf(round, holders);
    const stored = loadBall(db, round, holders);
    const { results, totals } =
      texts.length > 0 ? holesGiven(round, texts, options) : totalsGiven(round, before, stored, options);
    const isSame =
      results.join() === stored.join() &&
      JSON.stringify(totals) === JSON.stringify(before.totals ?? NO_TOTALS);
    if (isSame) return { tournament: tournament.name };

    beginCard(job, tournament, round, holders[0]);
    for (const holder of holders) {
      saveCard(db, round, holder.id, totals);
      for (const [at, result] of results.entries()) saveScore(db, round, holder.id, at + 1, result);
    }
    job.settle();
    const after = cardOf(round, loadEntry(db, loadTournament(db, tournament.id), holders[0].id));
    job.say(
      tournament.id,
      `${entry.name}, round ${round.number}: ${describeScoring(describeCard(before), describeCard(after))}`,
    );
    return { tournament: tournament.name };
  };
  return record(db, 'card', work, SAYS_IT_ITSELF);
}

interface Scores {
  results: (Result | null)[];
  totals: Totals;
}

function holesGiven(
  { holes, number }: StoredRound,
  texts: readonly (string | number)[],
  options: CardOptions,
): Scores {
  if (texts.length !== holes) {
    throw new Refusal(
      `There are ${count(texts.length, 'result')}, but round ${number} has ${holes} holes. Give one for each, with - for a hole not played.`,
    );
  }
  if (typeof options.points === 'number')
    throw new Refusal('Points are worked out from the holes. Give the holes or the points, but not both.');
  const results = texts.map((text) => resultOrNone(String(text)));
  const strokes = strokesOfResults(results).map((onHole) => Math.max(0, onHole));
  const sums = { total: strokes, out: strokes.slice(0, 9), in: strokes.slice(-9) };
  for (const [part, byHole] of Object.entries(sums)) {
    const given = options[part as keyof typeof sums];
    if (typeof given !== 'number' || given === sum(byHole)) continue;
    throw new Refusal(
      `The holes add up to ${sum(byHole)}${part === 'total' ? '' : ` ${part}`}, not ${given}. Check the card.`,
    );
  }
  return { results, totals: NO_TOTALS };
}

/** A new total leaves the halves of the old one behind. Holes that add up to it say more, and stay. */
function totalsGiven(
  { holes }: StoredRound,
  before: Card,
  stored: (Result | null)[],
  options: CardOptions,
): Scores {
  const { total, out, in: home, points } = options;
  if ([total, out, home, points].every((value) => value === undefined)) {
    throw new Refusal('A card needs a result for each hole, or its total.', {
      advice: [
        retry('enter a total', { total: blank('STROKES') }),
        retry('enter Stableford points', { points: blank('POINTS') }),
      ],
    });
  }
  const kept = before.totals ?? NO_TOTALS;
  const isNewTotal =
    (total !== undefined && total !== kept.total) || (out !== undefined && home !== undefined);
  const totals = completeTotals(
    withChanges(isNewTotal ? { ...NO_TOTALS, points: kept.points } : kept, options),
    holes,
  );
  if (totals.total === null && (out || home)) {
    throw new Refusal('One half does not make a card.', {
      advice: [retry('give its total', { total: blank('STROKES') })],
    });
  }
  const isEmpty = totals.total === null && totals.points === null;
  const holesStay = isEmpty || (totals.total !== null && totals.total === addedUp(before.strokes));
  return holesStay ? { results: stored, totals: NO_TOTALS } : { results: stored.map(() => null), totals };
}

/** `84 (+12)`, `36 points`, `76 (+8) over 17 holes`, or `null` for a blank card. */
function describeCard(card: Card): string | null {
  const { strokes, toPar, scored } = grossScore(card);
  const parts = [
    strokes,
    toPar !== null && `(${toParText(toPar)})`,
    strokes !== null && scored < card.strokes.length && `over ${count(scored, 'hole')}`,
    typeof card.totals?.points === 'number' &&
      `${strokes ? 'and ' : ''}${count(card.totals.points, 'point')}`,
    card.totals && strokes !== null && 'with no holes',
  ];
  return parts.filter(Boolean).join(' ') || (isBegun(card) ? 'picked up' : null);
}
