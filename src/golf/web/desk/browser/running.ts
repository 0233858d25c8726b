import { sum } from '../../../scoring/arithmetic.js';
import { type Card, NOT_PLAYED, PICKED_UP } from '../../../scoring/cards/card.js';
import { holeScores, scoreCard } from '../../../scoring/cards/card-score.js';
import type { Contest } from '../../../scoring/contests/contest.js';
import { formatOf } from '../../../scoring/contests/format.js';
import type { Round } from '../../../scoring/tournament.js';
import { all, one } from './dom.js';

type Figures = Record<string, number | null | false>;

/** What the format makes of the card. A round that lacks a figure has a notice that says so. */
function inFormat(contest: Contest, round: Round, card: Card): [Figures, (number | null)[]] {
  const { points, handicapped } = formatOf(contest);
  try {
    const { net, score } = scoreCard(contest, round, card);
    return points ? [{ Points: score }, holeScores(contest, round, card)] : [{ Net: handicapped && net }, []];
  } catch {
    return [{}, []];
  }
}

/** Scores the card that is being typed, with the same rules that will score it once it is stored. */
export function showRunningScore(): void {
  const pad = one('.pad');
  if (!pad) return;
  const given: { contest: Contest; round: Round; card: Card } = JSON.parse(pad.dataset.card ?? '');
  const boxes = all<HTMLInputElement>('.hole input', pad);
  const strokes = boxes.map(({ value }) => (/^x$/i.test(value) ? PICKED_UP : Number(value) || NOT_PLAYED));
  const gross = (part: number[]): number | null => sum(part.filter((onHole) => onHole > 0)) || null;
  const [figures, worth] = inFormat(given.contest, given.round, { ...given.card, strokes, totals: null });
  const halves = strokes.length > 9 && { Out: gross(strokes.slice(0, 9)), In: gross(strokes.slice(9)) };

  const shown = Object.entries<Figures[string]>({ ...halves, Gross: gross(strokes), ...figures });
  one('.running', pad)?.replaceChildren(
    ...shown.flatMap(([label, figure]) => {
      if (figure === false) return [];
      const pair = document.createElement('div');
      pair.appendChild(document.createElement('dt')).textContent = label;
      pair.appendChild(document.createElement('dd')).textContent = String(figure ?? '–');
      return pair;
    }),
  );
  for (const [at, place] of all('.worth', pad).entries()) {
    const points = worth[at] ?? null;
    place.textContent = points === null ? '' : `${points} pt${points === 1 ? '' : 's'}`;
  }
  for (const [at, box] of boxes.entries()) {
    const [onHole = 0, par = 0] = [strokes[at], given.card.tee.pars?.[at]];
    box.classList.toggle('under', onHole > 0 && onHole < par);
  }
}
