import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { describeResult } from '../../../scoring/result.js';
import { discard, enter } from './outbox.js';
import type { Unsent } from './state.js';

/** The scores that the server turned down. Each stays until the scorer decides. */
export function Problems({ unsent }: { unsent: Unsent[] }): JSX.Element {
  return (
    <div role="alert">
      {unsent.map(
        (score) => score.problem && <Problem key={score.id} score={score} problem={score.problem} />,
      )}
    </div>
  );
}

function Problem({
  score,
  problem,
}: {
  score: Unsent;
  problem: NonNullable<Unsent['problem']>;
}): JSX.Element {
  const mine = describeResult(score.result);
  const [why, drop, insist, before] =
    'stored' in problem
      ? [
          `Someone else has changed it to ${describeResult(problem.stored)}.`,
          `Keep ${describeResult(problem.stored)}`,
          `Change to ${mine}`,
          problem.stored,
        ]
      : [problem.message, 'Discard', 'Try again', score.before];
  return (
    <section class="problem">
      <h2>
        Not saved: <bdi>{score.player}</bdi>, round {score.round}, hole {score.hole}
      </h2>
      <p>
        You entered {mine}. {why}
      </p>
      <button type="button" onClick={() => discard(score)}>
        {drop}
      </button>
      <button type="button" onClick={() => enter(score, score.result, before)}>
        {insist}
      </button>
    </section>
  );
}
