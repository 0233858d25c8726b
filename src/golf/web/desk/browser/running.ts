import { scoreHead, scoreText } from '../../../reports/notation.js';
import { sum, totalOf } from '../../../scoring/arithmetic.js';
import { type Card, NOT_PLAYED, PICKED_UP } from '../../../scoring/cards/card.js';
import { holeScores, scoreCard } from '../../../scoring/cards/card-score.js';
import { heldToMaximum } from '../../../scoring/cards/maximum.js';
import type { Contest } from '../../../scoring/contests/contest.js';
import { formatOf } from '../../../scoring/contests/format.js';
import type { Round } from '../../../scoring/tournament.js';
import { all, one } from './dom.js';

type Figures = Record<string, string | number | null | false>;

/** The card's figures, and a word or two under each hole. */
type Scored = [Figures, (string | null)[]];

function inPoints(contest: Contest, round: Round, card: Card): Scored {
  const { rules } = contest;
  const { wording, quota } = formatOf(contest);
  const { score } = scoreCard(contest, round, card);
  const holes = holeScores(contest, round, card);
  // A quota is of the whole card, so its holes have plain points.
  const worth = (points: number): string =>
    wording && !quota ? wording.text(points) : `${points} pt${points === 1 ? '' : 's'}`;
  const figures = {
    ...(quota && { Points: totalOf(holes) }),
    [scoreHead(rules).heading]: score === null ? null : scoreText(rules, score),
  };
  return [figures, holes.map((points) => (points === null ? null : worth(points)))];
}

function inStrokes(contest: Contest, round: Round, card: Card): Scored {
  const held = heldToMaximum(contest, round, card);
  const { net } = scoreCard(contest, round, held);
  const figures = {
    'With maximum': contest.rules.maxScore !== null && (sum(held.strokes) || null),
    Net: formatOf(contest).handicapped && net,
  };
  return [
    figures,
    held.strokes.map((counts, at) => (counts === card.strokes[at] ? null : `counts ${counts}`)),
  ];
}

/** What the format makes of the card. A round that lacks a figure has a notice that says so. */
function inFormat(contest: Contest, round: Round, card: Card): Scored {
  try {
    return (formatOf(contest).points ? inPoints : inStrokes)(contest, round, card);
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
  for (const [at, place] of all('.worth', pad).entries()) place.textContent = worth[at] ?? '';
  for (const [at, box] of boxes.entries()) {
    const [onHole = 0, par = 0] = [strokes[at], given.card.tee.pars?.[at]];
    box.classList.toggle('under', onHole > 0 && onHole < par);
  }
}
