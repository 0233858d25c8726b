import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { halfOf } from '../../scoring/cards/tee.js';
import { numberOf, parseTotal } from '../../scoring/values.js';
import { attempt, LOWEST_EIGHTEEN, remarkIn, totalIn } from '../cell-values.js';
import type { ReadOptions } from '../score-file.js';
import { explaining, IGNORE } from '../tables/explanations.js';
import { MEANINGS } from '../tables/meanings.js';
import type { Draft } from '../tables/table.js';
import type { Row } from './row.js';

// A score to par is a card's total once the par is known.

const overParIn = (text: string): number => (/^(e|even|level|lvl)$/i.test(text) ? 0 : numberOf(text));

function parGiven({ par, pars, nine }: ReadOptions): number | undefined {
  if (!pars) return par ?? undefined;
  return sum(nine && pars.length === 18 ? halfOf(pars, nine) : pars);
}

/** The column of scores to par, for a table that has no other scores. */
export function claimToPar({ columns, at, options }: Draft): number[] | undefined {
  const column = columns[at.toPar ?? -1];
  if (!column?.sample.some((text) => Number.isInteger(overParIn(text)))) return undefined;
  if (at.par !== undefined || parGiven(options) !== undefined) return [column.at];
  throw new Refusal(`The only scores are those to par under ${quote(column.heading)}, and no par is given.`, {
    advice: [retry('give the par of the holes played', { par: blank('PAR') }), explaining(column, IGNORE)],
  });
}

export function totalFromPar(row: Row): number | undefined {
  const { at, options } = row.table;
  return row.read(at.toPar, (text) => {
    if (remarkIn(text) || (attempt(totalIn, text) === undefined && Number.isNaN(overParIn(text))))
      return undefined;
    if (!Number.isInteger(overParIn(text)))
      throw new Refusal(`${quote(text)} is not a score to par. Write it like +7, -2 or E.`);
    const own = attempt(MEANINGS.par.parse, row.text(at.par));
    const par = typeof own === 'number' ? own : parGiven(options);
    if (par === undefined) throw new Refusal('The row has a score to par, but no par. Add it.');
    const thru = numberOf(row.text(at.thru).replace('*', ''));
    if (thru < (par < LOWEST_EIGHTEEN - 1 ? 9 : 18))
      throw new Refusal(
        `A score to par after ${count(thru, 'hole')} is no total. Import it once it is finished.`,
      );
    return parseTotal(String(par + overParIn(text)));
  });
}
