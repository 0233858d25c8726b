import { upTo } from '../arithmetic.js';
import type { MatchStanding } from './match.js';

// A knockout needs no record of its own: the labels of its matches say where each stands in the bracket.

export const FINAL = 'Final';

/** By the number of matches in a stage. */
const STAGES = new Map([
  [1, { label: FINAL, name: 'Final' }],
  [2, { label: 'SF', name: 'Semi-finals' }],
  [4, { label: 'QF', name: 'Quarter-finals' }],
]);

const stageOf = (matches: number): { label: string; name: string } =>
  STAGES.get(matches) ?? { label: `R${2 * matches}-`, name: `Last ${2 * matches}` };

/** The labels of a stage with room for so many matches: `R16-1`, `QF1`, `SF1` or `Final`, and so on down. */
export function stageLabels(matches: number): string[] {
  const size = 2 ** Math.ceil(Math.log2(matches));
  return upTo(size).map((place) => stageOf(size).label + (size > 1 ? place : ''));
}

/** The labels of the stage that has this one, if any has. */
export function stageWith(label: string): string[] | undefined {
  const [, letters, sides] = /^(Final|SF|QF|R(\d{2,5})-)/.exec(label) ?? [];
  const matches = sides ? Number(sides) / 2 : [...STAGES].find(([, stage]) => stage.label === letters)?.[0];
  const labels = matches ? stageLabels(matches) : [];
  return labels.includes(label) ? labels : undefined;
}

export interface Tie {
  label: string;
  /** Once it has been drawn. */
  match: MatchStanding | undefined;
  /** Until then, the winners who have reached it. */
  sides: (string | null)[];
}

export interface Stage {
  name: string;
  ties: Tie[];
}

/** From the first stage that was drawn to the final. With no knockout, it is empty. */
export function bracketFrom(matches: readonly MatchStanding[]): Stage[] {
  const byLabel = new Map(matches.map((match) => [match.match, match]));
  const first = matches.find(({ match }) => stageWith(match));
  const stages: Stage[] = [];
  for (let size = (first && stageWith(first.match)?.length) ?? 0; size >= 1; size /= 2) {
    const before = stages.at(-1)?.ties ?? [];
    const ties = stageLabels(size).map((label, at) => {
      const match = byLabel.get(label);
      const reached = [2 * at, 2 * at + 1].map((place) => before[place]?.match?.winner ?? null);
      return { label, match, sides: match?.sides.map(({ name }) => name) ?? reached };
    });
    stages.push({ name: stageOf(size).name, ties });
  }
  return stages;
}

/** The bracket from the stage that it has reached, in parts of so many stages: each tie stays with those that feed it. */
export function bracketParts(stages: readonly Stage[], depth: number): Stage[][] {
  const reached = stages.findLastIndex(({ ties }) => ties.some(({ match }) => match));
  const from = Math.max(0, Math.min(reached, stages.length - depth));
  const shown = stages.slice(from, from + depth);
  const parts = shown.at(-1)?.ties.length ?? 0;
  return upTo(parts).map((part) =>
    shown.map(({ name, ties }) => {
      const length = ties.length / parts;
      return { name, ties: ties.slice((part - 1) * length, part * length) };
    }),
  );
}
