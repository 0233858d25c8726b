import { useLayoutEffect, useState } from 'hono/jsx/dom';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { type Question, questionOver } from './questions.js';
import type { State } from './state.js';
import { DOUBLE_TAP_MS } from './taps.js';

/** The first thing that the server turned down. It stays until the scorer decides. */
export function Problems({ state }: { state: State }): JSX.Element {
  const question = questionOver(state);
  return (
    <div class="questions" role="alert">
      {question && <Asking key={`${question.title} ${question.text}`} {...question} />}
    </div>
  );
}

function Asking({ title, text, answers }: Question): JSX.Element {
  // A finger may already be on its way to what stood here before.
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setReady(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class="problem">
      <h2>{title}</h2>
      <p>{text}</p>
      {answers.map(([label, act]) => (
        <button type="button" key={label} disabled={!isReady} onClick={act}>
          {label}
        </button>
      ))}
    </section>
  );
}
