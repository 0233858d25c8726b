import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import type { GroupCards } from '../../../operations/read/group.js';
import { describeResult } from '../../../scoring/result.js';
import { discard, enter } from './outbox.js';
import type { State, Unsent } from './state.js';

/** The scores that the server turned down. Each stays until the scorer decides. */
export function Problems({ state: { unsent, group } }: { state: State }): JSX.Element {
  return (
    <div role="alert">
      {unsent.map((score) => {
        const choice = choiceOver(score, group);
        return choice && <Problem key={score.id} score={score} choice={choice} />;
      })}
    </div>
  );
}

interface Choice {
  why: string;
  /** What the two buttons say. */
  drop: string;
  insist: string;
  /** What insisting sends. */
  again: Unsent;
}

function choiceOver(score: Unsent, group: GroupCards | null): Choice | undefined {
  const { problem } = score;
  if (!problem) return undefined;
  if ('stored' in problem) {
    const theirs = describeResult(problem.stored);
    return {
      why: `Someone else has changed it to ${theirs}.`,
      drop: `Keep ${theirs}`,
      insist: `Change to ${describeResult(score.result)}`,
      again: { ...score, before: problem.stored },
    };
  }
  // After a rename, the scorer picks the group again under the tournament's new name.
  const isInGroup = group?.round === score.round && group.cards.some(({ name }) => name === score.player);
  const tournament = isInGroup ? group.tournament : score.tournament;
  const insist = tournament === score.tournament ? 'Try again' : `Save in ${tournament}`;
  return { why: problem.message, drop: 'Discard', insist, again: { ...score, tournament } };
}

function Problem({ score, choice }: { score: Unsent; choice: Choice }): JSX.Element {
  const { why, drop, insist, again } = choice;

  function sendAgain(): void {
    enter(again, again.result, again.before);
    discard(score);
  }

  return (
    <section class="problem">
      <h2>
        Not saved: <bdi>{score.player}</bdi>, round {score.round}, hole {score.hole}
      </h2>
      <p>
        You entered {describeResult(score.result)}. {why}
      </p>
      <button type="button" onClick={() => discard(score)}>
        {drop}
      </button>
      <button type="button" onClick={sendAgain}>
        {insist}
      </button>
    </section>
  );
}
