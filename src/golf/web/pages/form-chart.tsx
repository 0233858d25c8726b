import type { ProfileRound } from '../../operations/read/profile.js';
import { toPar } from '../../reports/notation.js';
import { average } from '../../scoring/arithmetic.js';
import { LineChart } from './charts.js';
import { dateText, withMinus } from './figures.js';
import type { Html } from './layout.js';

const ROUNDS_AVERAGED = 5;

/** Some whole rounds, oldest first, with their running average. They are shown to par if every par is known. */
export function FormChart({
  rounds,
  kind,
}: {
  rounds: ProfileRound[];
  kind: 'panel' | 'sheet';
}): Html | null {
  const [first, last] = [rounds[0], rounds.at(-1)];
  if (!first || !last || first === last) return null;
  const hasPars = rounds.every((round) => round.toPar !== null);
  const scores = rounds.map((round) => (hasPars ? round.toPar : round.strokes));
  const averages = scores.map((_, at) =>
    at + 1 < ROUNDS_AVERAGED ? null : average(scores.slice(at + 1 - ROUNDS_AVERAGED, at + 1)),
  );
  const what = hasPars ? 'Strokes to par' : 'Strokes';
  const textOf = (score: number): string => (hasPars ? withMinus(toPar(score)) : String(score));
  return (
    <section class={kind}>
      <h2>Form</h2>
      <p class="note">
        {what} in {rounds.length} whole rounds. A better round is higher.
      </p>
      <LineChart
        label={`${what}, oldest round first: ${scores
          .flatMap((score) => score ?? [])
          .map(textOf)
          .join(', ')}`}
        series={[
          { name: 'Each round', values: scores },
          ...(rounds.length > ROUNDS_AVERAGED
            ? [{ name: `Average of the last ${ROUNDS_AVERAGED}`, values: averages }]
            : []),
        ]}
        marks={[
          { at: 0, text: dateText(first.date), side: 'starts' },
          { at: rounds.length - 1, text: dateText(last.date), side: 'ends' },
        ]}
        lowIsBetter
        textOf={textOf}
      />
    </section>
  );
}
