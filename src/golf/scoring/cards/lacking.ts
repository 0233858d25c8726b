import { type Advice, blank } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { changeRound, type Round } from '../tournament.js';
import type { Tee } from './tee.js';

const FIGURES = {
  pars: { pars: blank('4,5,3,...') },
  'stroke indexes': { strokeIndex: blank('7,3,15,...') },
  'course rating and slope': { rating: blank('RATING'), slope: blank('SLOPE') },
} satisfies Record<string, Advice['options']>;

type Figures = keyof typeof FIGURES;

export function giveFigures(figures: Figures, tournament: { name: string }, round: Round, tee: Tee): Advice {
  const named = round.tees.length > 1 ? (tee.name ?? undefined) : undefined;
  return changeRound(`give the ${figures}`, tournament, round, { tee: named, ...FIGURES[figures] });
}

/** Refuses to work something out without the figures of the tee that it needs. */
export function refuseLacking(
  what: string,
  figures: Figures,
  { tournament }: { tournament: { name: string } },
  round: Round,
  tee: Tee,
): never {
  const ofTee = round.tees.length > 1 && tee.name !== null ? `the ${tee.name} tee in ` : '';
  throw new Refusal(
    `${what} needs the ${figures}, which ${ofTee}round ${round.number} of ${quote(tournament.name)} lacks.`,
    { advice: [giveFigures(figures, tournament, round, tee)] },
  );
}
